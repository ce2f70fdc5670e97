"""A state with all that each seat has seen of it, for frameworks that want perfect recall."""

from __future__ import annotations

from random import Random
from typing import Any, Final

import msgspec

from caseboard.engine import CHANCE, Event, State
from caseboard.engine.events import seen_by

OWN_ACTION: Final = "chose"
"""The kind of the event by which a seat remembers its own action."""


class Recall:
    def __init__(self, state: State, events: list[Event]) -> None:
        self.state = state
        self._events = events
        # By seat: how many events have been written out, and their text. A search asks often.
        self._written: dict[int | None, tuple[int, str]] = {}

    def note(self, actor: int | None, action: str, events: list[Event]) -> None:
        """Remember an action that has just been applied to the state."""
        if actor is not None and actor != CHANCE:
            self._events.append(Event(OWN_ACTION, (actor,), {"action": action}))
        self._events += events

    def events(self, seat: int | None) -> list[Event]:
        """The game's events that the seat saw, fleeting ones included."""
        return [event for event in seen_by(seat, self._events) if event.kind != OWN_ACTION]

    def present(self, seat: int | None) -> str:
        return _json(self.state.view(seat))

    def past(self, seat: int | None) -> str:
        """A line for each event that the seat saw and each action that it took."""
        count, text = self._written.get(seat, (0, ""))
        fresh = seen_by(seat, self._events[count:])
        text += "".join([f"{event.kind} {_json(event.data)}\n" for event in fresh])
        self._written[seat] = len(self._events), text
        return text

    def imagined_by(self, seat: int, rng: Random) -> Recall:
        """One that `seat` cannot tell from this. What others saw in private is forgotten."""
        state = self.state.game.imagine(self.state.view(seat), rng, self.events(seat))
        imagined = Recall(state, seen_by(seat, self._events))
        imagined._written[seat] = len(imagined._events), self.past(seat)
        return imagined

    def __deepcopy__(self, memo: object) -> Recall:
        twin = Recall(self.state.clone(), self._events[:])
        twin._written = self._written.copy()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        return Recall, (self.state, self._events)


def _json(data: object) -> str:
    # Sorted, since the order in which a dict was filled is no part of what a seat knows.
    return msgspec.json.encode(data, order="sorted").decode()
