"""Where the database's work is done, so that it never blocks the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from caseboard.store.database import Database, Unavailable

_Result = TypeVar("_Result")

MOST_AT_ONCE = 500
"""Housekeeping takes this many tables at a time, so that moves get in between."""


class Threads:
    """One writes, in the order of the calls, and a few read."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.writer = ThreadPoolExecutor(1, "store-writer")
        self._readers = ThreadPoolExecutor(3, "store-reader")

    async def read(self, work: Callable[[], _Result]) -> _Result:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, _with_second_try, work)

    async def write(self, work: Callable[[], _Result]) -> _Result:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self.writer, _with_second_try, work)

    async def rows(self, statement: str, *values: object) -> list[Any]:
        return await self.read(lambda: self.database.rows(statement, values))

    async def run(self, statement: str, *values: object) -> int:
        return await self.write(lambda: self.database.run(statement, values))

    async def finish(self) -> None:
        """The work that has begun. No more can be given."""
        for threads in self.writer, self._readers:
            await asyncio.to_thread(threads.shutdown)


def _with_second_try(work: Callable[[], _Result]) -> _Result:
    """A connection may have died while it lay idle, and all of this work is safe to repeat."""
    try:
        return work()
    except Unavailable:
        return work()
