"""Weighs one game in a process of its own: `python -m caseboard.casefile.worker`.

It reads a Job, and writes a line of Weighing whenever it has got further. The last has the chances.
"""

import os
import signal
import sys
from functools import cache

import msgspec

from caseboard.casefile.chances import weigh
from caseboard.casefile.messages import Weighing
from caseboard.engine.debrief import Answer, Story
from caseboard.engine.record import Record
from caseboard.games import game_of

NICENESS = 10
"""Tables get nine tenths of a core that is fought over. At 19, a busy server would never finish."""


class Job(msgspec.Struct, frozen=True):
    record: Record
    answers: dict[int, Answer]
    seconds: float


def main() -> None:
    # Ctrl-C is left to the server, which ends this process in good order.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    job = msgspec.json.decode(sys.stdin.buffer.read(), type=Job)
    story = Story(game_of(job.record), job.record, (), job.answers)
    report_once = cache(lambda progress: _write(Weighing(progress=progress)))
    chances = weigh(story, job.seconds, lambda share: report_once(round(share, 2)))
    _write(Weighing(progress=1, chances=chances))


def _write(news: Weighing) -> None:
    # If the server has gone this fails, which ends the work.
    sys.stdout.buffer.write(msgspec.json.encode(news) + b"\n")
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
