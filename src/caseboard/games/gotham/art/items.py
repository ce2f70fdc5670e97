"""What the Minions steal, each drawn 64 square for a pale card."""

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.svg import box, disc, moved, oval, paired, shape
from caseboard.games.gotham.art import pen as p
from caseboard.games.gotham.art.pen import inked, line, rope, sparkle

SIZE = 64

_TIGER = (
    paired(0, disc(11, -12, 5, p.ORANGE)),
    oval(0, 0, 16, 14, p.ORANGE),
    shape("M0 2q9 0 7 8-7 6-14 0-2-8 7-8z", p.WHITE, stroke="none"),
    paired(0, line("M0-13v6M15 0h-4M14 5l-4-1M0 5v3q2 3 4 1", width=1.8), line("M6-3h.1", width=4)),
    shape("M-2 3h4L0 5z", p.INK),
)
_DIAMOND = (
    shape("M-10-13h20l8 10L0 18-18-3z", p.ICE),
    shape("M-7-3H7L0 18z", p.WHITE, stroke_width=1),
    line("M-18-3h36M-10-13l3 10 7-10 7 10 3-10", width=1),
)
_FISH = (
    shape("M-14 0l-13-11q4 11 0 22z", p.RED),
    shape("M-4-10q4-11 15-2z", p.BRICK),
    shape("M-17 0Q8-26 29 0 8 26-17 0z", p.RED),
    line("M12-9q-5 9 0 18M-2-5q-4 5 0 10M4-7q-5 7 0 14", width=1.5),
    disc(19, -2, 3.5, p.WHITE, stroke_width=1),
    line("M19.5-2h.1", width=3),
)
_PENGUIN = (
    paired(0, oval(6, 23, 6, 3, p.ORANGE), shape("M11-6q11 9 9 20-7-3-10-9z", p.DUSK)),
    shape("M0-25q11 0 11 14 6 14 3 25Q11 23 0 23t-14-9q-3-11 3-25 0-14 11-14z", p.DUSK),
    shape("M0-8q9 0 10 17Q10 21 0 21T-10 9Q-9-8 0-8z", p.WHITE, stroke="none"),
    shape("M-7-4q7-9 14 0Q0 3-7-4z", p.LAMP, stroke="none"),
    paired(0, disc(4.5, -16, 3, p.WHITE, stroke="none"), line("M4.2-16h.1", width=2.6)),
    shape("M-3.5-12h7L0-6z", p.ORANGE, stroke_width=1),
)
_SPRAT = (shape("M0 18Q-14-4 0-18 14-4 0 18z", p.ICE), line("M-6-3q6 4 12 0M1-10h.1", width=2.5))

ITEMS = {
    "helicopter": (
        line("M14 13h47M38 13v8M25 54h28q4 0 6-4M32 45v9M46 45v9", width=3),
        shape("M26 29H11l-3-8H3l3 15 20 4z", p.RED),
        shape("M22 34q0-13 16-13 20 0 22 16 0 9-14 9H34q-12 0-12-12z", p.RED),
        shape("M41 22q16 1 19 14H45q-4 0-4-4z", p.ICE),
    ),
    "cobra": (
        rope("M32 36v10q-20 0-20 6t22 5q16 0 21-12", p.GREEN, 7),
        shape("M32 6q19 2 17 18-2 10-12 18H27q-10-8-12-18-2-16 17-18z", p.GREEN),
        shape("M26 22h12l-2 24h-8z", p.LAMP, stroke_width=1.5),
        line("M27 34h10M28 40h8", width=1.5),
        line("M32 22v6l-2 3m2-3l2 3", p.RED),
        oval(32, 15, 10, 9, p.LIME),
        paired(32, line("M28 14h.1", width=4), line("M25 10l5 2", width=1.5)),
    ),
    "tigers": (moved(21, 22, *_TIGER, turn=-10), moved(43, 44, *_TIGER, turn=10)),
    "penguins": (
        shape("M3 54q29-8 58 0l-4 7H8z", p.ICE),
        moved(24, 31, *_PENGUIN),
        moved(49, 42, *_PENGUIN, scale=0.6),
    ),
    "potion": (
        box(22, 5, 10, 9, p.WOOD, rx=2),
        shape("M20 13h14v11a19 19 0 11-14 0z", p.ICE),
        shape("M9 38q9-5 18 0t18 0a18.5 18.5 0 11-36 0z", p.VIOLET),
        shape("M27 42a7 7 0 107 10 6 6 0 01-7-10z", p.LAMP, stroke="none"),
        line("M43 18h6l-6 7h6M51 4h9l-9 10h9", p.PLUM, 2.5),
    ),
    "laughing-gas": (
        shape("M40 21q-6-6 1-10 1-8 9-6 9-2 9 6 6 8-4 11-7 5-15-1z", p.PINK),
        line("M26 18V8M20 8h12M26 14h8", width=3.5),
        shape("M11 60V30q0-13 15-13t15 13v30z", p.GREEN),
        disc(26, 41, 12, p.LAMP),
        shape("M19 42h14q-1 8-7 8t-7-8z", p.INK, stroke="none"),
        line("M20 38q2-4 4 0M28 38q2-4 4 0", width=1.6),
    ),
    "seeds": (
        rope("M32 38q-4-12 2-20", p.GREEN, 2.5),
        shape("M33 19Q36 2 56 5q-2 18-23 14zM31 23Q14 26 11 10q18-3 20 13z", p.LIME),
        moved(15, 49, oval(0, 0, 8, 12, p.BROWN), turn=-35),
        moved(49, 49, oval(0, 0, 8, 12, p.BROWN), turn=35),
        shape("M32 30q14 10 12 21-2 10-12 10T20 51q-2-11 12-21z", p.WOOD),
        line("M29 40q-5 6-3 13", p.CREAM),
    ),
    "nightshade": (
        line("M8 8q24 0 34 24M22 12q-4 10-2 18", p.PINE, 3.5),
        shape("M29 14Q42-1 60 12 46 27 29 14z", p.GREEN),
        p.star(20, 38, 19, p.VIOLET, waist=0.55),
        disc(20, 38, 4.5, p.LAMP),
        *(disc(x, y, 7.5, p.PLUM) for x, y in ((45, 37), (54, 49), (40, 53))),
        line("M42 34h.1M51 46h.1M37 50h.1", p.WHITE, 3),
    ),
    "gas-mask": (
        paired(32, moved(14, 48, box(-9, -8, 18, 16, p.GOLD, rx=4), line("M-3-8V8"), turn=-30)),
        shape("M32 4q22 0 21 24-1 16-21 28-20-12-21-28Q10 4 32 4z", p.SLATE),
        paired(32, disc(22, 25, 8, p.ICE), line("M19 25l4-4", p.WHITE)),
        disc(32, 48, 11, p.STEEL),
        line("M27 44v8M32 42v12M37 44v8"),
    ),
    "virus": (
        *(moved(32, 32, rope("M0-16v-8", p.LIME, 2), turn=turn) for turn in range(0, 360, 45)),
        *(moved(32, 32, disc(0, -26, 4, p.PINK), turn=turn) for turn in range(0, 360, 45)),
        disc(32, 32, 18, p.LIME),
        paired(32, disc(25.5, 29, 4.5, p.WHITE, stroke_width=1.5), line("M26.5 30h.1", width=4)),
        line("M25 40l3.5-2 3.5 3 3.5-3 3.5 2"),
    ),
    "speedboat": (
        box(4, 28, 9, 12, p.SLATE, rx=2),
        shape("M25 33l3-15h7l13 11z", p.ICE),
        shape("M9 35l53-9q-5 19-22 23H12z", p.WHITE),
        shape("M10 39l49-6-3 6-45 5z", p.RED, stroke="none"),
        shape("M2 47q8 6 15 0 8 6 15 0 8 6 15 0 8 6 15 0-2 11-12 11H14Q4 58 2 47z", p.BLUE),
        line("M3 21h13M9 14h11", p.BLUE, 2.5),
    ),
    "fish": (
        *(moved(x, y, *_SPRAT, turn=a) for x, y, a in ((17, 27, -22), (47, 27, 22), (32, 22, 0))),
        box(6, 34, 52, 25, p.WOOD),
        line("M6 42h52M6 51h52", width=1.5),
        paired(32, box(6, 34, 7, 25, p.GOLD)),
    ),
    "map": (
        shape("M4 14l19-6 18 6 19-6v42l-19 6-18-6-19 6z", "#f3d590"),
        shape("M23 8l18 6v42l-18-6z", "#dfb568"),
        line("M11 46q4-20 16-10t16-6", p.BROWN, 2.5, stroke_dasharray="2 5"),
        line("M45 18l10 10M55 18L45 28", p.RED, 4),
    ),
    "mask": (
        *(moved(32, 32, oval(0, -20, 5, 10, p.TEAL), turn=turn) for turn in (-64, -32, 32, 64, 0)),
        shape("M14 21q18-10 36 0 3 30-18 41-21-11-18-41z", p.GOLD),
        paired(32, shape("M19 31q5-5 10 1-5 4-10-1z", p.INK), line("M20 39l4 2M21 44l3 1", p.RED)),
        line("M32 26v16h-3"),
        oval(32, 51, 4, 3, p.INK),
    ),
    "dynamite": (
        line("M38 24q2-14 13-12", width=2.5),
        moved(
            28,
            40,
            *(box(x, -19, 11, 38, p.RED, rx=3) for x in (-16.5, -5.5, 5.5)),
            box(-18, -4, 36, 8, p.DUSK),
            turn=28,
        ),
        p.star(52, 12, 10, p.LAMP, points=7, waist=0.5),
    ),
    "transmitter": (
        line("M40 32V15", width=3),
        line("M31 9q-4 6 0 12M49 9q4 6 0 12M24 4q-8 11 0 22M56 4q8 11 0 22", p.BLUE, 2.5),
        disc(40, 14, 3.5, p.RED),
        box(6, 31, 50, 28, p.TEAL, rx=5),
        disc(20, 45, 9, p.CREAM),
        line("M20 47l4-7M36 39h14M36 45h14M36 51h14", width=2.5),
    ),
    "supercomputer": (
        paired(32, box(3, 15, 14, 44, p.SLATE, rx=2), line("M8 23h4M8 31h4M8 39h4", p.LAMP, 3)),
        box(15, 5, 34, 54, p.MIST, rx=3),
        box(20, 11, 24, 19, p.NIGHT, rx=2),
        line("M23 21h4l3-6 4 11 3-5h4", p.LIME),
        paired(32, disc(25, 40, 5, p.RED), line("M25 40h.1M22 52h10", width=2.5)),
    ),
    "fuel-rod": (
        disc(32, 32, 25, p.LIME, stroke="none", fill_opacity=0.4),
        moved(
            32,
            32,
            box(-8, -22, 16, 44, p.LIME),
            shape("M2-13l-7 14h5l-2 12L5-3H0z", p.INK, stroke="none"),
            box(-11, -30, 22, 10, p.STEEL, rx=3),
            box(-11, 20, 22, 10, p.STEEL, rx=3),
            turn=38,
        ),
        line("M14 16l-5-5M50 48l5 5M10 27H4M54 37h6", p.GREEN, 3),
    ),
    "drill": (
        shape("M31 16l31 16-31 16z", p.MIST),
        line("M40 21l-5 24M48 25l-4 16M55 29l-2 7"),
        shape("M4 46V22q0-8 8-8h19v32z", p.GOLD),
        box(11, 20, 13, 11, p.ICE, rx=2),
        box(2, 43, 36, 14, p.DUSK, rx=7),
        line("M10 50h.1M20 50h.1M30 50h.1", p.MIST, 6),
    ),
    "crown": (
        shape("M14 36q18-26 36 0z", p.RED),
        shape("M11 48L6 20l15 14 11-21 11 21 15-14-5 28z", p.LAMP),
        *(disc(x, y, 4, p.WHITE) for x, y in ((6, 18), (32, 11), (58, 18))),
        shape("M32 30l5 7-5 7-5-7z", p.BLUE),
        box(9, 47, 46, 9, p.GOLD, rx=3),
        line("M19 51.5h.1M32 51.5h.1M45 51.5h.1", p.RED, 4.5),
    ),
    "diamonds": (
        moved(22, 22, *_DIAMOND, turn=-14),
        moved(43, 43, *_DIAMOND, turn=12),
        inked(sparkle(52, 12, 9, p.LAMP), sparkle(12, 52, 8, p.LAMP), width=1.2),
    ),
    "coin": (
        disc(34, 35, 25, p.SLATE),
        disc(30, 32, 25, p.MIST),
        disc(30, 32, 20, "none", stroke=p.SLATE, stroke_dasharray="2 3"),
        inked(p.star(30, 33, 15, p.STEEL), width=1.5),
        line("M36 14l-3 7 4 3", width=1.5),
        inked(sparkle(54, 10, 8, p.LAMP), width=1.2),
    ),
    "herring": (
        moved(31, 35, *_FISH, turn=-14),
        inked(disc(57, 16, 3, p.ICE), disc(51, 7, 2.2, p.ICE), width=1.2),
    ),
}


def draw_item(item: str) -> str:
    return svg.document(SIZE, SIZE, inked(*ITEMS[item]))
