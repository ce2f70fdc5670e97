"""What all the rooms of one server share."""

import asyncio
import logging
from collections.abc import Coroutine
from math import inf
from random import Random, SystemRandom
from typing import Any, TypeVar

from caseboard.server.clock import Clock
from caseboard.server.config import Config
from caseboard.server.jobs.bot_runner import BotRunner
from caseboard.server.metrics import Metrics
from caseboard.server.stored.classes import StoredClasses
from caseboard.server.stored.pack_snapshots import PackSnapshots
from caseboard.server.stored.rulings import StoredRulings
from caseboard.server.stored.shares import Shares
from caseboard.store import Damaged, Store, Unavailable
from caseboard.table import Refusal

_Result = TypeVar("_Result")

log = logging.getLogger("caseboard.server")

SECONDS_BETWEEN_COMPLAINTS = 30
SECONDS_BETWEEN_PROBES = 1


class Services:
    def __init__(self, config: Config, store: Store, clock: Clock) -> None:
        self.config = config
        self.limits = config.limits
        self.store = store
        self.clock = clock
        self.rng: Random = SystemRandom()
        self.awake_since = clock.monotonic()
        """When the server started, or its machine last woke or had its clock set ahead."""
        self.metrics = Metrics()
        store.appender.on_commit = self.metrics.note_commit
        self.shares = Shares(store.inventory, config.limits)
        self.pack_snapshots = PackSnapshots(store.documents)
        self.stored_classes = StoredClasses(store.documents, self.shares)
        most = config.limits.rulings_per_class
        self.stored_rulings = StoredRulings(store, self.stored_classes, clock, most)
        self.bots = BotRunner(config.limits.seconds_to_think)
        self.tasks: set[asyncio.Task[Any]] = set()
        self._complained_at = -inf
        self._writable_until = -inf
        self._probe: asyncio.Task[None] | None = None

    def spawn(self, work: Coroutine[Any, Any, _Result]) -> asyncio.Task[_Result]:
        """Run it in the background, until it ends or the server stops."""
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    async def check_store(self) -> None:
        """Raise Unavailable unless it can be read and written. Callers share each trial write."""
        await self.store.ping()
        if (now := self.clock.monotonic()) >= self._writable_until:
            if self._probe is None or self._probe.done():
                self._probe = self.spawn(self.store.probe())
            await asyncio.shield(self._probe)
            self._writable_until = now + SECONDS_BETWEEN_PROBES

    def complain(self, error: Unavailable) -> None:
        """Log that the store is failing, without filling a disk that may be full already."""
        self._writable_until = -inf
        if (now := self.clock.monotonic()) >= self._complained_at + SECONDS_BETWEEN_COMPLAINTS:
            self._complained_at = now
            if isinstance(error, Damaged):
                log.error("A part of the database is damaged. Restore a backup: %s", error)
            else:
                log.error("The database is failing, so play waits for it: %s", error)

    async def stop(self) -> None:
        while self.tasks:
            for task in self.tasks:
                task.cancel()
            await asyncio.wait(self.tasks)
        await self.store.close()

    def _reap(self, task: asyncio.Task[Any]) -> None:
        self.tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Unavailable):
            self.complain(error)
        elif error and not isinstance(error, Refusal):
            log.error("Work in the background failed.", exc_info=error)
