"""The store as the server uses it: from the event loop, which it never blocks."""

import asyncio
from collections.abc import Callable, Container, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any, TypeVar

from caseboard.store.appender import Appender
from caseboard.store.database import Database, Listener, Reminder, Unavailable

_Result = TypeVar("_Result")

MOST_AT_ONCE = 500
"""Housekeeping takes this many tables at a time, so that moves get in between."""


class Store:
    """Each table is a log of entries, numbered from 0. Any method may raise Unavailable."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.shared = database.shared
        self._writer = ThreadPoolExecutor(1, "store-writer")
        self._readers = ThreadPoolExecutor(3, "store-reader")
        self.appender = Appender(database, self._writer)

    def append(self, code: str, number: int, body: bytes, at: float) -> asyncio.Future[bool]:
        """True once it is on disk. False if another entry has that number, or the table is gone.

        It leaves the table due `at` once, since only a table that has taken the entry in knows
        better, and the server may not live to say so through `remind`.
        """
        return self.appender.append(code, number, body, at)

    async def read(self, code: str, start: int = 0) -> list[bytes] | None:
        """The entries from `start` on, or None if there is no such table."""
        rows = await self._rows(
            "SELECT body FROM tables LEFT JOIN entries ON entries.code = tables.code "
            "AND number >= ? WHERE tables.code = ? ORDER BY number",
            start,
            code,
        )
        return [body for (body,) in rows if body is not None] if rows else None

    async def overdue(self, now: float) -> list[Reminder]:
        """The tables that are due, oldest first."""
        rows = await self._rows(
            "SELECT code, entries, due FROM tables WHERE due <= ? ORDER BY due LIMIT ?",
            now,
            MOST_AT_ONCE,
        )
        return [Reminder(*row) for row in rows]

    async def remind(self, reminders: Sequence[Reminder]) -> None:
        """Say when tables are really due. One that has moved on since is left as it is."""

        def write() -> None:
            with self.database.transaction():
                for code, entries, due in sorted(reminders, key=lambda reminder: reminder.code):
                    self.database.run(
                        "UPDATE tables SET due = ? WHERE code = ? AND entries = ?",
                        (due, code, entries),
                    )

        if reminders:
            await self._call(self._writer, write)

    async def count_tables(self) -> int:
        [(count,)] = await self._rows("SELECT count(*) FROM tables")
        return int(count)

    async def delete_table(self, code: str) -> bool:
        """Whether there was one."""
        return bool(await self._run("DELETE FROM tables WHERE code = ?", code))

    async def expire_tables(self, before: float, sparing: Container[str] = ()) -> list[str]:
        """Delete the tables that have nothing due and last changed before this time."""
        stale, expired = "used < ? AND due IS NULL", []
        delete = f"DELETE FROM tables WHERE code = ? AND {stale}"
        for (code,) in await self._rows(f"SELECT code FROM tables WHERE {stale}", before):
            if code not in sparing and await self._run(delete, code, before):
                expired.append(code)
        return expired

    async def put(self, kind: str, id: str, body: bytes, now: float) -> None:
        """Store a document, in place of any that has this kind and id."""
        await self._run(
            "INSERT INTO documents VALUES (?, ?, ?, ?) "
            "ON CONFLICT (kind, id) DO UPDATE SET used = excluded.used, body = excluded.body",
            *(kind, id, now, body),
        )

    async def add(self, kind: str, id: str, body: bytes, now: float) -> bool:
        """Store a document, unless there is one with this kind and id."""
        statement = "INSERT INTO documents VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
        return bool(await self._run(statement, kind, id, now, body))

    async def swap(self, kind: str, id: str, old: bytes, new: bytes) -> bool:
        """Replace a document, unless it has been changed or deleted since it read as `old`."""
        statement = "UPDATE documents SET body = ? WHERE kind = ? AND id = ? AND body IN (?, ?)"
        return bool(await self._run(statement, new, kind, id, old, new))

    async def get(self, kind: str, id: str) -> bytes | None:
        if not id.isprintable():
            return None  # Ids come from links, and PostgreSQL takes no NUL even in a question.
        rows = await self._rows("SELECT body FROM documents WHERE kind = ? AND id = ?", kind, id)
        return rows[0][0] if rows else None

    async def get_all(self, kind: str) -> list[bytes]:
        rows = await self._rows("SELECT body FROM documents WHERE kind = ?", kind)
        return [body for (body,) in rows]

    async def touch(self, kind: str, id: str, now: float) -> None:
        """Note that a document was used, which puts off its expiry. It is exact to the hour."""
        await self._run(
            "UPDATE documents SET used = ? WHERE kind = ? AND id = ? AND used < ?",
            *(now, kind, id, now - 3600),
        )

    async def delete(self, kind: str, id: str) -> None:
        await self._run("DELETE FROM documents WHERE kind = ? AND id = ?", kind, id)

    async def count(self, kind: str) -> int:
        [(count,)] = await self._rows("SELECT count(*) FROM documents WHERE kind = ?", kind)
        return int(count)

    async def document_bytes(self) -> int:
        [(size,)] = await self._rows("SELECT coalesce(sum(length(body)), 0) FROM documents")
        return int(size)

    async def expire_documents(self, before: float, kind: str | None = None) -> None:
        """Those of one kind, or of all."""
        statement = "DELETE FROM documents WHERE used < ? AND kind = coalesce(?, kind)"
        await self._run(statement, before, kind)

    async def ping(self) -> None:
        await self._rows("SELECT 1 FROM tables LIMIT 1")

    def listen(self, listener: Listener) -> None:
        """Have the listener called on the event loop, if the store is shared."""
        self.database.listen(_OnLoop(listener))

    async def announce(self, message: str) -> None:
        """Tell the servers that are listening now, in the order of these calls."""
        await self._call(self._writer, lambda: self.database.announce(message))

    async def close(self) -> None:
        """Finish the writes that have begun, and close the database."""
        for finish in (self._writer.shutdown, self._readers.shutdown, self.database.close):
            await asyncio.to_thread(finish)

    async def _rows(self, statement: str, *values: object) -> list[Any]:
        return await self._call(self._readers, lambda: self.database.rows(statement, values))

    async def _run(self, statement: str, *values: object) -> int:
        return await self._call(self._writer, lambda: self.database.run(statement, values))

    async def _call(self, threads: Executor, work: Callable[[], _Result]) -> _Result:
        return await asyncio.get_running_loop().run_in_executor(threads, _with_second_try, work)


def _with_second_try(work: Callable[[], _Result]) -> _Result:
    """A connection may have died while it lay idle, and all of this work is safe to repeat."""
    try:
        return work()
    except Unavailable:
        return work()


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
