"""The world's coastlines on each board, as tools/carmen_coastlines.py wrote them."""

import re
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Final

import msgspec

FORMAT: Final = 1
UNITS: Final = 80
"""To the side of one space."""


def source(board: str) -> Path:
    return Path(__file__).with_name("coastlines") / f"{board}.json"


@cache
def coasts(board: str) -> list[str]:
    """Each shore as closed SVG path data, the largest first."""
    found: list[str] = msgspec.json.decode(source(board).read_bytes())["coasts"]
    return found


@cache
def is_land(board: str, row: int, column: int) -> bool:
    """Whether a good part of the space is land, by nine points spread over it."""
    thirds = (1 / 6, 1 / 2, 5 / 6)
    shores_to_the_west = (
        sum(x < (column + across) * UNITS for x in _crossings(board, (row + down) * UNITS))
        for down in thirds
        for across in thirds
    )
    return sum(shores % 2 for shores in shores_to_the_west) >= 3


@cache
def _crossings(board: str, y: float) -> list[float]:
    """Where a line across the map meets a shore."""
    return [
        x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for outline in _outlines(board)
        for (x1, y1), (x2, y2) in pairwise([*outline, outline[0]])
        if (y1 > y) != (y2 > y)
    ]


@cache
def _outlines(board: str) -> list[list[tuple[int, int]]]:
    paths = ([int(number) for number in re.findall(r"-?\d+", path)] for path in coasts(board))
    return [list(zip(accumulate(p[::2]), accumulate(p[1::2]), strict=True)) for p in paths]
