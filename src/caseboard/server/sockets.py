"""A table's WebSocket: a Hello, then Acts in and Frames out."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import msgspec
from starlette.types import Receive, Scope, Send

from caseboard.server.audience import Watcher, turn_away
from caseboard.server.courier import Courier
from caseboard.server.door import address_of
from caseboard.server.messages import Hello
from caseboard.server.reading import decoded
from caseboard.server.room import Room
from caseboard.server.site import Site
from caseboard.server.wire import EXTENSION, Gone, Wire
from caseboard.store import Unavailable
from caseboard.table import Entry, Refusal, Scene, Table, decide, manners
from caseboard.table.commands import Return

_HELLO = msgspec.json.Decoder(Hello)


class Sockets:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._limits = site.config.limits
        self._open = 0
        self._newcomers = _Quota(self._limits.newcomers_per_address, "connecting")
        self._strangers = _Quota(self._limits.strangers_per_address, "watching")
        site.services.metrics.sockets.set_function(lambda: self._open)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        wire: Wire = scope["extensions"][EXTENSION]
        await receive()
        self._open += 1
        try:
            # Even one that is to be refused, since a browser can read no reason before that.
            await send({"type": "websocket.accept"})
            await self._serve(wire, address_of(scope), scope["path_params"]["code"])
        except (Gone, OSError):
            pass
        except Exception as error:
            turn_away(wire, self._site.refusal_for(error))
        finally:
            self._open -= 1

    async def _serve(self, wire: Wire, address: str, code: str) -> None:
        if self._open > self._limits.sockets and not self._newcomers.make_room():
            raise Refusal("too_many", "This server has as many connections as it can take.")
        with self._newcomers.counting(address, wire):
            hello = await self._hello(wire)
            room, key = await self._site.door.admit(address, code, hello.token)
        if key is None:
            with self._strangers.counting(address, wire):
                await self._attend(room, Watcher(wire, None), address)
            return
        if manners.is_missed(room.table, room.table.viewer(key)):
            with suppress(Unavailable):
                await room.change(partial(_come_back, key, hello.keep_stand_in))
        await self._attend(room, Watcher(wire, key), address)

    async def _hello(self, wire: Wire) -> Hello:
        try:
            async with asyncio.timeout(self._limits.seconds_to_speak):
                return decoded(await wire.next_message(), _HELLO, self._limits.nesting)
        except TimeoutError:
            raise Refusal("too_slow", "A socket must first send its token, or null.") from None

    async def _attend(self, room: Room, watcher: Watcher, address: str) -> None:
        try:
            room.enter(watcher)
            await Courier(self._site, room, watcher, address).carry_on()
        finally:
            room.leave(watcher)


class _Quota:
    """Sockets by address. The oldest gives way, so that a hoarder cannot keep a neighbour out."""

    def __init__(self, most: int, doing: str) -> None:
        self._most = most
        self._complaint = f"Too many are {doing} from this address."
        self._by_address: dict[str, dict[Wire, None]] = {}

    @contextmanager
    def counting(self, address: str, wire: Wire) -> Iterator[None]:
        wires = self._by_address.setdefault(address, {})
        wires[wire] = None
        if len(wires) > self._most:
            self._drop_oldest(wires)
        try:
            yield
        finally:
            wires.pop(wire, None)
            if not wires and self._by_address.get(address) is wires:
                del self._by_address[address]

    def make_room(self) -> bool:
        """At the cost of the address that has the most, if any has some."""
        if wires := max(self._by_address.values(), key=len, default=None):
            self._drop_oldest(wires)
            return True
        return False

    def _drop_oldest(self, wires: dict[Wire, None]) -> None:
        del wires[oldest := next(iter(wires))]
        turn_away(oldest, Refusal("too_many", self._complaint))


def _come_back(key: str, keep_chosen: bool, table: Table, scene: Scene) -> Entry | None:
    viewer = table.viewer(key)
    returns = manners.returns_by_connecting(table, viewer, keep_chosen=keep_chosen)
    return decide(table, viewer, Return(), scene) if returns else None
