"""No villain shows a face. Each leaves a calling card, whose motif is drawn 100 square."""

from math import cos, pi, sin

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.svg import box, disc, moved, oval, paired, shape
from caseboard.games.gotham.art import pen as p
from caseboard.games.gotham.art.pen import inked, line, rope, sparkle, star

SIZE = 120

JACK_IN_THE_BOX = (
    moved(27, 64, box(-22, -5, 22, 5, p.GOLD), turn=48),
    rope("M50 66l-10-5 22-6-16-7 12-6", p.MIST, 2.5),
    box(27, 63, 46, 32, p.GREEN, rx=2),
    star(50, 80, 12, p.LAMP),
    line("M73 78h9v9h7", p.MIST, 3),
    moved(
        58,
        29,
        paired(0, shape("M0-12q12-18 27-2-9-3-13 7z", p.RED), disc(27, -12, 3.5, p.LAMP)),
        disc(0, 0, 16, p.LAMP),
        shape("M-11 2h22Q9 13 0 13-9 13-11 2z", p.WHITE),
        line("M-9-4q3-5 6 0M3-4q3-5 6 0M-4 2v10M4 2v10", width=1.8),
        turn=14,
    ),
)

HOURGLASS = (
    shape("M30 14h40q2 24-16 36 18 12 16 36H30q-2-24 16-36-18-12-16-36z", p.CREAM),
    shape("M34 34v-6h6v-8h6v9h5V18h6v12h8v4q-4 9-15 15-12-6-16-15z", p.SLATE, stroke_width=1),
    shape("M31 86q19-20 38 0z", p.GOLD, stroke_width=1),
    line("M50 78V60", p.PINE, 2.5),
    shape("M50 68q0-10 11-9-1 10-11 9zM50 72q-10 1-11-8 10-1 11 8z", p.GREEN, stroke_width=1),
    paired(50, rope("M24 14q-7 36 0 72", p.GOLD, 2.5)),
    box(18, 7, 64, 8, p.GOLD, rx=4),
    box(18, 85, 64, 8, p.GOLD, rx=4),
)

_QUERY = (rope("M-5-4q0-6 5-6t5 5q0 3-5 6v3M0 11h.1", p.LAMP, 3),)

MAZE_LOCK = (
    rope("M33 42V27a17 17 0 0134 0v15", p.MIST, 7),
    box(19, 39, 62, 54, p.LIME, rx=7),
    line(
        "M42 47H27v24M27 78v7h30M65 85h8V62M73 55v-8H50v8M35 55h30v14M35 63v14h7M58 77h7", p.PINE, 3
    ),
    shape("M46 78l2-8a5.5 5.5 0 114 0l2 8z", p.INK),
    moved(13, 17, *_QUERY, turn=-18),
    moved(88, 19, *_QUERY, turn=18),
)

SNOW_GLOBE = (
    disc(50, 42, 36, p.ICE),
    shape("M25 66V46h11V34h11v14h5V26l6-8 6 8v16h11v24z", p.BLUE, stroke_width=1.5),
    shape("M21 63q14-7 29-2t29 2q-10 15-29 15T21 63z", p.WHITE, stroke_width=1.5),
    line("M30 28h.1M45 16h.1M72 30h.1M22 44h.1M41 42h.1M58 36h.1M58 48h.1M69 52h.1", p.WHITE, 4),
    shape("M27 74h46l8 20H19z", p.SLATE),
    shape("M26 73h48l1 5-5 10-4-9-5 6-5-6-6 12-5-12-6 6-4-6-5 9-5-10z", p.WHITE, stroke_width=1.5),
)

PUMPKIN_AND_CROW = (
    oval(50, 69, 37, 26, p.ORANGE),
    oval(50, 69, 21, 26, "none", stroke=p.BRICK),
    paired(50, shape("M29 56l15 9-14 3z", p.INK)),
    line("M28 77q22 14 44 0M35 77l-2 8M45 80l-1 8M55 80l1 8M65 77l2 8", width=2.5),
    line("M46 36v8M54 36v8", p.LAMP, 2.5),
    shape("M68 11l14 5-14 4z", p.LAMP),
    shape("M16 32l22-8q8-2 12-8 2-11 12-10 9 2 7 14-1 18-21 18l-12-2-16 3 5-4z", p.NIGHT),
    line("M42 29q10 4 15-5", p.STEEL),
    disc(62, 14, 3.5, p.LAMP, stroke_width=1),
)

UMBRELLA_ON_ICE = (
    shape("M8 82l16-8h54l14 8-10 11H20z", p.ICE),
    shape("M8 82l16-8h54l14 8z", p.WHITE),
    moved(
        46,
        42,
        rope("M0-36v62q0 7-6 7t-6-6", p.GOLD, 2.5),
        shape("M-38 0q4-31 38-31T38 0q-9-8-19 0Q9-8 0 0q-9-8-19 0-9-8-19 0z", p.NIGHT),
        shape("M-19 0q2-24 19-31 17 7 19 31Q9-8 0 0q-9-8-19 0z", p.WHITE),
        shape("M-8-21l16 8v-8l-16 8z", p.RED),
        turn=-12,
    ),
    *(oval(70, y, 9, 3.5, p.LAMP, stroke_width=1.5) for y in (76, 71, 66)),
)

CAT_ON_A_SAFE = (
    box(22, 56, 56, 39, p.STEEL, rx=4),
    disc(46, 76, 11, p.MIST),
    line("M46 76l4-6M68 70v12", width=3),
    line("M64 53q24-2 22 14t4 18", p.INK, 6),
    shape("M32 56q-2-18 8-25h18q12 8 10 25z", p.INK),
    shape("M31 22L30 4l13 8h10l13-8-1 18q0 14-17 14T31 22z", p.INK),
    paired(48, shape("M35 20q6-3 10 4-8 2-10-4z", p.LIME, stroke="none")),
    paired(48, line("M40 20v4", width=1.5), line("M38 29l-13-2M38 31l-12 3", p.WHITE, 1)),
    line("M37 38q11 12 23 0", p.WHITE, 4.5, stroke_dasharray=".1 5.4"),
    sparkle(49, 49, 7, p.ICE),
)

EXPLODING_CAKE = (
    *(
        moved(x, 46, box(-4, -22, 8, 24, p.RED), star(0, -29, 8, p.LAMP, 7, 0.5), turn=turn)
        for x, turn in ((38, -22), (50, 0), (62, 22))
    ),
    box(27, 44, 46, 22, p.PINK, rx=3),
    shape("M27 44h46v7q-6 9-11.5 0-6 9-11.5 0-6 9-11.5 0-6 9-11.5 0z", p.WHITE),
    box(16, 65, 68, 24, p.ICE, rx=3),
    line("M22 81l8-9 8 9 8-9 8 9 8-9 8 9 8-9", p.RED, 3),
    box(9, 88, 82, 6, p.WHITE, rx=3),
    line("M12 40l4 5M86 46l4-5M9 57h5M87 58h4", p.LAMP, 3),
)

SUN_AND_MOON_COIN = (
    disc(50, 50, 42, p.GOLD),
    shape("M50 8a42 42 0 010 84l-5-16 8-13-7-14 8-14-7-13z", p.STEEL),
    disc(50, 50, 34, "none", stroke_dasharray="1 4", stroke_linecap="round"),
    line("M28 42q6-8 12 0M29 59q6 11 19 10M50 69q10-10 21-2M58 33l16-4", width=3),
    disc(27, 51, 4, p.ORANGE, stroke="none"),
    shape("M59 43l14-7q2 12-7 11-5 0-7-4z", p.WHITE),
    line("M66 43h.1M68 52l5 6M73 52l-5 6", width=2.5),
    sparkle(14, 15, 9, p.CREAM),
)

FLYTRAP = (
    rope("M50 74q12-14-6-30", p.GREEN, 4),
    shape("M52 68q6-20 32-14-8 20-32 14zM48 70Q26 72 16 54q24-4 32 16z", p.GREEN),
    shape("M34 76h32l-5 19H39z", p.BRICK),
    box(30, 71, 40, 8, p.ORANGE, rx=2),
    shape("M36 30l36-18q5 14 2 26z", p.PLUM),
    shape(
        "M46 25l6 4 2-8 6 4 2-8 6 4 2-8zM48 33l6-5 3 7 6-5 3 7 5-5 2 6z", p.WHITE, stroke_width=1
    ),
    shape("M72 12Q52-3 33 9q-14 12-6 28 16 22 47 1L36 30z", p.LIME),
    line("M72 12L36 30l38 8", p.RED, 3.5),
    line("M38 16h.1M48 10h.1M31 27h.1M42 40h.1", p.GREEN, 4.5),
)

CALLING_CARDS = {
    "joker": ("#62309c", JACK_IN_THE_BOX),
    "ras-al-ghul": ("#1c6058", HOURGLASS),
    "riddler": ("#237a3c", MAZE_LOCK),
    "mr-freeze": ("#1f5cab", SNOW_GLOBE),
    "scarecrow": ("#8a6430", PUMPKIN_AND_CROW),
    "penguin": ("#3c7f9e", UMBRELLA_ON_ICE),
    "catwoman": ("#8d6cc0", CAT_ON_A_SAFE),
    "harley-quinn": ("#ab2650", EXPLODING_CAKE),
    "two-face": ("#454a63", SUN_AND_MOON_COIN),
    "poison-ivy": ("#7c2f6c", FLYTRAP),
}


def draw_villain(mission: str) -> str:
    colour, motif = CALLING_CARDS[mission]
    return svg.document(
        SIZE,
        SIZE,
        box(0, 0, SIZE, SIZE, colour, rx=10),
        _rays(),
        box(4, 4, SIZE - 8, SIZE - 8, "none", rx=7, stroke=p.LAMP, stroke_width=1.5),
        moved(10, 10, inked(*motif)),
    )


def _rays(count: int = 12) -> str:
    """A sunburst that stops at the card's border."""
    middle, tips = SIZE / 2, []
    for index in range(2 * count):
        x, y = cos(pi * index / count), sin(pi * index / count)
        reach = (middle - 5) / max(abs(x), abs(y))
        tips.append(f"{middle + x * reach:.0f} {middle + y * reach:.0f}")
    pairs = zip(tips[::2], tips[1::2], strict=True)
    rays = "".join(f"M{middle:g} {middle:g}L{one} {other}z" for one, other in pairs)
    return shape(rays, p.WHITE, fill_opacity=0.09)
