"""The two sides and their pieces, numbered in the order in which they move."""

from typing import Final, Literal

from caseboard.games.gotham.content import HEROES, MINIONS

VILLAIN_SEAT: Final = 0

VILLAIN_SIDE: Final = 0
HERO_SIDE: Final = 1
SideId = Literal["villain", "heroes"]
SIDE_IDS: Final[tuple[SideId, SideId]] = ("villain", "heroes")

PIECE_NAMES: Final = MINIONS | HEROES
PIECES: Final = tuple(PIECE_NAMES)
FIRST_HERO: Final = len(MINIONS)
LAST_HERO: Final = len(PIECES) - 1
MINION_NUMBERS: Final = range(FIRST_HERO)
HERO_NUMBERS: Final = range(FIRST_HERO, len(PIECES))


def side_of(seat: int) -> int:
    return VILLAIN_SIDE if seat == VILLAIN_SEAT else HERO_SIDE
