"""The time, which tests replace with their own.

Whatever is in memory goes by `monotonic`, tables included, so setting the system's clock changes
no duration. Whatever is stored goes by `now`, and is converted on its way in and out.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import Protocol

from msgspec.structs import replace

from caseboard.table import Entry


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Seconds since the epoch. It may jump either way."""
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    def call_at(self, when: float, callback: Callable[[], object]) -> Alarm:
        """`when` is monotonic."""
        return asyncio.get_running_loop().call_later(max(0, when - self.monotonic()), callback)


def offset(clock: Clock) -> float:
    """What to add to a monotonic time to store it. It changes only when `now` jumps."""
    return clock.now() - clock.monotonic()


def to_stored(entry: Entry, clock: Clock) -> Entry:
    return replace(entry, at=entry.at + offset(clock))


def from_stored(entries: Sequence[Entry], clock: Clock) -> list[Entry]:
    """With their ages and the gaps between them kept, but none where the clock was set back."""
    converted, later, at = [], clock.now(), clock.monotonic()
    for entry in reversed(entries):
        at -= max(0, later - entry.at)
        later = entry.at
        converted.append(replace(entry, at=at))
    return converted[::-1]
