"""Spreading a match over cores or a cluster."""

import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial

from caseboard.lab.match import Match, Result, play_games

LARGEST_BATCH = 50


def play_match(
    match: Match, games: int, jobs: int = 1, scheduler: str | None = None
) -> Iterator[Result]:
    """Every game's result, in order, and the same however the work is shared out."""
    match.set_up()
    size = max(1, min(LARGEST_BATCH, games // (8 * jobs)))
    batches = [range(first, min(first + size, games)) for first in range(0, games, size)]
    if jobs == 1 and scheduler is None:
        for numbers in batches:
            yield from play_games(match, numbers)
        return
    with _cluster(scheduler) if scheduler else _cores(min(jobs, len(batches))) as executor:
        for results in executor.map(partial(play_games, match), batches):
            yield from results


@contextmanager
def _cores(jobs: int) -> Iterator[Executor]:
    # Ctrl-C reaches every process. The workers leave it to this one, which stops them in order.
    pool = ProcessPoolExecutor(
        jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(scheduler: str) -> Iterator[Executor]:
    try:
        from distributed import Client
    except ImportError:
        raise ValueError("A cluster needs Dask: install Caseboard's `cluster` extra.") from None
    try:
        client = Client(scheduler, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ValueError(f"No Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        yield client.get_executor(pure=False)
