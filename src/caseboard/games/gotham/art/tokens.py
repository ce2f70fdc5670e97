"""The pieces, each 64 square. Heroes are shields and Minions are round, whatever their colour."""

from typing import NamedTuple

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.svg import box, disc, oval, paired, shape
from caseboard.games.gotham.art import pen as p
from caseboard.games.gotham.art.pen import inked, lettering, line

SIZE = 64
SHIELD = "M32 4q12 6 25 5v23q0 19-25 28Q7 51 7 32V9q13 1 25-5z"


class Crest(NamedTuple):
    field: str
    charge: tuple[str, ...]


HERO_CRESTS = {
    "batman": Crest(p.LAMP, (shape("M36 14a17 17 0 1012 25 14 14 0 01-12-25z", p.INK),)),
    "robin": Crest(
        p.RED,
        (
            shape("M12 23l14 6q3-14 14-12 5 1 6 6l7 3-7 3q0 16-15 16-15-2-19-22z", p.WHITE),
            line("M29 44v6M35 44v6", p.WHITE, 2.5),
            line("M23 34q7 6 12-2", p.RED, 2.5),
            disc(40, 24, 2, p.INK),
        ),
    ),
    "batgirl": Crest(p.VIOLET, (p.star(32, 32, 20, p.WHITE),)),
    "nightwing": Crest(
        p.BLUE,
        (
            shape("M17 48q-6-26 34-33 0 9-9 12l6 1q-3 7-11 8l4 2q-7 8-19 5z", p.WHITE),
            line("M20 43q5-13 18-19", p.BLUE),
        ),
    ),
}

_GRIN = line("M20 38q12 13 24 0", p.INK, 4)

SACK = (
    inked(shape("M-4-8l-4-7 8 2 8-2-4 7q11 7 9 16-1 6-13 6T-13 8q-2-9 9-16z", p.ORANGE)),
    line("M-5-8H5", p.INK, 3),
    p.sparkle(0, 4, 7, p.CREAM),
)
"""Drawn about its middle."""

ANY_HERO = Crest(
    p.MIST,
    (
        paired(32, shape("M32 24q-9-7-20-3 0 16 11 16 5 0 9-5z", p.INK)),
        paired(32, oval(22.5, 28, 5, 3, p.WHITE)),
    ),
)
"""A mask, for the cards that serve all four."""


def shield(crest: Crest) -> str:
    rim = line(SHIELD, p.INK, 8) + inked(shape(SHIELD, crest.field), colour=p.WHITE, width=3.5)
    return rim + "".join(crest.charge)


def hero_token(hero: str, held: bool = False) -> str:
    """A hostage is behind bars."""
    bars = p.rope("M5 5h54v54H5zM22 5v54M42 5v54", p.MIST, 1.5) if held else ""
    return svg.document(SIZE, SIZE, shield(HERO_CRESTS[hero]), bars)


def minion_token(number: int | None, laden: bool = False) -> str:
    """A burglar's cap and mask over a number. A full backpack shows at the side.

    With no number it is any Minion, and grins.
    """
    return svg.document(
        SIZE,
        SIZE,
        disc(32, 32, 32, p.INK),
        inked(disc(32, 32, 28.5, p.LIME), colour=p.WHITE, width=3.5),
        shape("M6 25a27 27 0 0152 0q-14 3-26-1-12 4-26 1z", p.INK),
        box(18, 8, 28, 3, p.SLATE, rx=1.5),
        paired(32, oval(23, 18, 6, 3.8, p.WHITE)),
        line("M25.5 18h.1M43.5 18h.1", p.INK, 4.5),
        lettering(str(number), 27 if laden else 32, 54, 36, p.INK) if number else _GRIN,
        svg.moved(50, 48, *SACK) if laden else "",
    )


def draw_loot() -> str:
    return svg.document(SIZE, SIZE, svg.moved(32, 33, *SACK, scale=1.8))
