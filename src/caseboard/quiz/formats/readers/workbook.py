"""Workbooks: xlsx, xls and ods."""

import subprocess
import sys
from pathlib import Path

import msgspec

from caseboard.quiz.formats import limits
from caseboard.quiz.formats.columns import header
from caseboard.quiz.formats.pack import Pack
from caseboard.quiz.formats.readers import table
from caseboard.quiz.formats.reading import (
    EXPECTED,
    TOO_MANY,
    Columns,
    NotAPack,
    Problem,
    Reading,
    Row,
)

_REFUSALS = {
    "unreadable": f"The file is damaged, or is no spreadsheet. {EXPECTED}",
    "locked": "The workbook has a password. Save a copy without one.",
    "unpacked": f"The workbook unpacks to over {limits.MAX_UNPACKED_BYTES // limits.MEGABYTE} MB. "
    "Copy the questions into a new one.",
    "cells": f"The workbook is damaged or spans more than {limits.MAX_CELLS:,} cells, perhaps "
    "through a stray one in a far corner. Copy the questions into a new one.",
    "slow": "The workbook takes too long to open. Save the questions as CSV.",
}


class _Sheet(msgspec.Struct):
    name: str
    hidden: bool
    rows: list[Row]


def recognise(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read(data: bytes, columns: Columns | None) -> Reading:
    """Every visible sheet that has a header, or all of them if none has."""
    sheets = [sheet for sheet in _sheets(data) if sheet.rows]
    visible = [sheet for sheet in sheets if not sheet.hidden]
    wanted = {sheet.name for sheet in visible if header.find(sheet.rows)}
    wanted = wanted or {sheet.name for sheet in visible}
    if sum(len(sheet.rows) for sheet in sheets if sheet.name in wanted) > 2 * limits.MAX_QUESTIONS:
        raise NotAPack(TOO_MANY)
    pack = Pack("spreadsheet")
    for sheet in sheets:
        if sheet.name in wanted:
            table.read(pack, table.Table(sheet.rows, sheet.name * (len(sheets) > 1)), columns)
            columns = None  # They are those of the sheet in the preview.
        else:
            cause = "is hidden" if sheet.hidden else "has no header such as “Question” and “Answer”"
            problem = Problem(f"sheet “{sheet.name}”", f"The sheet {cause}, so it was not read.")
            pack.reading.problems.append(problem)
    return pack.reading


def _sheets(data: bytes) -> list[_Sheet]:
    # A file of a few kilobytes can make the library ask for gigabytes, and end the whole process
    # if it does not get them. So it has a process of its own, with limits.
    caps = (limits.MAX_UNPACKED_BYTES, limits.MAX_CELLS, limits.MAX_WORKBOOK_MEMORY)
    command = [sys.executable, "-P", str(Path(__file__).with_name("unpack.py")), *map(str, caps)]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=limits.MAX_WORKBOOK_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise NotAPack(_REFUSALS["slow"]) from None
    if done.returncode:
        starved = any(word in done.stderr.lower() for word in (b"memory", b"cell limit"))
        raise NotAPack(_REFUSALS["cells" if starved else "unreadable"])
    reply: list[_Sheet] | str = msgspec.json.decode(done.stdout, type=list[_Sheet] | str)
    if isinstance(reply, str):
        raise NotAPack(_REFUSALS[reply])
    return reply
