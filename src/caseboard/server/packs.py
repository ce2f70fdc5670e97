"""Stored packs. Each is filed under the hash of its token, so the token alone finds it."""

from caseboard.server import packing
from caseboard.server.clerk import Clerk
from caseboard.server.documents import PACK
from caseboard.server.services import Services
from caseboard.server.teaching import PackChoice, PackEdit
from caseboard.table import Refusal, keys
from caseboard.table.facts import Edition


class Packs:
    def __init__(self, services: Services) -> None:
        self.clerk = Clerk()
        self._services = services
        self._store = services.store

    async def save(self, request: bytes, token: str) -> None:
        """A repeated request finds its pack there, and leaves it as it is."""
        key = keys.key_of(token)
        if await self._store.get(PACK, key) is not None:
            return
        if await self._store.count(PACK) >= self._services.limits.packs:
            raise Refusal("too_many", "This server has as many packs as it can keep.")
        body = await self.clerk.do(packing.made, request)
        await self._require_fit(body)
        await self._store.add(PACK, key, body, self._services.clock.now())

    async def get(self, token: str) -> bytes:
        if (body := await self._store.get(PACK, keys.key_of(token))) is None:
            raise Refusal("not_found", "There is no pack with that link. It may have been deleted.")
        await self._store.touch(PACK, keys.key_of(token), self._services.clock.now())
        return body

    async def edit(self, token: str, edit: PackEdit) -> bytes:
        while True:
            old = await self.get(token)
            new = await self.clerk.do(packing.edited, old, edit)
            if len(new) > len(old):
                await self._require_fit(new)
            if await self._store.swap(PACK, keys.key_of(token), old, new):
                return new

    async def delete(self, token: str) -> None:
        await self.get(token)
        await self._store.delete(PACK, keys.key_of(token))

    async def edition(self, choice: PackChoice | None, owner: str = "") -> Edition | None:
        """The chosen pack as it now stands. With no choice, the server's own if it has one."""
        services = self._services
        if choice and choice.token is not None:
            title, body = await self.clerk.do(packing.completed, await self.get(choice.token))
            await self._require_fit(body)
        elif services.config.pack and (choice is None or choice.servers):
            title, body = services.config.pack
            if owner:
                await self._require_space(body)  # An owner gets a copy of their own.
        elif choice and choice.servers:
            raise Refusal("bad_option", "This server was not started with a pack of its own.")
        else:
            return None
        id = await services.editions.publish(body, owner, services.clock.now())
        return Edition(id, title, easy=await self.clerk.do(packing.count_easy, body))

    async def _require_fit(self, body: bytes) -> None:
        if len(body) > (most := self._services.limits.pack_bytes):
            message = f"A pack can hold up to {most // 1024:,} KB. Split it into several."
            raise Refusal("too_big", message)
        await self._require_space(body)

    async def _require_space(self, body: bytes) -> None:
        if await self._store.document_bytes() + len(body) > self._services.limits.document_bytes:
            raise Refusal("too_many", "This server has no room for more questions.")
