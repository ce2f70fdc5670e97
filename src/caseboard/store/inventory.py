"""What is stored, how large it is, and who pays for it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from caseboard.store import attachments
from caseboard.store.database import blanks
from caseboard.store.threads import Threads


class Usage(NamedTuple):
    used: float
    size: int
    """With the attachments that it holds."""
    payer: str | None


class Inventory:
    def __init__(self, threads: Threads) -> None:
        self._threads = threads

    async def usage(self, kind: str) -> dict[str, Usage]:
        """Of the documents of this kind, by id, the most lately used first."""
        held = await self._threads.read(
            partial(attachments.bytes_by_holder, self._threads.database)
        )
        rows = await self._threads.rows(
            "SELECT id, used, length(body), payer FROM documents "
            "LEFT JOIN charges USING (kind, id) WHERE kind = ? ORDER BY used DESC, id",
            kind,
        )
        return {
            id: Usage(used, size + held.get(f"{kind}/{id}", 0), payer)
            for id, used, size, payer in rows
        }

    async def table_bytes(self, codes: Sequence[str]) -> int:
        """Of up to a few hundred tables."""
        if not codes:
            return 0
        marks, values = blanks([codes])
        statement = f"SELECT sum(length(body)) FROM entries WHERE code IN {marks}"
        [(size,)] = await self._threads.rows(statement, *values)
        return int(size or 0)

    async def document_bytes(self) -> int:
        [(size,)] = await self._threads.rows("SELECT coalesce(sum(length(body)), 0) FROM documents")
        return int(size)

    async def payer(self, kind: str, id: str) -> str | None:
        rows = await self._threads.rows(
            "SELECT payer FROM charges WHERE kind = ? AND id = ?", kind, id
        )
        return rows[0][0] if rows else None

    async def salt(self) -> bytes:
        """A secret of this database's own, which never changes."""
        [(salt,)] = await self._threads.rows("SELECT salt FROM salt")
        return str(salt).encode()
