"""A class's life: opening it, adding its lessons and homework, keeping it and deleting it."""

from contextlib import suppress
from functools import partial

from msgspec.json import encode
from msgspec.structs import replace

from caseboard.i18n import tr
from caseboard.server.clock import DAY
from caseboard.server.services import Services
from caseboard.server.stored.classes import (
    CLASS_FORMAT,
    CODE_LENGTH,
    Lesson,
    StoredClass,
    no_class,
)
from caseboard.server.stored.formats import ANSWERS, CLASS, PACK_SNAPSHOT, RULINGS
from caseboard.server.teaching import class_upgrade, pack_operations
from caseboard.server.teaching.class_tables import ClassTables
from caseboard.server.teaching.lessons import Lessons
from caseboard.server.teaching.messages import LessonPlan, NewClass, NewLesson, PackChoice
from caseboard.server.teaching.packs import Packs
from caseboard.store.charges import Charge
from caseboard.table import Refusal
from caseboard.table.classroom import lesson as lesson_tables
from caseboard.table.classroom import timed_lesson
from caseboard.table.classroom.roster import Roster
from caseboard.table.entries import Setup
from caseboard.table.play.question_picker import set_size
from caseboard.table.protocol import Curriculum
from caseboard.table.seats import keys, lobby

LESSON_ID_LENGTH = 12
MOST_DAYS_FOR_HOMEWORK = 100
SECONDS_BETWEEN_NOTES = 600
"""How often it is stored that the teacher has the class open."""


class Classes:
    def __init__(
        self, tables: ClassTables, lessons: Lessons, packs: Packs, services: Services
    ) -> None:
        self._tables = tables
        self._lessons = lessons
        self._packs = packs
        self._services = services
        self._store = services.store
        self._documents = services.stored_classes

    async def open(self, wanted: NewClass, choice: PackChoice, teacher: str, charge: Charge) -> str:
        """The code of the teacher's class. If it is refused, nothing is left of it."""
        title = pack_operations.checked_title(tr("Class") if wanted.title is None else wanted.title)
        roster = Roster().with_names(wanted.names) if wanted.names else Roster()
        if await self._store.documents.count(CLASS) >= self._services.limits.classes:
            raise Refusal("too_many", "This server has as many classes as it can keep.")
        setup, now = await self._setup(wanted, wanted.tables, choice, teacher, charge), self._now()
        code = keys.code_from(teacher, CODE_LENGTH)
        while True:
            first = Lesson(replace(setup, class_id=code), opened=now, minutes=wanted.minutes)
            stored = StoredClass(CLASS_FORMAT, code, title, teacher, (first,), roster, now)
            if await self._add(stored, charge):
                break
            if await self._is_taught_by(code, teacher):
                # The request is a repeat, and the class may be in use by now.
                await self._lessons.open_tables((await self.get(code)).lesson(1), wanted.tables)
                return code
            code = keys.code_from(teacher + code, CODE_LENGTH)
        try:
            await self._lessons.open_tables(first, wanted.tables)
        except Refusal:
            await self.delete(stored)
            raise
        return code

    async def add_lesson(
        self, stored: StoredClass, wanted: NewLesson, choice: PackChoice, token: str
    ) -> Lesson:
        """A lesson ends the one before it. A repeated request has the same `token`."""
        id, most = keys.code_from(token, LESSON_ID_LENGTH), self._services.limits.lessons_per_class

        def add(latest: StoredClass) -> StoredClass:
            if latest.deleting:
                raise no_class()
            if any(lesson.id == id for lesson in latest.lessons):
                return latest
            if (number := len(latest.lessons) + 1) > most:
                raise Refusal(
                    "too_many",
                    "A class can have up to {most, plural, one {# lesson or homework} "
                    "other {# lessons and homeworks}}. Open another.",
                    most=most,
                )
            own = replace(setup, class_id=latest.code, lesson=number, due=wanted.due)
            new = Lesson(own, id, self._now(), minutes=wanted.minutes)
            return replace(latest, lessons=(*latest.lessons, new), attended=self._now())

        if wanted.due is not None:
            self._require_good_due_date(wanted.due)
        charge = await self._services.shares.of_class(stored.code)
        setup = await self._setup(wanted, wanted.tables, choice, stored.teacher, charge)
        try:
            stored = await self._documents.amend(stored.code, add, charged=True)
        except Refusal as refusal:
            if setup.pack and refusal.code == "no_table":
                await self._store.documents.delete(PACK_SNAPSHOT, setup.pack.id)
            raise
        lesson = next(lesson for lesson in stored.lessons if lesson.id == id)
        if lesson is stored.present:
            for earlier in stored.lessons[: lesson.number - 1]:
                if earlier.kind == "lesson" and not earlier.over:
                    await self._lessons.order(stored.code, earlier.number, "end")
            await self._lessons.open_tables(lesson, wanted.tables)
        return lesson

    async def get(self, code: str) -> StoredClass:
        stored = await self._documents.get(code)
        if stored.pupils_in_tables:
            return await class_upgrade.with_roster(stored, self._tables, self._documents)
        return stored

    async def keep(self, stored: StoredClass) -> None:
        """Note that its teacher has it open, which puts off its expiry."""
        if abs((now := self._now()) - stored.attended) > SECONDS_BETWEEN_NOTES:
            await self._store.documents.touch(CLASS, stored.code, now)
            await self._documents.amend(stored.code, partial(replace, attended=now))

    async def delete(self, stored: StoredClass) -> None:
        """Its own document goes last, so a deletion that is cut short can be asked for again."""
        with suppress(Refusal):
            stored = await self._documents.amend(stored.code, partial(replace, deleting=True))
        for lesson in stored.lessons:
            await self._tables.delete(lesson)
        for kind, id in parts_of(stored):
            await self._store.documents.discard(kind, id)
        await self._store.documents.delete(CLASS, stored.code)

    async def _add(self, stored: StoredClass, charge: Charge) -> bool:
        try:
            return await self._store.documents.add(
                CLASS, stored.code, encode(stored), self._now(), None, charge
            )
        except Refusal:
            if pack := stored.present.setup.pack:
                await self._store.documents.discard(PACK_SNAPSHOT, pack.id)
            raise

    async def _setup(
        self, wanted: LessonPlan, tables: int, choice: PackChoice, teacher: str, charge: Charge
    ) -> Setup:
        if tables > (most := self._services.limits.tables_per_class):
            raise Refusal(
                "bad_option",
                "A class can have up to {most, plural, one {# table} other {# tables}}.",
                most=most,
            )
        asks = lobby.has_questions(wanted.game)
        if not asks and wanted.pack and (wanted.pack.token or wanted.pack.servers):
            raise lobby.no_questions()
        options = wanted.options
        if wanted.minutes:
            options = timed_lesson.short_options(wanted.game, options)
        setup = lobby.new_setup(
            wanted.game,
            teacher,
            options=options,
            settings=wanted.settings,
            curriculum=wanted.curriculum,
        )
        if asks and wanted.minutes:
            seed = self._services.rng.getrandbits(32)
            setup = replace(setup, question_count=set_size(wanted.minutes), question_seed=seed)
        lesson_tables.require_good_options(setup)
        has_pack = asks and (choice.token is not None or choice.servers)
        # A trial table, so that what is wrong is refused before anything is stored.
        trial = replace(setup.curriculum, built_in=setup.curriculum.built_in or has_pack)
        lesson_tables.open_table(replace(setup, curriculum=trial), 0, "")
        if has_pack:
            pack = await self._packs.snapshot(choice, charge, owner=teacher)
            curriculum = wanted.curriculum or Curriculum(built_in=False)
            setup = replace(setup, pack=pack, curriculum=curriculum)
        return setup

    def _require_good_due_date(self, due: float) -> None:
        if not self._now() < due <= self._now() + MOST_DAYS_FOR_HOMEWORK * DAY:
            raise Refusal(
                "bad_option",
                "Homework must be due within the next {most, plural, one {day} other {# days}}.",
                most=MOST_DAYS_FOR_HOMEWORK,
            )

    async def _is_taught_by(self, code: str, teacher: str) -> bool:
        with suppress(Refusal):
            return (await self._documents.get(code)).teacher == teacher
        return False

    def _now(self) -> float:
        return self._services.clock.now()


def answers_id(lesson: Lesson) -> str:
    return f"{lesson.setup.class_id}-{lesson.number}"


def parts_of(stored: StoredClass) -> set[tuple[str, str]]:
    """The kind and id of each other document that it may have."""
    packs = {(PACK_SNAPSHOT, each.setup.pack.id) for each in stored.lessons if each.setup.pack}
    answers = {(ANSWERS, answers_id(lesson)) for lesson in stored.lessons}
    return {(RULINGS, stored.code), *packs, *answers}
