"""Rates, kept as a bucket for each address or token."""

from collections import OrderedDict

from caseboard.server.clock import Clock
from caseboard.server.limits import Rate
from caseboard.table import Refusal

MOST_BUCKETS = 100_000


class RateLimiter:
    """With no rate, it lets everything through."""

    def __init__(self, rate: Rate | None, clock: Clock, complaint: str) -> None:
        self._rate = rate
        self._clock = clock
        self._complaint = complaint
        self._full_at: OrderedDict[str, float] = OrderedDict()
        """When each bucket will be full again, least recently used first."""

    def check(self, who: str) -> None:
        """Refuse if the bucket is empty."""
        if rate := self._rate:
            owed = (self._full_at.get(who, 0) - self._clock.monotonic()) * rate.per_second
            if owed > rate.burst - 0.5:
                raise Refusal("too_fast", self._complaint)

    def spend(self, who: str) -> None:
        """Take one from the bucket, or refuse."""
        if rate := self._rate:
            self.check(who)
            now, full_at = self._clock.monotonic(), self._full_at
            full_at[who] = max(full_at.pop(who, now), now) + 1 / rate.per_second
            if len(full_at) > MOST_BUCKETS or next(iter(full_at.values())) < now:
                full_at.popitem(last=False)
