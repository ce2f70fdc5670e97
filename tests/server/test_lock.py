"""A room's lock."""

import asyncio

import pytest

from caseboard.server.lock import Lock

pytestmark = pytest.mark.anyio


async def queue_up(lock, names, served):
    async def wait(name):
        async with lock:
            served.append(name)

    tasks = [asyncio.create_task(wait(name)) for name in names]
    await asyncio.sleep(0)
    return tasks


async def test_nobody_gets_in_ahead_of_those_who_wait():
    lock, served = Lock(), []
    lock.take()
    tasks = await queue_up(lock, "abc", served)
    assert served == []
    lock.pass_on()
    assert lock.is_taken
    await asyncio.gather(*tasks)
    assert (served, lock.is_taken) == (["a", "b", "c"], False)


@pytest.mark.parametrize("as_its_turn_comes", [False, True])
async def test_one_who_gives_up_holds_up_nobody(as_its_turn_comes):
    lock, served = Lock(), []
    lock.take()
    first, _ = tasks = await queue_up(lock, "ab", served)
    for event in (lock.pass_on, first.cancel)[:: 1 if as_its_turn_comes else -1]:
        event()
    await asyncio.wait(tasks, timeout=5)
    assert (served, lock.is_taken) == (["b"], False)
