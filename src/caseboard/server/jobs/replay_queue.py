"""Where finished games are gone through: one at a time, off the event loop, and once for all."""

import asyncio
from collections import deque
from collections.abc import Callable, Hashable
from typing import TypeVar

from caseboard.server.live.room import Room

_Result = TypeVar("_Result")


class ReplayQueue:
    def __init__(self, most_bytes: int) -> None:
        # More threads would only take the interpreter from the tables that are playing.
        self._turn = asyncio.Lock()
        self._bytes_free = most_bytes
        self._kept: deque[tuple[dict[Hashable, bytes], Hashable, int]] = deque()
        """Where each reply is, and its size, oldest first."""

    async def work(self, job: Callable[[], _Result]) -> _Result:
        async with self._turn:
            return await asyncio.to_thread(job)

    async def shared(self, room: Room, key: Hashable, job: Callable[[], bytes]) -> bytes:
        """The reply is kept in the room, so that it cannot outlive its table."""
        if body := room.replays.get(key):
            return body
        async with self._turn:
            if not (body := room.replays.get(key)):
                body = await asyncio.to_thread(job)
                if not room.closed:
                    self._keep(room.replays, key, body)
            return body

    def _keep(self, replies: dict[Hashable, bytes], key: Hashable, body: bytes) -> None:
        replies[key] = body
        self._kept.append((replies, key, len(body)))
        self._bytes_free -= len(body)
        while self._bytes_free < 0:
            replies, key, size = self._kept.popleft()
            replies.pop(key, None)
            self._bytes_free += size
