"""The tables that are in memory, and the way to those that are not."""

import asyncio
from collections.abc import Callable

from caseboard.server import errors
from caseboard.server.clock import from_stored, to_stored
from caseboard.server.live.other_servers import OtherServers
from caseboard.server.live.room import Room
from caseboard.server.live.scheduler import Scheduler, end_countdown, is_past_due_date
from caseboard.server.services import Services, log
from caseboard.store import Damaged
from caseboard.store.charges import Charge
from caseboard.table import Entry, Refusal, Table
from caseboard.table.classroom import homework
from caseboard.table.entries import decode_entry, encode_entry
from caseboard.table.play import timers
from caseboard.table.seats import keys


class RoomRegistry:
    def __init__(self, services: Services) -> None:
        self.held: dict[str, Room] = {}
        self.other_servers = OtherServers(self.held, services)
        self.scheduler = Scheduler(services)
        self.stored = 0
        """About how many tables the store has."""
        self._services = services
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._damaged: set[str] = set()
        """Each is logged once, since a teacher's page asks again every few seconds."""
        services.stored_rulings.on_ruling = self.other_servers.share_ruling
        services.metrics.rooms.set_function(lambda: len(self.held))
        services.metrics.tables.set_function(lambda: self.stored)

    async def open(self, first_entry: Callable[[str], Entry], charge: Charge) -> Room:
        """A new table. The function is given a code, and again if that one is taken."""
        if self.stored >= self._services.limits.tables:
            raise Refusal("too_many", "This server has as many tables as it can keep.")
        while True:
            code = keys.new_code()
            entry = first_entry(code)
            # An uploaded record's one entry holds a whole game.
            table = await asyncio.to_thread(Table.of, [entry])
            stored = to_stored(entry, self._services.clock)
            if await self._services.store.tables.add(code, encode_entry(stored), stored.at, charge):
                self.stored += 1
                return self._hold(table)

    async def get(self, code: str) -> Room:
        """The table with this code, up to date. Keep it for one request or socket, no longer."""
        room = self.held.get(code)
        if room is None or room.closed:
            if len(code) != keys.CODE_LENGTH or code.strip(keys.CODE_ALPHABET):
                raise errors.no_table()
            if code not in self._loading:
                self._loading[code] = self._services.spawn(self._load(code))
            room = await asyncio.shield(self._loading[code])
        room.used_at = self._services.clock.monotonic()
        await room.refresh()
        await end_countdown(room)
        if is_past_due_date(room, self._services.clock.now()):
            await room.change(homework.close)
        return room

    async def delete(self, code: str) -> None:
        """For good, and on every server."""
        if await self._services.store.tables.delete(code):
            self.stored -= 1
        await self.forget(code, errors.no_table())

    async def forget(self, code: str, why: Refusal) -> None:
        """Release a table that has been deleted or rewritten, even if it is just being loaded."""
        if loading := self._loading.get(code):
            await asyncio.wait([loading])
        self.release(code, why)

    async def reread(self) -> None:
        """Bring memory into line with a store that the host has changed."""
        await asyncio.gather(*(room.reread() for room in self.held.values()))
        self.stored = await self._services.store.tables.count()

    def release(self, code: str, why: Refusal) -> None:
        """Take a table out of memory. Anyone who is still there is told why."""
        if room := self.held.pop(code, None):
            room.close(why)

    async def _load(self, code: str) -> Room:
        try:
            bodies = await self._services.store.tables.read(code)
            if bodies is None:
                raise errors.no_table()
            table = await asyncio.to_thread(self._replayed, code, bodies)
        except Damaged:
            raise self._note_damage(code) from None
        finally:
            del self._loading[code]
        # Time is given back for the server's absence alone. Were it given at every load, the
        # timer of a slow game, which waits out of memory, would never run out.
        if table.waiting_since <= self._services.awake_since:
            timers.wake(table, self._services.awake_since)
        room = self._hold(table)
        self.other_servers.share(room, asks=True)
        return room

    def _hold(self, table: Table) -> Room:
        room = Room(table, self._services, self.scheduler.plan, self.other_servers.share)
        self.held[room.code] = room
        self.scheduler.plan(room)
        return room

    def _replayed(self, code: str, bodies: list[bytes]) -> Table:
        try:
            return Table.of(
                from_stored([decode_entry(body) for body in bodies], self._services.clock)
            )
        except Refusal:
            raise
        except Exception:
            raise self._note_damage(code) from None

    def _note_damage(self, code: str) -> Refusal:
        if code not in self._damaged:
            self._damaged.add(code)
            log.exception("Table %s cannot be read.", code)
        return errors.damaged()
