"""Long work on files goes to another process. A thread would take the interpreter from tables."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from caseboard.server import child
from caseboard.table import Refusal

_More = ParamSpec("_More")
_Result = TypeVar("_Result")

SMALL_BYTES = 32 * 1024
"""A pack of this size takes a few milliseconds, far less than starting a process."""
AT_ONCE = 2
MOST_WAITING = 20
SECONDS_ALLOWED = 90
NICENESS = 5


class Clerk:
    def __init__(self) -> None:
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._waiting = 0

    async def do(
        self,
        work: Callable[Concatenate[bytes, _More], _Result],
        data: bytes,
        *more: _More.args,
        **named: _More.kwargs,
    ) -> _Result:
        """For work that takes time in proportion to its data."""
        if len(data) <= SMALL_BYTES:
            return work(data, *more, **named)
        return await self.do_aside(work, data, *more, **named)

    async def do_aside(
        self, work: Callable[_More, _Result], *given: _More.args, **named: _More.kwargs
    ) -> _Result:
        if self._waiting >= MOST_WAITING:
            raise Refusal("too_many", "The server is busy with other files. Try again in a moment.")
        self._waiting += 1
        try:
            async with self._turns:
                job = partial(work, *given, **named)
                return await child.run(job, seconds=SECONDS_ALLOWED, niceness=NICENESS)
        except TimeoutError:
            raise Refusal("too_big", "That takes too long. Split it into several.") from None
        finally:
            self._waiting -= 1
