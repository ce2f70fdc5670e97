"""The pieces, drawn to sit on a disc of their player's colour."""

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.svg import box, disc, paired, shape
from caseboard.games.carmen.art.pen import (
    GOLD,
    INK,
    PAPER,
    RED,
    WHITE,
    dot,
    inked,
    lettering,
    line,
    rope,
)


def detective() -> str:
    """A magnifying glass."""
    handle = rope("M28 28L36 36", GOLD, 5)
    lens = disc(20.5, 20.5, 12, WHITE) + disc(20.5, 20.5, 8, "#a9dcf0")
    return svg.document(48, 48, inked(handle, lens, line("M16 20q0-4 4-4", WHITE, 2), width=1.5))


def henchman() -> str:
    """A masked face under a woolly hat."""
    face = (
        disc(24, 26, 14, "#fbe3c8"),
        shape("M10 20Q11 7 24 7T38 20Z", "#45404f"),
        shape("M8 22H40L38 30Q29 33 24 28Q19 33 10 30Z", INK),
        paired(24, dot(17.5, 26, 2.8, WHITE)),
        line("M20 35Q25 37 29 34", width=1.6),
    )
    return svg.document(48, 48, inked(*face, width=1.5))


def laden_henchman() -> str:
    """With an envelope in hand, so that the board shows who is worth catching."""
    return svg.document(
        48, 48, svg.place(henchman(), 2, -2, 48, 48), svg.place(clue(), 0, 22, 28, 28)
    )


def clue() -> str:
    """A sealed envelope."""
    letter = box(4, 10, 40, 29, PAPER, rx=3) + line("M5 12L24 27L43 12", width=1.6)
    return svg.document(
        48, 48, inked(letter, disc(24, 26, 9.5, RED)), lettering("?", 24, 31.5, 15, WHITE)
    )
