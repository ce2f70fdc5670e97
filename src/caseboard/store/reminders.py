"""When each table next needs looking at, so that one with a timer can wait out of memory."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from caseboard.store.database import Damaged
from caseboard.store.threads import MOST_AT_ONCE, Threads


class Reminder(NamedTuple):
    """When a table next needs looking at, as of its first `entries` entries."""

    code: str
    entries: int
    due: float | None


class Reminders:
    def __init__(self, threads: Threads) -> None:
        self._threads = threads
        self._database = threads.database

    async def overdue(self, now: float) -> list[Reminder]:
        """The tables that are due, oldest first."""
        due = f"FROM tables WHERE due <= ? ORDER BY due LIMIT {MOST_AT_ONCE}"
        try:
            rows = await self._threads.rows(f"SELECT code, entries, due {due}", now)
        except Damaged:
            rows = []
            # The codes come from the index alone.
            for (code,) in await self._threads.rows(f"SELECT code {due}", now):
                with suppress(Damaged):
                    one = "SELECT code, entries, due FROM tables WHERE code = ?"
                    rows += await self._threads.rows(one, code)
        return [Reminder(*row) for row in rows]

    async def set(self, reminders: Sequence[Reminder]) -> None:
        """Say when tables are really due. One that has moved on since is left as it is."""

        def write() -> None:
            with self._database.transaction():
                for code, entries, due in sorted(reminders, key=lambda reminder: reminder.code):
                    self._database.run(
                        "UPDATE tables SET due = ? WHERE code = ? AND entries = ?",
                        (due, code, entries),
                    )

        if reminders:
            await self._threads.write(write)

    async def bring_forward(self, now: float) -> None:
        """Make due the tables that seem to have changed in the future, as the clock went back."""
        await self._threads.run(
            "UPDATE tables SET due = ? WHERE due > ? AND used > ?", now, now, now
        )
