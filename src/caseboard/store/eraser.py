"""Deleting for good: a deleted row's bytes stay in a database's files until they are erased."""

from contextlib import suppress
from functools import partial

from caseboard.store.database import Unavailable
from caseboard.store.threads import Threads


class Eraser:
    def __init__(self, threads: Threads) -> None:
        self._threads = threads
        self._database = threads.database
        # The last server may have been killed between deleting and erasing.
        self._must_erase = self._must_erase_at_length = True

    async def delete(self, statement: str, *values: object) -> bool:
        """Whether the statement removed anything, which is then left to be erased."""
        self.note_deleted(deleted := bool(await self._threads.run(statement, *values)))
        return deleted

    async def erase_replaced(self) -> None:
        """Erase what `Tables.rewrite` and `Documents.swap` have replaced."""
        self.note_deleted(True)
        with suppress(Unavailable):
            await self.erase_deleted()

    async def erase_deleted(self, *, at_length: bool = False) -> None:
        """Clear the files of what has been deleted. Call it often, as a reader can put it off.

        A large file is cleared of the last traces only `at_length`, while all writes wait.
        """
        if self._must_erase or (at_length and self._must_erase_at_length):
            self._must_erase = False
            self._must_erase_at_length &= not at_length
            erase = partial(self._database.erase_deleted, at_length=at_length)
            # After a failure it is left for the next `at_length`, since each try may fill the disk.
            again = True
            try:
                again = not await self._threads.write(erase)
                self._must_erase |= again
            finally:
                self._must_erase_at_length |= again

    def note_deleted(self, deleted: bool) -> None:
        self._must_erase |= deleted
        self._must_erase_at_length |= deleted
