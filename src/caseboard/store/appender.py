"""Adding entries in batches, so that all the moves of a moment share one synced commit."""

import asyncio
import secrets
from concurrent.futures import Executor
from typing import NamedTuple

from caseboard.store.database import Database, Unavailable, blanks

LARGEST_BATCH = 180
# A commit costs more than a move, so the busier the server, the longer it waits for more moves
# to share the next one. A move that comes alone does not wait.
SECONDS_TO_GATHER_PER_MOVE = 0.002
MOST_SECONDS_TO_GATHER = 0.02


class Row(NamedTuple):
    code: str
    number: int
    at: float
    writer: int
    body: bytes


class Appender:
    """While one batch is being written, the next one gathers."""

    def __init__(self, database: Database, thread: Executor) -> None:
        self._database = database
        self._thread = thread
        self._loop = asyncio.get_running_loop()
        self._writer = secrets.randbits(31)
        self._waiting: list[tuple[Row, asyncio.Future[bool]]] = []
        self._busy = False

    def append(self, code: str, number: int, body: bytes, at: float) -> asyncio.Future[bool]:
        verdict: asyncio.Future[bool] = self._loop.create_future()
        self._waiting.append((Row(code, number, at, self._writer, body), verdict))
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

    def _write(self, batch: list[tuple[Row, asyncio.Future[bool]]]) -> None:
        outcome: set[Row] | Exception
        try:
            outcome = self._stored_of([row for row, _ in batch])
        except Exception as error:
            outcome = error
        self._loop.call_soon_threadsafe(self._report, batch, outcome)

    def _report(
        self, batch: list[tuple[Row, asyncio.Future[bool]]], outcome: set[Row] | Exception
    ) -> None:
        for row, verdict in batch:
            if verdict.cancelled():
                continue
            if isinstance(outcome, Exception):
                verdict.set_exception(outcome)
            else:
                verdict.set_result(row in outcome)
        moves = len(batch) + len(self._waiting)
        if 1 < moves < LARGEST_BATCH:
            seconds = min(moves * SECONDS_TO_GATHER_PER_MOVE, MOST_SECONDS_TO_GATHER)
            self._loop.call_later(seconds, self._send_batch)
        else:
            self._send_batch()

    def _stored_of(self, rows: list[Row]) -> set[Row]:
        """Those that are now in the log. A trigger skips any that is not its table's next."""
        # In one order on every server, so that two batches never wait for each other's tables.
        marks, values = blanks(sorted(rows, key=lambda row: row[:2]))
        insert = f"INSERT INTO entries VALUES {marks}"
        try:
            if self._database.run(insert, values) == len(rows):
                return set(rows)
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
        return {Row(*row) for row in found}
