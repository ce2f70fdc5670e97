"""Running one function in a process of its own, which ends when nobody waits for it.

The child reads the pickled function. It writes messages, each a length and a pickled pair: any
number of `progress`, and then `result` or `refusal`.
"""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, TypeVar

from caseboard.table import Refusal

_Result = TypeVar("_Result")

# With -P, a file in the server's working folder cannot pass for a module.
COMMAND = (sys.executable, "-P", "-m", __name__)
LENGTH_BYTES = 4


async def run(
    work: Callable[[], _Result],
    *,
    seconds: float,
    niceness: int,
    on_progress: Callable[[float], None] = lambda share: None,
) -> _Result:
    """What `work` returns or refuses. Otherwise TimeoutError, or ChildProcessError if it fails."""
    job = pickle.dumps(work)
    process = await asyncio.create_subprocess_exec(
        *COMMAND, str(niceness), stdin=subprocess.PIPE, stdout=subprocess.PIPE
    )
    assert process.stdin is not None
    assert process.stdout is not None
    try:
        async with asyncio.timeout(seconds):
            process.stdin.write(job)
            process.stdin.close()
            while (message := await _next_message(process.stdout))[0] == "progress":
                on_progress(message[1])
    except asyncio.IncompleteReadError:
        raise ChildProcessError(f"it ended with status {await process.wait()}") from None
    except BaseException:
        with suppress(ProcessLookupError):
            process.kill()
        raise
    finally:
        await process.stdout.read()  # asyncio sees no end to a process whose pipe is full.
        await process.wait()
    if message[0] == "refusal":
        raise Refusal(*message[1])
    result: _Result = message[1]
    return result


def report(share: float) -> None:
    """For the work to say how far it has got. If the server has gone this fails, which ends it."""
    _send("progress", share)


async def _next_message(pipe: asyncio.StreamReader) -> tuple[str, Any]:
    length = int.from_bytes(await pipe.readexactly(LENGTH_BYTES))
    kind, value = pickle.loads(await pipe.readexactly(length))
    return kind, value


def _send(kind: Literal["progress", "result", "refusal"], value: object) -> None:
    message = pickle.dumps((kind, value))
    sys.stdout.buffer.write(len(message).to_bytes(LENGTH_BYTES) + message)
    sys.stdout.buffer.flush()


def _main(niceness: int) -> None:
    # Ctrl-C is left to the server, which ends this process in good order.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    work = pickle.load(sys.stdin.buffer)
    try:
        _send("result", work())
    except Refusal as refusal:
        _send("refusal", (refusal.code, refusal.message))


if __name__ == "__main__":
    _main(int(sys.argv[1]))
