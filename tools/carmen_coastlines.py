"""Turn Natural Earth's land outline into the coastlines of one of Carmen's boards.

    npm pack world-atlas@2.0.2 && tar xzf world-atlas-2.0.2.tgz
    python tools/carmen_coastlines.py package/land-50m.json 2-quick

Natural Earth is in the public domain; `world-atlas` is Mike Bostock's TopoJSON edition of it.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import dist
from pathlib import Path
from typing import Any

from caseboard.games.carmen import Carmen
from caseboard.games.carmen.art.coast import FORMAT, UNITS, source
from caseboard.games.carmen.content.grid import Grid

Point = tuple[float, float]

TOLERANCE = UNITS / 45
SMALLEST_ISLAND = (UNITS / 13) ** 2


def rings(topology: dict[str, Any]) -> Iterator[list[Point]]:
    """Each closed coast as (longitude, latitude), with no jump at the 180th meridian."""
    transform = topology["transform"]
    (scale_x, scale_y), (left, bottom) = transform["scale"], transform["translate"]
    arcs = [
        [
            (x * scale_x + left, y * scale_y + bottom)
            for x, y in accumulate(arc, lambda at, step: (at[0] + step[0], at[1] + step[1]))
        ]
        for arc in topology["arcs"]
    ]
    for polygon in topology["objects"]["land"]["geometries"][0]["arcs"]:
        for ring in polygon:
            points = [
                p for index in ring for p in (arcs[index] if index >= 0 else arcs[~index][::-1])
            ]
            yield list(accumulate(points, _continued))


def _continued(last: Point, point: Point) -> Point:
    return point[0] + 360 * round((last[0] - point[0]) / 360), point[1]


def on_the_board(grid: Grid, ring: list[Point]) -> Iterator[list[Point]]:
    """The ring's parts in board units: more than one where the board's edge cuts it."""
    if abs(ring[0][0] - ring[-1][0]) > 180:  # It circles the South Pole.
        ring = [*ring, (ring[-1][0], -89), (ring[0][0], -89)]
    projected = [grid.project(latitude, longitude) for longitude, latitude in ring]
    width, height = grid.columns * UNITS, grid.rows * UNITS
    for laps in (-1, 0, 1):
        part = [((x + laps * grid.columns) * UNITS, y * UNITS) for x, y in projected]
        for axis, limit, side in ((0, 0, 1), (0, width, -1), (1, 0, 1), (1, height, -1)):
            part = list(clipped(part, axis, limit, side))
        if area(part) >= SMALLEST_ISLAND:
            yield part


def clipped(ring: list[Point], axis: int, limit: float, side: int) -> Iterator[Point]:
    """What lies on one side of a line (Sutherland and Hodgman)."""
    for start, end in pairwise(ring + ring[:1]):
        before, after = (start[axis] - limit) * side, (end[axis] - limit) * side
        if before >= 0:
            yield start
        if before * after < 0:
            share = before / (before - after)
            yield start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def area(ring: list[Point]) -> float:
    return abs(sum(x * v - y * u for (x, y), (u, v) in pairwise(ring + ring[:1]))) / 2


def simplified(line: list[Point]) -> list[Point]:
    """The line without the points that barely bend it (Douglas and Peucker)."""
    if len(line) < 3:
        return line
    first, last = line[0], line[-1]
    length = dist(first, last)
    strays = [2 * area([first, p, last]) / length if length else dist(first, p) for p in line]
    if max(strays) <= TOLERANCE:
        return [first, last]
    corner = strays.index(max(strays))
    return simplified(line[: corner + 1])[:-1] + simplified(line[corner:])


def path(ring: list[Point]) -> str:
    points = [(round(x), round(y)) for x, y in ring]
    steps = " ".join(f"{u - x} {v - y}" for (x, y), (u, v) in pairwise(points))
    return f"M{points[0][0]} {points[0][1]}l{steps}z".replace(" -", "-")


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the coastlines of a board of Carmen.")
    parser.add_argument("land", type=Path, help="land-50m.json from the npm package world-atlas")
    parser.add_argument("board", help="its name, such as 2 or 2-quick")
    arguments = parser.parse_args()
    topology, file = json.loads(arguments.land.read_bytes()), source(arguments.board)
    grid = Carmen.with_board(arguments.board).grid
    parts = [
        simplified(part + part[:1]) for ring in rings(topology) for part in on_the_board(grid, ring)
    ]
    coasts = [path(part[:-1]) for part in sorted(parts, key=area, reverse=True) if len(part) > 3]
    data = {"format": FORMAT, "credit": "Natural Earth, public domain", "coasts": coasts}
    file.write_text(json.dumps(data, indent=0) + "\n", encoding="utf-8")
    print(f"Wrote {len(coasts)} coasts to {file}.")


if __name__ == "__main__":
    main()
