"""What the PettingZoo and Gymnasium environments share."""

from collections.abc import Mapping
from random import Random
from typing import Any

from caseboard.adapters import research_extra
from caseboard.adapters.numbering import Numbering
from caseboard.engine import CHANCE, Event, Game, State
from caseboard.engine.bot import Bot
from caseboard.engine.events import seen_by
from caseboard.engine.play import draw

with research_extra():
    import numpy as np
    from gymnasium import spaces

    from caseboard.engine.observation import Observer

Observation = dict[str, Any]
RENDER_MODES = ["ansi", "human"]


class Episodes:
    """One game after another, in which chance and any bots act by themselves."""

    def __init__(self, game: Game, render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"The render mode must be ansi or human, not {render_mode!r:.60}.")
        self.game = game
        self.render_mode = render_mode
        self.numbering = Numbering(game.rulebook.actions)
        self.names = [f"player_{seat}" for seat in game.seats]
        self._state: State | None = None

    @property
    def observer(self) -> Observer:
        if self.game.observer is None:
            raise ValueError(f"{self.game.title} has no observer, so it cannot be an environment.")
        return self.game.observer

    @property
    def state(self) -> State:
        if self._state is None:
            raise RuntimeError("Call reset() first: no game has begun.")
        return self._state

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(self.numbering.actions))

    def observation_space(self) -> spaces.Space[Observation]:
        return spaces.Dict(
            observation=spaces.Box(0, 1, (self.observer.size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.numbering.actions),), np.int8),
        )

    def begin(self, rng: Random, bots: Mapping[int, Bot]) -> None:
        self._state = self.game.new_state()
        self._rng, self._bots = rng, bots
        self._events: list[Event] = []
        self._told = [0] * self.game.players
        self._carry_on([])

    def act(self, number: Any) -> None:
        """Take the actor's action, and play on to the next decision of an agent."""
        state, told = self.state, len(self._events)
        seat = state.actor
        events = self.numbering.apply(state, number)
        assert seat is not None
        self._told[seat] = told
        self._carry_on(events)

    def observe(self, seat: int) -> Observation:
        vector = self.observer.encode(self.state.view(seat))
        return {"observation": vector, "action_mask": self.mask(seat)}

    def mask(self, seat: int) -> Any:
        numbers = self.numbering.numbers
        mask = bytearray(len(numbers))
        if self.state.actor == seat:
            for action in self.state.legal():
                mask[numbers[action]] = 1
        return np.frombuffer(mask, np.int8)

    def news(self, seat: int) -> list[Event]:
        """The events that the seat may know, from its own last action on."""
        return seen_by(seat, self._events[self._told[seat] :])

    def render(self, seat: int | None) -> str | None:
        """The table in words, as `seat` sees it."""
        if self.render_mode is None:
            return None
        view, narrator = self.state.view(seat), self.game.narrator
        text = "\n".join([*narrator.summary(view, self.names), narrator.prompt(view, self.names)])
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def _carry_on(self, events: list[Event]) -> None:
        state, bots = self.state, self._bots
        while True:
            self._events += events
            for seat, bot in bots.items():
                for event in seen_by(seat, events):
                    bot.observe(event)
            actor = state.actor
            if actor == CHANCE:
                events = state.apply(draw(state, self._rng))
            elif actor is not None and actor in bots:
                events = state.apply(bots[actor].choose(state.view(actor), state.legal()))
            else:
                return
