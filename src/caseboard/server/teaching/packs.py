"""Stored packs. Each is filed under the hash of its token, so the token alone finds it."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.json import decode, encode
from msgspec.structs import replace

from caseboard.quiz.question import Question
from caseboard.server.jobs.file_jobs import FileJobs
from caseboard.server.services import Services
from caseboard.server.stored.formats import PACK
from caseboard.server.teaching import pack_links, pack_operations
from caseboard.server.teaching.messages import PackChoice, PackEdit
from caseboard.server.teaching.pack_pictures import PackPictures
from caseboard.store.attachments import Attachments
from caseboard.store.charges import Charge
from caseboard.table import Refusal
from caseboard.table.entries import PackSnapshot

_Edit = TypeVar("_Edit")


class Packs:
    def __init__(self, services: Services) -> None:
        self.file_jobs = FileJobs()
        self._services = services
        self._store = services.store
        self.pictures = PackPictures(services.store.documents, self.file_jobs)

    async def save(self, request: bytes, token: str, charge: Charge) -> None:
        """A repeated request finds its pack there, and leaves it as it is."""
        key = pack_links.id_of(token)
        if await self._store.documents.get(PACK, key) is not None:
            return
        if await self._store.documents.count(PACK) >= self._services.limits.packs:
            raise Refusal("too_many", "This server has as many packs as it can keep.")
        body = await self.file_jobs.do(pack_operations.new_pack, request)
        body, added = await self.pictures.taken_out(body, token.encode())
        pictures = await self.pictures.attachments(body, added)
        await self._require_fit(body, pictures)
        await self._store.documents.add(
            PACK, key, body, self._services.clock.now(), pictures, charge
        )

    async def get(self, token: str) -> bytes:
        if (body := await self._store.documents.get(PACK, pack_links.id_of(token))) is None:
            raise Refusal("not_found", "There is no pack with that link. It may have been deleted.")
        await self._store.documents.touch(PACK, pack_links.id_of(token), self._services.clock.now())
        return body

    async def edit(
        self,
        token: str,
        work: Callable[[bytes, _Edit], bytes],
        edit: _Edit,
        charge: Charge,
        added: dict[str, bytes] | None = None,
    ) -> bytes:
        """`added` has the pictures that the edit brings, by id."""
        key = pack_links.id_of(token)
        while True:
            old = await self.get(token)
            new = await self.file_jobs.do(work, old, edit)
            pictures = await self.pictures.attachments(new, added or {})
            if len(new) > len(old) or added:
                await self._require_fit(new, pictures)
            if await self._store.documents.swap(PACK, key, old, new, pictures, charge):
                return new

    async def edit_question(self, token: str, edit: PackEdit, charge: Charge) -> bytes:
        """A new picture gets its id first, so that a repeated request finds its work done."""
        new = edit.new and pack_operations.checked(edit.new)
        body, added = await self.pictures.taken_out(encode(new), token.encode())
        edit = replace(edit, new=new and decode(body, type=Question))
        return await self.edit(token, pack_operations.edited, edit, charge, added)

    async def delete(self, token: str) -> None:
        await self.get(token)
        await self._store.documents.delete(PACK, pack_links.id_of(token))

    async def snapshot(
        self, choice: PackChoice, charge: Charge, owner: str = ""
    ) -> PackSnapshot | None:
        """The chosen pack as it now stands."""
        services = self._services
        if choice.token is not None:
            title, body = await self.file_jobs.do(
                pack_operations.title_and_snapshot, await self.get(choice.token)
            )
            pictures = await self.pictures.attachments(body, {})
            await self._require_fit(body, pictures)
        elif services.config.pack and choice.servers:
            (title, body), pictures = services.config.pack, services.config.pack_pictures
            if owner:
                await self._require_space(len(body))  # An owner gets a copy of their own.
        elif choice.servers:
            raise Refusal("bad_option", "This server was not started with a pack of its own.")
        else:
            return None
        # All tables that are in no class ask from one copy of the server's pack, which is nobody's.
        owed = charge if owner or choice.token is not None else None
        id = await services.pack_snapshots.publish(
            body, owner, services.clock.now(), pictures, owed
        )
        return PackSnapshot(
            id, title, easy=await self.file_jobs.do(pack_operations.count_easy, body)
        )

    async def _require_fit(self, body: bytes, pictures: Attachments) -> None:
        if len(body) > (most := self._services.limits.pack_bytes):
            raise Refusal(
                "too_big",
                "A pack can hold up to {size, number} KB. Split it into several.",
                size=most // 1024,
            )
        await self._require_space(len(body) + sum(len(new) for new in pictures.values() if new))

    async def _require_space(self, size: int) -> None:
        stored = await self._store.inventory.document_bytes()
        if stored + size > self._services.limits.document_bytes:
            raise Refusal("too_many", "This server has no room for more questions.")
