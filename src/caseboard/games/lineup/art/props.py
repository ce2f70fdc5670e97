"""Small toys that stand about the town. Each is drawn with its foot at the origin."""

from caseboard.engine.presentation.svg import disc, moved, oval, paired, shape
from caseboard.games.lineup.art import pen
from caseboard.games.lineup.art.pen import INK, box, flat, line, star

WALLS = (pen.CREAM, "#ffd9de", "#d5ecff", "#ffe89a", "#e3d7fa")
ROOFS = (pen.RED, pen.BLUE, pen.ORANGE, pen.TEAL, pen.PURPLE, pen.RED, pen.BROWN)


def shadow(across: float) -> str:
    return flat(oval(0, 0, across, 5, INK), opacity=0.14)


def window(x: float, y: float, width: float, height: float) -> str:
    bars = f"M{x + width / 2:g} {y:g}v{height:g}M{x:g} {y + height / 2:g}h{width:g}"
    return box(x, y, width, height, pen.SKY) + line(bars, width=1.4)


def house(variety: int) -> str:
    roof = "M-27-28 0-52 27-28Z" if variety % 2 else "M-27-28-17-48H17L27-28Z"
    return (
        shadow(28)
        + box(9, -53, 8, 16, pen.WOOD)
        + box(-21, -30, 42, 30, WALLS[variety % len(WALLS)])
        + shape(roof, ROOFS[variety % len(ROOFS)])
        + shape("M-15 0V-15a6 6 0 0 1 12 0V0Z", ROOFS[(variety + 1) % len(ROOFS)])
        + window(3, -22, 13, 13)
    )


def tree(variety: int) -> str:
    trunk = shadow(15) + box(-3.5, -16, 7, 16, pen.BROWN)
    if variety % 3 == 0:
        return trunk + shape("M0-52 13-32H8L19-12H-19L-8-32H-13Z", "#2f9463")
    fruit = [disc(x, y, 2.6, pen.RED) for x, y in ((-8, -26), (7, -23), (5, -37))]
    shine = line("M-11-34Q-9-41-2-42", "#b5ec9a", 3)
    return trunk + disc(0, -30, 18, pen.GREEN) + shine + (flat(*fruit) if variety % 3 == 1 else "")


def flowers(variety: int) -> str:
    colours = (pen.WHITE, pen.PINK, pen.YELLOW)
    return "".join(
        moved(x, y, line("M0 0V9", "#3d9152", 2), _bloom(colours[(variety + n) % 3]))
        for n, (x, y) in enumerate(((-14, -20), (2, -34), (14, -16)))
    )


def _bloom(colour: str) -> str:
    petals = [disc(x, y, 3.4, colour) for x, y in ((-3.5, 0), (3.5, 0), (0, -3.5), (0, 3.5))]
    return flat(*petals, disc(0, 0, 2.4, pen.ORANGE))


def lawn(variety: int) -> str:
    x, y = variety % 5 * 6 - 16, -14 - variety % 3 * 9
    return line(f"M{x} {y}l-2-5m6 5v-7m4 7 2-5", "#7fbe5a", 2)


def fountain(variety: int) -> str:
    jets = paired(0, line("M0-30Q-4-50-13-30", pen.WHITE, 3))
    basin = oval(0, -18, 22, 16, pen.CREAM) + oval(0, -19, 16, 10, pen.SEA)
    return basin + box(-3, -34, 6, 16, pen.CREAM) + jets


def water(variety: int) -> str:
    x, y = variety % 3 * 8 - 22, -10 - variety % 4 * 9
    return line(f"M{x} {y}q4 5 8 0q4 5 8 0q4 5 8 0", pen.WHITE, 2.2)


def boat() -> str:
    sails = shape("M2-56V-18H28Z", pen.WHITE) + shape("M-3-46V-18H-22Z", pen.YELLOW)
    return line("M0-58V-10") + sails + shape("M-28-13H30L19 2H-18Z", pen.RED)


def car(colour: str) -> str:
    body = shape("M-30-8V-17Q-30-22-20-23L-13-35H10L19-23Q31-22 31-15V-8Z", colour)
    glass = shape("M-14-23-10-31H-2V-23ZM2-23V-31H8L14-23Z", pen.SKY, stroke_width=1.4)
    wheels = paired(0, disc(-17, -7, 7, INK), flat(disc(-17, -7, 3, pen.WHITE)))
    return body + glass + wheels + disc(28, -17, 2.4, pen.YELLOW, stroke_width=1.2)


def squad_car() -> str:
    return box(-6, -42, 10, 8, pen.RED, 3) + car(pen.BLUE) + star(0, -15, 6, pen.WHITE)


def magnifier() -> str:
    handle = pen.rope("M12-14 26 0", pen.BROWN, 6)
    glass = disc(-2, -28, 20, pen.YELLOW) + disc(-2, -28, 14.5, pen.SKY)
    return handle + glass + line("M-11-30Q-10-37-3-38", pen.WHITE, 3)


def silhouette(colour: str) -> str:
    """A suspect whom nobody has seen."""
    body = shape("M-22 0Q-22-19 0-19T22 0Z", colour) + disc(0, -30, 13, colour)
    return body + shape("M-19-36H19V-39H12L10-51H-10L-12-39H-19Z", colour)


SCENERY = {
    "house": house,
    "tree": tree,
    "flowers": flowers,
    "lawn": lawn,
    "fountain": fountain,
    "water": water,
}
