"""A room's lock."""

import asyncio

import pytest

from caseboard.server.turn import Turn

pytestmark = pytest.mark.anyio


async def queue_up(turn, names, served):
    async def wait(name):
        async with turn:
            served.append(name)

    tasks = [asyncio.create_task(wait(name)) for name in names]
    await asyncio.sleep(0)
    return tasks


async def test_nobody_gets_in_ahead_of_those_who_wait():
    turn, served = Turn(), []
    assert turn.take()
    tasks = await queue_up(turn, "abc", served)
    assert served == []
    turn.pass_on()
    assert not turn.take()
    await asyncio.gather(*tasks)
    assert (served, turn.is_taken) == (["a", "b", "c"], False)


@pytest.mark.parametrize("as_its_turn_comes", [False, True])
async def test_one_who_gives_up_holds_up_nobody(as_its_turn_comes):
    turn, served = Turn(), []
    turn.take()
    first, _ = tasks = await queue_up(turn, "ab", served)
    for event in (turn.pass_on, first.cancel)[:: 1 if as_its_turn_comes else -1]:
        event()
    await asyncio.wait(tasks, timeout=5)
    assert (served, turn.is_taken) == (["b"], False)
