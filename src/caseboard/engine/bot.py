"""Players that are programs. A bot gets its seat's view and events, never the state."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple

from caseboard.engine.events import EventT
from caseboard.engine.views import View, ViewT

if TYPE_CHECKING:
    from caseboard.engine.game import Game


class Advice(NamedTuple):
    action: str
    reason: str


class Bot(ABC, Generic[ViewT, EventT]):
    """Subclass it and write `choose`. Draw random numbers from `self.rng` alone.

    A bot may be seated in mid-game. It then observes the events so far, less the fleeting ones,
    so it must not count on having made the seat's earlier choices.
    """

    traits: ClassVar[Mapping[str, float]] = {}
    """Its values for the game's per-seat options, such as `knowledge`, unless they are given."""
    for_games: ClassVar[Collection[str]] = ()
    """The names of the games that it can play, if not all."""

    def __init__(self, game: Game[ViewT, EventT], seat: int, rng: Random) -> None:
        self.game = game
        self.seat = seat
        self.rng = rng

    def observe(self, event: EventT) -> None:
        """Called with every event that the seat may know, in order."""

    @abstractmethod
    def choose(self, view: ViewT, legal: Sequence[str]) -> str:
        """One of `legal`, which may be fewer actions than the rules allow."""


class ReasoningBot(Bot[ViewT, EventT]):
    """A bot that can say why, and so can give hints."""

    @abstractmethod
    def advise(self, view: ViewT, legal: Sequence[str]) -> Advice:
        """One of `legal`, with the reason in a sentence."""

    def choose(self, view: ViewT, legal: Sequence[str]) -> str:
        return self.advise(view, legal).action


class RandomBot(Bot):
    def choose(self, view: View, legal: Sequence[str]) -> str:
        return self.rng.choice(legal)


Bots = Mapping[str, type[Bot]]
"""By name."""


def levels(game: type[Game], own: Bots | None = None) -> dict[str, type[Bot]]:
    """The bots that ship with a game, and then those of one's `own` that can play it."""
    able = {name: bot for name, bot in (own or {}).items() if can_play(bot, game)}
    return {"random": RandomBot, **game.bots(), **able}


def can_play(bot: type[Bot], game: type[Game]) -> bool:
    return not bot.for_games or game.name in bot.for_games


def with_traits(
    game: type[Game], seated: Sequence[type[Bot] | None], options: Mapping[str, object]
) -> dict[str, object]:
    """`options`, and each seated bot's own traits for those not given. A person is `None`."""
    traits = {
        option.name: [
            bot.traits.get(option.name, option.default) if bot else option.default for bot in seated
        ]
        for option in game.declared_options
        if option.for_bots
    }
    return {**traits, **options}
