"""The questions of packs, as they stood when a table took them up."""

import asyncio
from hashlib import sha256
from weakref import WeakValueDictionary

import msgspec

from caseboard.quiz.question import Question
from caseboard.server.stored.formats import PACK_SNAPSHOT, opened
from caseboard.store.attachments import Attachments
from caseboard.store.charges import Charge
from caseboard.store.documents import Documents


class Questions(list[Question]):
    """Unlike a plain list it can be held weakly, and so leaves memory with its last table."""


class PackSnapshots:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._in_use: WeakValueDictionary[str, Questions] = WeakValueDictionary()
        self._reading = asyncio.Lock()

    async def publish(
        self, body: bytes, owner: str, now: float, pictures: Attachments, charge: Charge | None
    ) -> str:
        """Its id. Equal snapshots are stored once, but one with an owner is that owner's alone."""
        digest = await asyncio.to_thread(sha256, body)
        digest.update(owner.encode())
        id = digest.hexdigest()[:32]
        if not await self._documents.add(PACK_SNAPSHOT, id, body, now, pictures, charge):
            await self._documents.touch(PACK_SNAPSHOT, id, now)
        return id

    async def questions(self, id: str, now: float) -> Questions:
        """None at all if the snapshot was deleted: the table then asks the built-in ones."""
        # One at a time, or each table of a class would read its own copy.
        async with self._reading:
            if not (questions := self._in_use.get(id)):
                await self._documents.touch(PACK_SNAPSHOT, id, now)
                body = await self._documents.get(PACK_SNAPSHOT, id)
                questions = Questions(await asyncio.to_thread(questions_in, body) if body else ())
                self._in_use[id] = questions
            return questions


class _Undecoded(msgspec.Struct):
    questions: list[msgspec.Raw]


def questions_in(body: bytes) -> list[Question]:
    """For a thread: one at a time, since msgspec keeps the interpreter for a whole call."""
    return [msgspec.json.decode(each, type=Question) for each in opened(body, _Undecoded).questions]
