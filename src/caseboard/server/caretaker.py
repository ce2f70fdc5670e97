"""The server's rounds: calling tables back for their chores, and clearing away what is old."""

from caseboard.server import documents, refusals
from caseboard.server.classes import Classes
from caseboard.server.clock import Alarm
from caseboard.server.rooms import Rooms
from caseboard.server.services import Services
from caseboard.server.steward import SECONDS_SECOND_IN_LINE
from caseboard.store import Reminder
from caseboard.table import Refusal, chores

SECONDS_BETWEEN_ROUNDS = 1
SECONDS_QUIET = 3
"""Every entry leaves its table due. Most are soon followed by another, and need no looking at."""
SECONDS_BETWEEN_CLEAR_OUTS = 600
DAY = 24 * 3600
LEAST_DAYS_FOR_DOCUMENTS = 400
"""A teacher's pack must last until the same lesson next year."""
DAYS_BEYOND_TABLES = 32
"""A turn timer may keep an unused table for up to 30 days more, and it needs its edition."""


class Caretaker:
    def __init__(self, rooms: Rooms, classes: Classes, services: Services) -> None:
        self._rooms = rooms
        self._classes = classes
        self._services = services
        self._alarm: Alarm | None = None
        self._seeing_to_overdue = False
        self._next_clear_out = 0.0

    def start(self) -> None:
        self._services.store.listen(self._rooms.peers)
        self._do_round()

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        for code in list(self._rooms.held):
            self._rooms.release(code, refusals.unavailable())

    def _do_round(self) -> None:
        """What needs the store is done aside, so that the rest goes on while it is away."""
        services, now = self._services, self._services.clock.now()
        self._alarm = services.clock.call_at(now + SECONDS_BETWEEN_ROUNDS, self._do_round)
        self._rooms.peers.call_the_roll(now)
        for room in list(self._rooms.held.values()):
            if room.closed or room.is_idle(now):
                self._rooms.release(room.code, room.closed or refusals.unavailable())
            elif room.audience.watchers:
                room.audience.drop_stalled(now)
                room.review_presence()
        if not self._seeing_to_overdue:
            self._seeing_to_overdue = True
            services.spawn(self._see_to_store(now))

    async def _see_to_store(self, now: float) -> None:
        try:
            overdue = await self._services.store.overdue(now - SECONDS_QUIET)
            corrected = [await self._look_at(reminder, now) for reminder in overdue]
            await self._services.store.remind(list(set(corrected) - set(overdue)))
            if now >= self._next_clear_out:
                self._next_clear_out = now + SECONDS_BETWEEN_CLEAR_OUTS
                self._services.spawn(self._clear_out(now))
        finally:
            self._seeing_to_overdue = False

    async def _look_at(self, reminder: Reminder, now: float) -> Reminder:
        """Have the table in memory, where its steward takes over, and say when it is really due."""
        room = self._rooms.held.get(reminder.code)
        late = now - SECONDS_QUIET - (reminder.due or 0)
        if room is None and self._services.store.shared and late < SECONDS_SECOND_IN_LINE:
            return reminder
        try:
            if room is None or room.table.entries < reminder.entries:
                room = await self._rooms.get(reminder.code)
        except Refusal as refusal:
            # A damaged table has no clock to run, and one that stayed due would never expire.
            return reminder._replace(due=None if refusal.code == "damaged" else now + DAY)
        return Reminder(room.code, room.table.entries, chores.due(room.table))

    async def _clear_out(self, now: float) -> None:
        self._rooms.stored = await self._services.store.count_tables()
        await self._keep_what_is_in_use(now)
        if days := self._services.config.keep_days:
            await self._expire_documents(now, days + DAYS_BEYOND_TABLES)
            await self._expire_tables(now - days * DAY)

    async def _keep_what_is_in_use(self, now: float) -> None:
        setups = [room.table.setup for room in self._rooms.held.values()]
        used = {(documents.EDITION, setup.pack.id) for setup in setups if setup.pack}
        used |= {(documents.CLASS, setup.class_id) for setup in setups if setup.class_id}
        for kind, id in used:
            await self._services.store.touch(kind, id, now)

    async def _expire_documents(self, now: float, days: float) -> None:
        store = self._services.store
        for kind in (documents.CLASS, documents.EDITION):
            await store.expire_documents(now - days * DAY, kind)
        await store.expire_documents(now - max(days, LEAST_DAYS_FOR_DOCUMENTS) * DAY)

    async def _expire_tables(self, before: float) -> None:
        in_classes = await self._classes.table_codes()
        for code in await self._services.store.expire_tables(before, sparing=in_classes):
            self._rooms.stored -= 1
            self._rooms.release(code, refusals.no_table())
