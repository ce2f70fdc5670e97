"""The queue of finished games whose chances are wanted. One process works on one at a time."""

import asyncio
import subprocess
import sys
from contextlib import suppress

import msgspec

from caseboard.casefile import Case, worker
from caseboard.casefile.messages import Chances, Weighing
from caseboard.server.room import Room
from caseboard.server.rooms import Rooms
from caseboard.server.services import Services, log
from caseboard.table import Entry, Refusal, Scene, Table, facts

FORMAT = 1
"""Of the chances that a table keeps. Those of any other are worked out afresh."""
SECONDS_TO_WAIT = 900
"""By the wall. On a busy machine, a process of low priority may get very little of each second."""
# With -P, a file in the server's working folder cannot pass for a module.
COMMAND = (sys.executable, "-P", "-m", worker.__name__)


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
        except (OSError, subprocess.SubprocessError) as error:
            log.error("The chances of a game could not be worked out: %r", error)
            self._failed = [*self._failed[-self._services.limits.games_to_weigh :], code]
        finally:
            del self._queue[code]

    async def _weigh(self, code: str, case: Case) -> Chances:
        seconds = self._services.limits.seconds_to_weigh
        job = msgspec.json.encode(worker.Job(case.record, dict(case.story.answers), seconds))
        process = await asyncio.create_subprocess_exec(
            *COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert process.stdin is not None
        assert process.stdout is not None
        try:
            async with asyncio.timeout(SECONDS_TO_WAIT):
                process.stdin.write(job)
                process.stdin.close()
                async for line in process.stdout:
                    news = msgspec.json.decode(line, type=Weighing)
                    if news.chances:
                        return news.chances
                    self._queue[code] = news.progress
                raise subprocess.CalledProcessError(await process.wait(), COMMAND)
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


def _kept(table: Table) -> facts.Weighed | None:
    return table.weighed if table.weighed and table.weighed.format == FORMAT else None
