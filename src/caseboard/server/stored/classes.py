"""The document of each class. Its tables keep it up to date, so it lies below both of them."""

import asyncio
from collections.abc import Callable
from typing import Final, Literal, Self
from weakref import WeakValueDictionary

import msgspec
from msgspec.json import encode
from msgspec.structs import replace

from caseboard.server.stored.formats import CLASS, opened
from caseboard.server.stored.shares import Shares
from caseboard.store.documents import Documents
from caseboard.table import Refusal
from caseboard.table.classroom.roster import Roster
from caseboard.table.entries import Setup
from caseboard.table.seats import keys

CLASS_FORMAT: Final = 2
CODE_LENGTH = keys.CODE_LENGTH + 1
"""One box takes both kinds of code, and tells them apart by length."""

LessonKind = Literal["lesson", "homework"]


class Lesson(msgspec.Struct, frozen=True, omit_defaults=True):
    """A lesson, or a piece of homework. Its times are the system's."""

    setup: Setup
    """That of each new table, but for the code."""
    id: str = ""
    """Made from the request that opened it. Homework's link holds it, so it cannot be guessed."""
    opened: float | None = None
    tables: dict[str, int] = {}
    """The number of each table by its code, oldest first. A rematch keeps its table's number.

    In homework, a table's number is its pupil's id.
    """
    minutes: int | None = None
    extra_minutes: int = 0
    began: float | None = None
    moves: dict[int, int] = {}
    """By a pupil's id: the number of the table that they were sent to as it began."""
    paused: bool = False
    over: bool = False

    @property
    def number(self) -> int:
        return self.setup.lesson

    @property
    def kind(self) -> LessonKind:
        return "lesson" if self.setup.due is None else "homework"

    def tables_open_to(self, pupil: int) -> list[str]:
        """The codes of those at which this pupil may have sat."""
        return [code for code, n in self.tables.items() if self.kind == "lesson" or n == pupil]

    def is_open(self, now: float) -> bool:
        return not self.over and (self.setup.due is None or now < self.setup.due)


class StoredClass(msgspec.Struct, frozen=True, omit_defaults=True):
    """Its pupils' answers are in its tables, and its rulings in a document of their own."""

    format: int
    code: str
    title: str
    teacher: str
    """The key of the teacher's token."""
    lessons: tuple[Lesson, ...]
    """In the order of their numbers, from 1. The first is never homework."""
    roster: Roster = Roster()
    attended: float = 0
    """About when the teacher last had it open."""
    pupils_in_tables: bool = False
    """It is of format 1, and its roster has yet to be read from its tables."""
    erasures: int = 0
    """How often its tables have been rewritten, which outdates whatever was made from them."""
    deleting: bool = False

    @property
    def present(self) -> Lesson:
        """The lesson that the class's code leads to: the latest that is not homework."""
        return next(lesson for lesson in reversed(self.lessons) if lesson.kind == "lesson")

    def lesson(self, number: int) -> Lesson:
        if not 0 < number <= len(self.lessons):
            raise Refusal("not_found", "This class has no lesson {number}.", number=number)
        return self.lessons[number - 1]

    def homework(self, link: str) -> Lesson:
        for lesson in self.lessons:
            if lesson.kind == "homework" and lesson.id == link:
                return lesson
        raise Refusal("not_found", "This class has no homework with that link.")

    def with_lesson(self, number: int, **changes: object) -> Self:
        lessons = list(self.lessons)
        lessons[number - 1] = replace(lessons[number - 1], **changes)
        return replace(self, lessons=tuple(lessons))


class _Versioned(msgspec.Struct):
    format: int


class _Format1(msgspec.Struct):
    code: str
    title: str
    setup: Setup
    tables: dict[str, int] = {}
    over: bool = False
    deleting: bool = False


def class_in(body: bytes) -> StoredClass:
    if opened(body, _Versioned, CLASS_FORMAT).format == CLASS_FORMAT:
        return opened(body, StoredClass, CLASS_FORMAT)
    old = opened(body, _Format1)
    lessons = (Lesson(old.setup, tables=old.tables, over=old.over),)
    stored = StoredClass(CLASS_FORMAT, old.code, old.title, old.setup.host_key or "", lessons)
    return replace(stored, pupils_in_tables=True, deleting=old.deleting)


def no_class() -> Refusal:
    return Refusal("no_table", "There is no class with that code. Check it with your teacher.")


class StoredClasses:
    def __init__(self, documents: Documents, shares: Shares) -> None:
        self.on_new_key: Callable[[str, int], object] = lambda code, pupil: None
        """Told the class and the id of a pupil whose seat a table has given to another device."""
        self._documents = documents
        self._shares = shares
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def get(self, code: str) -> StoredClass:
        return class_in(await self._body(code))

    async def amend(
        self, code: str, change: Callable[[StoredClass], StoredClass], *, charged: bool = False
    ) -> StoredClass:
        """`change` is asked again if anyone else gets in first.

        One that can add more than a few bytes is `charged`, and so refused if the share is full.
        """
        charge = await self._shares.of_class(code) if charged else None
        # A whole class joins at once, and each would otherwise lose to all who came before.
        async with self._queues.setdefault(code, asyncio.Lock()):
            while True:
                body = await self._body(code)
                stored = change(before := class_in(body))
                if stored == before:
                    return stored
                if await self._documents.swap(CLASS, code, body, encode(stored), charge=charge):
                    return stored

    async def amend_roster(self, code: str, change: Callable[[Roster], Roster]) -> StoredClass:
        return await self.amend(
            code, lambda stored: replace(stored, roster=change(stored.roster)), charged=True
        )

    async def add_part(self, code: str, kind: str, id: str, body: bytes, now: float) -> bool:
        """Store a document that goes with the class. None outlives a deletion that is under way."""
        added = await self._documents.add(
            kind, id, body, now, charge=await self._shares.of_class(code)
        )
        latest = await self._documents.get(CLASS, code)
        if latest is None or class_in(latest).deleting:
            await self._documents.delete(kind, id)
            raise no_class()
        return added

    async def swap_part(self, code: str, kind: str, id: str, old: bytes, new: bytes) -> bool:
        return await self._documents.swap(
            kind, id, old, new, charge=await self._shares.of_class(code)
        )

    async def _body(self, code: str) -> bytes:
        if len(code) != CODE_LENGTH or (body := await self._documents.get(CLASS, code)) is None:
            raise no_class()
        return body
