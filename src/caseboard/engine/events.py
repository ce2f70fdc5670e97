"""What happened, and who may know."""

from collections.abc import Iterable
from typing import Any, Final

import msgspec

EVERYONE: Final = None


class Event(msgspec.Struct, frozen=True, gc=False):
    """One thing that an action caused.

    `data` is JSON-ready. Two shapes mean the same in every game, so that any front end can show
    them: data with `piece` and `path` (space ids, first to last) is a move, and an event of kind
    `roll` has the die's `value`.
    """

    kind: str
    audience: tuple[int, ...] | None
    """The seats that learn of it, or EVERYONE, which includes spectators."""
    data: dict[str, Any]
    fleeting: bool = False
    """Players must remember it themselves: bots and `imagine` get it, no frame or log does."""

    def reaches(self, seat: int | None) -> bool:
        return self.audience is EVERYONE or seat in self.audience


def seen_by(seat: int | None, events: Iterable[Event]) -> list[Event]:
    """The events that `seat` may know; `None` is a spectator."""
    return [event for event in events if event.reaches(seat)]
