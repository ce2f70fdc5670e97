"""The picture on the box: a thief on the rooftops, and a question in the searchlight."""

from collections.abc import Iterator
from random import Random

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.svg import box, disc, moved, oval, shape
from caseboard.games.gotham.art import pen as p
from caseboard.games.gotham.art.pen import glow, line, rope, windows
from caseboard.games.gotham.art.tokens import HERO_CRESTS, SACK, shield

WIDTH, HEIGHT = 480, 300
SKY = ("#111838", "#172048", "#212858", "#302f68", "#463675", "#633e7d")

THIEF = (
    moved(-25, -42, *SACK, scale=1.7, turn=-35),
    rope("M-3-10l-13 13-16-5M3-10l17 4 2 17h7", p.DUSK, 7),
    p.inked(box(-12, -40, 26, 33, p.WHITE, rx=10)),
    line("M-10-31h22M-10-23h22M-10-15h22", p.INK, 4),
    rope("M10-32l13 6 11-10M-6-31l-9-6 1-12", p.LIME, 5),
    p.inked(disc(6, -53, 15, p.LIME), shape("M-9-58q3-16 17-14 11 2 13 14z", p.PLUM)),
    box(-9, -58, 30, 9, p.INK, rx=4),
    line("M1-53.5h2M12-53.5h2", p.WHITE, 4),
    line("M2-45q6 4 12-1"),
)
"""Running to the right, drawn about the point between his feet."""


def draw_cover() -> str:
    rng = Random(4)
    stars = "".join(f"M{rng.randint(4, 476)} {rng.randint(4, 150)}h.1" for _ in range(50))
    return svg.document(
        WIDTH,
        HEIGHT,
        *(box(0, 38 * band, WIDTH, HEIGHT - 38 * band, sky) for band, sky in enumerate(SKY)),
        line(stars, p.MIST, 1.6),
        glow(345, 118, 112, p.CREAM, 0.06),
        disc(345, 118, 72, p.CREAM),
        line("M305 88h.1M385 140h.1M372 72h.1", "#f1dfb4", 19),
        *_skyline(rng, 150, 205, "#2b2c60", "#7d6f9c"),
        shape("M200 262L78 88l92-28z", p.LAMP, fill_opacity=0.25),
        moved(122, 70, oval(0, 0, 58, 46, p.LAMP, fill_opacity=0.25), turn=-17),
        moved(122, 70, oval(0, 0, 49, 38, p.LAMP), p.lettering("?", 0, 24, 68, p.NIGHT), turn=-17),
        *_skyline(rng, 195, 240, p.NIGHT, p.LAMP),
        shape("M0 300v-50h226v50zM250 300V196h76v104zM382 300V208h98v92z", p.INK),
        line("M248 196h80M380 208h100M0 250h228", p.SLATE, 4, stroke_linecap="butt"),
        shape("M432 206v-14h-4v-28l18-12 18 12v28h-4v14h-3v-14h-22v14z", p.INK),
        windows(260, 212, "#.##", ".#..", "##.#", "..#.", size=9),
        windows(394, 224, ".##.#", "#..#.", ".#.##", size=9),
        moved(
            196, 240, box(-11, -10, 22, 20, p.STEEL, rx=4), oval(0, -10, 12, 4, p.CREAM), turn=-24
        ),
        moved(350, 168, *THIEF, scale=1.2, turn=6),
        *(
            moved(12 + 43 * index, 228, shield(crest), scale=0.66)
            for index, crest in enumerate(HERO_CRESTS.values())
        ),
    )


def _skyline(rng: Random, tallest: int, lowest: int, wall: str, lit: str) -> Iterator[str]:
    for x in range(0, WIDTH, 32):
        top = rng.randint(tallest, lowest)
        crown = rng.choice(("h31", "h6v-9h7l2-22 2 22h8v9h6", "h4l11-16 12 16h4", "h8v-8h15v8h8"))
        yield shape(f"M{x} {HEIGHT}V{top}{crown}h1V{HEIGHT}z", wall)
        floors = ("".join(rng.choices("#.", (1, 2), k=4)) for _ in range(6))
        yield windows(x + 5, top + 7, *floors, size=3.5, lit=lit)
