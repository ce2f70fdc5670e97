"""The stored tables. Each is a log of entries, numbered from 0, which the Appender adds to."""

from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from time import perf_counter

from caseboard.store import charges
from caseboard.store.appender import Appender
from caseboard.store.charges import Charge
from caseboard.store.database import Damaged, blanks
from caseboard.store.eraser import Eraser
from caseboard.store.threads import MOST_AT_ONCE, Threads


class Tables:
    def __init__(self, threads: Threads, eraser: Eraser, appender: Appender) -> None:
        self._threads = threads
        self._database = threads.database
        self._eraser = eraser
        self._appender = appender

    async def add(self, code: str, body: bytes, at: float, charge: Charge) -> bool:
        """With its first entry. False if another has that code."""

        def write() -> bool:
            database = self._database
            with database.transaction():
                if database.run("INSERT INTO entries VALUES (?, 0, ?, 0, ?)", (code, at, body)):
                    charges.record_and_check(database, charges.TABLE, code, 0, charge)
                # On a second try, the entry that is there may be this one.
                first = "SELECT 1 FROM entries WHERE code = ? AND number = 0 AND body = ?"
                return bool(database.rows(first, (code, body)))

        began = perf_counter()
        if added := await self._threads.write(write):
            self._appender.on_commit(1, perf_counter() - began)
        return added

    async def read(self, code: str, start: int = 0) -> list[bytes] | None:
        """The entries from `start` on, or None if there is no such table."""
        rows = await self._threads.rows(
            "SELECT body FROM tables LEFT JOIN entries ON entries.code = tables.code "
            "AND number >= ? WHERE tables.code = ? ORDER BY number",
            start,
            code,
        )
        return [body for (body,) in rows if body is not None] if rows else None

    async def rewrite(
        self, code: str, changed: Mapping[int, bytes], number: int, body: bytes, at: float
    ) -> bool:
        """Append an entry and, if that wins, replace earlier ones in the same commit."""
        insert = "INSERT INTO entries VALUES (?, ?, ?, 0, ?)"
        update = "UPDATE entries SET body = ? WHERE code = ? AND number = ?"

        def write() -> bool:
            with self._database.transaction():
                if won := self._database.run(insert, (code, number, at, body)):
                    for earlier, new in changed.items():
                        self._database.run(update, (new, code, earlier))
            return bool(won)

        return await self._threads.write(write)

    async def first_entry(self, code: str) -> bytes | None:
        rows = await self._threads.rows(
            "SELECT body FROM entries WHERE code = ? AND number = 0", code
        )
        return rows[0][0] if rows else None

    async def count(self) -> int:
        [(count,)] = await self._threads.rows("SELECT count(*) FROM tables")
        return int(count)

    async def touch(self, codes: Sequence[str], now: float) -> None:
        """Note that they are in use, which puts off their expiry. It is exact to the hour."""
        for start in range(0, len(codes), MOST_AT_ONCE):
            marks, some = blanks([codes[start : start + MOST_AT_ONCE]])
            statement = f"UPDATE tables SET used = ? WHERE used < ? AND code IN {marks}"
            await self._threads.run(statement, now, now - 3600, *some)

    async def last_used(self) -> float | None:
        """When any table last was."""
        [(used,)] = await self._threads.rows("SELECT max(used) FROM tables")
        return None if used is None else float(used)

    async def delete(self, code: str) -> bool:
        """Whether there was one, and it has gone."""
        return await self._delete_if(code, "TRUE")

    async def expire(self, before: float, sparing: Container[str] = ()) -> list[str]:
        """Delete the tables that have nothing due and were last used before this time."""
        stale, expired = "used < ? AND due IS NULL", []
        for (code,) in await self._threads.rows(f"SELECT code FROM tables WHERE {stale}", before):
            if code not in sparing and await self._delete_if(code, stale, before):
                expired.append(code)
        return expired

    async def _delete_if(self, code: str, condition: str, *values: object) -> bool:
        try:
            return await self._eraser.delete(
                f"DELETE FROM tables WHERE code = ? AND {condition}", code, *values
            )
        except Damaged:
            await self._blank_entries(code)
            return False

    async def _blank_entries(self, code: str) -> None:
        """For a table that a damaged page keeps from being deleted: all that can be reached."""
        # A body of the same length is written in place, which needs no other page.
        rows, where = self._threads.rows, "WHERE code = ? AND number = ?"
        with suppress(Damaged):
            for (number,) in await rows("SELECT number FROM entries WHERE code = ?", code):
                with suppress(Damaged):
                    for (body,) in await rows(f"SELECT body FROM entries {where}", code, number):
                        if any(body):
                            blank = f"UPDATE entries SET body = ? {where}"
                            await self._eraser.delete(blank, bytes(len(body)), code, number)
