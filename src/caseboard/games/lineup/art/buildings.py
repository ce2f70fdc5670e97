"""The seven buildings, each on a canvas 160 by 130, and the emblem that stands for it."""

from caseboard.engine.presentation.svg import disc, moved, oval, paired, shape
from caseboard.games.lineup.art import pen, props
from caseboard.games.lineup.art.pen import (
    BROWN,
    CREAM,
    INK,
    RED,
    SKY,
    WHITE,
    WOOD,
    YELLOW,
    box,
    flat,
    line,
    star,
)
from caseboard.games.lineup.art.props import window

WIDTH, HEIGHT = 160, 130

TINTS = {
    "bakery": "#ffdbe4",
    "bank": "#fff0b3",
    "car-shop": "#ffd9b8",
    "pet-shop": "#d3f3e2",
    "warehouse": "#e6dcf7",
    "pier": "#cdeefc",
    "station": "#dbe6ff",
}

# Each is about 36 across, around the origin.
EMBLEMS = {
    "bakery": shape("M-12 2H12L9 16H-9Z", WOOD)
    + line("M-4 4-3 15M4 4 3 15", width=1.4)
    + shape("M-13 3C-20-3-13-8-9-7C-9-16 9-16 9-7C13-8 20-3 13 3Z", pen.PINK)
    + disc(0, -14, 3.6, RED),
    "bank": disc(0, 0, 15.5, YELLOW) + line("M5-5C3-9-6-9-6-4S6-1 6 4-3 9-6 5M0-11V11", width=2.6),
    "car-shop": moved(0, 11, props.car(RED), scale=0.58),
    "pet-shop": shape("M0-1C6-1 13 8 10 13S3 13 0 13-7 18-10 13-6-1 0-1Z", BROWN)
    + paired(0, oval(-5, -10, 3.6, 5, BROWN), oval(-13, -2, 3.2, 4.4, BROWN)),
    "warehouse": box(-14, -14, 28, 28, WOOD)
    + box(-9, -9, 18, 18, "#efc48f", 0)
    + line("M-9-9 9 9M9-9-9 9"),
    "pier": pen.rope("M0-7V14M-7-3H7M-13 5Q-11 14 0 14T13 5", pen.BLUE, 2.4)
    + disc(0, -12, 4, WHITE),
    "station": shape("M0-17 15-12Q16 9 0 17Q-16 9-15-12Z", pen.NAVY) + star(0, -1, 10, YELLOW),
}


def _awning(x: float, y: float, stripes: int, colour: str) -> str:
    return "".join(
        shape(f"M{x + 14 * n} {y}h14v13a7 7 0 0 1-14 0Z", WHITE if n % 2 else colour)
        for n in range(stripes)
    )


def _door(x: float, colour: str) -> str:
    return shape(f"M{x} 126V102a12 12 0 0 1 24 0V126Z", colour) + disc(x + 18, 110, 0.8, INK)


def _sign(place: str, x: float, y: float) -> str:
    return moved(x, y, disc(0, 0, 23, WHITE), EMBLEMS[place])


def _bakery() -> str:
    loaves = (oval(x, 108, 8, 5, WOOD) + line(f"M{x - 2} 105l2 4", width=1.2) for x in (44, 62, 80))
    return (
        flat(disc(128, 10, 5, WHITE), disc(137, 6, 4, WHITE))
        + box(114, 16, 15, 28, "#d9776a")
        + box(22, 58, 116, 68, CREAM)
        + shape("M13 62 32 30H128L147 62Z", "#ee7f9f")
        + line("M28 46H132", "#c75a7c", 2)
        + box(31, 82, 62, 32, SKY)
        + "".join(loaves)
        + _door(104, BROWN)
        + _awning(17, 63, 9, RED)
        + _sign("bakery", 80, 30)
    )


def _bank() -> str:
    columns = (box(x, 62, 13, 52, WHITE) + line(f"M{x + 6.5} 68v40", "#cfc6b4") for x in (26, 48))
    return (
        box(22, 56, 116, 62, "#e8d7a8")
        + shape("M68 114V86a12 12 0 0 1 24 0V114Z", pen.GREEN)
        + line("M80 75V114", width=1.6)
        + paired(80, *columns)
        + shape("M12 52 80 8 148 52Z", "#f6e7bb")
        + box(14, 51, 132, 11, WHITE)
        + box(18, 112, 124, 7, WHITE)
        + box(11, 119, 138, 7, WHITE)
        + moved(80, 33, EMBLEMS["bank"], scale=0.9)
    )


def _car_shop() -> str:
    tyres = (box(117, y, 26, 9, "#565873", 4) for y in (117, 108, 99))
    return (
        box(14, 52, 132, 74, "#ffb05c")
        + shape("M9 56Q80 8 151 56V62H9Z", pen.TEAL)
        + box(24, 70, 86, 56, "#565873")
        + box(24, 70, 86, 14, WHITE)
        + line("M24 77H110", width=1.2)
        + moved(67, 126, props.car(YELLOW), scale=1.1)
        + window(119, 72, 20, 18)
        + "".join(tyres)
        + _sign("car-shop", 80, 30)
    )


def _pet_shop() -> str:
    cat = (
        shape("M46 116V90L55 96H67L76 90V116Z", pen.ORANGE)
        + flat(disc(55, 104, 2, INK), disc(67, 104, 2, INK))
        + line("M57 110q2 2 4-1q2 3 4 1", width=1.4)
    )
    return (
        shape("M24 126V58L80 16 136 58V126Z", "#fff6dc")
        + shape("M10 62 80 5 150 62 141 70 80 21 19 70Z", pen.GREEN)
        + box(33, 80, 56, 36, SKY)
        + cat
        + _door(101, RED)
        + _awning(26, 68, 5, pen.TEAL)
        + _sign("pet-shop", 80, 41)
    )


def _warehouse() -> str:
    bricks = line("M20 88h10m-4 7h10M126 84h10M22 112h12", "#8a5c9e", 2)
    crates = (
        moved(x, y, EMBLEMS["warehouse"], scale=0.8) for x, y in ((114, 115), (138, 115), (127, 92))
    )
    return (
        shape("M14 126V46L58 20V46L102 20V46L146 20V126Z", "#b88fd1")
        + pen.rope("M12 47 58 20M58 46 102 20M102 46 147 20", "#565873", 3.4)
        + bricks
        + "".join(window(x, 52, 24, 15) for x in (24, 68, 112))
        + box(42, 78, 56, 48, BROWN)
        + line("M70 78V126M42 78 70 126 98 78M42 126 70 78 98 126", "#e7bd8a", 2)
        + box(42, 78, 56, 48, "none")
        + "".join(crates)
    )


def _pier() -> str:
    tower = (
        shape("M106 108 112 42H134L140 108Z", WHITE)
        + shape("M110.5 58H135.5L137 74H109ZM107.5 91H138.5L140 108H106Z", RED)
        + box(114, 24, 18, 16, YELLOW)
        + box(107, 38, 32, 6, pen.NAVY)
        + shape("M109 25 123 9 137 25Z", RED)
        + line("M103 27 92 22M103 34H90M143 27 154 22M143 34H156", pen.ORANGE, 2.6)
    )
    hut = (
        box(24, 62, 64, 46, WHITE)
        + flat(*(box(x, 63, 7, 44, "#8fc6f5", 0) for x in range(28, 84, 14)))
        + shape("M15 66 56 34 97 66Z", pen.BLUE)
        + moved(56, 87, disc(0, 0, 18, WHITE), moved(0, 0, EMBLEMS["pier"], scale=0.8))
    )
    posts = "".join(box(x, 112, 8, 15, BROWN) for x in (16, 56, 96, 136))
    return tower + hut + posts + box(8, 107, 144, 10, WOOD)


def _station() -> str:
    wing = box(12, 62, 46, 64, "#8db4f2") + box(8, 54, 52, 10, pen.NAVY)
    windows = (window(x, y, 12, 16) for x in (19, 36) for y in (72, 98))
    return (
        paired(80, wing, *windows)
        + shape("M72 22V13a8 8 0 0 1 16 0V22Z", RED)
        + paired(80, line("M65 8 59 4M64 15H57", pen.ORANGE, 2.6))
        + box(52, 28, 56, 98, WHITE)
        + box(47, 21, 66, 10, pen.NAVY)
        + moved(80, 57, EMBLEMS["station"], scale=1.15)
        + shape("M64 126V102a16 16 0 0 1 32 0V126Z", pen.BLUE)
        + line("M80 86V126", width=1.6)
    )


BUILDINGS = {
    "bakery": _bakery,
    "bank": _bank,
    "car-shop": _car_shop,
    "pet-shop": _pet_shop,
    "warehouse": _warehouse,
    "pier": _pier,
    "station": _station,
}
