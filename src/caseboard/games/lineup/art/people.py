"""What stays the same on every face of a character: head, hair, clothes, and the hat they own.

All are drawn on a canvas 120 by 150, about the upright line x = 60.
"""

from math import cos, radians, sin
from typing import NamedTuple

from caseboard.engine.presentation.svg import disc, oval, paired, shape
from caseboard.games.lineup.art import pen
from caseboard.games.lineup.art.pen import box, flat, line, rope

MIDDLE = 60

OVAL = "M27 66C27 42 41 30 60 30S93 42 93 66C93 92 80 110 60 110S27 92 27 66Z"
ROUND = "M27 64C27 41 41 29 60 29S93 41 93 64C99 92 85 110 60 110S21 92 27 64Z"
SQUARE = "M27 62C27 40 41 30 60 30S93 40 93 62V84C93 103 78 111 60 111S27 103 27 84Z"
HEART = "M27 66C27 42 41 30 60 30S93 42 93 66C93 90 76 110 60 110S27 90 27 66Z"

# Fringes are parted on the left, and mirrored for the other side.
SLICK = "M26 66C18 40 28 24 42 24C62 12 104 24 94 66L88 60Q88 52 85 48Q58 52 42 33Q33 42 32 60Z"
SWEPT = "M25 68C18 42 28 25 43 24C68 13 104 28 95 68Q89 61 88 52Q57 55 43 33Q31 45 25 68Z"
TOUSLED = (
    "M26 66C19 42 27 27 42 25L46 17 54 22 64 15 68 22 81 19 81 26C95 32 99 48 94 66L87 56 86 48 "
    "77 51 73 45 63 49 58 42Q48 42 42 33Q33 42 32 58Z"
)
QUIFF = (
    "M26 66C20 42 27 28 41 26C46 10 74 10 96 20Q95 27 90 31Q99 44 94 66L88 59 86 46Q58 50 42 34Q33 "
    "42 32 59Z"
)
PARTING = "M42 33 42 25"


class Person(NamedTuple):
    skin: str
    shade: str
    head: str
    hair: str
    fringe: str
    """Drawn over the head, and mirrored when the parting changes sides."""
    behind: str
    shirt: str
    hat: str
    nose: int
    lashes: bool = False
    extra: str = ""
    """Drawn on the face, under its features."""


def _parted(outline: str, colour: str, shine: str) -> str:
    strands = line("M50 28Q62 38 80 38M35 36Q30 42 29 49", shine, 2)
    return shape(outline, colour) + strands + line(PARTING, width=2)


def _curls(colour: str, radius: float, size: float, start: int, count: int, y: float = 60) -> str:
    """An arc of curls over the head, outlined as one mass."""
    angles = [radians(start + (180 - 2 * start) * n / (count - 1)) for n in range(count)]
    centres = [(MIDDLE + radius * cos(angle), y - radius * sin(angle)) for angle in angles]
    outlined = "".join(disc(*centre, size, colour) for centre in centres)
    return outlined + flat(*(disc(*centre, size - 1, colour) for centre in centres))


def _bowler(colour: str, band: str) -> str:
    crown = shape("M29 42C26 2 94 2 91 42Z", colour) + shape("M29 33Q60 38 91 33V43H29Z", band)
    return crown + shape("M15 40Q60 47 105 40Q107 50 60 51Q13 50 15 40Z", colour)


def _straw(band: str) -> str:
    brim = shape("M5 44Q60 22 115 44Q112 52 60 49Q8 52 5 44Z", "#f3d27a")
    crown = shape("M30 39C30 0 90 0 90 39Q60 45 30 39Z", "#f3d27a")
    return brim + crown + shape("M31 30Q60 36 89 30L90 39Q60 45 30 39Z", band)


def _woolly(colour: str) -> str:
    crown = disc(60, 10, 7, pen.WHITE) + shape("M25 42C24 3 96 3 95 42Z", colour)
    ribs = line("M34 38v7M44 36v8M55 36v7M65 36v7M76 36v8M86 38v7", width=1.4)
    return crown + shape("M22 39Q60 29 98 39V51Q60 42 22 51Z", pen.WHITE) + ribs


def _peaked(colour: str) -> str:
    crown = shape("M27 40 16 23Q60-1 104 23L93 40Z", colour) + box(26, 33, 68, 10, pen.NAVY)
    return crown + shape("M25 43H95Q88 52 60 52T25 43Z", pen.INK) + disc(60, 24, 5, pen.YELLOW)


def _cap(colour: str) -> str:
    crown = disc(60, 12, 3.5, colour) + shape("M24 46C21 2 99 2 96 46Z", colour)
    panel = shape("M60 13Q44 22 45 42H75Q76 22 60 13Z", pen.WHITE)
    return crown + panel + shape("M20 48Q60 28 100 48Q98 54 86 50Q60 44 34 50Q22 54 20 48Z", colour)


def _beret(colour: str) -> str:
    crown = shape("M26 44C2 36 26 12 62 12S112 38 94 44Q60 35 26 44Z", colour)
    return (
        rope("M62 12 64 7", colour, 2) + crown + shape("M26 43Q60 33 94 43V50Q60 41 26 50Z", colour)
    )


def _topper(colour: str, band: str) -> str:
    crown = shape("M31 43 27 6Q60 0 93 6L89 43Z", colour) + shape("M30 31H90L89 43H31Z", band)
    return crown + box(14, 41, 92, 8, colour, 4)


def _plaits(colour: str) -> str:
    knots = [oval(25 - n, 88 + 11 * n, 7 - n / 2, 8, colour) for n in reversed(range(3))]
    return paired(MIDDLE, shape("M23 117 16 130H30Z", colour), *knots, box(18, 116, 10, 5, pen.RED))


BLACK, GINGER, FAIR, SILVER = "#3b3350", "#d9722e", "#f4ca5a", "#e4e4ee"
CHESTNUT, AUBURN, COCOA = "#6b4030", "#c2452f", "#40292a"

PEOPLE = {
    "barber": Person(
        "#e9b68c", "#d0946a", OVAL, BLACK, _parted(SLICK, BLACK, "#7d75a0"), "",
        pen.TEAL, _bowler("#7b5b48", pen.RED), nose=1,
    ),
    "captain": Person(
        "#f4c1a1", "#e0977c", SQUARE, SILVER, _parted(SLICK, SILVER, "#aeb0c6"), "",
        pen.NAVY, _peaked(pen.WHITE), nose=0,
        extra=shape(
            "M27 76Q30 104 46 104Q60 108 74 104Q90 104 93 76Q101 94 92 104Q91 115 79 115Q73 124 "
            "60 121Q47 124 41 115Q29 115 28 104Q19 94 27 76Z",
            SILVER,
        ),
    ),
    "dancer": Person(
        "#bd8358", "#96603c", HEART, COCOA, _curls(COCOA, 31, 8, 12, 9, y=63),
        _curls(COCOA, 36, 15, -25, 10, y=58), pen.YELLOW, _woolly(pen.PINK),
        nose=0, lashes=True,
    ),
    "duchess": Person(
        "#f8d5bd", "#e5ac92", OVAL, SILVER, _parted(SWEPT, SILVER, "#aeb0c6"),
        disc(60, 18, 13, SILVER) + line("M52 15Q60 8 68 15", "#aeb0c6", 2),
        pen.PURPLE, _bowler(pen.PURPLE, pen.PINK) + disc(82, 35, 6, pen.YELLOW),
        nose=1, lashes=True,
    ),
    "farmer": Person(
        "#fad0ae", "#eaa583", SQUARE, GINGER, _parted(TOUSLED, GINGER, "#f3a566"), "",
        pen.GREEN, _straw(pen.RED), nose=0,
    ),
    "florist": Person(
        "#d49c6c", "#b87c4e", ROUND, CHESTNUT, _parted(SWEPT, CHESTNUT, "#a06c4f"),
        _plaits(CHESTNUT), pen.PINK, _straw(pen.TEAL), nose=0, lashes=True,
    ),
    "grocer": Person(
        "#f0bc96", "#d9966f", ROUND, CHESTNUT,
        paired(MIDDLE, shape("M26 66Q18 52 30 43Q37 52 31 64Z", CHESTNUT))
        + line("M66 37Q75 38 80 44", pen.WHITE, 3),
        "", pen.ORANGE, _topper("#56607f", pen.YELLOW), nose=0,
    ),
    "jockey": Person(
        "#fbd9bb", "#e9b08c", HEART, FAIR, _parted(QUIFF, FAIR, "#cf9a2c"), "",
        pen.BLUE, _peaked(pen.RED), nose=1,
    ),
    "painter": Person(
        "#f3cfa3", "#dcaa78", HEART, BLACK, _parted(SWEPT, BLACK, "#7d75a0"),
        shape("M23 56C12 84 14 106 30 106H90C106 106 108 84 97 56Z", BLACK),
        pen.TEAL, _beret(pen.RED), nose=0, lashes=True,
    ),
    "pilot": Person(
        "#fbdcc4", "#ebb094", OVAL, AUBURN, _parted(SWEPT, AUBURN, "#ea8062"),
        shape("M86 36C112 24 118 56 111 78Q107 96 115 110C92 108 90 84 92 60Z", AUBURN),
        pen.GREEN, _cap(pen.BLUE), nose=1, lashes=True,
    ),
    "singer": Person(
        "#eebd95", "#d69a70", HEART, FAIR, _parted(SWEPT, FAIR, "#cf9a2c"),
        shape("M24 50C9 76 21 88 12 106Q8 128 30 128H90Q112 128 108 106C99 88 111 76 96 50Z", FAIR),
        pen.BLUE, _beret(pen.PURPLE), nose=1, lashes=True,
    ),
    "tailor": Person(
        "#b47b52", "#96603c", SQUARE, COCOA, _curls(COCOA, 32, 8, 10, 11, y=62), "",
        pen.SKY, _cap(pen.GREEN), nose=0,
    ),
}  # fmt: skip
