"""Issuing a new private link, and deleting, by the id that a host types."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from caseboard.server.clock import Clock
from caseboard.server.config import Config
from caseboard.server.context import AppContext
from caseboard.server.stored.classes import class_in
from caseboard.server.stored.formats import ANSWERS, CLASS, PACK
from caseboard.server.teaching import pack_links
from caseboard.server.teaching.classes import answers_id
from caseboard.store import Store
from caseboard.store.charges import TABLE
from caseboard.table import Refusal
from caseboard.table.seats import keys


class Changes:
    """It loads no table, since that would run its bots and clocks beside the server's."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._app = AppContext(Config(), store, Clock())

    async def find(self, typed: str) -> tuple[str, str] | None:
        """The kind and stored id of the pack, class or table."""
        code = keys.read_code(typed)
        if not (code.isascii() and code.isalnum()):
            return None
        if len(code) == pack_links.PUBLIC_ID_LENGTH:
            found = await self._store.documents.ids_from(PACK, code.lower())
            return (PACK, found[0]) if found else None
        if len(code) == keys.CODE_LENGTH:
            return (TABLE, code) if await self._store.tables.first_entry(code) is not None else None
        return (CLASS, code) if code in await self._store.documents.ids_from(CLASS, code) else None

    async def new_link(self, kind: str, id: str) -> str:
        """For a pack or a class, relative to the home page. It counts as a use."""
        now = self._app.services.clock.now()
        await self._store.documents.touch(kind, id, now)
        if kind == PACK:
            token = pack_links.new_token_for(id)
            if not await self._store.documents.rename(PACK, id, pack_links.id_of(token)):
                raise Refusal(
                    "not_found", "There is no pack with that link. It may have been deleted."
                )
            return f"pack#token={token}"
        token = keys.new_token()
        await self._app.services.stored_classes.amend(
            id, partial(replace, teacher=keys.key_of(token))
        )
        return f"c/{id}/teacher#token={token}"

    async def delete(self, kind: str, id: str) -> None:
        if kind == TABLE:
            await self._delete_table(id)
        elif kind == CLASS:
            await self._delete_class(id)
        else:
            await self._store.documents.discard(kind, id)

    async def _delete_class(self, code: str) -> None:
        try:
            stored = await self._app.services.stored_classes.get(code)
        except Refusal as refusal:
            if refusal.code != "damaged":
                raise
            # Nothing says what it had, so that must expire.
            await self._store.documents.discard(CLASS, code)
        else:
            await self._app.classes.delete(stored)

    async def _delete_table(self, code: str) -> None:
        """A past lesson has a copy of its tables' answers, and can make another without these."""
        await self._app.rooms.delete(code)
        for body in await self._store.documents.get_all(CLASS):
            with suppress(Refusal):
                for lesson in class_in(body).lessons:
                    if code in lesson.tables:
                        await self._store.documents.discard(ANSWERS, answers_id(lesson))
