"""A question file named on the command line: reading it, and telling what is wrong with it."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from caseboard.cli.output import Mistake, console, plain
from caseboard.engine.presentation.words import counted

if TYPE_CHECKING:
    from caseboard.quiz.formats import Reading


def read_file(file: Path) -> Reading:
    """A file's reading, with choices for the questions that had none."""
    import asyncio

    from caseboard.quiz import formats
    from caseboard.quiz.formats.isolation import read_in_worker

    try:
        with sys.stdin.buffer if str(file) == "-" else file.open("rb") as stream:
            data = stream.read(formats.MAX_BYTES + 1)
    except OSError as error:
        raise Mistake(f"Cannot read {file}: {error.strerror}.") from None
    try:
        reading = asyncio.run(read_in_worker(formats.read, data))
    except formats.NotAPack as error:
        raise Mistake(f"{file}: {error}") from None
    reading.questions = formats.complete(reading.questions)
    return reading


def require_usable(file: Path, reading: Reading) -> None:
    if not reading.questions:
        first = reading.problems[0]
        raise Mistake(f"{file}: No question is usable. See {first.where}: {first.message}")


def print_problems(reading: Reading) -> None:
    for problem in reading.problems:
        label, style = ("Check", "yellow") if problem.kept else ("Left out", "red")
        console.out(plain(f"{label}, {problem.where}: {problem.message}"), style=style)
        if problem.draft and problem.draft.text:
            console.out(plain(f"    {problem.draft.text:.120}"), style="dim")
    questions, problems = len(reading.questions), len(reading.problems)
    summary = f"{counted(questions, 'usable question')}, {counted(problems, 'problem')}"
    console.out(f"Read as {reading.format}: {summary}.", style="bold")
