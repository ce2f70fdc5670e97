"""The world map, drawn as a plate from an atlas."""

from typing import Any, Final

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.artist import Layout, Space
from caseboard.engine.presentation.svg import box, disc, moved, shape
from caseboard.games.carmen.art import coast, landmarks
from caseboard.games.carmen.art.pen import (
    GOLD,
    INK,
    NAVY,
    PAPER,
    RED,
    SEA,
    WHITE,
    inked,
    lettering,
    line,
)
from caseboard.games.carmen.content import Content
from caseboard.games.carmen.content.grid import COLUMNS, ROWS, SPACES, project
from caseboard.games.carmen.narrator.names import space_names

CELL: Final = 40
MARGIN: Final = 30
MAP_WIDTH: Final = COLUMNS * CELL
MAP_HEIGHT: Final = ROWS * CELL

_DEEP_WATER: Final = "#3f7c8a"
_OCEANS: Final = (
    ("PACIFIC", 2, -138),
    ("OCEAN", -5, -138),
    ("ATLANTIC", 24, -46),
    ("OCEAN", 17, -46),
    ("INDIAN", -22, 82),
    ("OCEAN", -28, 82),
    ("PACIFIC", 22, 162),
    ("OCEAN", 15, 162),
    ("SOUTHERN OCEAN", -57, 70),
    ("ARCTIC OCEAN", 80.5, 150),
)
# From the top of the map to the bottom: ice, forest, desert, jungle, desert, forest and ice.
_CLIMATES: Final = (
    (0.08, "#fdfbf3"),
    (0.2, "#dfe5bd"),
    (0.3, "#d3dda4"),
    (0.43, "#f5dfa6"),
    (0.56, "#c2d89a"),
    (0.68, "#f2d9a0"),
    (0.82, "#d8dfae"),
    (0.93, "#fdfbf3"),
)


def lay_out(content: Content) -> Layout:
    kinds = {place.space: "landmark" for place in content.landmarks.values()}
    kinds |= dict.fromkeys(content.stations, "station")
    spaces = {
        space: Space(name, kinds.get(space, "plain"), *centre(space), CELL, CELL)
        for space, name in space_names(content).items()
    }
    return Layout(MAP_WIDTH + 2 * MARGIN, MAP_HEIGHT + 2 * MARGIN, CELL, spaces)


def centre(space: str) -> tuple[float, float]:
    row, column = SPACES[space]
    return MARGIN + (column + 0.5) * CELL, MARGIN + (row + 0.5) * CELL


def draw_board(content: Content) -> str:
    width, height = MAP_WIDTH + 2 * MARGIN, MAP_HEIGHT + 2 * MARGIN
    return svg.document(
        width,
        height,
        moved(MARGIN, MARGIN, world("carmen-board-land"), _grid(), *_ornaments()),
        _margins(width, height),
        *(_station(space, name) for space, name in content.stations.items()),
        *(_landmark(key, place.space, place.name) for key, place in content.landmarks.items()),
    )


def world(gradient: str, shores: int | None = None) -> str:
    """Sea and land, with so many of the largest `shores`, or all."""
    outline = "".join(coast.coasts()[:shores])
    stops = (svg.tag("stop", offset=offset, stop_color=colour) for offset, colour in _CLIMATES)
    down = {"x1": 0, "y1": 0, "x2": 0, "y2": ROWS * coast.UNITS, "gradientUnits": "userSpaceOnUse"}
    land = (
        line(outline, "#d3ebe6", 22, stroke_linejoin="round"),
        svg.tag("path", d=outline, fill=f"url(#{gradient})", fill_rule="evenodd"),
    )
    return (
        svg.tag("defs", svg.tag("linearGradient", *stops, id=gradient, **down))
        + box(0, 0, MAP_WIDTH, MAP_HEIGHT, SEA)
        + moved(
            0,
            0,
            *land,
            line(outline, "#7d7a58", 2, stroke_linejoin="round"),
            scale=CELL / coast.UNITS,
        )
    )


def _point(latitude: float, longitude: float) -> tuple[float, float]:
    x, y = project(latitude, longitude)
    return x * CELL, y * CELL


def _grid() -> str:
    upright = "".join(f"M{column * CELL} 0V{MAP_HEIGHT}" for column in range(1, COLUMNS))
    level = "".join(f"M0 {row * CELL}H{MAP_WIDTH}" for row in range(1, ROWS))
    return line(upright + level, NAVY, 0.8, stroke_opacity=0.22)


def _ornaments() -> list[str]:
    italic: dict[str, Any] = {"font_style": "italic", "font_weight": "normal", "letter_spacing": 4}
    waves = "".join(
        "M{:.0f} {:.0f}q5-6 10 0t10 0t10 0m-22 8q5-6 10 0t10 0".format(*_point(*position))
        for position in ((35, -152), (-48, -100), (-12, -18), (-44, 48), (42, 168), (-52, 128))
    )
    return [
        *(
            lettering(name, *_point(north, east), 15, _DEEP_WATER, **italic)
            for name, north, east in _OCEANS
        ),
        line(waves, _DEEP_WATER, 1.4, stroke_opacity=0.5),
        moved(100, 670, compass()),
        moved(620, 650, _steamer()),
        moved(1060, 634, _whale()),
    ]


def compass() -> str:
    def point(length: float, colour: str, turn: float) -> str:
        halves = shape(f"M0 0L-8-8L0-{length}Z", WHITE) + shape(f"M0 0L8-8L0-{length}Z", colour)
        return moved(0, 0, halves, turn=turn)

    rings = disc(0, 0, 40, PAPER, fill_opacity=0.6) + disc(0, 0, 35, "none")
    points = [point(34, GOLD, 45 + 90 * n) for n in range(4)]
    points += [point(54, NAVY if n else RED, 90 * n) for n in range(4)]
    return inked(rings, *points, disc(0, 0, 4, GOLD), width=1) + lettering("N", 0, -59, 17, NAVY)


def _steamer() -> str:
    return inked(
        line("M-4-30q-8-8-16-4t-14-3", WHITE, 4),
        box(-8, -26, 8, 14, RED) + box(5, -24, 8, 12, RED),
        box(-18, -14, 38, 9, WHITE),
        shape("M-30-6H34L25 8H-24Z", NAVY),
        line("M-38 9q5-5 10 0t10 0t10 0t10 0t10 0t10 0t10 0", _DEEP_WATER, 1.6),
        width=1,
    )


def _whale() -> str:
    return inked(
        line("M-14-20q0-12-8-12M-14-20q0-12 8-12", WHITE, 2),
        shape(
            "M-30 4Q-32-18-10-17T18-4Q24-6 24-14L17-21Q25-22 27-17Q31-22 38-19L30-13Q31 0 22 4Z",
            "#7fa9bd",
        ),
        disc(-19, -5, 1, INK),
        line("M-38 5q5-5 10 0t10 0t10 0t10 0t10 0t10 0t10 0", _DEEP_WATER, 1.6),
        width=1,
    )


def _margins(width: float, height: float) -> str:
    """A paper border that numbers the rows on both sides, where they join, and the columns."""
    frame = f"M0 0H{width}V{height}H0ZM{MARGIN} {MARGIN}v{MAP_HEIGHT}h{MAP_WIDTH}v-{MAP_HEIGHT}Z"
    rule = (MARGIN - 2, MARGIN - 2, MAP_WIDTH + 4, MAP_HEIGHT + 4)
    numbers = [
        lettering(str(row + 1), x, MARGIN + row * CELL + 25, 14)
        for row in range(ROWS)
        for x in (13, width - 13)
    ] + [
        lettering(str(column + 1), MARGIN + (column + 0.5) * CELL, y, 14)
        for column in range(COLUMNS)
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
    length = len(words) * 6.5
    width = length + 12
    plate = box(x - width / 2, y + 21, width, 16, fill, rx=3, stroke=INK, stroke_width=0.7)
    fitted = {"textLength": length, "lengthAdjust": "spacingAndGlyphs"}
    return plate + lettering(words, x, y + 33, 11.5, colour, **fitted)


def _landmark(key: str, space: str, name: str) -> str:
    x, y = centre(space)
    picture = svg.place(landmarks.landmark(key), x - 36, y - 62, 72, 72)
    return _plot(x, y, GOLD, RED) + picture + _caption(name, x, y, PAPER, INK)


def _station(space: str, name: str) -> str:
    x, y = centre(space)
    picture = svg.place(landmarks.police_station(), x - 20, y - 25, 40, 40)
    return (
        _plot(x, y, "#cfe4fa", NAVY)
        + picture
        + _caption(name.removesuffix(" Station"), x, y, NAVY, WHITE)
    )
