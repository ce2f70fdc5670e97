"""How the servers of one database hear from each other, and from the host's commands."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from time import monotonic

from caseboard.store.database import Listener
from caseboard.store.documents import Documents
from caseboard.store.eraser import Eraser
from caseboard.store.threads import Threads

NOTICE = "notice"
"""The kind of document by which the host's commands tell an SQLite file's server of a change."""
SECONDS_BETWEEN_LOOKS = 0.05


class Notices:
    def __init__(self, threads: Threads, documents: Documents, eraser: Eraser) -> None:
        self._threads = threads
        self._database = threads.database
        self._documents = documents
        self._eraser = eraser

    def listen(self, listener: Listener) -> None:
        """Have the listener called on the event loop, if the store is shared."""
        self._database.listen(_OnLoop(listener))

    async def announce(self, message: str) -> None:
        """Tell the servers that are listening now, in the order of these calls."""
        await self._threads.write(lambda: self._database.announce(message))

    async def notify_servers(self, seconds: float) -> bool:
        """After changes by a process that is no server: erase, and have the servers catch up.

        False if an SQLite file's server has not done so within the seconds. It still will.
        """
        if self._database.shared:
            await self.announce("")
            return True
        if not self._database.has_server():
            await self._eraser.erase_deleted(at_length=True)
            return True
        await self._documents.add(NOTICE, id := secrets.token_hex(8), b"", 0)
        deadline = monotonic() + seconds
        while await self._documents.get(NOTICE, id) is not None:
            if monotonic() > deadline:
                return False
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
        return True

    async def follow(self, catch_up: Callable[[], Awaitable[None]]) -> None:
        """The other side of `notify_servers`, for a server with no `listen`. Call it often."""
        if not self._database.shared and (notices := await self._documents.ids_from(NOTICE, "")):
            await catch_up()
            await self._eraser.erase_replaced()
            for id in notices:
                await self._threads.run(
                    "DELETE FROM documents WHERE kind = ? AND id = ?", NOTICE, id
                )


class _OnLoop:
    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._soon = asyncio.get_running_loop().call_soon_threadsafe

    def table_changed(self, code: str, entries: int) -> None:
        self._soon(self._listener.table_changed, code, entries)

    def heard(self, message: str) -> None:
        self._soon(self._listener.heard, message)

    def lost_touch(self) -> None:
        self._soon(self._listener.lost_touch)
