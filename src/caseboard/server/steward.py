"""Does the rooms' chores when they fall due: bots' moves, countdowns and the turn timer."""

from functools import partial

from caseboard.server.clock import Alarm
from caseboard.server.room import Room
from caseboard.server.services import Services, log
from caseboard.store import Damaged, Unavailable
from caseboard.table import Entry, Scene, Table, chores
from caseboard.table.chores import Deliberation

SECONDS_SECOND_IN_LINE = 3
"""The server that wrote the last entry does the next chore. Others step in after this long."""
SECONDS_TO_RETRY = 1
SECONDS_AFTER_A_FAULT = 60


class Steward:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._alarms: dict[Room, Alarm] = {}
        self._working: set[Room] = set()

    def plan(self, room: Room, not_before: float = 0) -> None:
        """Set the room's alarm for its table as it now stands."""
        if alarm := self._alarms.pop(room, None):
            alarm.cancel()
        if room.closed or room in self._working or (due := chores.due(room.table)) is None:
            return
        if room.changed_elsewhere and due != chores.countdown_ends(room.table):
            due += SECONDS_SECOND_IN_LINE
        ring = partial(self._ring, room)
        self._alarms[room] = self._services.clock.call_at(max(due, not_before), ring)

    def _ring(self, room: Room) -> None:
        self._working.add(room)
        self._services.spawn(self._work(room))

    async def _work(self, room: Room) -> None:
        rest = 0
        try:
            await self._do_chore(room)
        except Unavailable as error:
            self._services.complain(error)
            rest = SECONDS_AFTER_A_FAULT if isinstance(error, Damaged) else SECONDS_TO_RETRY
        except Exception:
            if not room.closed:
                log.exception("A chore of table %s failed.", room.code)
            rest = SECONDS_AFTER_A_FAULT
        self._working.remove(room)
        self.plan(room, not_before=self._services.clock.monotonic() + rest)

    async def _do_chore(self, room: Room) -> None:
        deliberation: Deliberation | None = None

        def begin(table: Table, scene: Scene) -> Entry | None:
            nonlocal deliberation
            chore = chores.chore(table, scene) if _is_due(table, scene) else None
            if isinstance(chore, Deliberation):
                deliberation = chore
                return None
            return chore

        await room.change(begin)
        if deliberation:
            await self._deliberate(room, deliberation)

    async def _deliberate(self, room: Room, deliberation: Deliberation) -> None:
        """The room is not held meanwhile, so people can still talk, pause or come back."""
        step, actor = room.table.step, deliberation.view["actor"]
        try:
            action, mind = await self._services.bots.choose(deliberation)
        except Exception:
            log.exception("The bot in seat %d of table %s failed.", deliberation.seat, room.code)
            self._services.metrics.bot_failures.inc()
            action, mind = None, None

        def conclude(table: Table, scene: Scene) -> Entry | None:
            same = table.step == step and table.minds.get(actor) is deliberation.mind
            if not same or table.paused or not _is_due(table, scene):
                return None
            # The bot thought in a copy of its mind. With none, it is seated afresh next time.
            del table.minds[actor]
            if mind:
                table.minds[actor] = mind
            return chores.conclude(table, deliberation, action, scene)

        await room.change(conclude)


async def end_countdown(room: Room) -> None:
    """Before a room is shown, in case its alarm is late: a look must not outlast its time."""

    def end(table: Table, scene: Scene) -> Entry | None:
        chore = chores.chore(table, scene) if _countdown_is_over(table, scene) else None
        return chore if isinstance(chore, Entry) else None

    if _countdown_is_over(room.table, room.scene()):
        await room.change(end)


def _countdown_is_over(table: Table, scene: Scene) -> bool:
    return _is_due(table, scene) and chores.due(table) == chores.countdown_ends(table)


def _is_due(table: Table, scene: Scene) -> bool:
    due = chores.due(table)
    return due is not None and due <= scene.now
