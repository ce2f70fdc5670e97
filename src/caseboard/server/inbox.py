"""A socket's messages on their way to the one task that reads them."""

import asyncio
from collections import deque

from starlette.types import Message


class Inbox:
    """As much of `asyncio.Queue` as uvicorn uses, at less cost for each message."""

    __slots__ = ("_loop", "_messages", "_reader")

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._messages: deque[Message] = deque()
        self._reader: asyncio.Future[Message] | None = None

    def is_awaited(self) -> bool:
        return self._reader is not None and not self._reader.done()

    def empty(self) -> bool:
        return not self._messages

    def put_nowait(self, message: Message) -> None:
        if self._reader is not None and not self._reader.done():
            self._reader.set_result(message)
        else:
            self._messages.append(message)

    def get(self) -> asyncio.Future[Message]:
        self._reader = self._loop.create_future()
        if self._messages:
            self._reader.set_result(self._messages.popleft())
        return self._reader
