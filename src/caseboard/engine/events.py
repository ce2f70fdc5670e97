"""What happened, and who may know."""

from collections.abc import Iterable
from typing import Any, Final, Generic, Literal

import msgspec
from typing_extensions import TypeVar

from caseboard.engine.views import Ending

EVERYONE: Final = None

# With a Literal in the bound, mypy takes the kind of `Event("move", ...)` to be "move", not `str`.
_Kind = TypeVar("_Kind", bound=Literal["over"] | str, default=str, covariant=True)
_Data = TypeVar("_Data", default=Any, covariant=True)


class Event(msgspec.Struct, Generic[_Kind, _Data], frozen=True, gc=False):
    """One thing that an action caused. A game lists its kinds, each with its data, in a union.

    `data` is a JSON-ready dict. Two shapes mean the same in every game, so that any front end can
    show them: data with `piece` and `path` (space ids, first to last) is a move, and an event of
    kind `roll` has the die's `value`.
    """

    kind: _Kind
    audience: tuple[int, ...] | None
    """The seats that learn of it, or EVERYONE, which includes spectators."""
    data: _Data
    fleeting: bool = False
    """Players must remember it themselves: bots and `imagine` get it, no frame or log does."""

    def reaches(self, seat: int | None) -> bool:
        return self.audience is EVERYONE or seat in self.audience


Over = Event[Literal["over"], Ending]
"""The last event of every game."""

EventT = TypeVar("EventT", bound=Event, default=Event[Any, Any])
"""The union of one game's events. Code that serves every game leaves it out."""


def seen_by(seat: int | None, events: Iterable[EventT]) -> list[EventT]:
    """The events that `seat` may know; `None` is a spectator."""
    return [event for event in events if event.reaches(seat)]
