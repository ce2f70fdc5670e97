"""The eight values of the traits, drawn about the origin for portraits, icons and cards."""

from typing import Final

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.svg import disc, moved, shape
from caseboard.games.carmen.art.pen import GOLD, RED, WHITE, dot, inked, line, rope

IRISES: Final = {"blue": "#2f9bf0", "brown": "#7a4316"}


def eye(colour: str) -> str:
    white = shape("M-9 0Q-7-8 0-8T9 0Q7 7 0 7T-9 0Z", WHITE)
    return white + dot(0, -0.4, 6, IRISES[colour]) + dot(0, -0.4, 2.3) + dot(2.2, -2.8, 1.3, WHITE)


def food(kind: str) -> str:
    if kind == "pizza":
        slices = (dot(x, y, 2.7, RED) for x, y in ((-4.5, -6), (4.5, -5), (0, 3.5)))
        crust = rope("M-12-13Q0-19 12-13", "#d58a3e", 3.4)
        return shape("M-12-13Q0-18 12-13L0 18Z", "#ffd45c") + "".join(slices) + crust
    return "".join((
        shape("M-8-2L0 19L8-2Z", "#e3ab62"),
        line("M-5 1L3 10M5 1L-3 10", width=0.8),
        shape("M-9 0q-4-2-1-6q0-11 10-11t10 11q3 4-1 6q-3 2-5 0q-4 3-8 0q-2 2-5 0z", "#f8a3c0"),
        disc(1, -18, 2.6, RED),
    ))  # fmt: skip


def shoe(kind: str) -> str:
    """Its toe points right, and its heel stands on the origin."""
    if kind == "boots":
        boot = shape("M-6-22H7V-11Q20-9 20-2V0H4V-2H1V0H-6Z", "#8c4f24")
        return boot + shape("M-7-24H8V-19H-7Z", "#c58a4e") + line("M3-15h4M3-11h4", GOLD, 1.2)
    upper = shape("M-6-12Q0-8 5-13Q10-8 16-8T21-3H-6Z", "#e2423b")
    sole = shape("M-7-4H22Q22 0 19 0H-5Q-7 0-7-4Z", WHITE)
    return upper + line("M6-10L4-7M10-8.5L8-6", WHITE, 1.4) + sole


def icon(trait: str, value: str) -> str:
    match trait:
        case "eyes":
            lashes = line("M0-8v-3M-5.5-6.5l-2-2.5M5.5-6.5l2-2.5", width=1)
            drawing = moved(24, 27, inked(lashes, eye(value), width=1), scale=2.2)
        case "gender" if value == "woman":
            drawing = rope("M24 27V43M17 36H31M24 27a10.5 10.5 0 1 1 .01 0", "#a45bc4", 3.4)
        case "gender":
            drawing = rope("M27 21L40 8M29 7H41V19M27 21a11 11 0 1 0 .01 .01", "#2c9c86", 3.4)
        case "food":
            drawing = moved(24, 25, food(value), scale=1.1, turn=12)
        case _:
            drawing = moved(13.5, 42 if value == "boots" else 34, shoe(value), scale=1.45)
    return svg.document(48, 48, inked(drawing, width=1.5))
