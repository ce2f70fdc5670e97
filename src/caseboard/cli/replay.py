"""`caseboard replay`: a record, checked and told."""

from pathlib import Path
from typing import Annotated

import typer

from caseboard.cli.output import Mistake
from caseboard.engine.record import BadRecord, Record
from caseboard.games import game_of


def replay(
    file: Annotated[Path, typer.Argument(metavar="RECORD.json", help="The record of a game.")],
    seat: Annotated[
        int | None, typer.Option(help="Tell only what this seat knew. The first seat is 1.")
    ] = None,
) -> None:
    """Check a record against the rules, and tell its story."""
    from caseboard.table.text import one_line
    from caseboard.terminal.saves import SUFFIX
    from caseboard.terminal.story import story

    try:
        record = Record.from_json(file.read_bytes())
        game = game_of(record)
        record.final_state(game)
    except OSError as error:
        raise Mistake(f"Cannot read {file}: {error.strerror}.") from None
    except BadRecord as error:
        if file.suffix == SUFFIX:
            raise Mistake(
                f"{file} is a saved game, not a record. "
                f"When it is played to the end, its record is {file.stem}.record.json."
            ) from None
        raise Mistake(f"{file}: {error}") from None
    if seat is not None and seat - 1 not in game.seats:
        raise Mistake(f"This game has seats 1 to {game.players}, and no seat {seat}.")
    for line in story(record, game, None if seat is None else seat - 1):
        print(one_line(line))
