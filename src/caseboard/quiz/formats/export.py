"""A pack as a file that reads back the same."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Literal

from caseboard.quiz.formats import gift, native
from caseboard.quiz.formats.reading import check
from caseboard.quiz.question import Question

# Apostrophes count too, or a text that starts with '= would lose its own on the way back.
_FORMULA = re.compile(r"'*+(?:[\t\r]|\s*+[-=+@＝＋－＠])")


def write(questions: Sequence[Question], kind: Literal["csv", "gift", "json"]) -> bytes:
    """The pack as a file. Each question must pass `check`."""
    writers = {"csv": _csv, "gift": gift.write, "json": native.write}
    if kind not in writers:
        raise ValueError(f"A pack is written as csv, gift or json, not {kind!r:.60}.")
    return writers[kind]([check(question) for question in questions])


def as_cell(text: str) -> str:
    """Text for a CSV cell, with an apostrophe before what a spreadsheet would run as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def from_cell(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _csv(questions: Sequence[Question]) -> bytes:
    aliases = max((len(question.aliases) for question in questions), default=0)
    wrong = max((len(question.wrong) for question in questions), default=0)
    file = io.StringIO()
    # All quoted, so that a spreadsheet that splits at semicolons finds no formula after one.
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(
        [
            *("Question", "Answer"),
            *(f"Wrong {number + 1}" for number in range(wrong)),
            *(f"Also right {number + 1}" for number in range(aliases)),
            *("Topic", "Choices only", "Easy"),
        ]
    )
    for question in questions:
        cells = [
            *(question.text, question.answer),
            *question.wrong + ("",) * (wrong - len(question.wrong)),
            *question.aliases + ("",) * (aliases - len(question.aliases)),
            *(question.topic, "yes" * question.choices_only, "yes" * question.easy),
        ]
        writer.writerow(map(as_cell, cells))
    # Without the byte order mark, Excel takes the file for Windows-1252.
    return file.getvalue().encode("utf-8-sig")
