"""Pictures that stand in for words: how a case stands, and what a Lucky Break card does."""

from collections.abc import Callable

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.svg import disc, moved, shape
from caseboard.games.lineup.art import buildings, cards, pen, props
from caseboard.games.lineup.art.pen import INK, RED, WHITE, box, flat, inked, line, rope
from caseboard.games.lineup.content import STATION

EFFECT_WIDTH, EFFECT_HEIGHT = 180, 80


def open_case(scene: str) -> str:
    """The empty place of a suspect's card."""
    outline = box(4, 4, cards.BACK_WIDTH - 8, cards.BACK_HEIGHT - 8, "none", 12)
    slot = svg.tag("g", outline, stroke=pen.GREY, stroke_width=4, stroke_dasharray="11 8")
    emblem = svg.tag("g", inked(moved(60, 80, buildings.EMBLEMS[scene], scale=2)), opacity=0.45)
    return svg.document(cards.BACK_WIDTH, cards.BACK_HEIGHT, slot, emblem)


def solved_case(scene: str) -> str:
    """The culprit, behind bars."""
    bars = rope("M25 13V104M48 13V104M72 13V104M95 13V104M13 104H107", WHITE, 3.5)
    return cards.back(
        pen.GREEN,
        moved(60, 104, props.silhouette(INK), scale=1.6),
        bars,
        moved(38, 128, disc(0, 0, 21, WHITE), buildings.EMBLEMS[scene]),
        rope("M70 128 82 141 103 112", WHITE, 8),
    )


def _suspect() -> str:
    """In a pin that points down, to stand over a place."""
    pin = shape("M-16 25A30 30 0 1 1 16 25L0 42Z", pen.YELLOW)
    mark = line("M-4-31a4.5 4.5 0 1 1 6 4.2Q0-26 0-23M0-17v.1", WHITE, 3)
    return pin + moved(0, 18, props.silhouette(INK), moved(0, 6, mark), scale=0.8)


def suspect_pin() -> str:
    return svg.document(64, 76, inked(moved(32, 32, _suspect()), width=2.6))


def token(card: str) -> str:
    """A card that has been played on somebody, and waits."""
    background, subject = cards.CARDS[card]
    ring = RED if background == cards.HINDERING else pen.BLUE
    ground = disc(60, 60, 56, WHITE, stroke=ring, stroke_width=8)
    return svg.document(120, 120, ground, inked(moved(14, 22, subject(), scale=0.78)))


def _arrow(path: str, x: float, y: float, turn: float, colour: str = pen.GREEN) -> str:
    return rope(path, colour, 5) + moved(x, y, shape("M-5-10 11 0-5 10Z", colour), turn=turn)


def _forbidden() -> str:
    return rope("M114 16A34 34 0 0 0 66 64 34 34 0 0 0 114 16L66 64", RED, 5)


def _die(x: float, value: int = 3) -> str:
    pairs = [(14, 14), (14, -14), (14, 0)][: value // 2]
    places = [*pairs, *((-i, -j) for i, j in pairs), *[(0, 0)] * (value % 2)]
    pips = flat(*(disc(i, j, 4.6, INK) for i, j in places))
    return moved(x, 42, box(-27, -27, 54, 54, WHITE, 10), pips)


def die(value: int = 3) -> str:
    return svg.document(72, 72, inked(moved(0, -6, _die(36, value)), width=3))


def one_way() -> str:
    """A road sign, for a move that had only one place to go."""
    arrow = shape("M14 33H42V20L68 40 42 60V47H14Z", WHITE)
    return svg.document(80, 80, inked(disc(40, 40, 37, pen.BLUE), arrow))


def no_roll() -> str:
    """On a card that would cost the roll."""
    die = moved(18, 7, _die(90), scale=0.8)
    return svg.document(80, 80, inked(moved(-50, 0, disc(90, 40, 34, WHITE), die, _forbidden())))


def no_use() -> str:
    """On a card that would do nothing."""
    cross = line("M26 26 54 54M54 26 26 54", WHITE, 10)
    return svg.document(80, 80, inked(disc(40, 40, 37, RED), cross))


def later() -> str:
    """On a card that cannot be played yet."""
    glass = shape("M27 19H53Q53 33 42 40Q53 47 53 61H27Q27 47 38 40Q27 33 27 19Z", WHITE)
    sand = flat(shape("M32 28H48L40 37ZM30 60 40 50 50 60Z", pen.ORANGE))
    ends = line("M23 19H57M23 61H57", INK, 5)
    return svg.document(80, 80, inked(disc(40, 40, 37, pen.YELLOW), glass, sand, ends))


def cell(*, full: bool) -> str:
    """One step to the goal: a cell that waits for a culprit, or has one."""
    room = box(3, 3, 54, 54, pen.GREEN if full else WHITE, 10)
    culprit = moved(30, 56, props.silhouette(INK), scale=0.92) if full else ""
    bars = line("M17 7V53M30 7V53M43 7V53", WHITE if full else pen.GREY, 3.5)
    return svg.document(60, 60, inked(room, culprit, bars, width=3))


def cup() -> str:
    handles = svg.paired(30, rope("M16 12H6Q6 28 19 29", pen.YELLOW, 3))
    bowl = shape("M15 5H45V20Q45 35 34 39V46H43V56H17V46H26V39Q15 35 15 20Z", pen.YELLOW)
    return svg.document(60, 60, inked(handles, bowl, line("M22 12V21", WHITE, 3), width=3))


def _plus(x: float) -> str:
    return moved(x, 44, rope("M-10 0H10M0-10V10", pen.GREEN, 6))


def _figures(*places: float, colour: str = pen.GREY) -> str:
    return "".join(moved(x, 64, props.silhouette(colour), scale=0.82) for x in places)


def _street() -> str:
    return box(6, 38, 168, 38, pen.ROAD, 19) + "".join(
        disc(x, 57, 13, WHITE) for x in (40, 90, 140)
    )


def _eye() -> str:
    white = shape("M8 42Q48-4 88 42Q48 88 8 42Z", WHITE)
    return white + disc(48, 42, 15, pen.BLUE) + disc(48, 42, 6, INK)


def _station() -> str:
    return moved(92, 2, buildings.BUILDINGS[STATION](), scale=76 / buildings.HEIGHT)


EFFECTS: dict[str, Callable[[], str]] = {
    "short-cut": lambda: (
        _street() + _arrow("M8 30Q24-2 40 32Q65-14 90 32Q115-10 134 24", 136, 28, 62)
    ),
    "second-wind": lambda: _die(36) + _plus(90) + _die(144),
    "squad-car": lambda: _arrow("M10 44H66", 70, 44, 0) + _station(),
    "hot-tip": lambda: _arrow("M10 60Q46-16 92 36", 95, 39, 48) + moved(144, 34, _suspect()),
    "second-look": lambda: _eye() + moved(136, 34, _suspect()),
    "alibi": lambda: _figures(22, 62, 102, 150) + rope("M130 20 170 64M170 20 130 64", RED, 6),
    "flat-tyre": lambda: moved(18, 7, _die(90), scale=0.8) + _forbidden(),
    "look-alike": lambda: _figures(22, 58) + _plus(102) + _figures(148, colour=RED),
    "detour": lambda: _street() + _arrow("M150 32Q176 10 140 12H40", 36, 14, 180, RED),
}


def effect(card: str) -> str:
    """What a card does. It is shown beside the player to whom it does it."""
    return svg.document(EFFECT_WIDTH, EFFECT_HEIGHT, inked(EFFECTS[card]()))
