"""Where finished games are gone through: one at a time, off the event loop."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

_Result = TypeVar("_Result")


class ReplayQueue:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def work(self, job: Callable[[], _Result]) -> _Result:
        # More threads would only take the interpreter from the tables that are playing.
        async with self._turn:
            return await asyncio.to_thread(job)
