"""The questions of packs, as they stood when a table took them up."""

import asyncio
from weakref import WeakValueDictionary

import msgspec

from caseboard.quiz.question import Question
from caseboard.store import Store

KIND = "edition"


class Questions(list[Question]):
    """Unlike a plain list it can be held weakly, and so leaves memory with its last table."""


class Editions:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._in_use: WeakValueDictionary[str, Questions] = WeakValueDictionary()
        self._reading = asyncio.Lock()

    async def questions(self, id: str, now: float) -> Questions:
        """None at all if the edition was deleted: the table then asks the built-in ones."""
        # One at a time, or each table of a class would read its own copy.
        async with self._reading:
            if not (questions := self._in_use.get(id)):
                await self._store.touch(KIND, id, now)
                body = await self._store.get(KIND, id) or b"[]"
                questions = Questions(msgspec.json.decode(body, type=list[Question]))
                self._in_use[id] = questions
            return questions
