"""Does a room's chores when they fall due: bots' moves, countdowns and the turn timer."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from caseboard.server.clock import Alarm
from caseboard.server.services import Services, log
from caseboard.store import Damaged, Unavailable
from caseboard.table import Entry, Refusal, Scene, Table, Viewer, chores, hints
from caseboard.table.chores import Deliberation
from caseboard.table.protocol import Hint

if TYPE_CHECKING:
    from caseboard.server.room import Decision, Room

    Change = Callable[[Decision], Awaitable[None]]

SECONDS_SECOND_IN_LINE = 3
"""The server that wrote the last entry does the next chore. Others step in after this long."""
SECONDS_TO_RETRY = 1
SECONDS_AFTER_A_FAULT = 60


class Steward:
    def __init__(self, room: Room, services: Services) -> None:
        """`room` is a weak proxy, so that a room is freed as soon as it is let go."""
        self._room = room
        self._services = services
        self._alarm: Alarm | None = None
        self._working = False
        self._second_in_line = False
        self._hint: tuple[tuple[int, Viewer], asyncio.Task[Hint]] | None = None

    def plan(self, *, second_in_line: bool = False, not_before: float = 0) -> None:
        """Set the alarm for the table as it now stands."""
        self.stop()
        self._second_in_line = second_in_line
        due = chores.due(self._room.table)
        if due is None or self._working or self._room.closed:
            return
        if second_in_line and due != chores.countdown_ends(self._room.table):
            due += SECONDS_SECOND_IN_LINE
        self._alarm = self._services.clock.call_at(max(due, not_before), self._ring)

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def countdown_is_over(self) -> bool:
        table = self._room.table
        ends = chores.countdown_ends(table)
        return (
            ends is not None
            and ends == chores.due(table)
            and ends <= self._services.clock.monotonic()
        )

    def end_countdown(self, table: Table, scene: Scene) -> Entry | None:
        chore = chores.chore(table, scene) if self.countdown_is_over() else None
        return chore if isinstance(chore, Entry) else None

    async def hint(self, viewer: Viewer) -> Hint:
        """Worked out once for each decision, however often it is asked for."""
        table = self._room.table
        advise, occasion = hints.adviser(table, viewer, self._room.scene()), (table.step, viewer)
        if self._hint is None or self._hint[0] != occasion:
            thought = self._services.thinkers.think((self._room.code, "hint"), advise)
            self._hint = occasion, self._services.spawn(thought)
        try:
            return await asyncio.shield(self._hint[1])
        except Refusal:
            raise
        except Exception:
            raise Refusal("no_hint", "The bot could not think of a hint this time.") from None

    def _ring(self) -> None:
        self._working, self._alarm = True, None
        self._services.spawn(self._work(self._room.change))

    async def _work(self, change: Change) -> None:
        """`change` is the room's own method, which keeps the room alive meanwhile."""
        rest = 0
        try:
            await self._do_chore(change)
        except Unavailable as error:
            self._services.complain(error)
            rest = SECONDS_AFTER_A_FAULT if isinstance(error, Damaged) else SECONDS_TO_RETRY
        except Exception:
            if not self._room.closed:
                log.exception("A chore of table %s failed.", self._room.code)
            rest = SECONDS_AFTER_A_FAULT
        self._working = False
        not_before = self._services.clock.monotonic() + rest
        self.plan(second_in_line=self._second_in_line, not_before=not_before)

    async def _do_chore(self, change: Change) -> None:
        deliberation: Deliberation | None = None

        def begin(table: Table, scene: Scene) -> Entry | None:
            nonlocal deliberation
            chore = chores.chore(table, scene) if _is_due(table, scene) else None
            if isinstance(chore, Deliberation):
                deliberation = chore
                return None
            return chore

        await change(begin)
        if deliberation:
            await self._deliberate(deliberation)

    async def _deliberate(self, deliberation: Deliberation) -> None:
        """The room is not held meanwhile, so people can still talk, pause or come back."""
        room = self._room
        step, actor = room.table.step, deliberation.view["actor"]
        action = await self._choice(deliberation)

        def conclude(table: Table, scene: Scene) -> Entry | None:
            same = table.step == step and table.minds.get(actor) is deliberation.mind
            if same and not table.paused and _is_due(table, scene):
                return chores.conclude(table, deliberation, action, scene)
            return None

        try:
            await room.change(conclude)
        finally:
            if action is None:
                # Even if its turn has passed, a bot that failed is not asked again.
                room.table.minds.pop(actor, None)

    async def _choice(self, deliberation: Deliberation) -> str | None:
        code = self._room.code
        try:
            action = await self._services.thinkers.think(code, deliberation.think)
            if action not in deliberation.legal:
                raise ValueError(f"{action!r:.60} is not a legal action")
        except Exception:
            log.exception("The bot in seat %d of table %s failed.", deliberation.seat, code)
            self._services.metrics.bot_failures.inc()
            return None
        return action


def _is_due(table: Table, scene: Scene) -> bool:
    due = chores.due(table)
    return due is not None and due <= scene.now
