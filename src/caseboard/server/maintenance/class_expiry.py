"""Classes expire whole: each keeps its tables and documents for as long as it lasts itself."""

import asyncio
from contextlib import suppress

from caseboard.server.clock import DAY
from caseboard.server.services import Services
from caseboard.server.stored.classes import StoredClass, class_in
from caseboard.server.stored.formats import ANSWERS, CLASS, PACK_SNAPSHOT, RULINGS
from caseboard.server.stored.retention import Retention
from caseboard.server.teaching.classes import Classes, parts_of
from caseboard.table import Refusal


async def expire_classes(
    classes: Classes, services: Services, now: float, days: Retention
) -> set[str]:
    """Also the documents that no class has. Returns the codes of the remaining classes' tables."""
    store, before = services.store, now - days.classes * DAY
    long_unused = set(await store.documents.unused(CLASS, now - days.lasting_classes * DAY))
    for code in await store.documents.unused(CLASS, before):
        try:
            stored = await services.stored_classes.get(code)
        except Refusal:
            await store.documents.discard(CLASS, code)
        else:
            if code in long_unused or not _is_lasting(stored):
                await classes.delete(stored)
    tables, parts = await asyncio.to_thread(_holdings, await store.documents.get_all(CLASS))
    for kind in (PACK_SNAPSHOT, RULINGS, ANSWERS):
        for id in await store.documents.unused(kind, before):
            if (kind, id) in parts:
                await store.documents.touch(kind, id, now)
        await store.documents.expire(before, kind)
    return tables


def _is_lasting(stored: StoredClass) -> bool:
    return stored.roster.listed or len(stored.lessons) > 1


def _holdings(bodies: list[bytes]) -> tuple[set[str], set[tuple[str, str]]]:
    tables: set[str] = set()
    parts: set[tuple[str, str]] = set()
    for body in bodies:
        with suppress(Refusal):
            stored = class_in(body)
            tables.update(*(lesson.tables for lesson in stored.lessons))
            parts |= parts_of(stored)
    return tables, parts
