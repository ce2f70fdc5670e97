"""The queue of finished games whose chances are wanted. One process works on one at a time."""

import asyncio
from functools import cache, partial

import msgspec

from caseboard.casefile import Case
from caseboard.casefile.chances import weigh
from caseboard.casefile.messages import Chances, Weighing
from caseboard.engine.debrief import Story
from caseboard.server import child
from caseboard.server.room import Room
from caseboard.server.rooms import Rooms
from caseboard.server.services import Services, log
from caseboard.table import Entry, Refusal, Scene, Table, facts

FORMAT = 1
"""Of the chances that a table keeps. Those of any other are worked out afresh."""
SECONDS_TO_WAIT = 900
"""By the wall. On a busy machine, a process of low priority may get very little of each second."""
NICENESS = 10
"""Tables get nine tenths of a core that is fought over. At 19, a busy server would never finish."""


class Weigher:
    """The result becomes an entry of the table, so it is shared, backed up and deleted with it."""

    def __init__(self, rooms: Rooms, services: Services) -> None:
        self._rooms = rooms
        self._services = services
        self._queue: dict[str, float] = {}
        """Each table's progress, in the order of asking."""
        self._failed: list[str] = []
        self._turn = asyncio.Lock()

    def ask(self, room: Room) -> Weighing:
        """The chances, or how far off they are. The first to ask sets the work going."""
        room.table.require_over()
        code, most = room.code, self._services.limits.games_to_weigh
        if kept := _kept(room.table):
            return Weighing(progress=1, chances=msgspec.convert(kept.chances, Chances))
        if code in self._failed:
            self._failed.remove(code)
            raise Refusal(
                "fault", "The chances could not be worked out. The server’s log says why."
            )
        if code not in self._queue:
            if len(self._queue) >= most:
                raise Refusal("too_many", "Many games are waiting for this. Try again in a while.")
            self._queue[code] = 0
            self._services.spawn(self._see_to(code))
        return Weighing(list(self._queue).index(code), self._queue[code])

    async def _see_to(self, code: str) -> None:
        try:
            async with self._turn:
                case = Case((await self._rooms.get(code)).table)
                weighed = facts.Weighed(FORMAT, msgspec.to_builtins(await self._weigh(code, case)))

            def keep(table: Table, scene: Scene) -> Entry | None:
                return None if _kept(table) else Entry(scene.now, [weighed])

            await (await self._rooms.get(code)).change(keep)
        except OSError as error:
            log.error("The chances of a game could not be worked out: %r", error)
            self._failed = [*self._failed[-self._services.limits.games_to_weigh :], code]
        finally:
            del self._queue[code]

    async def _weigh(self, code: str, case: Case) -> Chances:
        def note(share: float) -> None:
            self._queue[code] = share

        seconds = self._services.limits.seconds_to_weigh
        work = partial(_chances, case.story, seconds)
        return await child.run(work, seconds=SECONDS_TO_WAIT, niceness=NICENESS, on_progress=note)


def _chances(story: Story, seconds: float) -> Chances:
    report_once = cache(child.report)
    return weigh(story, seconds, lambda share: report_once(round(share, 2)))


def _kept(table: Table) -> facts.Weighed | None:
    return table.weighed if table.weighed and table.weighed.format == FORMAT else None
