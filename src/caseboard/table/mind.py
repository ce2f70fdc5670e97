"""A bot at a table, which catches up and thinks away from it, in any thread."""

from collections import deque
from collections.abc import Iterable
from math import inf
from random import Random

from caseboard.engine import Event, State
from caseboard.engine.bot import Bot


class Mind:
    """A bot and the events that it has yet to observe.

    It sees fleeting events only from the action numbered `watching_from`, so a bot that takes
    over from a person knows nothing that the person was meant to remember.
    """

    def __init__(
        self, kind: type[Bot], state: State, seat: int, rng: Random, watching_from: float = inf
    ) -> None:
        self._kind = kind
        self._position = state.clone()
        self._seat = seat
        self._rng = rng
        self._watching_from = watching_from
        self._bot: Bot | None = None
        self._unheard: deque[Event] = deque()

    def hear(self, events: Iterable[Event]) -> None:
        self._unheard.extend(self._known(events, watching=self._watching_from != inf))

    def caught_up(self) -> Bot:
        if self._bot is None:
            self._bot = self._seat_bot()
        while self._unheard:
            self._bot.observe(self._unheard.popleft())
        return self._bot

    def _seat_bot(self) -> Bot:
        game = self._position.game
        bot = self._kind(game, self._seat, self._rng)
        replayed = game.new_state()
        for number, action in enumerate(self._position.history):
            for event in self._known(replayed.apply(action), number >= self._watching_from):
                bot.observe(event)
        return bot

    def _known(self, events: Iterable[Event], watching: bool) -> list[Event]:
        return [e for e in events if e.reaches(self._seat) and (watching or not e.fleeting)]
