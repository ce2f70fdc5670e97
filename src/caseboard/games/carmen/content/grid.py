"""The grid laid over the world: a Miller projection whose left and right edges join."""

from functools import cache
from math import log, pi, radians, tan
from typing import Final

COLUMNS: Final = 36
ROWS: Final = 20

_CELL: Final = 2 * pi / COLUMNS
_WEST_EDGE: Final = -169  # The Bering Strait, where the join cuts the least land.
_NORTH_EDGE: Final = 1.95  # In the projection's own units: about 83°N.

_IDS: Final = [[f"r{row + 1}c{column + 1}" for column in range(COLUMNS)] for row in range(ROWS)]

SPACES: Final = {
    space: (row, column) for row, ids in enumerate(_IDS) for column, space in enumerate(ids)
}
"""Each space's row and column from 0. Its id counts from 1, as the board's margins do."""


def project(latitude: float, longitude: float) -> tuple[float, float]:
    """A point on the globe, in spaces from the board's left and top edges."""
    height = 1.25 * log(tan(pi / 4 + 0.4 * radians(latitude)))
    return radians(longitude - _WEST_EDGE) / _CELL, (_NORTH_EDGE - height) / _CELL


def space_at(latitude: float, longitude: float) -> str:
    x, y = project(latitude, longitude)
    return _IDS[int(y)][int(x) % COLUMNS]


def offset(start: str, end: str) -> tuple[int, int]:
    """Rows down and columns to the right, the short way round the world."""
    (row, column), (end_row, end_column) = SPACES[start], SPACES[end]
    return end_row - row, (end_column - column + COLUMNS // 2) % COLUMNS - COLUMNS // 2


def distance(start: str, end: str) -> int:
    """The fewest steps between two spaces. A diagonal is one step."""
    down, across = offset(start, end)
    return max(abs(down), abs(across))


@cache
def reach(start: str, steps: int) -> tuple[str, ...]:
    """The other spaces within so many steps, in reading order."""
    row, column = SPACES[start]
    return tuple(
        space
        for ids in _IDS[max(row - steps, 0) : row + steps + 1]
        for across in range(-steps, steps + 1)
        if (space := ids[(column + across) % COLUMNS]) != start
    )


def nearest_within(start: str, steps: int, goal: str) -> str:
    """The space within so many steps that is nearest to `goal`."""
    row, column = SPACES[start]
    down, across = (max(-steps, min(way, steps)) for way in offset(start, goal))
    return _IDS[row + down][(column + across) % COLUMNS]


def route(start: str, end: str) -> list[str]:
    """The straightest of the shortest paths, both ends included."""
    row, column = SPACES[start]
    return [
        _IDS[row + down][(column + across) % COLUMNS] for down, across in _line(*offset(start, end))
    ]


@cache
def _line(down: int, across: int) -> tuple[tuple[int, int], ...]:
    steps = max(abs(down), abs(across))
    onward = range(1, steps + 1)
    return (0, 0), *((round(down * step / steps), round(across * step / steps)) for step in onward)
