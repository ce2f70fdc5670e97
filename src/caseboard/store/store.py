"""The store as the server uses it: from the event loop, which it never blocks."""

import asyncio
import secrets
from contextlib import suppress

from caseboard.store.appender import Appender
from caseboard.store.database import Damaged, Database
from caseboard.store.documents import Documents
from caseboard.store.eraser import Eraser
from caseboard.store.inventory import Inventory
from caseboard.store.notices import Notices
from caseboard.store.reminders import Reminders
from caseboard.store.tables import Tables
from caseboard.store.threads import Threads

PROBE_BYTES = 32 * 1024
"""More than a move writes, so that a probe does not fit on a disk where a move would not."""


class Store:
    """One open database, with a part for each job. Any of their methods may raise Unavailable."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.shared = database.shared
        self._threads = threads = Threads(database)
        self.appender = Appender(database, threads.writer)
        self.eraser = Eraser(threads)
        self.tables = Tables(threads, self.eraser, self.appender)
        self.reminders = Reminders(threads)
        self.documents = Documents(threads, self.eraser)
        self.inventory = Inventory(threads)
        self.notices = Notices(threads, self.documents, self.eraser)

    async def ping(self) -> None:
        await self._threads.rows("SELECT 1")

    async def probe(self) -> None:
        """Make a write that leaves nothing behind, to see that writes work."""

        def write() -> None:
            row = "probe", secrets.token_hex(8), 0, secrets.token_bytes(PROBE_BYTES)
            with self.database.transaction():
                self.database.run("INSERT INTO documents VALUES (?, ?, ?, ?)", row)
                self.database.run("DELETE FROM documents WHERE kind = ? AND id = ?", row[:2])

        with suppress(Damaged):
            await self._threads.write(write)

    async def close(self) -> None:
        """Finish the writes that have begun, and close the database."""
        await self._threads.finish()
        await asyncio.to_thread(self.database.close)
