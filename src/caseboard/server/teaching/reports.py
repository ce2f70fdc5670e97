"""Reports on one lesson or many. A lesson that is past is read from its stored answer sheets."""

import asyncio
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

import msgspec

from caseboard.server import errors
from caseboard.server.services import Services
from caseboard.server.stored.classes import Lesson, StoredClass
from caseboard.server.stored.formats import ANSWERS, PACK_SNAPSHOT
from caseboard.server.teaching import pack_operations
from caseboard.server.teaching.class_tables import ClassTables
from caseboard.server.teaching.classes import answers_id
from caseboard.server.teaching.packs import Packs
from caseboard.store.charges import Charge
from caseboard.table import Refusal
from caseboard.table.classroom.reports import answer_sheets, report
from caseboard.table.classroom.reports.answer_sheets import LessonSheets
from caseboard.table.classroom.reports.report import Report
from caseboard.table.marks import Rulings

_Result = TypeVar("_Result")

BYTES_FOR_A_THREAD = 64 * 1024
"""Of stored sheets: a few lessons. A report on more is made in another process."""


class Reports:
    def __init__(self, tables: ClassTables, packs: Packs, services: Services) -> None:
        self._tables = tables
        self._packs = packs
        self._services = services

    async def of_lesson(self, stored: StoredClass, lesson: Lesson) -> Report:
        return await self.read(stored, [lesson], _whole)

    async def read(
        self, stored: StoredClass, lessons: Sequence[Lesson], use: Callable[[Report], _Result]
    ) -> _Result:
        """`use` runs beside the making of the report, so only its result comes to the loop."""
        sheets = [await self._sheets(stored, lesson) for lesson in lessons]
        names = {pupil.id: pupil.name for pupil in stored.roster.pupils}
        rulings = await self._services.stored_rulings.get(stored.code)
        work = partial(_use_report, sheets, names, rulings, use)
        if sum(len(each) for each in sheets if isinstance(each, bytes)) > BYTES_FOR_A_THREAD:
            return await self._packs.file_jobs.do_aside(work)
        return await asyncio.to_thread(work)

    async def save_missed(
        self, stored: StoredClass, lessons: Sequence[Lesson], token: str, charge: Charge
    ) -> None:
        """As the pack with this token."""
        if not (missed := await self.read(stored, lessons, report.missed_in)):
            raise Refusal("no_change", "No question has been missed.")
        found = pack_operations.built_in_among(missed)
        for id in dict.fromkeys(each.setup.pack.id for each in lessons if each.setup.pack):
            if body := await self._services.store.documents.get(PACK_SNAPSHOT, id):
                found |= await self._packs.file_jobs.do(pack_operations.among, body, missed)
        packs = {each.setup.pack.title if each.setup.pack else "" for each in lessons}
        source = (len(packs) == 1 and packs.pop()) or stored.title
        questions = [found[asked] for asked in missed if asked in found]
        await self._packs.save(pack_operations.request_for_missed(source, questions), token, charge)

    async def store_past(self, stored: StoredClass) -> None:
        """Ahead of the first report that needs them."""
        for lesson in stored.lessons:
            if self._is_past(stored, lesson):
                await self._sheets(stored, lesson)

    async def _sheets(self, stored: StoredClass, lesson: Lesson) -> LessonSheets | bytes:
        services, id, is_past = self._services, answers_id(lesson), self._is_past(stored, lesson)
        if is_past and (body := await services.store.documents.get(ANSWERS, id)):
            return body
        sheets, is_final = LessonSheets(lesson.number, []), is_past
        for code, number in lesson.tables.items():
            if room := await self._tables.room(lesson, code):
                sheets.tables.append(answer_sheets.sheet_of(room.table, number))
            is_final &= room is not None and room.table.status != "playing"
        if not is_final:
            return sheets
        body = await asyncio.to_thread(answer_sheets.packed, sheets)
        with suppress(Refusal):
            now = services.clock.now()
            await services.stored_classes.add_part(stored.code, ANSWERS, id, body, now)
            if (await services.stored_classes.get(stored.code)).erasures != stored.erasures:
                # They may hold a pupil who has gone.
                await services.store.documents.delete(ANSWERS, id)
        return body

    def _is_past(self, stored: StoredClass, lesson: Lesson) -> bool:
        """The present lesson is not, even once it is over, since it can be started again."""
        return lesson is not stored.present and not lesson.is_open(self._services.clock.now())


def _use_report(
    sheets: list[LessonSheets | bytes],
    names: dict[int, str],
    rulings: Rulings,
    use: Callable[[Report], _Result],
) -> _Result:
    try:
        lessons = [answer_sheets.unpacked(s) if isinstance(s, bytes) else s for s in sheets]
    except (zlib.error, msgspec.DecodeError):
        raise errors.damaged_copy() from None
    return use(report.report_on(lessons, names, rulings))


def _whole(made: Report) -> Report:
    return made
