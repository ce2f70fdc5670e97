"""Whatever is stored whole, by kind and id, such as a pack or a class."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from caseboard.store import attachments, charges
from caseboard.store.attachments import Attachments
from caseboard.store.charges import Charge
from caseboard.store.database import Unavailable
from caseboard.store.eraser import Eraser
from caseboard.store.threads import Threads


class Documents:
    def __init__(self, threads: Threads, eraser: Eraser) -> None:
        self._threads = threads
        self._database = threads.database
        self._eraser = eraser

    async def add(
        self,
        kind: str,
        id: str,
        body: bytes,
        now: float,
        holding: Attachments | None = None,
        charge: Charge | None = None,
    ) -> bool:
        """Store a document, unless there is one with this kind and id."""
        statement = "INSERT INTO documents VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING"
        return await self._write(kind, id, body, holding, charge, statement, kind, id, now, body)

    async def swap(
        self,
        kind: str,
        id: str,
        old: bytes,
        new: bytes,
        holding: Attachments | None = None,
        charge: Charge | None = None,
    ) -> bool:
        """Replace a document, unless it has been changed or deleted since it read as `old`.

        Only if that adds something does the charge count, and then it takes over the document.
        """
        if len(new) <= len(old) and not any((holding or {}).values()):
            charge = None
        statement = "UPDATE documents SET body = ? WHERE kind = ? AND id = ? AND body IN (?, ?)"
        values = new, kind, id, old, new
        return await self._write(kind, id, new, holding, charge, statement, *values)

    async def rename(self, kind: str, old: str, new: str) -> bool:
        """Give a document an id that nobody else has. False if it has gone."""

        def write() -> None:
            with self._database.transaction():
                statement = "UPDATE documents SET id = ? WHERE kind = ? AND id = ?"
                self._database.run(statement, (new, kind, old))
                attachments.follow(self._database, kind, old, new)

        await self._threads.write(write)
        return bool(await self.ids_from(kind, new))

    async def get(self, kind: str, id: str) -> bytes | None:
        if not (id.isascii() and id.isprintable()):
            return None  # Ids come from links. PostgreSQL fails on NUL, or a letter that it lacks.
        rows = await self._threads.rows(
            "SELECT body FROM documents WHERE kind = ? AND id = ?", kind, id
        )
        return rows[0][0] if rows else None

    async def get_all(self, kind: str) -> list[bytes]:
        rows = await self._threads.rows("SELECT body FROM documents WHERE kind = ?", kind)
        return [body for (body,) in rows]

    async def ids_from(self, kind: str, start: str) -> list[str]:
        """Those that begin so."""
        statement = "SELECT id FROM documents WHERE kind = ? AND substr(id, 1, ?) = ?"
        return [id for (id,) in await self._threads.rows(statement, kind, len(start), start)]

    async def count(self, kind: str) -> int:
        [(count,)] = await self._threads.rows("SELECT count(*) FROM documents WHERE kind = ?", kind)
        return int(count)

    async def attachment_sizes(self, ids: Collection[str]) -> dict[str, int]:
        return await self._threads.read(partial(attachments.sizes, self._database, ids))

    async def touch(self, kind: str, id: str, now: float) -> None:
        """Note that a document was used, which puts off its expiry. It is exact to the hour."""
        await self._threads.run(
            "UPDATE documents SET used = ? WHERE kind = ? AND id = ? AND used < ?",
            *(now, kind, id, now - 3600),
        )

    async def unused(self, kind: str, before: float) -> list[str]:
        """The ids of the documents that were last used before this time."""
        statement = "SELECT id FROM documents WHERE kind = ? AND used < ?"
        return [id for (id,) in await self._threads.rows(statement, kind, before)]

    async def discard(self, kind: str, id: str) -> None:
        """Delete a document, and leave it to be erased with the next."""
        statement = "DELETE FROM documents WHERE kind = ? AND id = ?"
        self._eraser.note_deleted(await self._write(kind, id, b"", {}, None, statement, kind, id))

    async def delete(self, kind: str, id: str) -> None:
        """It is erased at once, with any tables that were deleted before it."""
        await self.discard(kind, id)
        with suppress(Unavailable):
            await self._eraser.erase_deleted()

    async def expire(self, before: float, kind: str | None = None) -> None:
        """Those of one kind, or of all."""
        statement = "DELETE FROM documents WHERE used < ? AND kind = coalesce(?, kind)"
        await self._eraser.delete(statement, before, kind)

    async def sweep_attachments(self) -> None:
        """Delete those whose holders have expired."""
        self._eraser.note_deleted(
            await self._threads.write(partial(attachments.sweep, self._database))
        )

    async def _write(
        self,
        kind: str,
        id: str,
        body: bytes,
        holding: Attachments | None,
        charge: Charge | None,
        statement: str,
        *values: object,
    ) -> bool:
        """Change a document and, in the same commit, its attachments and its charge."""
        if holding is None and charge is None:
            return bool(await self._threads.run(statement, *values))

        def write() -> tuple[bool, bool]:
            database, payer = self._database, charge.payer if charge else None
            with database.transaction():
                if not database.run(statement, values):
                    return False, False
                deleted = holding is not None and attachments.hold(
                    database, kind, id, holding, payer
                )
                if charge:
                    charges.record_and_check(database, kind, id, len(body), charge)
                return True, deleted

        changed, deleted = await self._threads.write(write)
        self._eraser.note_deleted(deleted)
        return changed
