"""Reading a PDF back as someone with scissors would: by its outlines, and what lies in each."""

from functools import cache
from io import BytesIO
from typing import NamedTuple

from pypdf import PdfReader
from pypdf.generic import ContentStream

import caseboard
from caseboard.paper.booklet import make_pdf


class Mark(NamedTuple):
    """A picture by its name, or a line of text, with the point where it starts."""

    x: float
    y: float
    what: str


class Cutout(NamedTuple):
    front: list[Mark]
    back: list[Mark]
    """Whatever lies behind it, once the sheet is printed on both sides."""
    box: tuple[float, float, float, float]


def words(side):
    return " ".join(mark.what for mark in side if not mark.what.startswith("/"))


def pictures(side):
    return tuple(mark.what for mark in side if mark.what.startswith("/"))


@cache
def printed(name, paper="a4"):
    return PdfReader(BytesIO(make_pdf(caseboard.load(name), paper)))


@cache
def cards(pdf):
    found, pages = [], [_read(page) for page in pdf.pages]
    for number, (marks, _) in enumerate(pages):
        if " backs " not in words(marks[-1:]):
            continue
        assert number % 2 == 1, "a page of backs is the second side of a sheet"
        (front, boxes), width = pages[number - 1], float(pdf.pages[number].mediabox.width)
        for left, bottom, right, top in boxes:
            behind = _within(marks, width - right, bottom, width - left, top)
            box = left, bottom, right, top
            found.append(Cutout(_within(front, *box), behind, box))
    return found


def _within(marks, left, bottom, right, top):
    inside = (mark for mark in marks if left < mark.x < right and bottom < mark.y < top)
    return [Mark(round(x - left, 1), round(y - bottom, 1), what) for x, y, what in inside]


def _read(page):
    marks, boxes, path, at = [], [], [], (0, 0)
    for operands, operator in ContentStream(page.get_contents(), page.pdf).operations:
        if operator in (b"m", b"l", b"c"):
            path.append(tuple(map(float, operands[-2:])))
        elif operator in (b"S", b"n", b"f*", b"B*"):
            if operator == b"S" and len(path) > 4:
                xs, ys = zip(*path, strict=True)
                boxes.append((min(xs), min(ys), max(xs), max(ys)))
            path = []
        elif operator in (b"cm", b"Tm"):
            at = tuple(map(float, operands[-2:]))
        elif operator == b"Do":
            marks.append(Mark(*at, str(operands[0])))
        elif operator == b"Tj":
            marks.append(Mark(*at, operands[0].original_bytes.decode("cp1252", "replace")))
    return marks, boxes
