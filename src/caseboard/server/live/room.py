"""A table in memory. Its changes go one at a time: decide, commit, apply, tell."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from functools import partial

import msgspec
from msgspec.structs import replace

from caseboard.quiz.question import Question
from caseboard.server import errors
from caseboard.server.clock import to_stored
from caseboard.server.jobs.replay_queue import Replies
from caseboard.server.live.broadcast import Broadcaster, Subscriber
from caseboard.server.live.class_keys import key_at, pass_on_new_keys
from caseboard.server.live.class_rulings import ClassRulings
from caseboard.server.live.presence import Presence, Stays
from caseboard.server.services import Services
from caseboard.store import Damaged, Unavailable
from caseboard.table import Context, Entry, Refusal, Table, Viewer, act, frame_for
from caseboard.table.commands import Act
from caseboard.table.entries import Erased, PackSnapshot, decode_entry, encode_entry
from caseboard.table.output.frames import attendance
from caseboard.table.play import questions, timers
from caseboard.table.protocol import Frame

Decision = Callable[[Table, Context], Entry | None]
"""Returns the entry to add, or None for no change, or raises Refusal. It may be asked again."""


def play(key: str | None, move: Act, table: Table, context: Context) -> Entry:
    """Given a key and a move, the Decision to play it, whether it came by HTTP or by socket."""
    return act(table, table.viewer(key), move, context)


class Room:
    def __init__(
        self,
        table: Table,
        services: Services,
        plan: Callable[["Room"], None],
        share_presence: Callable[["Room"], None],
    ) -> None:
        """`plan` is called when the table has changed or the room has closed."""
        self.code = table.setup.code
        self.table = table
        self.presence = Presence(services.clock)
        self.broadcaster = Broadcaster(table, services.limits)
        self.used_at = services.clock.monotonic()
        self.changed_elsewhere = False
        """Whether another server wrote its last entry."""
        self.closed: Refusal | None = None
        """Why it has left memory, once it has."""
        self.replays = Replies()
        """Parts of its case file, kept for their next reader."""
        self.rematch_lock = asyncio.Lock()
        self.is_pointed_to = False
        """For a lesson's next case: whether the last one is known to have been told of it."""
        self._services = services
        self._plan = plan
        self._share_presence = share_presence
        self._lock = asyncio.Lock()
        self._may_be_behind = False
        self._snapshot: PackSnapshot | None = None
        self._pack: Sequence[Question] = ()
        self._rulings = ClassRulings(table, services.stored_rulings)
        self._attendance = attendance(table, self.context())

    def context(self) -> Context:
        services = self._services
        now, own_bots = services.clock.monotonic(), services.config.own_bots
        away, rulings = self.presence.away, self._rulings.known
        return Context(now, services.rng, away, self._pack, own_bots, rulings)

    def frame(self, viewer: Viewer, since: int | None = None, *, shared: bool = False) -> Frame:
        """How things stand, with the log after its first `since` lines: by default, none of it."""
        since = self.table.log(viewer.seat).count if since is None else since
        return frame_for(self.table, viewer, self.context(), since, shared=shared)

    async def change(self, decision: Decision) -> None:
        """By the time that this returns, the entry is on disk and its frames are on their way."""
        async with self._lock:
            try:
                while not await self._attempt(decision):
                    pass
            except Unavailable:
                # Nobody is timed out for a move that could not be saved.
                timers.wake(self.table, self._services.clock.monotonic())
                raise

    async def refresh(self) -> None:
        """Make it as new as the store."""
        if self._services.store.shared or self._may_be_behind:
            async with self._lock:
                await self._catch_up()
        if self.table.setup.class_id and self.table.status == "over":
            async with self._lock:
                await self._read_rulings()

    async def reread(self) -> None:
        """Anything may have happened in the store, to the table or to its teacher's link."""
        with suppress(Refusal):
            async with self._lock:
                await self._catch_up()
                await self._read_rulings()
        for subscriber in self.broadcaster.subscribers:
            try:
                if subscriber.shown:
                    await key_at(self.table, subscriber.shown, self._services.stored_classes)
            except Refusal as refusal:
                subscriber.connection.refuse(refusal)

    async def hear_of_ruling(self) -> None:
        """The rulings of its class may have changed."""
        await self.change(questions.settle_appeal)

    async def hear_of(self, entries: int) -> None:
        """The store has this many entries, which may be more than are known here."""
        async with self._lock:
            if entries > self.table.entries:
                await self._catch_up()

    def enter(self, subscriber: Subscriber) -> None:
        self._require_open()
        self.broadcaster.add(subscriber)
        subscriber.connection.on_drained = partial(self._make_up_for_skipped_frames, subscriber)
        if subscriber.key:
            self.presence.note_socket(subscriber.key, connected=True)
            self._share_presence(self)
        if not self.review_presence():
            self.broadcaster.send_frames(self.context(), only=subscriber)

    def leave(self, subscriber: Subscriber) -> None:
        self.broadcaster.remove(subscriber)
        subscriber.connection.on_drained = None
        self.used_at = self._services.clock.monotonic()
        if subscriber.key and all(
            other.key != subscriber.key for other in self.broadcaster.subscribers
        ):
            self.presence.note_socket(subscriber.key, connected=False)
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
        before, self._attendance = self._attendance, attendance(self.table, self.context())
        if changed := self._attendance != before and not self.closed:
            self.broadcaster.send_frames(self.context())
        return changed

    def is_attended(self) -> bool:
        """Whether anyone is connected to it, by a socket or by a stream of requests."""
        here = (self.presence.away(key) == 0 for key in self.presence.own)
        return bool(self.broadcaster.subscribers) or any(here)

    def is_idle(self, now: float) -> bool:
        """Whether it may leave memory. The store will call it back for a distant timer."""
        seconds = self._services.limits.seconds_idle
        if self.broadcaster.subscribers or now < self.used_at + seconds or self._lock.locked():
            return False
        due = timers.due(self.table)
        return due is None or due > now + seconds

    def close(self, why: Refusal) -> None:
        self.closed = why
        self.replays.close()
        self._plan(self)
        self.broadcaster.dismiss(why)

    async def _attempt(self, decision: Decision) -> bool:
        """False if another server got in first, so that it must be decided again."""
        table, services = self.table, self._services
        self._require_open()
        if self._may_be_behind:
            await self._catch_up()
        if table.setup.pack != self._snapshot:
            await self._take_up_pack()
        await self._read_rulings()
        try:
            entry = decision(table, self.context())
        except Refusal:
            if services.store.shared and await self._catch_up():
                return False
            raise
        if entry is None:
            return True
        await self._rulings.pass_on(entry)
        if not await self._commit(entry):
            return False
        self.used_at, self.changed_elsewhere = entry.at, False
        self._apply(entry)
        self._plan(self)
        await pass_on_new_keys(table, entry, services.stored_classes)
        return True

    async def _commit(self, entry: Entry) -> bool:
        store, stored = self._services.store, to_stored(entry, self._services.clock)
        # Unless the append says that it won, only the store knows what the log now holds.
        self._may_be_behind = True
        won = await store.appender.append(
            self.code, self.table.entries, encode_entry(stored), stored.at
        )
        self._may_be_behind = not won
        return won

    async def _catch_up(self) -> bool:
        """Whether there was anything new."""
        try:
            bodies = await self._services.store.tables.read(self.code, self.table.entries)
            # They count from when they are heard of, whatever their writer's clock said.
            now = self._services.clock.monotonic()
            entries = [replace(decode_entry(body), at=now) for body in bodies or ()]
        except (Damaged, msgspec.DecodeError, UnicodeError):
            self.close(errors.damaged())  # The next attempt to load it logs why.
            raise errors.damaged() from None
        if bodies is None:
            self.close(errors.no_table())
        elif any(isinstance(fact, Erased) for entry in entries for fact in entry.facts):
            self.close(errors.rewritten())  # What it holds is no longer what is stored.
        self._require_open()
        self._may_be_behind = False
        for entry in entries:
            self._apply(entry)
        if entries:
            self.changed_elsewhere = self._services.store.shared
            self._plan(self)
        return bool(entries)

    def _apply(self, entry: Entry) -> None:
        try:
            self.table.apply(entry)
        except Exception:
            # Half an entry is in it, so it must be read afresh.
            self.close(errors.unavailable())
            raise
        context = self.context()
        self._attendance = attendance(self.table, context)
        self.broadcaster.send_frames(context, entry)

    def _make_up_for_skipped_frames(self, subscriber: Subscriber) -> None:
        if subscriber.is_behind:
            self.broadcaster.send_frames(self.context(), only=subscriber)

    async def _take_up_pack(self) -> None:
        snapshot, now = self.table.setup.pack, self._services.clock.now()
        self._pack = (
            await self._services.pack_snapshots.questions(snapshot.id, now) if snapshot else ()
        )
        self._snapshot = snapshot

    async def _read_rulings(self) -> None:
        """A finished game's frame shows a pupil their marks. Nobody else hears of a change."""
        if (seats := await self._rulings.read()) and self.table.status == "over":
            keys = {self.table.seats[seat].key for seat in seats} - {None}
            for subscriber in self.broadcaster.subscribers:
                if subscriber.key in keys:
                    self.broadcaster.send_frames(self.context(), only=subscriber)

    def _require_open(self) -> None:
        if self.closed:
            raise copy(self.closed)
