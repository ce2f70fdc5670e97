"""A table in memory. Its changes go one at a time: decide, commit, apply, tell."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from weakref import proxy

import msgspec
from msgspec.structs import replace

from caseboard.quiz.question import Question
from caseboard.server import refusals
from caseboard.server.audience import Audience, Watcher
from caseboard.server.clock import to_stored
from caseboard.server.lock import Lock
from caseboard.server.presence import Presence, Stays
from caseboard.server.services import Services
from caseboard.server.steward import Steward
from caseboard.store import Damaged, Unavailable
from caseboard.table import Entry, Refusal, Scene, Table, Viewer, act, chores, frame_for
from caseboard.table.commands import Act
from caseboard.table.facts import Edition, decode_entry, encode_entry
from caseboard.table.frames import attendance
from caseboard.table.protocol import Frame

Decision = Callable[[Table, Scene], Entry | None]
"""Returns the entry to add, or None for no change, or raises Refusal. It may be asked again."""
Finish = Callable[[Awaitable[None] | None], None]
"""Is given None if a change was made. Otherwise it must await the rest, as it would `change`."""


def play(key: str | None, move: Act, table: Table, scene: Scene) -> Entry:
    """Given a key and a move, the Decision to play it, whether it came by HTTP or by socket."""
    return act(table, table.viewer(key), move, scene)


class Room:
    def __init__(self, table: Table, services: Services, share: Callable[["Room"], None]) -> None:
        self.code = table.setup.code
        self.table = table
        self.presence = Presence(services.clock)
        self.steward = Steward(proxy(self), services)
        self.used_at = services.clock.monotonic()
        self.closed: Refusal | None = None
        """Why it has left memory, once it has."""
        self.rematch_lock = asyncio.Lock()
        self._services = services
        self._share_presence = share
        self._lock = Lock()
        self._may_be_behind = False
        self._edition: Edition | None = None
        self._pack: Sequence[Question] = ()
        self.audience = Audience(table, self.scene, services)
        self._take_attendance()

    def scene(self) -> Scene:
        return Scene(
            self._services.clock.monotonic(), self._services.rng, self.presence.away, self._pack
        )

    def frame(self, viewer: Viewer, since: int | None = None) -> Frame:
        """How things stand, with the log after its first `since` lines: by default, none of it."""
        since = self.table.log(viewer.seat).count if since is None else since
        return frame_for(self.table, viewer, self.scene(), since)

    async def change(self, decision: Decision) -> None:
        """By the time that this returns, the entry is on disk and its frames are on their way."""
        async with self._lock:
            try:
                while not await self._attempt(decision):
                    pass
            except Unavailable:
                self._give_time_back()
                raise

    def is_ready(self) -> bool:
        """Whether a change would have nothing to wait for."""
        waits = self._lock.is_taken or self._may_be_behind
        return not waits and self.table.setup.pack == self._edition

    def begin_change(self, decision: Decision, finish: Finish) -> None:
        """For a room that is ready: `change` by callbacks, which cost less than a task."""
        self._lock.take()
        self._services.store.appender.before_next_batch(partial(self._propose, decision, finish))

    async def refresh(self) -> None:
        """Make it fit to be shown: as new as the store, and with no look that should be over."""
        if self._services.store.shared or self._may_be_behind:
            async with self._lock:
                await self._catch_up()
        if self.steward.countdown_is_over():
            await self.change(self.steward.end_countdown)

    async def hear_of(self, entries: int) -> None:
        """The store has this many entries, which may be more than are known here."""
        async with self._lock:
            if entries > self.table.entries:
                await self._catch_up()

    def enter(self, watcher: Watcher) -> None:
        self._require_open()
        self.audience.add(watcher)
        if watcher.key:
            self.presence.note_socket(watcher.key, connected=True)
            self._share_presence(self)
        if not self.review_presence():
            self.audience.tell(only=watcher)

    def leave(self, watcher: Watcher) -> None:
        self.audience.remove(watcher)
        self.used_at = self._services.clock.monotonic()
        if watcher.key and all(other.key != watcher.key for other in self.audience.watchers):
            self.presence.note_socket(watcher.key, connected=False)
            self._share_presence(self)
            self.review_presence()

    def note_request(self, key: str) -> None:
        if self.presence.note_request(key):
            self._share_presence(self)
            self.review_presence()

    def note_elsewhere(self, server: str, stays: Stays) -> None:
        self.presence.elsewhere[server] = stays
        self.review_presence()

    def review_presence(self) -> bool:
        """Tell everyone if a player has come or gone, or the host now counts as gone."""
        before = self._attendance
        self._take_attendance()
        if changed := self._attendance != before and not self.closed:
            self.audience.tell()
        return changed

    def is_attended(self) -> bool:
        """Whether anyone is connected to it, by a socket or by a stream of requests."""
        here = (self.presence.away(key) == 0 for key in self.presence.own)
        return bool(self.audience.watchers) or any(here)

    def is_idle(self, now: float) -> bool:
        """Whether it may leave memory. The store will call it back for a distant chore."""
        seconds = self._services.limits.seconds_idle
        if self.audience.watchers or now < self.used_at + seconds or self._lock.is_taken:
            return False
        due = chores.due(self.table)
        return due is None or due > now + seconds

    def close(self, why: Refusal) -> None:
        self.closed = why
        self.steward.stop()
        self.audience.dismiss(why)

    async def _attempt(self, decision: Decision) -> bool:
        """False if another server got in first, so that it must be decided again."""
        table, services = self.table, self._services
        self._require_open()
        if self._may_be_behind:
            await self._catch_up()
        if table.setup.pack != self._edition:
            await self._take_up_pack()
        try:
            entry = decision(table, self.scene())
        except Refusal:
            if services.store.shared and await self._catch_up():
                return False
            raise
        if entry is None:
            return True
        if won := await self._append(entry):
            self._take_in(entry)
        return won

    def _propose(self, decision: Decision, finish: Finish) -> None:
        rest = None
        try:
            self._require_open()
            if entry := decision(self.table, self.scene()):
                verdict = self._append(entry)
                verdict.add_done_callback(partial(self._conclude, entry, decision, finish))
                return
        except Refusal:
            rest = self.change(decision)  # Another server may know better.
        except Exception as error:
            rest = _raise(error)
        self._lock.pass_on()
        finish(rest)

    def _conclude(
        self, entry: Entry, decision: Decision, finish: Finish, verdict: asyncio.Future[bool]
    ) -> None:
        rest = None
        try:
            if verdict.result():
                self._take_in(entry)
            else:
                rest = self.change(decision)
        except Exception as error:
            if isinstance(error, Unavailable):
                self._give_time_back()
            rest = _raise(error)
        self._lock.pass_on()
        finish(rest)

    def _append(self, entry: Entry) -> asyncio.Future[bool]:
        # Unless the append says that it won, only the store knows what the log now holds.
        self._may_be_behind = True
        stored = to_stored(entry, self._services.clock)
        body = encode_entry(stored)
        return self._services.store.append(self.code, self.table.entries, body, stored.at)

    def _take_in(self, entry: Entry) -> None:
        self._may_be_behind, self.used_at = False, entry.at
        self._apply(entry)
        self.audience.tell_soon(entry)
        self.steward.plan()

    def _give_time_back(self) -> None:
        """Nobody is timed out for a move that could not be saved."""
        chores.wake(self.table, self._services.clock.monotonic())

    async def _catch_up(self) -> bool:
        """Whether there was anything new."""
        try:
            bodies = await self._services.store.read(self.code, self.table.entries)
            # They count from when they are heard of, whatever their writer's clock said.
            now = self._services.clock.monotonic()
            entries = [replace(decode_entry(body), at=now) for body in bodies or ()]
        except (Damaged, msgspec.DecodeError, UnicodeError):
            self.close(refusals.damaged())  # The next attempt to load it logs why.
            raise refusals.damaged() from None
        if bodies is None:
            self.close(refusals.no_table())
        self._require_open()
        self._may_be_behind = False
        for entry in entries:
            self._apply(entry)
            self.audience.tell(entry)
        if entries:
            self.steward.plan(second_in_line=self._services.store.shared)
        return bool(entries)

    def _apply(self, entry: Entry) -> None:
        table, seats, setup = self.table, self.table.seats, self.table.setup
        try:
            table.apply(entry)
        except Exception:
            # Half an entry is in it, so it must be read afresh.
            self.close(refusals.unavailable())
            raise
        if table.seats is not seats or table.setup is not setup:
            self._take_attendance()

    async def _take_up_pack(self) -> None:
        edition, now = self.table.setup.pack, self._services.clock.now()
        self._pack = await self._services.editions.questions(edition.id, now) if edition else ()
        self._edition = edition

    def _take_attendance(self) -> None:
        self._attendance = attendance(self.table, self.scene())

    def _require_open(self) -> None:
        if self.closed:
            raise Refusal(self.closed.code, self.closed.message)


async def _raise(error: Exception) -> None:
    raise error
