"""A script: a workbook on standard input, and its sheets or a word of refusal as JSON on output.

It imports nothing of Caseboard's, so that it starts quickly.
"""

import contextlib
import datetime
import io
import json
import re
import sys
import zipfile
from typing import Any

from defusedxml.ElementTree import fromstring
from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>]*? s="(\d{1,6})"')


def main(max_unpacked: int, max_cells: int, max_memory: int) -> None:
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):  # Not every system takes this limit.
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_AS, (max_memory, max_memory))
    try:
        reply = json.dumps(_sheets(sys.stdin.buffer.read(), max_unpacked, max_cells))
    except PasswordError:
        reply = '"locked"'
    sys.stdout.write(reply if len(reply) <= max_unpacked else '"unpacked"')


def _sheets(data: bytes, max_unpacked: int, max_cells: int) -> list[dict[str, Any]] | str:
    archive = zipfile.ZipFile(io.BytesIO(data)) if data.startswith(b"PK") else None
    if archive and sum(member.file_size for member in archive.infolist()) > max_unpacked:
        return "unpacked"
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    percentages = _percentages(archive) if archive else {}
    sheets = []
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (0, 0)
        max_cells -= (last_row + 1) * (last_column + 1)
        if max_cells < 0:
            return "cells"
        shown = percentages.get(about.name, set())
        rows = [
            (number, [_text(value, (number, at) in shown) for at, value in enumerate(values)])
            for number, values in enumerate(sheet.to_python(skip_empty_area=False), 1)
            if any(str(value).strip() for value in values)
        ]
        hidden = about.visible != SheetVisibleEnum.Visible
        sheets.append({"name": about.name[:100], "hidden": hidden, "rows": rows})
    return sheets


def _text(value: object, percentage: bool) -> str:
    match value:
        case str():
            return value
        case bool():
            return str(value)
        case int() | float():
            return f"{value * 100:.15g}%" if percentage else f"{value:.15g}"
        case datetime.time(second=0):
            return value.isoformat("minutes")
    return str(value).removesuffix(" 00:00:00")


def _percentages(archive: zipfile.ZipFile) -> dict[str, set[tuple[int, int]]]:
    """By sheet of an xlsx, the cells that hold 0.5 for a typed 50%, as row from 1 and column."""
    try:
        styles = fromstring(archive.read("xl/styles.xml"))
        book = fromstring(archive.read("xl/workbook.xml"))
        links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    except KeyError:
        return {}
    formats = {"9", "10"} | {
        each.get("numFmtId")
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
        if re.search(r"[0#] ?%", each.get("formatCode", ""))
    }
    cell_styles = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    wanted = {at for at, style in cell_styles if style.get("numFmtId") in formats}
    paths = {link.get("Id"): link.get("Target", "").removeprefix("/xl/") for link in links}
    found = {}
    for sheet in book.iterfind("{*}sheets/{*}sheet") if wanted else ():
        link = next(value for name, value in sheet.items() if name.endswith("}id"))
        found[sheet.get("name", "")] = {
            (int(row), _column(letters))
            for letters, row, style in _CELL.findall(archive.read(f"xl/{paths[link]}"))
            if int(style) in wanted
        }
    return found


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**at for at, letter in enumerate(reversed(letters))) - 1


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
