"""The queue of finished games whose chances are wanted. One process works on one at a time."""

import asyncio
import os
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from caseboard import workers
from caseboard.casefile import Case
from caseboard.casefile.chances import weigh
from caseboard.casefile.messages import Chances, Weighing
from caseboard.engine.presentation.debrief import Story
from caseboard.server.live.registry import Rooms
from caseboard.server.live.room import Room
from caseboard.server.services import Services, log
from caseboard.store import Unavailable
from caseboard.table import Context, Entry, Refusal, Table, entries

FORMAT = 1
"""Of the chances that a table keeps. Those of any other are worked out afresh."""
SECONDS_TO_WAIT = 900
"""By the wall. On a busy machine, a process of low priority may get very little of each second."""


class WinChances:
    """The result becomes an entry of the table, so it is shared, backed up and deleted with it."""

    def __init__(self, rooms: Rooms, services: Services) -> None:
        self._rooms = rooms
        self._services = services
        self._queue: list[str] = []
        self._progress: Path | None = None
        """A worker can send nothing but its result, so it keeps this file's size at its percent."""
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
            self._queue.append(code)
            self._services.spawn(self._see_to(code))
        ahead = self._queue.index(code)
        percent = self._progress.stat().st_size if self._progress and not ahead else 0
        return Weighing(ahead, percent / 100) if percent else Weighing(ahead)

    async def _see_to(self, code: str) -> None:
        try:
            async with self._turn:
                case = Case((await self._rooms.get(code)).table)
                weighed = entries.Weighed(FORMAT, msgspec.to_builtins(await self._weigh(case)))

            def keep(table: Table, context: Context) -> Entry | None:
                return None if _kept(table) else Entry(context.now, [weighed])

            await (await self._rooms.get(code)).change(keep)
        except (Refusal, Unavailable):
            raise
        except Exception:
            log.exception("The chances of a game could not be worked out.")
            self._failed = [*self._failed[-self._services.limits.games_to_weigh :], code]
        finally:
            self._queue.remove(code)

    async def _weigh(self, case: Case) -> Chances:
        with TemporaryDirectory(prefix="caseboard-") as folder:
            self._progress = Path(folder, "progress")
            self._progress.touch()
            seconds = self._services.limits.seconds_to_weigh
            try:
                work = partial(_chances, case.story, seconds, self._progress)
                return await workers.run(work, seconds=SECONDS_TO_WAIT)
            finally:
                self._progress = None


def _chances(story: Story, seconds: float, progress: Path) -> Chances:
    return weigh(story, seconds, lambda share: os.truncate(progress, round(share * 100)))


def _kept(table: Table) -> entries.Weighed | None:
    return table.weighed if table.weighed and table.weighed.format == FORMAT else None
