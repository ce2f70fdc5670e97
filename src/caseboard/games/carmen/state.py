"""The position of one game of Carmen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from caseboard.engine import CHANCE, State
from caseboard.games.carmen.events import CarmenEvent
from caseboard.games.carmen.view import CarmenView, describe

if TYPE_CHECKING:
    from caseboard.games.carmen.game import Carmen

OFF_BOARD = ""


class CarmenState(State[CarmenView, CarmenEvent]):
    """Only the values in `solution` are secret. A clue goes by the name of its trait."""

    __slots__ = (
        "arrived",
        "carried",
        "caught",
        "cleared",
        "crime",
        "detectives",
        "escapes",
        "guessing",
        "henchmen",
        "hideouts",
        "last_news",
        "lost_turns",
        "lying",
        "part",
        "reported",
        "seen",
        "solution",
        "steps",
        "turn",
    )

    game: Carmen

    def __init__(self, game: Carmen) -> None:
        super().__init__(game, "deal", CHANCE)
        players = game.players
        self.part = 1
        self.solution: dict[str, str] = {}
        """The value of each clue dealt so far, in the order of the deal."""
        self.lying: dict[str, str] = {}
        """The landmark of each clue that nobody has picked up."""
        self.crime: str | None = None
        self.cleared: tuple[str, ...] = ()
        """The suspects who were falsely accused."""
        self.last_news = 0
        """The last round in which anyone saw a clue new to them."""
        self.guessing = False
        """Whether an accusation no longer needs all four clues."""

        self.turn = 0
        self.steps = 0
        """How far this turn's answer lets its player move."""
        self.arrived = False
        """Whether this turn's move brought the detective to a Police Station."""
        self.caught: tuple[int, ...] = ()
        """The seats whose henchmen have yet to escape or give up their clues."""

        self.detectives = [OFF_BOARD] * players
        self.henchmen = [OFF_BOARD] * players
        self.carried: list[tuple[str, ...]] = [()] * players
        self.seen: list[tuple[str, ...]] = [()] * players
        self.escapes = [True] * players
        self.lost_turns = [0] * players
        self.reported = [False] * players
        """Who waits in a Police Station for a Warrant."""
        self.hideouts: list[str | None] = [None] * players
        """The landmark on each seat's Warrant."""

    def _copy_into(self, twin: Self) -> None:
        twin.part = self.part
        twin.solution = self.solution.copy()
        twin.lying = self.lying.copy()
        twin.crime = self.crime
        twin.cleared = self.cleared
        twin.last_news = self.last_news
        twin.guessing = self.guessing
        twin.turn = self.turn
        twin.steps = self.steps
        twin.arrived = self.arrived
        twin.caught = self.caught
        twin.detectives = self.detectives.copy()
        twin.henchmen = self.henchmen.copy()
        twin.carried = self.carried.copy()
        twin.seen = self.seen.copy()
        twin.escapes = self.escapes.copy()
        twin.lost_turns = self.lost_turns.copy()
        twin.reported = self.reported.copy()
        twin.hideouts = self.hideouts.copy()

    def _describe(self, seat: int | None) -> CarmenView:
        return describe(self, seat)
