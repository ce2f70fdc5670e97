"""Gotham's bots. Each level is a pair of players, and the seat says which of them plays."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar, Final

from caseboard.engine.bot import Advice, ReasoningBot
from caseboard.games.gotham.bots.detectives import Detectives
from caseboard.games.gotham.bots.easy import Rookies, Thug
from caseboard.games.gotham.bots.heroes import Heroes
from caseboard.games.gotham.bots.mastermind import Mastermind
from caseboard.games.gotham.bots.player import Player
from caseboard.games.gotham.bots.villain import Villain
from caseboard.games.gotham.events import GothamEvent
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.pieces import VILLAIN_SEAT
from caseboard.games.gotham.view import GothamView


class Normal(ReasoningBot[GothamView, GothamEvent]):
    for_games = ("gotham",)
    villain: ClassVar[type[Player]] = Villain
    heroes: ClassVar[type[Player]] = Heroes

    def __init__(self, game: Gotham, seat: int, rng: Random) -> None:
        super().__init__(game, seat, rng)
        self._player = (self.villain if seat == VILLAIN_SEAT else self.heroes)(game, seat, rng)

    def advise(self, view: GothamView, legal: Sequence[str]) -> Advice:
        return self._player.advise(view, legal)

    def confidence(self, view: GothamView) -> dict[str, float]:
        """The chance that it gives each mission that is still possible."""
        return self._player.confidence(view)


class Easy(Normal):
    villain = Thug
    heroes = Rookies


class Hard(Normal):
    villain = Mastermind
    heroes = Detectives


LEVELS: Final = {"easy": Easy, "normal": Normal, "hard": Hard}
