"""Threads for bots to think in, so that no table waits for another's."""

import asyncio
import ctypes
import threading
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from typing import TypeVar

_Thought = TypeVar("_Thought")

AT_ONCE = 2
"""More would only take the interpreter from the event loop."""
SECONDS_IN_FRONT = 0.5
"""After this a thinker goes on, but no longer keeps the next one waiting."""


class Thinkers:
    """Each thought has a new thread, so one that never ends takes nothing from the rest."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._turns = asyncio.Semaphore(AT_ONCE)
        self._stuck: dict[Hashable, threading.Thread] = {}

    async def think(self, owner: Hashable, work: Callable[[], _Thought]) -> _Thought:
        """What `work` returns or raises, or TimeoutError. An owner can leave one thread stuck."""
        self._stuck = {who: thread for who, thread in self._stuck.items() if thread.is_alive()}
        if owner in self._stuck:
            raise TimeoutError("its last thought has still not ended")
        result: Future[_Thought] = Future()
        thread = threading.Thread(target=_run, args=(work, result), name="thinker", daemon=True)
        thought = asyncio.wrap_future(result)
        in_front = min(SECONDS_IN_FRONT, self._seconds)
        try:
            async with self._turns:
                thread.start()
                await asyncio.wait([thought], timeout=in_front)
            if not thought.done():
                await asyncio.wait([thought], timeout=self._seconds - in_front)
            if not thought.done():
                raise TimeoutError(f"it thought for over {self._seconds:g} seconds")
            return thought.result()
        finally:
            if thought.cancel() and thread.is_alive():
                self._stuck[owner] = thread
                _interrupt(thread)


def _run(work: Callable[[], _Thought], result: Future[_Thought]) -> None:
    with suppress(SystemExit):
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)


def _interrupt(thread: threading.Thread) -> None:
    """End a thread at its next line of Python, or an endless loop would slow all for ever."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(
        ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit)
    )
