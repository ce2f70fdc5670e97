"""The server, in this process, and what is true in it. No other module here knows its insides."""

import asyncio
import logging
import time
from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

from caseboard.engine import State
from caseboard.server.limits import Limits
from caseboard.table import Context, Table, Viewer, entries, frame_for
from caseboard.table.output.log_lines import lines_since
from tests.explorer.relay import Relay
from tests.server.hosting import Hosted, ManualClock

# A busy machine must not change a bot's move.
LIMITS = Limits(seconds_to_think=600)


class Truth(NamedTuple):
    """A table as the server knows it. Only the checks may read it."""

    state: State
    names: tuple[str, ...]
    step: int
    paused: bool
    in_class: bool
    answers: list[str]
    """The right answer to each question that has been asked."""
    news: dict
    """By seat, with None for spectators: the log's lines since the last look at the truth."""


class Decision(NamedTuple):
    """One entry in the store."""

    words: str
    is_about_seats: bool
    automatic: str | None
    """Its action, if the frame before it marked that as one that makes itself."""


class Backend:
    """Its dice are seeded, and its clock moves only by `pass_time`."""

    def __init__(self, folder, seed):
        clock = _HeldClock()
        clock.error = round(time.time()) - clock.time  # Pages choose a due date by today's.
        self._hosted = Hosted(str(folder / "tables.db"), clock, rate_limited=False, limits=LIMITS)
        self._hosted.app.services.rng = Random(seed)
        self._relays = []
        self._lines_read = Counter()
        self._replayed = defaultdict(Table)
        self._complaints = _Complaints()
        self.errors = self._complaints.messages
        logging.getLogger("caseboard").addHandler(self._complaints)
        self.call = self._hosted.inside

    def close(self):
        logging.getLogger("caseboard").removeHandler(self._complaints)
        for relay in self._relays:
            self.call(relay.stop)
        self._hosted.stop()

    def open_relay(self):
        self._relays.append(relay := Relay(self._hosted.port))
        return relay, self.call(relay.start)

    def settle(self):
        """Wait until each message has had its reply, and nothing else is due at this time."""

        async def replies():
            while any(relay.awaits_reply for relay in self._relays):
                await asyncio.sleep(0.001)

        self.call(replies)
        self._hosted.settle()

    def pass_time(self, seconds):
        self._hosted.pass_time(seconds)

    def truth(self, code):
        table = self._table(code)
        news = {}
        for seat in None, *table.game.seats:
            news[seat] = lines_since(table, seat, self._lines_read[code, seat])
            self._lines_read[code, seat] = table.log(seat).count
        answers = [graded.answer for graded in table.answers]
        answers += [asked.question.answer for own in table.questions.values() for asked in own.open]
        return Truth(
            state=table.state,
            names=tuple(seat.name for seat in table.seats),
            step=table.step,
            paused=table.paused,
            in_class=table.arrangement.in_class,
            answers=answers,
            news=news,
        )

    def count_decisions(self, code):
        return self._table(code).entries

    def decisions(self, code, start):
        """Those that the store holds after the first `start`."""
        table, decisions = self._replayed[code], []
        for body in self.call(
            lambda: self._hosted.app.services.store.tables.read(code, table.entries)
        ):
            entry = entries.decode_entry(body)
            if table.entries >= start and not _closes_a_class(entry):
                decisions.append(_decision(table, entry))
            table.apply(entry)
        return decisions

    def _table(self, code):
        rooms = self._hosted.app.rooms
        return (rooms.held.get(code) or self.call(lambda: rooms.get(code))).table


def _closes_a_class(entry):
    """To end a class is one decision, which both ends each game and closes its table."""
    return any(isinstance(fact, entries.Setup) and fact.closed for fact in entry.facts)


def _decision(table, entry):
    """`table` is as it was before the entry."""
    words = [
        fact.actions[0] if isinstance(fact, entries.Played) else type(fact).__name__
        for fact in entry.facts
    ]
    marked = frame_for(table, Viewer(table.decider), Context(entry.at, Random(0))).automatic
    return Decision(
        "+".join(words),
        any(isinstance(fact, entries.Seated) for fact in entry.facts),
        marked.action if marked and marked.action == words[0] else None,
    )


class _HeldClock(ManualClock):
    """Even what is due now waits for time to pass, so no bot's move is put down to a gesture."""

    def call_at(self, when, callback):
        return super().call_at(max(when, self.monotonic() + 0.01), callback)


class _Complaints(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.messages = []

    def emit(self, record):
        self.messages.append(self.format(record))
