"""Where finished games are gone through: one at a time, off the event loop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from caseboard.server.services import Services
from caseboard.server.throttle import Throttle

_Result = TypeVar("_Result")


class Archive:
    def __init__(self, services: Services) -> None:
        self.by_address = Throttle(
            services.limits.replays_per_address if services.config.rate_limited else None,
            services.clock,
            "Too many replays from this address. Wait a moment, then try again.",
        )
        self._turn = asyncio.Lock()

    async def work(self, job: Callable[[], _Result]) -> _Result:
        # More threads would only take the interpreter from the tables that are playing.
        async with self._turn:
            return await asyncio.to_thread(job)
