"""The open sockets of one table, and what each has been sent."""

from dataclasses import dataclass

import msgspec

from caseboard.server.connection import Connection
from caseboard.server.limits import Limits
from caseboard.table import Entry, Refusal, Scene, Table, Viewer, frame_for


@dataclass(slots=True, eq=False)
class Watcher:
    connection: Connection
    key: str | None
    cursor: int | None = None
    """How much of its log it has been sent. None before its first frame."""
    is_behind: bool = False
    """It has missed a frame. It is owed the newest one, and no other is kept."""


class Audience:
    def __init__(self, table: Table, limits: Limits) -> None:
        self._table = table
        self._limits = limits
        self.watchers: list[Watcher] = []

    def add(self, watcher: Watcher) -> None:
        alike = [other for other in self.watchers if other.key == watcher.key]
        if watcher.key is None and len(alike) >= self._limits.spectators_per_table:
            raise Refusal("too_many", "This table has as many spectators as it can take.")
        if watcher.key is not None and len(alike) >= self._limits.sockets_per_token:
            # The oldest gives way, as it is most likely a phone's from before it slept.
            alike[0].connection.turn_away(
                Refusal("too_many", "This seat is open in too many tabs.")
            )
            self.remove(alike[0])
        self.watchers.append(watcher)

    def remove(self, watcher: Watcher) -> None:
        self.watchers = [other for other in self.watchers if other is not watcher]

    def tell(self, scene: Scene, entry: Entry | None = None, only: Watcher | None = None) -> None:
        """Send a frame to each watcher whom the entry concerns. Spectators share theirs."""
        table = self._table
        made: dict[tuple[Viewer, int | None], bytes] = {}
        for watcher in [only] if only else self.watchers:
            try:
                viewer = table.viewer(watcher.key)
            except Refusal as refusal:
                watcher.connection.turn_away(refusal)
                continue
            if entry and not entry.concerns(viewer.seat):
                continue
            watcher.is_behind = watcher.connection.is_backed_up
            if not watcher.is_behind:
                if (need := (viewer, watcher.cursor)) not in made:
                    made[need] = msgspec.json.encode(
                        frame_for(table, viewer, scene, watcher.cursor)
                    )
                watcher.cursor = table.log(viewer.seat).count
                watcher.connection.send(made[need])

    def dismiss(self, refusal: Refusal) -> None:
        for watcher in self.watchers:
            watcher.connection.turn_away(refusal)
