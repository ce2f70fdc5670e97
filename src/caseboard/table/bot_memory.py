"""A bot at a table, which catches up and thinks away from it, perhaps in another process."""

import pickle
from collections import deque
from collections.abc import Iterable
from math import inf
from random import Random
from typing import NamedTuple, cast

from caseboard.engine import Event, Game, State
from caseboard.engine.bot import Bot


class _Unseated(NamedTuple):
    kind: type[Bot]
    game: Game
    history: tuple[str, ...]
    rng: Random


class BotMemory:
    """A bot and the events that it has yet to observe.

    It sees fleeting events only from the action numbered `watching_from`, so a bot that takes
    over from a person knows nothing that the person was meant to remember.
    """

    def __init__(
        self, kind: type[Bot], state: State, seat: int, rng: Random, watching_from: float = inf
    ) -> None:
        self._seat = seat
        self._watching_from = watching_from
        self._bot: Bot | bytes | _Unseated = _Unseated(kind, state.game, tuple(state.history), rng)
        """Bytes once it is packed, so that a process that only holds it never unpickles it."""
        self._unheard: deque[Event] = deque()

    def hear(self, events: Iterable[Event]) -> None:
        self._unheard.extend(self._known(events, watching=self._watching_from != inf))

    def caught_up(self) -> Bot:
        if isinstance(self._bot, _Unseated):
            self._bot = self._seat_bot(*self._bot)
        elif isinstance(self._bot, bytes):
            self._bot = cast(Bot, pickle.loads(self._bot))
        while self._unheard:
            self._bot.observe(self._unheard.popleft())
        return self._bot

    def pack(self) -> None:
        """Make it small and quick to send to another process, if its bot can be pickled."""
        self._bot = pickle.dumps(self.caught_up())

    def _seat_bot(self, kind: type[Bot], game: Game, history: Iterable[str], rng: Random) -> Bot:
        bot = kind(game, self._seat, rng)
        replayed = game.new_state()
        for number, action in enumerate(history):
            for event in self._known(replayed.apply(action), number >= self._watching_from):
                bot.observe(event)
        return bot

    def _known(self, events: Iterable[Event], watching: bool) -> list[Event]:
        return [e for e in events if e.reaches(self._seat) and (watching or not e.fleeting)]
