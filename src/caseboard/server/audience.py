"""The open sockets of one table, and what each has been sent."""

from collections.abc import Callable

import msgspec

from caseboard.server.limits import Limits
from caseboard.server.messages import Refused
from caseboard.server.refusals import status_of
from caseboard.server.wire import Wire
from caseboard.table import Entry, Refusal, Scene, Table, Viewer
from caseboard.table.frames import Moment

encode = msgspec.json.Encoder().encode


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
    def __init__(self, table: Table, scene: Callable[[], Scene], limits: Limits) -> None:
        self._table = table
        self._scene = scene
        self._limits = limits
        self.watchers: list[Watcher] = []

    def add(self, watcher: Watcher) -> None:
        alike = [other for other in self.watchers if other.key == watcher.key]
        if watcher.key is None and len(alike) >= self._limits.spectators_per_table:
            raise Refusal("too_many", "This table has as many spectators as it can take.")
        if watcher.key is not None and len(alike) >= self._limits.sockets_per_token:
            # The oldest gives way, as it is most likely a phone's from before it slept.
            turn_away(alike[0].wire, Refusal("too_many", "This seat is open in too many tabs."))
        self.watchers.append(watcher)
        watcher.wire.on_drained = lambda: self._make_up(watcher)

    def remove(self, watcher: Watcher) -> None:
        self.watchers = [other for other in self.watchers if other is not watcher]
        watcher.wire.on_drained = None

    def tell(self, entry: Entry | None = None, only: Watcher | None = None) -> None:
        """Send a frame to each watcher whom the entry concerns."""
        table, scene = self._table, self._scene()
        moment = Moment(table, scene)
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
                watcher.behind_since = watcher.behind_since or scene.now
                continue
            need = viewer, watcher.cursor
            if (text := made.get(need)) is None:
                text = made[need] = encode(moment.frame_for(viewer, watcher.cursor))
            watcher.cursor, watcher.behind_since = table.log(viewer.seat).count, None
            watcher.wire.say(text)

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
