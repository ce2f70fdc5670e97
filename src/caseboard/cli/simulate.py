"""`caseboard simulate`: bots against bots."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from caseboard.cli.options import GameName, GameOptions, read_options, read_seats
from caseboard.cli.output import Mistake, console
from caseboard.cli.own_bots import look_in_working_folder
from caseboard.lab.match import BotFailure, Match
from caseboard.lab.report import report
from caseboard.lab.tally import Tally
from caseboard.lab.workers import play_match


def simulate(
    game: GameName,
    seats: Annotated[
        str, typer.Option(help="A bot for each seat: random, easy, normal, hard or module:Class.")
    ] = "normal,normal",
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    rotate: Annotated[
        bool, typer.Option("--rotate", help="Move the bots round the seats.")
    ] = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, help="Processes; one a core if not given.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    option: GameOptions = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    report_file: Annotated[
        Path | None, typer.Option("--report", dir_okay=False, help="Write plots to this HTML file.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(file_okay=False, help="Save each game's record in this folder.")
    ] = None,
) -> None:
    """Let bots play each other, and count the wins."""
    look_in_working_folder()
    match = Match(
        game,
        read_seats(seats),
        seed,
        rotate,
        read_options(option),
        detailed=report_file is not None,
        keep_records=records is not None,
    )
    try:
        tally = Tally(match)
        _make_room(report_file, records)
        _play(tally, games, jobs or os.cpu_count() or 1, scheduler, records)
        if report_file:
            with _writing(report_file):
                report_file.write_text(report(tally), encoding="utf-8")
    except (ValueError, BotFailure, OSError) as error:
        raise Mistake(str(error)) from None
    if as_json:
        print(json.dumps(tally.as_json()))
    else:
        _print_tables(tally)


def _make_room(report_file: Path | None, records: Path | None) -> None:
    """Find out now, and not after an hour of play, that a file cannot be written."""
    if records:
        with _writing(records):
            records.mkdir(parents=True, exist_ok=True)
    if report_file:
        with _writing(report_file):
            report_file.touch()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    """The error of a full disk does not name its file."""
    try:
        yield
    except OSError as error:
        raise Mistake(f"Cannot write {path}: {error.strerror}.") from None


def _play(tally: Tally, games: int, jobs: int, scheduler: str | None, records: Path | None) -> None:
    progress = Console(stderr=True)
    for result in track(
        play_match(tally.match, games, jobs, scheduler),
        "Playing",
        total=games,
        console=progress,
        transient=True,
        disable=not progress.is_terminal,
    ):
        tally.add(result)
        if records and result.record:
            name = f"{tally.match.game}-{tally.match.seed}-{result.number:0{len(str(games))}}.json"
            with _writing(file := records / name):
                file.write_bytes(result.record)


def _print_tables(tally: Tally) -> None:
    columns = Column("Wins", justify="right"), Column("Rate (95% interval)", justify="right")
    table = Table("", *columns, title=f"{tally.game.title}: {tally.games:,} games", min_width=60)
    for seat, (name, rate) in enumerate(zip(tally.match.entrants, tally.by_entrant, strict=True)):
        label = name if tally.match.rotate else f"{tally.seat_name(seat)} ({name})"
        table.add_row(label, f"{rate.wins:,}", str(rate))
    if tally.match.rotate:
        table.add_section()
        for seat, rate in enumerate(tally.by_seat):
            table.add_row(tally.seat_name(seat), f"{rate.wins:,}", str(rate))
    console.print(table)
    console.print(
        f"Median length: {tally.median_rounds:g} rounds. Reached the round limit: "
        f"{tally.reached_limit:,}. No winner: {tally.undecided:,}."
    )
