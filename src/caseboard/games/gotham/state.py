"""The position of a game of Gotham."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from caseboard.engine import State
from caseboard.games.gotham.events import GothamEvent
from caseboard.games.gotham.ledger import Theft
from caseboard.games.gotham.pieces import FIRST_HERO, HERO_SIDE, VILLAIN_SEAT, VILLAIN_SIDE
from caseboard.games.gotham.view import GothamView, describe

if TYPE_CHECKING:
    from caseboard.games.gotham.game import Gotham


class GothamState(State[GothamView, GothamEvent]):
    """Pieces are numbered as in `PIECES`, and lists of two are indexed by side."""

    __slots__ = (
        "backpacks",
        "captures",
        "decks",
        "detained",
        "discards",
        "fresh_roll",
        "guess",
        "hands",
        "held",
        "ledger",
        "mission",
        "mover",
        "played",
        "positions",
        "rode_from",
        "roll",
        "seized",
        "steps",
        "suspects",
    )
    game: Gotham

    def __init__(self, game: Gotham) -> None:
        super().__init__(game, "mission", VILLAIN_SEAT)
        city = game.content.city
        self.mission = ""
        self.positions = [*city.manholes, *city.corners]
        self.mover = 0
        self.roll = 0
        self.steps = 0
        self.fresh_roll = False
        """Nobody has moved on this roll yet, so it may still be thrown again."""
        self.rode_from: str | None = None
        """Where the moving Hero stood before taking the Batwing or the Batmobile."""
        self.held: tuple[int, ...] = ()
        self.detained: int | None = None

        self.ledger: tuple[Theft, ...] = ()
        self.backpacks: list[int | None] = [None] * len(city.manholes)
        """For each Minion, the line of the ledger that it carries."""
        self.seized: tuple[int, ...] = ()
        """The lines of the ledger that the capture in hand has brought."""
        self.captures = 0
        self.suspects = tuple(game.content.missions)
        self.guess: str | None = None

        self.decks = list(game.decks)
        self.hands: list[tuple[str, ...]] = [(), ()]
        self.discards: list[tuple[str, ...]] = [(), ()]
        self.played = [False, False]
        """Whether the side has played its one card. A Smoke Bomb is one of the Heroes' part."""

    def playable(self, side: int) -> tuple[str, ...]:
        """The side's hand, or nothing once it has played its one card."""
        return () if self.played[side] else self.hands[side]

    @property
    def side(self) -> int:
        """Whose part of the round it is."""
        return VILLAIN_SIDE if self.mover < FIRST_HERO else HERO_SIDE

    def _copy_into(self, twin: Self) -> None:
        twin.mission = self.mission
        twin.positions = self.positions[:]
        twin.mover = self.mover
        twin.roll = self.roll
        twin.steps = self.steps
        twin.fresh_roll = self.fresh_roll
        twin.rode_from = self.rode_from
        twin.held = self.held
        twin.detained = self.detained
        twin.ledger = self.ledger
        twin.backpacks = self.backpacks[:]
        twin.seized = self.seized
        twin.captures = self.captures
        twin.suspects = self.suspects
        twin.guess = self.guess
        twin.decks = self.decks[:]
        twin.hands = self.hands[:]
        twin.discards = self.discards[:]
        twin.played = self.played[:]

    def _describe(self, seat: int | None) -> GothamView:
        return describe(self, seat)
