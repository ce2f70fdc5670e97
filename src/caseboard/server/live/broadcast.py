"""The open sockets of one table, and what each has been sent."""

from collections import defaultdict
from dataclasses import dataclass

import msgspec

from caseboard.i18n import Language, use_language
from caseboard.server.limits import Limits
from caseboard.server.live.connection import Connection
from caseboard.table import Context, Entry, Refusal, Table, Viewer
from caseboard.table.output.frames import Frames


@dataclass(slots=True, eq=False)
class Subscriber:
    connection: Connection
    key: str | None
    shared: bool = False
    shown: str | None = None
    """The key of its token, which is not `key` for a teacher whose link was issued again."""
    cursor: int | None = None
    """How much of its log it has been sent. None before its first frame."""
    is_behind: bool = False
    """It has missed a frame. It is owed the newest one, and no other is kept."""


class Broadcaster:
    def __init__(self, table: Table, limits: Limits) -> None:
        self._table = table
        self._limits = limits
        self.subscribers: list[Subscriber] = []

    def add(self, subscriber: Subscriber) -> None:
        alike = [other for other in self.subscribers if other.key == subscriber.key]
        if subscriber.key is None and len(alike) >= self._limits.spectators_per_table:
            raise Refusal("too_many", "This table has as many spectators as it can take.")
        if subscriber.key is not None and len(alike) >= self._limits.sockets_per_token:
            # The oldest gives way, as it is most likely a phone's from before it slept.
            alike[0].connection.refuse(Refusal("too_many", "This seat is open in too many tabs."))
            self.remove(alike[0])
        self.subscribers.append(subscriber)

    def remove(self, subscriber: Subscriber) -> None:
        self.subscribers = [other for other in self.subscribers if other is not subscriber]

    def send_frames(
        self, context: Context, entry: Entry | None = None, only: Subscriber | None = None
    ) -> None:
        """Send a frame to each subscriber whom the entry concerns."""
        due: defaultdict[Language, list[tuple[Subscriber, Viewer]]] = defaultdict(list)
        for subscriber in [only] if only else self.subscribers:
            try:
                viewer = self._table.viewer(subscriber.key)
            except Refusal as refusal:
                subscriber.connection.refuse(refusal)
                continue
            if entry and not entry.concerns(viewer.seat):
                continue
            subscriber.is_behind = subscriber.connection.is_backed_up
            if not subscriber.is_behind:
                due[subscriber.connection.language].append((subscriber, viewer))
        for language, readers in due.items():
            with use_language(language):
                self._send(Frames(self._table, context), readers)

    def dismiss(self, refusal: Refusal) -> None:
        for subscriber in self.subscribers:
            subscriber.connection.refuse(refusal)

    def _send(self, frames: Frames, readers: list[tuple[Subscriber, Viewer]]) -> None:
        """Those who need the same frame, as spectators do, share it."""
        made: dict[tuple[Viewer, int | None, bool], bytes] = {}
        for subscriber, viewer in readers:
            cursor, shared = subscriber.cursor, subscriber.shared
            if (text := made.get(need := (viewer, cursor, shared))) is None:
                text = made[need] = msgspec.json.encode(frames.make(viewer, cursor, shared=shared))
            subscriber.cursor = self._table.log(viewer.seat).count
            subscriber.connection.send(text)
