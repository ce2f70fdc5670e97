"""What lies between the streets. Each cell is drawn 40 square, from its top left corner."""

from collections.abc import Callable
from random import Random

from caseboard.engine.presentation.svg import box, disc, oval, shape
from caseboard.games.gotham.art import pen as p
from caseboard.games.gotham.art.pen import line, windows

WALLS = ("#27305a", "#2f2f5c", "#223658", "#372f55", "#2b3866")
EAVES = "#46528a"
WINDOW = "#d9b45a"


def rooftop(rng: Random) -> str:
    """A house, kept dim so that nobody takes it for a place to visit."""
    wall, top = rng.choice(WALLS), rng.choice((12, 14, 16))
    roof = rng.choice(
        (
            shape(f"M4 {top}L20 2l16 {top - 2}z", EAVES),
            shape(f"M4 {top}l5-8h22l5 8zM25 {top - 12}h4v5h-4z", EAVES),
            shape(f"M10 {top}v-5h5v-4h4V1h2v{top - 10}h4v4h5v5z", wall),
            shape(f"M9 {top}v-8l5-4 5 4v8h-2v-3h-6v3zM4 {top}v-1h32v2H4z", EAVES),
            shape(f"M27 {top}v-7h-4v-1h4v-3h1v3h4v1h-4v7zM4 {top}v-1h32v2H4z", EAVES),
        )
    )
    floors = ("".join(rng.choices("#.", (1, 2), k=4)) for _ in range(2))
    return (
        box(5, top, 30, 38 - top, wall) + roof + windows(7.5, top + 5, *floors, size=4, lit=WINDOW)
    )


def trees(rng: Random) -> str:
    x, y = rng.randint(16, 24), rng.randint(15, 19)
    trunk = oval(x, y + 17, 11, 3, "#0c2624") + box(x - 1.5, y, 3, 17, p.BROWN)
    if rng.random() < 0.35:
        return trunk + shape(f"M{x} {y - 13}l8 12h-4l8 13h-24l8-13h-4z", "#1b5c50")
    return trunk + disc(x, y, 11.5, "#1b5540") + disc(x - 3, y - 3, 7, "#287050")


def waves(rng: Random) -> str:
    if rng.random() < 0.06:
        return (
            shape("M7 27h27l-5 6H12z", p.BRICK)
            + shape("M21 7v18H10zM23 12l8 13h-8z", p.STEEL)
            + line("M9 36h22", "#2a5c96", 1.5)
        )
    x, y = rng.randint(4, 14), rng.randint(8, 32)
    return line(f"M{x} {y}q5 4 10 0 5 4 10 0", rng.choice(("#1f4c84", "#2a5c96")), 1.6)


SCENERY: dict[str, tuple[str, Callable[[Random], str]]] = {
    "houses": (p.NIGHT, rooftop),
    "park": ("#11332e", trees),
    "water": ("#0f2c58", waves),
}
"""By kind: the colour of the ground, and what stands on it."""
