"""The position of a game of LineUp."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from caseboard.engine import State
from caseboard.games.lineup.content import STATION
from caseboard.games.lineup.events import LineUpEvent
from caseboard.games.lineup.view import LineUpView, describe

if TYPE_CHECKING:
    from caseboard.games.lineup.game import LineUp


class LineUpState(State[LineUpView, LineUpEvent]):
    """Lists are by seat."""

    __slots__ = (
        "alibis",
        "chosen",
        "culprit",
        "extra_turns",
        "face_down",
        "flat_tyres",
        "hands",
        "line",
        "look_alikes",
        "markers",
        "move_left",
        "picked",
        "played",
        "rival",
        "roll",
        "scene",
        "second_look",
        "shortlist",
        "size",
        "solved",
        "spaces",
        "stuck",
        "turn",
        "undrawn",
        "used",
    )

    game: LineUp

    def __init__(self, game: LineUp) -> None:
        super().__init__(game, "turn", 0)
        self.spaces: list[str] = [STATION] * game.players
        self.markers = [difficulty.start for difficulty in game.difficulties]
        # Suspects, as scene: face.
        self.face_down: list[dict[str, int]] = [{} for _ in game.seats]
        self.solved: list[dict[str, int]] = [{} for _ in game.seats]

        # The Lucky Break deck is the undrawn cards, in no order, on top of the used ones.
        self.undrawn = {name: card.copies for name, card in game.content.cards.items()}
        self.used: tuple[str, ...] = ()
        self.hands: list[tuple[str, ...]] = [()] * game.players
        # Cards that have been played and are waiting to take effect.
        self.alibis = [0] * game.players
        self.look_alikes = [0] * game.players
        self.flat_tyres = [0] * game.players

        self.turn = 0
        self.move_left = True
        self.stuck = False
        self.played = False
        self.extra_turns = 0
        self.roll: int | None = None
        self.rival: int | None = None

        # The look or the lineup in hand.
        self.scene = ""
        self.second_look = False
        self.size = 0
        self.shortlist: tuple[int, ...] = ()
        """The faces among which the next player chooses the innocents."""
        self.chosen: tuple[int, ...] = ()
        self.line: tuple[int, ...] = ()
        self.picked: int | None = None
        self.culprit: int | None = None

    def ask(self, phase: str) -> None:
        """For rules: the player whose turn it is decides next."""
        self.phase = phase
        self.actor = self.turn

    def _copy_into(self, twin: Self) -> None:
        twin.spaces = self.spaces[:]
        twin.markers = self.markers[:]
        twin.face_down = [suspects.copy() for suspects in self.face_down]
        twin.solved = [suspects.copy() for suspects in self.solved]
        twin.undrawn = self.undrawn.copy()
        twin.used = self.used
        twin.hands = self.hands[:]
        twin.alibis = self.alibis[:]
        twin.look_alikes = self.look_alikes[:]
        twin.flat_tyres = self.flat_tyres[:]
        twin.turn = self.turn
        twin.move_left = self.move_left
        twin.stuck = self.stuck
        twin.played = self.played
        twin.extra_turns = self.extra_turns
        twin.roll = self.roll
        twin.rival = self.rival
        twin.scene = self.scene
        twin.second_look = self.second_look
        twin.size = self.size
        twin.shortlist = self.shortlist
        twin.chosen = self.chosen
        twin.line = self.line
        twin.picked = self.picked
        twin.culprit = self.culprit

    def _describe(self, seat: int | None) -> LineUpView:
        return describe(self, seat)
