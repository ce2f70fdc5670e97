"""Long work on files goes to another process. A thread would take the interpreter from tables."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar, TypeVarTuple

from caseboard import workers
from caseboard.table import Refusal

_More = TypeVarTuple("_More")
_Result = TypeVar("_Result")

SMALL_BYTES = 32 * 1024
"""A pack of this size takes a few milliseconds, far less than starting a process."""
AT_ONCE = 2
MOST_WAITING = 20
SECONDS_ALLOWED = 90


class FileJobs:
    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._waiting = 0

    async def do(
        self, work: Callable[[bytes, *_More], _Result], data: bytes, *more: *_More
    ) -> _Result:
        """For work that takes time in proportion to its data."""
        if len(data) <= SMALL_BYTES:
            return work(data, *more)
        return await self.do_aside(partial(work, data, *more))

    async def do_aside(self, work: Callable[[], _Result]) -> _Result:
        try:
            async with self.turn():
                return await workers.run(work, seconds=SECONDS_ALLOWED)
        except TimeoutError:
            raise Refusal("too_big", "That takes too long. Split it into several.") from None

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if self._waiting >= MOST_WAITING:
            raise Refusal("too_many", "The server is busy with other files. Try again in a moment.")
        self._waiting += 1
        try:
            async with self._turns:
                yield
        finally:
            self._waiting -= 1
