"""The tables of a class's lessons and homework: finding them, adding one, and deleting them."""

from collections.abc import Callable
from contextlib import suppress

import msgspec

from caseboard.server.live.registry import RoomRegistry
from caseboard.server.live.room import Room
from caseboard.server.services import Services
from caseboard.server.stored.classes import Lesson, StoredClass, no_class
from caseboard.store import Damaged
from caseboard.table import Entry, Refusal, Table
from caseboard.table.entries import Setup, decode_entry
from caseboard.table.seats import lobby

UNREADABLE = ("no_table", "damaged", "newer_release")


class ClassTables:
    def __init__(self, rooms: RoomRegistry, services: Services) -> None:
        self._rooms = rooms
        self._services = services
        self._documents = services.stored_classes

    async def room(self, lesson: Lesson, code: str) -> Room | None:
        """None if it has gone or cannot be read, which must not hold up the rest of the class."""
        try:
            room = await self._rooms.get(code)
        except Refusal as refusal:
            if refusal.code in UNREADABLE:
                return None
            raise
        # The code of a table that has gone may since have been given to a stranger's.
        return room if room.table.setup.class_id == lesson.setup.class_id else None

    async def present_rooms(self, lesson: Lesson) -> dict[int, Room]:
        """By number, leaving out the tables that have gone on to a rematch."""
        latest = {number: code for code, number in lesson.tables.items()}
        rooms = {number: await self.room(lesson, code) for number, code in latest.items()}
        return {number: room for number, room in rooms.items() if room}

    async def present_room(self, lesson: Lesson, number: int) -> Room | None:
        codes = [code for code, each in lesson.tables.items() if each == number]
        return await self.room(lesson, codes[-1]) if codes else None

    async def add(
        self, lesson: Lesson, number: int, first_entry: Callable[[str], Entry]
    ) -> Room | None:
        """None if, since `lesson` was read, another server has added one with this number."""

        def add(stored: StoredClass) -> StoredClass:
            tables = stored.lesson(lesson.number).tables
            taken = any(n == number and code not in lesson.tables for code, n in tables.items())
            return stored if taken else self._with_table(stored, lesson.number, room.code, number)

        assert lesson.setup.class_id
        charge = await self._services.shares.of_class(lesson.setup.class_id)
        room, added = await self._rooms.open(first_entry, charge), False
        try:
            stored = await self._documents.amend(lesson.setup.class_id, add)
            added = room.code in stored.lesson(lesson.number).tables
        finally:
            if not added:
                await self._rooms.delete(room.code)
        return room if added else None

    async def adopt_rematch(self, table: Table, code: str) -> None:
        def adopt(stored: StoredClass) -> StoredClass:
            lesson = stored.lesson(table.setup.lesson)
            if not lesson.is_open(self._services.clock.now()):
                raise lobby.class_is_over()
            return self._with_table(stored, lesson.number, code, lesson.tables[table.setup.code])

        assert table.setup.class_id
        await self._documents.amend(table.setup.class_id, adopt)

    async def drop_rematch(self, table: Table, code: str) -> None:
        """One that came to nothing would otherwise pass for its table's present game."""

        def drop(stored: StoredClass) -> StoredClass:
            tables = stored.lesson(table.setup.lesson).tables
            others = {each: number for each, number in tables.items() if each != code}
            return stored.with_lesson(table.setup.lesson, tables=others)

        assert table.setup.class_id
        with suppress(Refusal):
            await self._documents.amend(table.setup.class_id, drop)

    async def delete(self, lesson: Lesson) -> None:
        for code in lesson.tables:
            if not await self._is_a_strangers(lesson, code):
                await self._rooms.delete(code)

    async def _is_a_strangers(self, lesson: Lesson, code: str) -> bool:
        """By its first entry, since a year's tables take too long to replay."""
        with suppress(Damaged, msgspec.DecodeError, UnicodeError):
            if body := await self._services.store.tables.first_entry(code):
                setup = decode_entry(body).facts[0]
                return isinstance(setup, Setup) and setup.class_id != lesson.setup.class_id
        return False

    def _with_table(self, stored: StoredClass, lesson: int, code: str, number: int) -> StoredClass:
        if stored.deleting:
            raise no_class()
        limits, tables = self._services.limits, stored.lesson(lesson).tables
        if len(tables) >= limits.games_per_lesson:
            raise Refusal("too_many", "This lesson has had too many games. Open another.")
        own = list(tables.values()).count(number)
        if stored.lesson(lesson).kind == "homework" and own >= limits.games_of_homework:
            raise Refusal(
                "too_many",
                "You have played this homework "
                "{count, plural, one {# time} other {# times}}, which is all.",
                count=own,
            )
        return stored.with_lesson(lesson, tables=tables | {code: number})
