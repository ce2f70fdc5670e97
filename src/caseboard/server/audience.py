"""The open sockets of one table, and what each has been sent."""

import asyncio
from collections.abc import Callable

from caseboard.server.frame_encoder import FrameEncoder, encode
from caseboard.server.messages import Refused
from caseboard.server.refusals import status_of
from caseboard.server.services import Services
from caseboard.server.wire import Wire
from caseboard.table import Entry, Refusal, Scene, Table, Viewer
from caseboard.table.frames import Moment


def turn_away(wire: Wire, refusal: Refusal) -> None:
    """Say why, and close with 4000 plus the refusal's HTTP status."""
    wire.say(encode(Refused(refusal.code, refusal.message)))
    wire.hang_up(4000 + status_of(refusal))


class Watcher:
    __slots__ = ("behind_since", "cursor", "key", "wire")

    def __init__(self, wire: Wire, key: str | None) -> None:
        self.wire = wire
        self.key = key
        self.cursor: int | None = None
        """How much of its log it has been sent. None before its first frame."""
        self.behind_since: float | None = None
        """When it first missed a frame. It is owed the newest one, and no other is kept."""


class Audience:
    def __init__(self, table: Table, scene: Callable[[], Scene], services: Services) -> None:
        self._table = table
        self._call_soon = asyncio.get_running_loop().call_soon
        self._now = services.clock.monotonic
        self._limits = services.limits
        self._encoder = FrameEncoder(services.scratch)
        self._scene = scene
        self.watchers: list[Watcher] = []

    def add(self, watcher: Watcher) -> None:
        alike = [other for other in self.watchers if other.key == watcher.key]
        if watcher.key is None and len(alike) >= self._limits.spectators_per_table:
            raise Refusal("too_many", "This table has as many spectators as it can take.")
        if watcher.key is not None and len(alike) >= self._limits.sockets_per_token:
            # The oldest gives way, as it is most likely a phone's from before it slept.
            turn_away(alike[0].wire, Refusal("too_many", "This seat is open in too many tabs."))
            self.remove(alike[0])
        self.watchers.append(watcher)
        watcher.wire.on_drained = lambda: self._make_up(watcher)

    def remove(self, watcher: Watcher) -> None:
        self.watchers = [other for other in self.watchers if other is not watcher]
        watcher.wire.on_drained = None

    def tell(self, entry: Entry | None = None, only: Watcher | None = None) -> None:
        """Send a frame to each watcher whom the entry concerns."""
        if not self.watchers:
            return
        table, now = self._table, self._now()
        moment = Moment(table, self._scene())
        made: dict[tuple[Viewer, int | None], bytes] = {}
        for watcher in [only] if only else self.watchers:
            try:
                viewer = table.viewer(watcher.key)
            except Refusal as refusal:
                turn_away(watcher.wire, refusal)
                continue
            if entry and not entry.concerns(viewer.seat):
                continue
            if watcher.wire.is_backed_up:
                watcher.behind_since = watcher.behind_since or now
                continue
            need = viewer, watcher.cursor
            if (text := made.get(need)) is None:
                text = made[need] = self._encoder.encode(moment.frame_for(viewer, watcher.cursor))
            watcher.cursor, watcher.behind_since = table.log(viewer.seat).count, None
            watcher.wire.say(text)

    def tell_soon(self, entry: Entry) -> None:
        """At the event loop's next turn, which is before any other entry can have been stored.

        Applying all the moves of a commit and then making all their frames is quicker than
        going to and fro, as the same code stays in the processor's caches.
        """
        if self.watchers:
            self._call_soon(self.tell, entry)

    def drop_stalled(self, now: float) -> None:
        for watcher in self.watchers:
            if watcher.behind_since and now - watcher.behind_since > self._limits.seconds_stalled:
                watcher.wire.hang_up(1013)

    def dismiss(self, refusal: Refusal) -> None:
        for watcher in self.watchers:
            turn_away(watcher.wire, refusal)

    def _make_up(self, watcher: Watcher) -> None:
        if watcher.behind_since:
            self.tell(only=watcher)
