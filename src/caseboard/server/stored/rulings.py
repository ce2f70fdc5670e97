"""The rulings of each class. Every move reads them, so they are stored apart from the rest."""

from collections.abc import Awaitable, Callable

import msgspec
from msgspec.json import encode

from caseboard.quiz import Question
from caseboard.server.clock import Clock
from caseboard.server.stored.classes import StoredClasses
from caseboard.server.stored.formats import FORMAT, RULINGS, opened
from caseboard.store import Store
from caseboard.table import Refusal
from caseboard.table.classroom.reports.review import ReviewRow
from caseboard.table.marks import Mark, Ruling, Rulings, question_id


class _Document(msgspec.Struct, frozen=True):
    format: int
    rulings: list[Ruling]
    """Those that stand now."""


class StoredRulings:
    def __init__(self, store: Store, classes: StoredClasses, clock: Clock, most: int) -> None:
        self.on_ruling: Callable[[str], None] = lambda code: None
        """Told the code of a class whose rulings have just been changed here."""
        self._store = store
        self._classes = classes
        self._clock = clock
        self._most = most
        self._changes = 0

    @property
    def version(self) -> int | None:
        """While it stays the same, so do all rulings. None if other servers can change them."""
        return None if self._store.shared else self._changes

    async def get(self, code: str) -> Rulings:
        return Rulings(_rulings_in(await self._store.documents.get(RULINGS, code)))

    async def rule(self, code: str, question: Question, typed: str, mark: Mark | None) -> None:
        """In place of any ruling on an answer like this one. With no mark, that is withdrawn."""
        stored = False
        while not stored:
            standing = _rulings_in(body := await self._store.documents.get(RULINGS, code))
            old = Rulings(standing).on(question, typed)
            rulings = [ruling for ruling in standing if ruling is not old]
            if mark:
                if len(rulings) >= self._most:
                    raise Refusal(
                        "too_many",
                        "A class can have up to "
                        "{most, plural, one {# changed mark} other {# changed marks}}.",
                        most=self._most,
                    )
                rulings.append(Ruling(mark, question_id(question), typed))
            stored = await self._write(code, body, encode(_Document(FORMAT, rulings)))
        self.on_ruling(code)

    async def keep_those_of(
        self, code: str, read_rows: Callable[[], Awaitable[list[ReviewRow]]]
    ) -> None:
        """Only those that hold for an answer still in the report, in the spelling that it has."""
        while body := await self._store.documents.get(RULINGS, code):
            rows = await read_rows()
            kept = [Ruling(row.ruling, row.question, row.typed) for row in rows if row.ruling]
            if await self._write(code, body, encode(_Document(FORMAT, kept))):
                return

    async def _write(self, code: str, old: bytes | None, new: bytes) -> bool:
        try:
            if old is None:
                return await self._classes.add_part(code, RULINGS, code, new, self._clock.now())
            return await self._classes.swap_part(code, RULINGS, code, old, new)
        finally:
            self._changes += 1  # A write that failed may have been made all the same.


def _rulings_in(body: bytes | None) -> list[Ruling]:
    return opened(body, _Document).rulings if body else []
