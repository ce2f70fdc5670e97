"""All that is kept about one pupil: giving it as a file, and erasing it."""

import asyncio
import zlib
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from operator import attrgetter
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from caseboard.i18n import tr
from caseboard.server import errors
from caseboard.server.live.registry import RoomRegistry
from caseboard.server.services import Services, log
from caseboard.server.stored.classes import Lesson, LessonKind, StoredClass
from caseboard.server.stored.formats import ANSWERS
from caseboard.server.teaching.class_tables import ClassTables
from caseboard.server.teaching.classes import answers_id
from caseboard.server.teaching.pupils import Pupils
from caseboard.server.teaching.reports import Reports
from caseboard.store import Damaged
from caseboard.table import Entry, Refusal
from caseboard.table.classroom.erasure import entries_without
from caseboard.table.classroom.pupil_file import GameKept, date_of, game_kept
from caseboard.table.classroom.reports import answer_sheets
from caseboard.table.classroom.roster import no_pupil
from caseboard.table.entries import Erased, Setup, Support, decode_entry, encode_entry

_Result = TypeVar("_Result")


class LessonKept(msgspec.Struct, frozen=True):
    number: int
    kind: LessonKind
    pack: str | None
    games: list[GameKept]


class PupilFile(msgspec.Struct, frozen=True):
    name: str
    class_title: str
    exported: datetime
    removed: bool
    has_device: bool
    claim_made: datetime | None
    """When another device asked for their name, if that has had no answer."""
    support: Support
    lessons: list[LessonKept]
    unreadable_tables: list[str]
    """These may hold more."""


class _Unreadable(Exception):
    pass


class PupilData:
    def __init__(
        self,
        tables: ClassTables,
        pupils: Pupils,
        reports: Reports,
        rooms: RoomRegistry,
        services: Services,
    ) -> None:
        self._tables = tables
        self._pupils = pupils
        self._reports = reports
        self._rooms = rooms
        self._services = services
        self._store = services.store
        self._documents = services.stored_classes

    async def export(self, stored: StoredClass, id: int) -> PupilFile:
        if (pupil := stored.roster.get(id) or stored.roster.get_removed(id)) is None:
            raise no_pupil()
        read = partial(game_kept, id, await self._services.stored_rulings.get(stored.code))
        lessons, unreadable = [], []
        for lesson in stored.lessons:
            games = []
            for code in lesson.tables_open_to(id):
                try:
                    games.append((await self._read(stored, code, read))[0])
                except _Unreadable:
                    unreadable.append(code)
            if own := [game for game in games if game]:
                pack = lesson.setup.pack.title if lesson.setup.pack else None
                lessons.append(LessonKept(lesson.number, lesson.kind, pack, own))
        return PupilFile(
            name=pupil.name,
            class_title=stored.title,
            exported=date_of(self._services.clock.now()),
            removed=id in stored.roster.removed,
            has_device=pupil.key is not None,
            claim_made=date_of(pupil.claim.at) if pupil.claim else None,
            support=pupil.support,
            lessons=lessons,
            unreadable_tables=unreadable,
        )

    async def erase(self, code: str, id: int) -> StoredClass:
        """Their name leaves the list last, so one that is cut short can be asked for again."""
        stored = await self._pupils.change(code, id, lambda roster: roster.with_removed(id))
        seen, unreadable = set[str](), list[str]()
        # A next case that was being opened just then may have taken their seat along.
        while not all(seen.issuperset(each.tables_open_to(id)) for each in stored.lessons):
            for lesson in stored.lessons:
                codes = set(lesson.tables_open_to(id)) - seen
                unreadable += await self._erase_at_tables(stored, lesson, codes, id)
                seen |= codes
            stored = await self._documents.get(code)
        stored = await self._documents.amend(code, partial(_without_tables_of, id))
        for lesson in stored.lessons:
            await self._erase_from_sheets(lesson, id)
        rows = partial(self._reports.read, stored, stored.lessons, attrgetter("review"))
        await self._services.stored_rulings.keep_those_of(code, rows)
        stored = await self._documents.amend_roster(code, lambda roster: roster.forgetting(id))
        await self._store.eraser.erase_replaced()
        if unreadable:
            raise Refusal(
                "damaged",
                "The pupil is erased, except at {count, plural, one {# table} other {# tables}} "
                "that cannot be read. To erase all that may be there, delete the class.",
                count=len(unreadable),
            )
        return stored

    async def _erase_at_tables(
        self, stored: StoredClass, lesson: Lesson, codes: set[str], id: int
    ) -> list[str]:
        """Returns those that cannot be read."""
        if lesson.kind == "homework":
            await self._tables.delete(replace(lesson, tables=dict.fromkeys(codes, id)))
            return []
        unreadable = []
        for code in codes:
            try:
                await self._rewrite(stored, code, id)
            except _Unreadable:
                unreadable.append(code)
        return unreadable

    async def _rewrite(self, stored: StoredClass, code: str, id: int) -> None:
        without = partial(entries_without, id, tr("Former pupil"))
        while True:
            changed, count = await self._read(stored, code, without)
            if not changed:
                return
            last = Entry(self._services.clock.now(), [Erased()])
            bodies = {number: encode_entry(entry) for number, entry in changed.items()}
            try:
                if await self._store.tables.rewrite(
                    code, bodies, count, encode_entry(last), last.at
                ):
                    return
            finally:
                # Even a write that seems to have failed may have been made.
                await self._rooms.forget(code, errors.rewritten())

    async def _erase_from_sheets(self, lesson: Lesson, id: int) -> None:
        documents, sheets = self._store.documents, answers_id(lesson)
        while old := await documents.get(ANSWERS, sheets):
            try:
                new = await asyncio.to_thread(answer_sheets.packed_without, old, id)
            except (zlib.error, msgspec.DecodeError):
                # The next report makes them again from the tables.
                await documents.discard(ANSWERS, sheets)
                return
            if new == old or await documents.swap(ANSWERS, sheets, old, new):
                return

    async def _read(
        self, stored: StoredClass, code: str, use: Callable[[Sequence[Entry]], _Result]
    ) -> tuple[_Result, int]:
        """What `use` makes of a table's entries, and their number. No room is taken up for it."""

        def work(bodies: list[bytes]) -> _Result:
            try:
                entries = [decode_entry(body) for body in bodies]
                setup = entries[0].facts[0] if entries else None
                # The code of a table that has gone may since have been given to a stranger's.
                is_own = isinstance(setup, Setup) and setup.class_id == stored.code
                return use(entries if is_own else [])
            except Exception:
                log.exception("Table %s cannot be read.", code)
                raise _Unreadable from None

        try:
            bodies = await self._store.tables.read(code) or []
        except Damaged:
            raise _Unreadable from None
        return await asyncio.to_thread(work, bodies), len(bodies)


def _without_tables_of(id: int, stored: StoredClass) -> StoredClass:
    lessons = []
    for lesson in stored.lessons:
        own = lesson.tables_open_to(id) if lesson.kind == "homework" else ()
        tables = {code: number for code, number in lesson.tables.items() if code not in own}
        moves = {pupil: number for pupil, number in lesson.moves.items() if pupil != id}
        lessons.append(replace(lesson, tables=tables, moves=moves))
    return replace(stored, lessons=tuple(lessons), erasures=stored.erasures + 1)
