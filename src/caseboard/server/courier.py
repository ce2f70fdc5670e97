"""Takes one socket's moves to its room, in order, and answers those that are refused."""

import asyncio
from collections.abc import Awaitable
from functools import partial

import msgspec

from caseboard.server.audience import Watcher, turn_away
from caseboard.server.frame_encoder import encode
from caseboard.server.messages import Refused
from caseboard.server.reading import decoded
from caseboard.server.room import Room, play
from caseboard.server.site import Site
from caseboard.store import Unavailable
from caseboard.table import Entry, Refusal, Scene, Table
from caseboard.table.commands import Act

_ACT = msgspec.json.Decoder(Act)


class Courier:
    """A spectator's socket has one too, and all its moves are refused."""

    def __init__(self, site: Site, room: Room, watcher: Watcher, address: str) -> None:
        self._site = site
        self._room = room
        self._key = watcher.key
        self._wire = watcher.wire
        self._nesting = site.config.limits.nesting
        self._throttle = site.door.by_token if watcher.key else site.door.by_address
        self._bucket = watcher.key or address
        self._under_way: asyncio.Future[None] | None = None
        """Done when the move that took the short way is."""

    async def carry_on(self) -> None:
        """It ends only by raising: Gone, or whatever the socket must be closed for."""
        while True:
            try:
                message = await self._wire.next_message(intercept=self._take_short_way)
            finally:
                # Whatever comes after a move waits for it, and so does a server that stops.
                if self._under_way:
                    await asyncio.shield(self._under_way)
            self._throttle.spend(self._bucket)
            await self._answer_if_refused(self._take_long_way(message))

    async def _take_long_way(self, message: bytes) -> None:
        await self._room.change(partial(play, self._key, decoded(message, _ACT, self._nesting)))

    def _take_short_way(self, message: bytes) -> bool:
        """Nearly every move can. It needs no task, and is not even read until it is decided."""
        if self._under_way or not self._room.is_ready():
            return False
        try:
            self._throttle.spend(self._bucket)
        except Refusal:
            return False  # Nothing was spent, and the long way says why.
        self._under_way = self._wire.loop.create_future()
        self._room.begin_change(partial(self._read_and_play, message), self._finish)
        return True

    def _read_and_play(self, message: bytes, table: Table, scene: Scene) -> Entry:
        return play(self._key, decoded(message, _ACT, self._nesting), table, scene)

    def _finish(self, rest: Awaitable[None] | None = None) -> None:
        if rest:
            self._site.services.spawn(self._see_through(rest))
        elif self._under_way:
            self._under_way.set_result(None)
            self._under_way = None

    async def _see_through(self, rest: Awaitable[None]) -> None:
        try:
            await self._answer_if_refused(rest)
        except Exception as error:
            turn_away(self._wire, self._site.refusal_for(error))
        finally:
            self._finish()

    async def _answer_if_refused(self, change: Awaitable[None]) -> None:
        try:
            await change
        except (Refusal, Unavailable) as error:
            # Refusals wait for no commit, so a flood of them would hold the event loop, and one
            # could overtake the frame of the move before it.
            await asyncio.sleep(0)
            self._refuse(self._site.refusal_for(error))

    def _refuse(self, refusal: Refusal) -> None:
        frame = self._room.frame(self._room.table.viewer(self._key))
        self._wire.say(encode(Refused(refusal.code, refusal.message, frame)))
