"""Deleting the tables, classes and packs that have gone unused for long enough."""

from collections import deque
from math import inf

from caseboard.server import errors
from caseboard.server.clock import DAY
from caseboard.server.live.registry import RoomRegistry
from caseboard.server.maintenance.class_expiry import expire_classes
from caseboard.server.services import Services
from caseboard.server.stored.formats import CLASS, PACK_SNAPSHOT
from caseboard.server.stored.retention import Retention
from caseboard.server.teaching.classes import Classes

SECONDS_BETWEEN_RUNS = 600
SECONDS_OF_GRACE = 3600
"""A clock that jumps ahead is believed after this long. A wrong one is most often mended sooner."""


class Expiry:
    def __init__(self, rooms: RoomRegistry, classes: Classes, services: Services) -> None:
        self._rooms = rooms
        self._classes = classes
        self._services = services
        self._next_run = -inf
        self._offsets: deque[tuple[float, float]] = deque()
        """The clock's offset at each run, back to the last one before the time of grace."""

    def run_if_due(self) -> None:
        if (now := self._services.clock.monotonic()) >= self._next_run:
            self._next_run = now + SECONDS_BETWEEN_RUNS
            self._services.spawn(self._run())

    async def _run(self) -> None:
        services, is_first = self._services, not self._offsets
        self._rooms.stored = await services.store.tables.count()
        now = await self._believed_time()
        await self._keep_what_is_in_use()
        if days := Retention.of(services.config.keep_days):
            of_classes = await expire_classes(self._classes, services, now, days)
            await services.store.documents.expire(now - days.packs * DAY)
            await self._expire_tables(now - days.tables * DAY, of_classes | set(self._attended()))
        await services.store.documents.sweep_attachments()
        # Just after a start, an empty server is no sign that nobody is about to play.
        await services.store.eraser.erase_deleted(at_length=not (is_first or self._rooms.held))

    async def _believed_time(self) -> float:
        """What the system's clock would say without its recent jumps ahead."""
        clock, offsets = self._services.clock, self._offsets
        if not offsets and (used := await self._services.store.tables.last_used()) is not None:
            # The time for which the server was off cannot be told from a jump.
            offsets.append((clock.monotonic(), used - clock.monotonic()))
        offsets.append((now := clock.monotonic(), clock.offset()))
        while len(offsets) > 1 and offsets[1][0] <= now - SECONDS_OF_GRACE:
            offsets.popleft()
        return now + min(each for _, each in offsets)

    async def _keep_what_is_in_use(self) -> None:
        store, now = self._services.store, self._services.clock.now()
        await store.tables.touch(self._attended(), now)
        setups = [room.table.setup for room in self._rooms.held.values()]
        used = {(PACK_SNAPSHOT, setup.pack.id) for setup in setups if setup.pack}
        used |= {(CLASS, setup.class_id) for setup in setups if setup.class_id}
        for kind, id in used:
            await store.documents.touch(kind, id, now)

    async def _expire_tables(self, before: float, spared: set[str]) -> None:
        for code in await self._services.store.tables.expire(before, sparing=spared):
            self._rooms.stored -= 1
            self._rooms.release(code, errors.no_table())

    def _attended(self) -> list[str]:
        return [code for code, room in self._rooms.held.items() if room.is_attended()]
