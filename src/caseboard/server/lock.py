"""A lock that a plain callback can take too, which asyncio's does not allow."""

import asyncio
from collections import deque


class Lock:
    """Those who wait for it, in an `async with`, get it in the order in which they came."""

    __slots__ = ("_waiting", "is_taken")

    def __init__(self) -> None:
        self.is_taken = False
        self._waiting: deque[asyncio.Future[None]] = deque()

    def take(self) -> None:
        """It must be free, and the caller must `pass_on`."""
        assert not self.is_taken
        self.is_taken = True

    def pass_on(self) -> None:
        while self._waiting:
            if not (waiter := self._waiting.popleft()).cancelled():
                waiter.set_result(None)
                return
        self.is_taken = False

    async def __aenter__(self) -> None:
        if not self.is_taken:
            self.take()
            return
        waiter = asyncio.get_running_loop().create_future()
        self._waiting.append(waiter)
        try:
            await waiter
        except asyncio.CancelledError:
            if not waiter.cancelled():
                self.pass_on()  # It was cancelled just as its turn came.
            raise

    async def __aexit__(self, *_: object) -> None:
        self.pass_on()
