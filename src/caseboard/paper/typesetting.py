"""Paragraphs broken into lines. No text is ever read as markup, or cut off."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth

from caseboard.engine.presentation.kit import INK
from caseboard.paper.fonts import Fonts, Run, is_western, printable, require_simple

LEADING = 1.22

# Chinese and Japanese may break after any letter, but not before their punctuation.
_WIDE = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_WIDE}][、。，！？：；）」』]* *|[^{_WIDE} ]+ *| +")


class Paragraph(NamedTuple):
    text: str
    bold: bool = False
    colour: str = INK
    scale: float = 1
    gap: float = 0.35
    """The room above it, in lines."""


class Line(NamedTuple):
    runs: list[Run]
    size: float
    """In points."""
    colour: str
    baseline: float
    """Like the width, in millimetres; from the top of the block."""
    width: float


class Block(NamedTuple):
    lines: list[Line]
    height: float


def typeset(fonts: Fonts, paragraphs: Sequence[Paragraph], width: float, size: float) -> Block:
    lines: list[Line] = []
    down = 0.0
    for paragraph in paragraphs:
        points = size * paragraph.scale
        step = points * LEADING / mm
        down += paragraph.gap * step if lines else 0
        for text in paragraph.text.splitlines():
            for runs in _wrapped(fonts, printable(text), paragraph.bold, width / points):
                across = _measure(runs) * points
                lines.append(Line(runs, points, paragraph.colour, down + 0.78 * step, across))
                down += step
    return Block(lines, down)


def fitted(
    fonts: Fonts, paragraphs: Sequence[Paragraph], width: float, height: float, sizes: range
) -> Block | None:
    """In the first of these falling sizes that fits the box. They are in half points."""
    if typeset(fonts, paragraphs, width, sizes[-1] / 2).height > height:
        return None
    blocks = (typeset(fonts, paragraphs, width, size / 2) for size in sizes)
    return next(block for block in blocks if block.height <= height)


def _wrapped(fonts: Fonts, text: str, bold: bool, room: float) -> Iterator[list[Run]]:
    western = is_western(text)
    for letter in "" if western else text:
        require_simple(letter)

    def runs(words: str) -> list[Run]:
        return fonts.runs(words, western=western, bold=bold)

    line, used = "", 0.0
    for word in _WORD.findall(text):
        for piece in [word] if _measure(runs(word.rstrip())) <= room else word:
            if line and used + _measure(runs(piece.rstrip())) > room:
                yield runs(line.rstrip())
                line, used = "", 0.0
            line, used = line + piece, used + _measure(runs(piece))
    if line:
        yield runs(line.rstrip())


def _measure(runs: list[Run]) -> float:
    """In millimetres, at a size of one point."""
    return sum(stringWidth(text, font, 1) for font, text in runs) / mm
