"""The grid laid over a map of the world, whose left and right edges join."""

from collections.abc import Callable
from functools import cache
from math import floor, log, pi, radians, tan
from typing import NamedTuple


def miller(latitude: float) -> float:
    return 1.25 * log(tan(pi / 4 + 0.4 * radians(latitude)))


def gall(latitude: float) -> float:
    """Gall's stereographic projection, which is taller than Miller's for its width."""
    return (1 + 2**0.5) * tan(radians(latitude) / 2)


class Projection(NamedTuple):
    height: Callable[[float], float]
    """How far a latitude lies above the equator, on a map that is 2π wide."""
    top: float
    """The height of the top edge."""
    west: float
    """The longitude of the left edge."""


class Grid:
    """A space's id counts its row and column from 1, as the board's margins do: `r9c21`."""

    def __init__(self, columns: int, rows: int, projection: Projection) -> None:
        self.columns = columns
        self.rows = rows
        self.projection = projection
        self._ids = [[f"r{r + 1}c{c + 1}" for c in range(columns)] for r in range(rows)]
        self.spaces = {
            space: (row, column)
            for row, ids in enumerate(self._ids)
            for column, space in enumerate(ids)
        }
        """Each space's row and column from 0."""
        self._reaches: dict[tuple[str, int], tuple[str, ...]] = {}

    def project(self, latitude: float, longitude: float) -> tuple[float, float]:
        """A point on the globe, in spaces from the board's left and top edges."""
        height, top, west = self.projection
        cell = 2 * pi / self.columns
        return radians(longitude - west) / cell, (top - height(latitude)) / cell

    def space_at(self, latitude: float, longitude: float) -> str:
        x, y = self.project(latitude, longitude)
        return self._ids[int(y)][floor(x) % self.columns]

    def offset(self, start: str, end: str) -> tuple[int, int]:
        """Rows down and columns to the right, the short way round the world."""
        (row, column), (end_row, end_column) = self.spaces[start], self.spaces[end]
        half = self.columns // 2
        return end_row - row, (end_column - column + half) % self.columns - half

    def distance(self, start: str, end: str) -> int:
        """The fewest steps between two spaces. A diagonal is one step."""
        down, across = self.offset(start, end)
        return max(abs(down), abs(across))

    def reach(self, start: str, steps: int) -> tuple[str, ...]:
        """The other spaces within so many steps, in reading order."""
        if (start, steps) not in self._reaches:
            row, column = self.spaces[start]
            ways = range(-steps, steps + 1)[: self.columns]
            self._reaches[start, steps] = tuple(
                space
                for ids in self._ids[max(row - steps, 0) : row + steps + 1]
                for across in ways
                if (space := ids[(column + across) % self.columns]) != start
            )
        return self._reaches[start, steps]

    def nearest_within(self, start: str, steps: int, goal: str) -> str:
        """The space within so many steps that is nearest to `goal`."""
        row, column = self.spaces[start]
        down, across = (max(-steps, min(way, steps)) for way in self.offset(start, goal))
        return self._ids[row + down][(column + across) % self.columns]

    def route(self, start: str, end: str) -> list[str]:
        """The straightest of the shortest paths, both ends included."""
        (row, column), ids, columns = self.spaces[start], self._ids, self.columns
        line = _line(*self.offset(start, end))
        return [ids[row + down][(column + across) % columns] for down, across in line]


@cache
def _line(down: int, across: int) -> tuple[tuple[int, int], ...]:
    steps = max(abs(down), abs(across))
    onward = range(1, steps + 1)
    return (0, 0), *((round(down * step / steps), round(across * step / steps)) for step in onward)
