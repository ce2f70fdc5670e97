"""Each second: loading the tables that are due, and clearing away what is idle or old."""

from math import inf

from caseboard.server import errors
from caseboard.server.clock import DAY, Alarm
from caseboard.server.live.registry import RoomRegistry
from caseboard.server.live.scheduler import SECONDS_SECOND_IN_LINE, is_past_due_date
from caseboard.server.maintenance.expiry import Expiry
from caseboard.server.maintenance.lesson_timer import LessonTimer
from caseboard.server.services import Services
from caseboard.server.teaching.classes import Classes
from caseboard.server.teaching.lessons import Lessons
from caseboard.store import Damaged, Reminder, Unavailable
from caseboard.table import Refusal
from caseboard.table.classroom import homework
from caseboard.table.play import lesson_clock, timers

SECONDS_BETWEEN_TICKS = 1
SECONDS_QUIET = 3
"""Every entry leaves its table due. Most are soon followed by another, and need no looking at."""
SECONDS_OF_A_JUMP = 2
"""The system's clock was set, or the machine slept, if it gains or loses this much in a round."""


class Maintenance:
    def __init__(
        self, rooms: RoomRegistry, classes: Classes, lessons: Lessons, services: Services
    ) -> None:
        self._lesson_timer = LessonTimer(rooms, lessons, services)
        self._rooms = rooms
        self._expiry = Expiry(rooms, classes, services)
        self._services = services
        self._alarm: Alarm | None = None
        self._checking_store = False
        self._offset = inf
        """The clock's, at the last round. It may have been set back before the server started."""

    def start(self) -> None:
        self._services.store.notices.listen(self._rooms.other_servers)
        self._tick()

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        for code in list(self._rooms.held):
            self._rooms.release(code, errors.unavailable())

    def _tick(self) -> None:
        """What needs the store is done aside, so that the rest goes on while it is away."""
        services, now = self._services, self._services.clock.monotonic()
        self._alarm = services.clock.call_at(now + SECONDS_BETWEEN_TICKS, self._tick)
        self._rooms.other_servers.send_heartbeat(now)
        self._lesson_timer.tick()
        for room in list(self._rooms.held.values()):
            if room.closed or room.is_idle(now):
                self._rooms.release(room.code, room.closed or errors.unavailable())
            elif is_past_due_date(room, services.clock.now()):
                services.spawn(room.change(homework.close))
            elif room.broadcaster.subscribers:
                room.review_presence()
        if not self._checking_store:
            self._checking_store = True
            services.spawn(self._check_store())

    async def _check_store(self) -> None:
        services, store = self._services, self._services.store
        try:
            await self._follow_the_clock()
            await store.notices.follow(self._rooms.reread)
            now = services.clock.now()
            overdue = await store.reminders.overdue(now - SECONDS_QUIET)
            corrected = [await self._look_at(reminder, now) for reminder in overdue]
            await store.reminders.set(list(set(corrected) - set(overdue)))
            self._expiry.run_if_due()
            await store.eraser.erase_deleted()
        finally:
            self._checking_store = False

    async def _follow_the_clock(self) -> None:
        """Tables that wait in the store go by the system's clock, so its jumps are made up for."""
        services, before = self._services, self._offset
        self._offset = services.clock.offset()
        if self._offset > before + SECONDS_OF_A_JUMP:
            services.awake_since = services.clock.monotonic()
        elif self._offset < before - SECONDS_OF_A_JUMP:
            try:
                await services.store.reminders.bring_forward(services.clock.now())
            except Unavailable as error:
                services.complain(error)
                if not isinstance(error, Damaged):
                    self._offset = before

    async def _look_at(self, reminder: Reminder, now: float) -> Reminder:
        """Have the table in memory, where the scheduler takes over, and say when it is due."""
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
        times = timers.due(room.table), lesson_clock.bell(room.table)
        due = min((time for time in times if time is not None), default=None)
        return Reminder(room.code, room.table.entries, None if due is None else due + self._offset)
