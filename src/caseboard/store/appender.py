"""Adding entries in batches, so that all the moves of a moment share one synced commit."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import Executor
from operator import itemgetter
from time import perf_counter

from caseboard.store.database import Damaged, Database, Unavailable, blanks

LARGEST_BATCH = 180
# A commit costs more than a move, so the busier the server, the longer it waits for more moves
# to share the next one. A move that comes alone does not wait.
SECONDS_TO_GATHER_PER_MOVE = 0.002
MOST_SECONDS_TO_GATHER = 0.02


Row = tuple[str, int, float, int, bytes]
"""Of `entries`: the table's code, the entry's number, its time, its writer and its body."""
Batch = list[tuple[Row, asyncio.Future[bool]]]


class Appender:
    """While one batch is being written, the next one gathers."""

    def __init__(self, database: Database, thread: Executor) -> None:
        self._database = database
        self._thread = thread
        self._loop = asyncio.get_running_loop()
        self._writer = secrets.randbits(31)
        self._waiting: Batch = []
        self._busy = False
        self.on_commit: Callable[[int, float], None] = lambda entries, seconds: None

    def append(self, code: str, number: int, body: bytes, at: float) -> asyncio.Future[bool]:
        """True once it is on disk. False if another entry has that number, or the table is gone.

        It leaves the table due `at` once, since only a table that has taken the entry in knows
        better, and the server may not live to say so through `Reminders.set`.
        """
        verdict: asyncio.Future[bool] = self._loop.create_future()
        self._waiting.append(((code, number, at, self._writer, body), verdict))
        if not self._busy:
            self._busy = True
            self._loop.call_soon(self._send_batch)
        return verdict

    def _send_batch(self) -> None:
        wanted = [waiting for waiting in self._waiting if not waiting[1].cancelled()]
        batch, self._waiting = wanted[:LARGEST_BATCH], wanted[LARGEST_BATCH:]
        self._busy = bool(batch)
        if batch:
            self._thread.submit(self._write, batch)

    def _write(self, batch: Batch) -> None:
        began = perf_counter()
        outcomes = self._outcomes([row for row, _ in batch])
        self._loop.call_soon_threadsafe(self._report, batch, outcomes, perf_counter() - began)

    def _outcomes(self, rows: list[Row]) -> list[bool | Exception]:
        try:
            losers = self._losers_of(rows)
        except Exception as error:
            if isinstance(error, Damaged) and len(rows) > 1:
                # One table's damaged page must not fail the others.
                return [outcome for row in rows for outcome in self._outcomes([row])]
            return [error] * len(rows)
        return [row not in losers for row in rows]

    def _report(self, batch: Batch, outcomes: list[bool | Exception], seconds: float) -> None:
        for (_, verdict), outcome in zip(batch, outcomes, strict=True):
            if verdict.cancelled():
                continue
            if isinstance(outcome, Exception):
                verdict.set_exception(outcome)
            else:
                verdict.set_result(outcome)
        if stored := outcomes.count(True):
            self.on_commit(stored, seconds)
        moves = len(batch) + len(self._waiting)
        if 1 < moves < LARGEST_BATCH:
            seconds = min(moves * SECONDS_TO_GATHER_PER_MOVE, MOST_SECONDS_TO_GATHER)
            self._loop.call_later(seconds, self._send_batch)
        else:
            self._send_batch()

    def _losers_of(self, rows: list[Row]) -> set[Row]:
        """Insert the rows. A trigger skips any that is not its table's next: those are returned."""
        # In one order on every server, so that two batches never wait for each other's tables.
        marks, values = blanks(sorted(rows, key=itemgetter(0, 1)))
        insert = f"INSERT INTO entries VALUES {marks}"
        try:
            if self._database.run(insert, values) == len(rows):
                return set()
        except Unavailable:
            # The commit may have been made, or still be on its way. A second try waits for it
            # and cannot double it, so after that the log itself has the answer.
            self._database.run(insert, values)
        marks, values = blanks([row[:2] for row in rows])
        found = self._database.rows(
            f"WITH asked (code, number) AS (VALUES {marks}) "
            "SELECT code, number, at, writer, body FROM asked JOIN entries USING (code, number)",
            values,
        )
        return set(rows).difference(found)
