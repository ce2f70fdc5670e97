"""Where finished games are gone through: one at a time, off the event loop, and once for all."""

import asyncio
from collections import deque
from collections.abc import Callable, Hashable
from typing import TypeVar

_Result = TypeVar("_Result")


class Replies:
    """One table's. Its room holds them, so that they cannot outlive it."""

    def __init__(self) -> None:
        self.bodies: dict[Hashable, bytes] = {}
        self.closed = False

    def close(self) -> None:
        self.bodies.clear()
        self.closed = True


class ReplayQueue:
    def __init__(self, most_bytes: int) -> None:
        # More threads would only take the interpreter from the tables that are playing.
        self._turn = asyncio.Lock()
        self._bytes_free = most_bytes
        self._kept: deque[tuple[Replies, Hashable, int]] = deque()
        """Where each reply is, and its size, oldest first."""

    async def work(self, job: Callable[[], _Result]) -> _Result:
        async with self._turn:
            return await asyncio.to_thread(job)

    async def shared(self, replies: Replies, key: Hashable, job: Callable[[], bytes]) -> bytes:
        """The reply that is kept under the key, or else a new one."""
        if body := replies.bodies.get(key):
            return body
        async with self._turn:
            if not (body := replies.bodies.get(key)):
                body = await asyncio.to_thread(job)
                if not replies.closed:
                    self._keep(replies, key, body)
            return body

    def _keep(self, replies: Replies, key: Hashable, body: bytes) -> None:
        replies.bodies[key] = body
        self._kept.append((replies, key, len(body)))
        self._bytes_free -= len(body)
        while self._bytes_free < 0:
            replies, key, size = self._kept.popleft()
            replies.bodies.pop(key, None)
            self._bytes_free += size
