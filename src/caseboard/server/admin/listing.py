"""The stored packs and classes, with nothing that opens one or tells of a game."""

from contextlib import suppress
from datetime import UTC, datetime

import msgspec

from caseboard.server.stored.classes import class_in
from caseboard.server.stored.formats import ANSWERS, CLASS, PACK, PACK_SNAPSHOT, RULINGS, opened
from caseboard.server.teaching.classes import parts_of
from caseboard.server.teaching.pack_links import PUBLIC_ID_LENGTH
from caseboard.store import Damaged, Store
from caseboard.store.inventory import Usage
from caseboard.table import Refusal


class Item(msgspec.Struct, frozen=True):
    id: str
    title: str | None
    """None if it cannot be read."""
    size: int
    """In bytes, with all that belongs to it."""
    last_used: datetime
    share: str | None
    """The tag of the address whose share it counts toward."""


class Listing(msgspec.Struct, frozen=True):
    packs: list[Item]
    classes: list[Item]


class _Titled(msgspec.Struct):
    title: str


async def listing(store: Store) -> Listing:
    return Listing(await _packs(store), await _classes(store))


async def _packs(store: Store) -> list[Item]:
    items = []
    for id, usage in (await store.inventory.usage(PACK)).items():
        title = None
        with suppress(Refusal, Damaged):
            title = opened(await store.documents.get(PACK, id) or b"", _Titled).title
        items.append(_item(id[:PUBLIC_ID_LENGTH], title, usage.size, usage))
    return items


async def _classes(store: Store) -> list[Item]:
    parts = {kind: await store.inventory.usage(kind) for kind in (PACK_SNAPSHOT, RULINGS, ANSWERS)}
    items = []
    for code, usage in (await store.inventory.usage(CLASS)).items():
        title, size = None, usage.size
        with suppress(Refusal, Damaged):
            stored = class_in(await store.documents.get(CLASS, code) or b"")
            title = stored.title
            size += sum(parts[kind][id].size for kind, id in parts_of(stored) if id in parts[kind])
            for lesson in stored.lessons:
                size += await store.inventory.table_bytes(list(lesson.tables))
        items.append(_item(code, title, size, usage))
    return items


def _item(id: str, title: str | None, size: int, usage: Usage) -> Item:
    return Item(id, title, size, datetime.fromtimestamp(int(usage.used), UTC), usage.payer)
