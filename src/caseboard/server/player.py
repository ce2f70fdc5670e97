"""Plays the moves that come on one socket, in order, and answers those that are refused."""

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


class Player:
    """A spectator's socket has one too, and all its moves are refused."""

    def __init__(self, site: Site, room: Room, watcher: Watcher, address: str) -> None:
        self._site = site
        self._room = room
        self._key = watcher.key
        self._wire = watcher.wire
        self._nesting = site.config.limits.nesting
        self._throttle = site.door.by_token if watcher.key else site.door.by_address
        self._bucket = watcher.key or address
        self._following_up: asyncio.Task[None] | None = None

    async def play_on(self) -> None:
        """Until the socket closes, or must be closed: either raises."""
        while True:
            try:
                message = await self._wire.next_message(unless=self._begin)
            finally:
                # Whatever comes after a move waits for it, and so does a server that stops.
                await self._room.settle()
                if self._following_up:
                    await asyncio.wait([self._following_up])
            self._throttle.spend(self._bucket)
            try:
                move = decoded(message, _ACT, self._nesting)
                await self._room.change(partial(play, self._key, move))
            except (Refusal, Unavailable) as error:
                await self._refuse(error)

    def _begin(self, message: bytes) -> bool:
        """The short way, which nearly every move takes. If False, it takes the long one."""
        try:
            self._throttle.check(self._bucket)
        except Refusal:
            return False
        decision = partial(self._decide, message)
        if self._following_up or not self._room.begin_change(decision, self._follow_up):
            return False
        self._throttle.spend(self._bucket)
        return True

    def _decide(self, message: bytes, table: Table, scene: Scene) -> Entry:
        return play(self._key, decoded(message, _ACT, self._nesting), table, scene)

    def _follow_up(self, change: Awaitable[object]) -> None:
        self._following_up = self._site.services.spawn(self._see_through(change))

    async def _see_through(self, change: Awaitable[object]) -> None:
        try:
            await change
        except (Refusal, Unavailable) as error:
            await self._refuse(error)
        except Exception as error:
            turn_away(self._wire, self._site.refusal_for(error))
        finally:
            self._following_up = None

    async def _refuse(self, error: Exception) -> None:
        # Refusals wait for no commit, so a flood of them would hold the event loop, and one could
        # overtake the frame of the move before it.
        await asyncio.sleep(0)
        refusal = self._site.refusal_for(error)
        frame = self._room.frame(self._room.table.viewer(self._key))
        self._wire.say(encode(Refused(refusal.code, refusal.message, frame)))
