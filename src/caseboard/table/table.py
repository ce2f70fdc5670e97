"""A table's present state: the sum of its entries."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from caseboard.engine import Event, Game, State
from caseboard.engine.record import Record
from caseboard.games import game_type
from caseboard.table import facts
from caseboard.table.facts import Entry, Fact, Seat, Setup
from caseboard.table.log import Log
from caseboard.table.mind import Mind
from caseboard.table.protocol import Arrangement, LogLine, Status
from caseboard.table.refusal import Refusal
from caseboard.table.scene import SPECTATOR, Viewer

# These change what may be done, so an action sent before one of them is stale.
_STEPS = (facts.Played, facts.Asked, facts.Staged, facts.Vote, facts.Started, facts.Ended)


class Rehearsal(msgspec.Struct, gc=False):
    """Actions that were tried out on a copy of the state, and what came of them."""

    actions: list[str]
    state: State
    events: list[Event]


@dataclass(slots=True, eq=False, repr=False)
class Table:
    """Only `apply` changes what it holds, and only with an entry that has been stored."""

    setup: Setup = field(init=False)
    arrangement: Arrangement = field(init=False)
    game: Game = field(init=False)

    entries: int = 0
    step: int = 0
    seats: tuple[Seat, ...] = ()
    names: tuple[str, ...] = ()
    host_keys: list[str] = field(default_factory=list)
    state: State | None = None
    rehearsal: Rehearsal | None = None
    """The last that was decided on. If it is what gets stored, it need not be played again."""
    actions_played: int = 0
    decider: int | None = None
    """The seat that the table waits for."""
    paused: bool = False
    ended_early: bool = False
    rematch: str | None = None
    weighed: facts.Weighed | None = None

    question: facts.Asked | None = None
    times_asked: Counter[tuple[str, str]] = field(default_factory=Counter)
    answers: list[facts.Graded] = field(default_factory=list)
    answered_at: list[int] = field(default_factory=list)
    """For each answer: how many actions had been played."""
    vote: facts.Vote | None = None
    vote_failed: bool = False
    lines_said: int = 0

    changed_at: float = 0.0
    stepped_at: float = 0.0
    waiting_since: float = 0.0
    overdue: bool = False
    """The decider's time ran out, and the rest of their turn goes at a bot's pace."""

    minds: dict[int, Mind] = field(default_factory=dict)
    bot_since: dict[int, int] = field(default_factory=dict)
    """For a seat that went to a bot in mid-game: how many actions had been played."""
    _logs: dict[int | None, Log] = field(default_factory=lambda: {None: Log()})
    _viewers: dict[str, Viewer] = field(default_factory=dict)

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> Self:
        table = cls()
        for entry in entries:
            table.apply(entry)
        return table

    @property
    def status(self) -> Status:
        if self.state is None:
            return "lobby"
        return "playing" if self.state.outcome is None else "over"

    @property
    def position(self) -> State:
        """The state, for whatever needs the game to have started."""
        if self.state is None:
            raise Refusal("not_started", "The game has not started yet.")
        return self.state

    def viewer(self, key: str | None) -> Viewer:
        if key is None:
            return SPECTATOR
        if key not in self._viewers:
            raise Refusal(
                "bad_token", "This link does not open a seat at this table, or no longer."
            )
        return self._viewers[key]

    def log(self, seat: int | None) -> Log:
        return self._logs.get(seat) or self._logs[None]

    def people_with(self, seat: int) -> list[int]:
        """The seats of this seat's team that people play."""
        return [mate for mate in self.game.team(seat) if self.seats[mate].is_person]

    def require_over(self) -> None:
        if self.status != "over":
            raise Refusal("not_over", "The record tells every secret, so it waits for the end.")

    def record(self) -> Record:
        self.require_over()
        return replace(
            Record.of(self.position), names=list(self.names), ended_early=self.ended_early
        )

    def apply(self, entry: Entry) -> None:
        waited_for, round_before = self.decider, self.state and self.state.round
        stepped = timed_out = False
        self.changed_at = entry.at
        for fact in entry.facts:
            self._take_in(fact)
            stepped = stepped or isinstance(fact, _STEPS)
            timed_out = timed_out or isinstance(fact, facts.TimedOut)
        self.entries += 1
        self.decider = self._find_decider()
        if stepped:
            self.step += 1
            self.stepped_at = self.waiting_since = entry.at
            same_turn = self.decider == waited_for and self.position.round == round_before
            self.overdue = timed_out and same_turn
        elif self.decider != waited_for:
            self._restart_clock()

    def _take_in(self, fact: Fact) -> None:
        match fact:
            case facts.Played():
                self._play(fact.actions)
            case Setup():
                self._set_up(fact)
            case facts.Seated(seats):
                self._seat(seats)
            case facts.Started(options):
                self.game = game_for(self.setup, len(self.seats), options)
                self.state = self.game.new_state()
                self._logs |= {seat: self._logs[None].copy() for seat in self.game.seats}
            case facts.Asked(question=question):
                self.question = fact
                self.times_asked[question.text, question.answer] += 1
            case facts.Staged(stage, typed) if self.question:
                self.question = replace(self.question, stage=stage, typed=typed)
            case facts.Graded():
                self.answers.append(fact)
                self.answered_at.append(self.actions_played)
                self._tell(_graded_line(fact, self.names[fact.seat]))
            case facts.Vote(waiting=waiting):
                self.vote, self.vote_failed = (fact, False) if waiting else (None, True)
            case facts.Paused(paused):
                self.paused = paused
                self._restart_clock()
            case facts.Ended(outcome):
                ending = self.position.finish(outcome.winners, outcome.reason, outcome.code)
                self.ended_early, self.question, self.vote = True, None, None
                self._tell(LogLine(ending.kind, outcome.reason, ending.data))
            case facts.Notice(text, audience):
                self._tell(LogLine("notice", text, {}), audience)
            case facts.Said(seat, text, audience, space):
                self.lines_said += 1
                name = "Host" if seat is None else self.names[seat]
                data = {"seat": seat, "name": name, "team": audience is not None, "space": space}
                self._tell(LogLine("chat", text, data), audience)
            case facts.Rematched(code):
                self.rematch = code
            case facts.Weighed():
                self.weighed = fact

    def _play(self, actions: list[str]) -> None:
        rehearsal, self.rehearsal = self.rehearsal, None
        if rehearsal and rehearsal.actions is actions:
            self.state, events = rehearsal.state, rehearsal.events
        else:
            events = [event for action in actions for event in self.position.apply(action)]
        self.question, self.vote, self.vote_failed = None, None, False
        self.actions_played += len(actions)
        for mind in self.minds.values():
            mind.hear(events)
        tell = self.game.narrator.tell
        for event in events:
            if not event.fleeting:
                self._tell(LogLine(event.kind, tell(event, self.names), event.data), event.audience)

    def _set_up(self, setup: Setup) -> None:
        if setup.rules != game_type(setup.game).rules_version:
            raise Refusal("newer_release", "This table was opened by a newer Caseboard.")
        if self.state and setup.settings.turn_seconds != self.setup.settings.turn_seconds:
            self._restart_clock()
        self.setup = setup
        self.arrangement = Arrangement(
            code=setup.code,
            game=setup.game,
            content=setup.content,
            options=setup.options,
            settings=setup.settings,
            curriculum=setup.curriculum,
            pack=setup.pack.title if setup.pack else None,
            in_class=setup.class_id is not None,
        )
        self._index_keys()

    def _seat(self, seats: tuple[Seat, ...]) -> None:
        if self.state is None:
            # Teams and roles need a game, and they depend on the number of seats alone.
            self.game = game_for(self.setup, len(seats), {})
        else:
            for number, (old, new) in enumerate(zip(self.seats, seats, strict=True)):
                if old.is_person != new.is_person:
                    self.minds.pop(number, None)
                    self.bot_since[number] = self.actions_played
                    if number == self.decider:
                        self._restart_clock()
        self.seats = seats
        self.names = tuple(seat.name for seat in seats)
        self._index_keys()

    def _index_keys(self) -> None:
        self._viewers = {
            seat.key: Viewer(number, seat.host)
            for number, seat in enumerate(self.seats)
            if seat.key
        }
        if self.setup.host_key:
            self._viewers[self.setup.host_key] = Viewer(None, host=True)
        self.host_keys = [key for key, viewer in self._viewers.items() if viewer.host]

    def _find_decider(self) -> int | None:
        if self.state is None or (actor := self.state.actor) is None:
            return None
        if self.vote:
            return self.vote.waiting[0]
        if not self.seats[actor].is_person and self.game.customs.is_for_a_person(self.state):
            return min(self.people_with(actor), default=actor)
        return actor

    def _restart_clock(self) -> None:
        self.waiting_since, self.overdue = self.changed_at, False

    def _tell(self, line: LogLine, audience: tuple[int, ...] | None = None) -> None:
        for seat in self._logs if audience is None else audience:
            self._logs[seat].add(line)


def game_for(setup: Setup, players: int, options: Mapping[str, Any]) -> Game:
    """Games never change, so tables that are set up alike share one."""
    return _shared_game(setup.game, players, msgspec.json.encode(options), setup.content)


@lru_cache(maxsize=256)
def _shared_game(name: str, players: int, options: bytes, content: int) -> Game:
    return game_type(name)(players, msgspec.json.decode(options), content)


def _graded_line(graded: facts.Graded, name: str) -> LogLine:
    right = graded.result != "wrong"
    verdict = f"{name} is right" if right else f"{name} misses"
    data = {
        "seat": graded.seat,
        "right": right,
        "question": graded.text,
        "answer": graded.answer,
        "typed": graded.typed,
    }
    return LogLine("graded", f"{verdict}. {graded.text} Answer: {graded.answer}", data)
