"""The questions of packs, as they stood when a table took them up."""

import asyncio
from hashlib import sha256
from weakref import WeakValueDictionary

from caseboard.quiz.question import Question
from caseboard.server.documents import EDITION
from caseboard.server.packing import questions_in
from caseboard.store import Store


class Questions(list[Question]):
    """Unlike a plain list it can be held weakly, and so leaves memory with its last table."""


class Editions:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._in_use: WeakValueDictionary[str, Questions] = WeakValueDictionary()
        self._reading = asyncio.Lock()

    async def publish(self, body: bytes, owner: str, now: float) -> str:
        """Its id. Equal editions are stored once, but one with an owner is that owner's alone."""
        digest = await asyncio.to_thread(sha256, body)
        digest.update(owner.encode())
        if not await self._store.add(EDITION, id := digest.hexdigest()[:32], body, now):
            await self._store.touch(EDITION, id, now)
        return id

    async def questions(self, id: str, now: float) -> Questions:
        """None at all if the edition was deleted: the table then asks the built-in ones."""
        # One at a time, or each table of a class would read its own copy.
        async with self._reading:
            if not (questions := self._in_use.get(id)):
                await self._store.touch(EDITION, id, now)
                body = await self._store.get(EDITION, id)
                questions = Questions(await asyncio.to_thread(questions_in, body) if body else ())
                self._in_use[id] = questions
            return questions
