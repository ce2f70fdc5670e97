"""The world map, drawn as a plate from an atlas."""

from typing import Final

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.artist import Layout, Space
from caseboard.engine.presentation.svg import box, moved, shape
from caseboard.games.carmen.art import coast, landmarks
from caseboard.games.carmen.art.ornaments import draw_ornaments
from caseboard.games.carmen.art.pen import (
    GOLD,
    INK,
    NAVY,
    PAPER,
    RED,
    SEA,
    WHITE,
    fitted,
    lettering,
    line,
)
from caseboard.games.carmen.content import Content
from caseboard.games.carmen.content.grid import Grid
from caseboard.games.carmen.narrator.names import space_names
from caseboard.i18n import tr

CELL: Final = 40
MARGIN: Final = 30
_LONGEST_CAPTION: Final = 22  # In letters. It spans the four spaces between two landmarks.

# By latitude: ice, forest, desert, jungle, desert, forest and ice.
_CLIMATES: Final = (
    (76, "#fdfbf3"),
    (62, "#dfe5bd"),
    (48, "#d3dda4"),
    (25, "#f5dfa6"),
    (0, "#c2d89a"),
    (-24, "#f2d9a0"),
    (-48, "#d8dfae"),
    (-64, "#fdfbf3"),
)


def lay_out(content: Content) -> Layout:
    grid = content.grid
    kinds = {place.space: "landmark" for place in content.landmarks.values()}
    kinds |= dict.fromkeys(content.stations, "station")
    spaces = {
        space: Space(name.label, kinds.get(space, "plain"), *_centre(grid, space), CELL, CELL)
        for space, name in space_names(content).items()
    }
    return Layout(*_size(grid, MARGIN), CELL, spaces, lap=grid.columns * CELL)


def _size(grid: Grid, margin: int = 0) -> tuple[int, int]:
    return grid.columns * CELL + 2 * margin, grid.rows * CELL + 2 * margin


def _centre(grid: Grid, space: str) -> tuple[float, float]:
    row, column = grid.spaces[space]
    return MARGIN + (column + 0.5) * CELL, MARGIN + (row + 0.5) * CELL


def draw_board(board: str, content: Content) -> str:
    grid, places = content.grid, content.landmarks.items()
    earth = world(board, grid, f"carmen-{board}-land")
    return svg.document(
        *_size(grid, MARGIN),
        moved(MARGIN, MARGIN, earth, _lines(grid), *draw_ornaments(board)),
        _margins(grid),
        *(_landmark(key, tr(place.name), *_centre(grid, place.space)) for key, place in places),
        *(_station(tr(city), *_centre(grid, space)) for space, city in content.stations.items()),
    )


def world(board: str, grid: Grid, gradient: str, shores: int | None = None) -> str:
    """Sea and land, with so many of the largest `shores`, or all."""
    outline = "".join(coast.coasts(board)[:shores])
    stops = (
        svg.tag("stop", offset=round(grid.project(north, 0)[1] / grid.rows, 2), stop_color=colour)
        for north, colour in _CLIMATES
    )
    foot = grid.rows * coast.UNITS
    down = {"x1": 0, "y1": 0, "x2": 0, "y2": foot, "gradientUnits": "userSpaceOnUse"}
    land = (
        line(outline, "#d3ebe6", 22, stroke_linejoin="round"),
        svg.tag("path", d=outline, fill=f"url(#{gradient})", fill_rule="evenodd"),
        line(outline, "#7d7a58", 2, stroke_linejoin="round"),
    )
    return (
        svg.tag("defs", svg.tag("linearGradient", *stops, id=gradient, **down))
        + box(0, 0, *_size(grid), SEA)
        + moved(0, 0, *land, scale=CELL / coast.UNITS)
    )


def _lines(grid: Grid) -> str:
    width, height = _size(grid)
    upright = "".join(f"M{x} 0V{height}" for x in range(CELL, width, CELL))
    level = "".join(f"M0 {y}H{width}" for y in range(CELL, height, CELL))
    return line(upright + level, NAVY, 0.8, stroke_opacity=0.22)


def _margins(grid: Grid) -> str:
    """A paper border that numbers the rows on both sides, where they join, and the columns."""
    (width, height), (across, down) = _size(grid, MARGIN), _size(grid)
    frame = f"M0 0H{width}V{height}H0ZM{MARGIN} {MARGIN}v{down}h{across}v-{down}Z"
    rule = (MARGIN - 2, MARGIN - 2, across + 4, down + 4)
    numbers = [
        lettering(str(row + 1), x, MARGIN + row * CELL + 25, 14)
        for row in range(grid.rows)
        for x in (13, width - 13)
    ] + [
        lettering(str(column + 1), MARGIN + (column + 0.5) * CELL, y, 14)
        for column in range(grid.columns)
        for y in (19, height - 8)
    ]
    return "".join((
        shape(frame, PAPER),
        box(*rule, "none", stroke=INK, stroke_width=5),
        box(*rule, "none", stroke=PAPER, stroke_width=3, stroke_dasharray=CELL),
        *numbers,
    ))  # fmt: skip


def _plot(x: float, y: float, fill: str, edge: str) -> str:
    """The one space that counts as the place, under a picture that is larger."""
    return box(x - 19, y - 19, 38, 38, fill, rx=5, stroke=edge, stroke_width=2.5)


def _caption(words: str, x: float, y: float, fill: str, colour: str) -> str:
    """The words are fitted to their plate, since the font is whichever the device has."""
    scale = fitted(1, _LONGEST_CAPTION, words)
    length = len(words) * 6.5 * scale
    width = length + 12
    plate = box(x - width / 2, y + 21, width, 16, fill, rx=3, stroke=INK, stroke_width=0.7)
    stretched = {"textLength": length, "lengthAdjust": "spacingAndGlyphs"}
    return plate + lettering(words, x, y + 33, 11.5 * scale, colour, **stretched)


def _landmark(key: str, name: str, x: float, y: float) -> str:
    picture = svg.place(landmarks.landmark(key), x - 36, y - 62, 72, 72)
    return _plot(x, y, GOLD, RED) + picture + _caption(name, x, y, PAPER, INK)


def _station(city: str, x: float, y: float) -> str:
    picture = svg.place(landmarks.police_station(), x - 20, y - 25, 40, 40)
    return (
        _plot(x, y, "#cfe4fa", NAVY)
        + picture
        + _caption(tr("{city} Police", city=city), x, y, NAVY, WHITE)
    )
