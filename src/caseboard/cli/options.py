"""Flags that several commands share."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from caseboard.cli.output import Mistake
from caseboard.cli.question_file import read_file, require_usable
from caseboard.engine import Game
from caseboard.games import REGISTRY

if TYPE_CHECKING:
    from caseboard.quiz.question import Question

Db = Annotated[
    str | None,
    typer.Option(
        metavar="FILE_OR_URL",
        envvar="CASEBOARD_DB",
        help="An SQLite file or a postgresql:// URL. By default, a file in your data folder.",
    ),
]
GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(REGISTRY)}.")]
GameOptions = Annotated[
    list[str] | None,
    typer.Option(
        "--option", metavar="NAME=VALUE", help="An option of the game. Per seat: NAME=A,B,C."
    ),
]
QuestionFile = Annotated[
    Path | None,
    typer.Option("--questions", metavar="FILE", help="Your own questions, not the built-in ones."),
]


def read_pack(file: Path | None, game: Game) -> "tuple[Question, ...]":
    """The usable questions of a file, with a warning if it has others."""
    if file is None:
        return ()
    if game.table_rules.syllabus(0) is None:
        raise Mistake(f"{game.title} asks no questions, so leave out --questions.")
    reading = read_file(file)
    require_usable(file, reading)
    if left_out := sum(not problem.kept for problem in reading.problems):
        advice = "To see why, run `caseboard questions check` on it."
        print(f"Left out {left_out:,} of the file's questions. {advice}", file=sys.stderr)
    return tuple(reading.questions)


def read_seats(typed: str) -> tuple[str, ...]:
    return tuple(seat.strip() for seat in typed.split(","))


def read_options(pairs: Iterable[str] | None) -> dict[str, Any]:
    options = {}
    for pair in pairs or ():
        name, equals, typed = pair.partition("=")
        if not equals:
            raise Mistake(f"An option is written NAME=VALUE, not {pair!r}.")
        values = [_read_value(value.strip()) for value in typed.strip("[] ").split(",")]
        options[name.strip()] = values if len(values) > 1 else values[0]
    return options


def _read_value(typed: str) -> object:
    try:
        return json.loads(typed.lower())
    except ValueError:
        return typed
