"""People who play on through crashes and note all that they are told, and the check of it."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from math import inf
from random import Random

import msgspec
from websockets.exceptions import WebSocketException

from benchmarks.crowd import Json, Refused, Server, decode, encode
from caseboard.table import Context, Entry, Refusal, Table, Viewer, act, frame_for
from caseboard.table.commands import Act
from caseboard.table.entries import Played
from caseboard.table.play import timers

SECONDS_BETWEEN_TRIES = 0.1
CHANCE_OF_A_WHOLE_LOOK = 0.7
CHANCE_OF_DOZING = 0.02
LONGEST_DOZE = 15
"""In seconds. The timer of an appeal is far longer."""
HARMLESS = ("stale", "unavailable")
EARLY = Context(0, Random(0))
LATE = Context(inf, Random(0))
"""Once a look has run out, its frames no longer have the face, though the step is the same."""


class Fault(Exception):
    """A person was told something that cannot be right, so their game is given up."""


def essence(frame: Json) -> int:
    """A digest of the part of a frame that stays the same throughout a step."""
    parts = [frame[key] for key in ("status", "legal", "view", "question", "outcome")]
    return hash(encode(parts, order="sorted"))


class Testimony:
    """What the people of one table sent and were told, by step and then by seat."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.told: defaultdict[int, set[tuple[int, bool, int]]] = defaultdict(set)
        """The seat, whether its countdown had run out, and the frame's essence."""
        self.sent: defaultdict[int, dict[int, Json]] = defaultdict(dict)
        self.confirmed: dict[int, int] = {}
        """The seat whose request for this step got a 200. A socket's only word is its frame."""
        self.step = 0
        self.faults: list[str] = []


class Witness:
    """One person, who goes to any server that answers, and there repeats their last move."""

    def __init__(
        self,
        testimony: Testimony,
        seat: int,
        token: str,
        servers: list[Server],
        rng: Random,
        on_step: Callable[[int], None],
    ) -> None:
        self.frame: Json = {"step": 0, "status": "playing"}
        self._testimony, self._seat, self._token = testimony, seat, token
        self._servers, self._rng, self._on_step = servers, rng, on_step
        self._last_move: Json | None = None
        self._considered: int | None = None

    async def play(self, *, by_socket: bool) -> None:
        while self.frame["status"] != "over":
            server = self._rng.choice(self._servers)
            try:
                await (self._by_socket if by_socket else self._by_http)(server)
            except (OSError, WebSocketException):
                pass
            except Refused as refusal:
                if refusal.code not in HARMLESS:
                    raise Fault(f"seat {self._seat} was told {refusal}") from None
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)

    async def _by_socket(self, server: Server) -> None:
        async with await server.socket(self._testimony.code, self._token) as socket:
            self._hear(decode(await socket.recv()))
            move = self._last_move
            while self.frame["status"] != "over":
                if move := move or self._choose():
                    await socket.send(encode(move), text=True)
                self._hear(decode(await socket.recv()))
                move = None

    async def _by_http(self, server: Server) -> None:
        table = f"tables/{self._testimony.code}"
        self._hear(await server.call("GET", table, token=self._token))
        move = self._last_move
        while self.frame["status"] != "over":
            if move := move or self._choose():
                try:
                    self._hear(await server.call("POST", f"{table}/actions", move, self._token))
                    self._testimony.confirmed[move["step"]] = self._seat
                except Refused as refusal:
                    if refusal.code != "stale":
                        raise
            else:
                await asyncio.sleep(SECONDS_BETWEEN_TRIES)
                self._hear(await server.call("GET", table, token=self._token))
            move = None

    def _hear(self, message: Json) -> None:
        if message.get("error") not in (None, "stale"):
            raise Refused(message)
        frame, testimony = message.get("frame", message), self._testimony
        if frame["step"] < self.frame["step"]:
            steps = f"from step {self.frame['step']} to {frame['step']}"
            raise Fault(f"seat {self._seat} went back {steps}")
        self.frame = frame
        testimony.told[frame["step"]].add((self._seat, frame.get("countdown") == 0, essence(frame)))
        if frame["step"] > testimony.step:
            self._on_step(frame["step"] - testimony.step)
            testimony.step = frame["step"]

    def _choose(self) -> Json | None:
        """A move, once for each step. They leave most looks, and a few turns, to the clock."""
        frame, rng = self.frame, self._rng
        if not frame["legal"] or frame["step"] == self._considered:
            return None
        self._considered = frame["step"]
        if "countdown" in frame and rng.random() < CHANCE_OF_A_WHOLE_LOOK:
            return None
        if frame.get("timer", inf) < LONGEST_DOZE and rng.random() < CHANCE_OF_DOZING:
            return None
        # A guess or an accusation is seldom made, or games would be short.
        weights = [0.02 if a.startswith(("guess:", "accuse:")) else 1 for a in frame["legal"]]
        move = {"step": frame["step"], "action": rng.choices(frame["legal"], weights)[0]}
        move |= {"answer": "Paris"} if move["action"] == "answer:open" else {}
        self._last_move = self._testimony.sent[frame["step"]][self._seat] = move
        return move


def audit(testimony: Testimony, entries: list[Entry], record: Json) -> Iterator[str]:
    """Yield each way in which the stored game and its record differ from the testimony."""
    table = Table()
    for entry in entries:
        step, fault = table.step, _unasked_for(testimony, table, entry)
        if fault:
            yield f"step {step} {fault}"
        table.apply(entry)
        for seat, is_late, told in testimony.told.get(table.step, ()):
            stored = frame_for(table, Viewer(seat), LATE if is_late else EARLY)
            if told != essence(decode(encode(stored))):
                where = f"step {table.step} ({table.game.name}, {table.position.phase})"
                yield f"seat {seat} was told of a {where} that is not the stored one"
    if testimony.step > table.step:
        yield f"step {testimony.step} was told, and the store ends at {table.step}"
    if table.status != "over":
        yield "the game is not over"
    elif table.position.history != record["actions"]:
        yield "the record is not the stored game"


def _unasked_for(testimony: Testimony, table: Table, entry: Entry) -> str | None:
    """A person's step must be the move that they sent for that very step, or else the clock's."""
    if table.decider is None or not table.seats[table.decider].is_person:
        return None
    sent, confirmed = testimony.sent.get(table.step, {}), testimony.confirmed.get(table.step)
    for seat, move in sent.items():
        if confirmed in (None, seat) and _leads_to(table, seat, move, entry):
            return None
    if confirmed is not None:
        return "is not the move that was confirmed"
    due = timers.due(table)
    if due is None:
        return "is a move that nobody sent for it"
    early = due - entry.at
    return None if early <= 0 else f"is a move that nobody sent for it, {early:g} s before its time"


def _leads_to(table: Table, seat: int, move: Json, entry: Entry) -> bool:
    """Whether the move gives this entry, up to where chance comes in."""
    try:
        expected = act(table, Viewer(seat), msgspec.convert(move, Act), EARLY).facts[0]
    except Refusal:
        return False
    found = entry.facts[0]
    if isinstance(expected, Played) and isinstance(found, Played):
        return expected.actions[0] == found.actions[0]
    return expected == found
