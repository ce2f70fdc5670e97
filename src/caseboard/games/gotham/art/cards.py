"""The scene on each kind of Command card, 120 wide and 90 high."""

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.svg import box, disc, moved, oval, paired, shape
from caseboard.games.gotham.art import pen as p
from caseboard.games.gotham.art.pen import glow, inked, line, rope, windows
from caseboard.games.gotham.art.tokens import ANY_HERO, minion_token, shield

WIDTH, HEIGHT = 120, 90

_SKYLINE = shape(
    "M0 90V66h12V56h12v14h10V60h14v12h12V62h10v8h12V54h12v12h12v-6h14v30z", p.INK, fill_opacity=0.4
)
_TWICE = inked(disc(0, 0, 14, p.LAMP)) + p.lettering("×2", 0, 6, 18, p.INK)

SCENES = {
    "rooftop": (
        "#24508f",
        shape("M0 90V56h36v34zM82 90V62h38v28z", p.INK),
        windows(5, 63, "#.#", ".##", size=5.5),
        windows(88, 69, "##.", size=5.5),
        line("M16 52Q50-14 100 56", p.WHITE, 2.5, stroke_dasharray="1 6"),
        moved(42, 4, shield(ANY_HERO), scale=0.62, turn=14),
        moved(59, 70, _TWICE),
    ),
    "reroll": (
        "#1a5872",
        line("M26 42a35 35 0 0160-21M94 48a35 35 0 01-60 21", p.LAMP, 5),
        shape("M94 30l-18-3 14-14zM26 60l18 3-14 14z", p.LAMP),
        moved(
            60,
            45,
            inked(box(-19, -19, 38, 38, p.WHITE, rx=8)),
            line("M-9-10h.1M-9 0h.1M-9 10h.1M9-10h.1M9 0h.1M9 10h.1", p.INK, 7),
            turn=16,
        ),
    ),
    "batwing": (
        "#32308a",
        glow(66, 40, 40, p.CREAM),
        disc(66, 40, 31, p.CREAM),
        moved(
            62,
            42,
            paired(0, shape("M2 18l4 22 4-22z", p.ORANGE)),
            inked(paired(0, shape("M0-36l8 24 30 26v8L12 15l-2 6H0z", p.SLATE))),
            paired(0, line("M13-1l19 16", p.LAMP)),
            inked(oval(0, -8, 4, 11, p.ICE)),
            turn=52,
        ),
    ),
    "batmobile": (
        "#553081",
        box(0, 70, 120, 20, p.INK),
        line("M4 81h112", p.LAMP, 2.5, stroke_dasharray="12 10"),
        shape("M20 52L2 50l8 6-9 5 19 1z", p.ORANGE),
        line("M6 28h26M16 20h30", p.MIST),
        inked(
            shape("M46 46q10-16 26-10l14 12z", p.ICE),
            shape("M18 66V48l-4-14 22 11 50 2q24 3 29 13v6z", p.STEEL),
            disc(38, 65, 10, p.INK),
            disc(94, 65, 10, p.INK),
        ),
        line("M52 56h28M108 57h3", p.LAMP, 3),
        line("M38 65h.1M94 65h.1", p.LAMP, 8),
    ),
    "interrogation": (
        "#1b3474",
        shape("M50 18L20 78h80L70 18z", p.LAMP, fill_opacity=0.45),
        rope("M60 2v6", p.STEEL, 2),
        inked(shape("M44 20q16-26 32 0z", p.STEEL)),
        inked(
            disc(60, 56, 22, p.LIME),
            shape("M39 50a22 22 0 0142 0z", p.INK),
            shape("M86 38q8 11 0 12-8-1 0-12z", p.ICE),
            box(10, 75, 100, 8, p.WOOD, rx=2),
        ),
        paired(60, oval(52, 45, 5, 3.5, p.WHITE), line("M53 44h.1", width=4)),
        line("M49 63q4-5 7 0t8 0 7 0", width=2.5),
        p.lettering("?", 17, 44, 30, p.LAMP),
        p.lettering("?", 105, 34, 22, p.LAMP),
    ),
    "jetpack": (
        "#174c45",
        moved(
            52,
            38,
            paired(
                0,
                shape("M14 20q-2 14 8 28 10-14 8-28z", p.ORANGE),
                shape("M18 20q0 8 4 15 4-7 4-15z", p.LAMP),
                inked(box(13, -8, 18, 28, p.MIST), shape("M13-8q2-14 9-18 7 4 9 18z", p.RED)),
            ),
            svg.place(minion_token(None), -22, -22, 44, 44),
            turn=24,
        ),
        moved(102, 70, _TWICE),
    ),
    "alarm": (
        "#7a2435",
        glow(60, 42, 42),
        paired(60, line("M24 26q-8 16 0 32M13 19q-12 23 0 46", p.LAMP, 3.5)),
        inked(box(48, 64, 24, 18, p.STEEL, rx=3), disc(60, 41, 27, p.RED), disc(60, 41, 8, p.MIST)),
        line("M41 38q2-13 15-16", p.PINK, 3.5),
        rope("M72 75q14 0 15-13", p.STEEL, 2),
        inked(disc(87, 60, 5, p.GOLD)),
    ),
    "smoke-bomb": (
        "#423672",
        line("M24 52h.1M46 32h.1M78 28h.1M98 50h.1M60 50h.1", p.STEEL, 40),
        line("M18 66h.1M38 52h.1M86 46h.1M102 68h.1M64 26h.1M36 72h48", p.MIST, 26),
        inked(box(62, 30, 12, 12, p.SLATE, rx=2), disc(58, 58, 21, p.NIGHT)),
        line("M44 55q2-9 10-11", p.WHITE, 3),
        line("M69 30q2-12 13-11", p.INK, 3),
        inked(p.star(85, 18, 10, p.LAMP, points=7, waist=0.5), width=1.2),
    ),
    "hostage": (
        "#5d2a4c",
        glow(60, 48, 42),
        moved(37, 28, shield(ANY_HERO), scale=0.72),
        rope("M60 2v8M30 80V42q0-32 30-32t30 32v38M44 80V42q0-26 16-32 16 6 16 32v38", p.GOLD, 2),
        rope("M27 80h66", p.GOLD, 5),
        rope("M85 62v-5a6 6 0 0112 0v5", p.MIST, 2),
        inked(box(81, 61, 20, 17, p.STEEL, rx=3), disc(91, 69, 2, p.INK)),
    ),
}
"""The colour of the sky, and then what is drawn on it."""


def draw_card(card: str) -> str:
    sky, *drawing = SCENES[card]
    return svg.document(WIDTH, HEIGHT, box(0, 0, WIDTH, HEIGHT, sky), _SKYLINE, *drawing)
