"""Work in a process of its own."""

import asyncio
import os
import signal
from functools import partial

import pytest

from caseboard.server import child, packing
from caseboard.table import Refusal
from tests.server.playing import PATIENCE

pytestmark = pytest.mark.anyio

run = partial(child.run, seconds=PATIENCE, niceness=0)


@pytest.fixture
def processes(monkeypatch):
    """Each one, as it is started."""
    started, start = asyncio.Queue(), asyncio.create_subprocess_exec

    async def start_and_note(*command, **more):
        started.put_nowait(process := await start(*command, **more))
        return process

    monkeypatch.setattr(asyncio, "create_subprocess_exec", start_and_note)
    return started


async def test_a_large_job_and_its_result_both_get_through():
    assert await run(partial(bytes.upper, b"a" * 2**21)) == b"A" * 2**21


async def test_a_refusal_comes_back_and_a_failure_is_told_from_it():
    with pytest.raises(Refusal, match="A title has") as refusal:
        await run(partial(packing.checked_title, ""))
    assert refusal.value.code == "bad_name"
    with pytest.raises(ChildProcessError, match="status 3"):
        await run(partial(os._exit, 3))


async def test_work_that_is_overdue_is_ended(processes):
    with pytest.raises(TimeoutError):
        await run(signal.pause, seconds=0)
    assert processes.get_nowait().returncode == -signal.SIGKILL


async def test_work_that_nobody_waits_for_is_ended(processes):
    work = asyncio.create_task(run(signal.pause))
    process = await processes.get()
    work.cancel()
    await asyncio.wait([work])
    assert process.returncode == -signal.SIGKILL
