"""Servers killed under load, and a check that no step was lost or played twice.

Run from the repository's root: python -m benchmarks.crashes [--postgres] [--kills N] [--seed N]

Each SIGKILL comes a random number of steps after the last restart. On PostgreSQL there are two
servers, the database crashes too, and the last server to be killed stays dead. Every game is
then played to its end, and compared with what its players sent and were told.
"""

import argparse
import asyncio
import multiprocessing
import sys
from collections import Counter
from contextlib import AsyncExitStack, closing, suppress
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.crowd import Json, Program, Refused, Server, serve
from benchmarks.witnesses import SECONDS_BETWEEN_TRIES, Fault, Testimony, Witness, audit
from caseboard.games import REGISTRY
from caseboard.store.database import Database
from caseboard.store.opening import locate
from caseboard.table import Entry, Table
from caseboard.table.entries import TimedOut, decode_entry
from tests.store.databases import Cluster

SEATINGS = (["human", "human"], ["human", "normal", "human"], ["easy", "human", "human", "normal"])
STEPS_BETWEEN_KILLS = (10, 150)
KILLS_FOR_EACH_DATABASE_CRASH = 10
SECONDS_OF_PATIENCE = 120
"""A run fails if no game moves for this long."""

# Most of a restart is imports, so each new server is forked from a process that has done those.
FORKED = multiprocessing.get_context("forkserver")
FORKED.set_forkserver_preload(
    ["benchmarks.witnesses", "tests.store.databases", "segno"]
    + ["caseboard.server.run", "caseboard.store.backends.postgres"]
    + [f"caseboard.games.{game}.{part}" for game in REGISTRY for part in ("art", "bots")]
)


class Ordeal:
    """`cluster` is the PostgreSQL that `db` names. With `rounds`, games are short and untimed."""

    def __init__(
        self,
        db: str | Path,
        *,
        cluster: Cluster | None = None,
        seed: int = 1,
        tables: int = 18,
        rounds: int | None = None,
        program: Program = serve,
    ) -> None:
        self.tally: Counter[str] = Counter()
        self.games: list[tuple[Testimony, list[Entry], Json]] = []
        """For each table: its testimony, its stored entries and its record."""
        self._db, self._cluster, self._tables, self._rounds = str(db), cluster, tables, rounds
        self._servers = [Server(db, program, FORKED) for _ in range(2 if cluster else 1)]
        self._rng, self._fate = Random(f"play {seed}"), Random(f"fate {seed}")
        self._testimonies: list[Testimony] = []
        self._witnesses: set[Witness] = set()
        self._stepped = asyncio.Event()
        self._killing = True

    async def run(self, kills: int) -> list[str]:
        """The faults that were found."""
        async with AsyncExitStack() as stack:
            for server in self._servers:
                await stack.enter_async_context(server)
            # Nobody watches these, so only a server's own rounds can take them up again.
            for game in REGISTRY:
                await self._open(game, ["normal", "normal"])
            self._patience = asyncio.timeout(SECONDS_OF_PATIENCE)
            async with self._patience, asyncio.TaskGroup() as group:
                for _, game in zip(range(self._tables), cycle(REGISTRY)):
                    group.create_task(self._keep_playing(game))
                for left in reversed(range(kills)):
                    await self._strike(left)
                self._killing = False
            if not self._faults():
                await self._check()
        return self._faults()

    async def _strike(self, left: int) -> None:
        goal = self.tally["steps told"] + self._fate.randint(*STEPS_BETWEEN_KILLS)
        while self.tally["steps told"] < goal:
            self._stepped.clear()
            await self._stepped.wait()
        await asyncio.sleep(self._fate.uniform(0, 0.02))
        victim = self._fate.choice(self._servers)
        victim.kill()
        frames = [witness.frame for witness in self._witnesses]
        self.tally["kills"] += 1
        print(f"{left:>5} kills to go", end="\r", file=sys.stderr)
        self.tally["kills during a look"] += any("countdown" in frame for frame in frames)
        self.tally["kills during a question"] += any(frame.get("question") for frame in frames)
        if self._cluster and left % KILLS_FOR_EACH_DATABASE_CRASH == 1:
            await asyncio.to_thread(self._cluster.stop)
            await asyncio.to_thread(self._cluster.start)
            self.tally["database crashes"] += 1
        if self._cluster and not left:
            self._servers.remove(victim)
        else:
            await victim.start()

    async def _keep_playing(self, game: str) -> None:
        while self._killing:
            testimony, tokens = await self._open(game, self._rng.choice(SEATINGS))
            people = [
                Witness(testimony, seat, token, self._servers, self._rng, self._count_steps)
                for seat, token in tokens.items()
            ]
            self._witnesses.update(people)
            try:
                async with asyncio.TaskGroup() as group:
                    for person in people:
                        group.create_task(person.play(by_socket=self._rng.random() < 0.7))
            except* Fault as faults:
                testimony.faults += map(str, faults.exceptions)
            self._witnesses.difference_update(people)

    async def _open(self, game: str, seats: list[str]) -> tuple[Testimony, dict[int, str]]:
        """A lobby that a crash cuts into is left for another, as a seat's token may be lost."""
        options = {"look_seconds": 1} if game == "lineup" else {}
        options |= {"max_rounds": self._rounds} if self._rounds else {}
        timer = None if self._rounds else self._rng.choice([None, None, 2])
        while True:
            with suppress(OSError, Refused):
                code, _, tokens = await self._rng.choice(self._servers).open_table(
                    game, seats, options=options, bot_delay=0.05, turn_seconds=timer
                )
                self._testimonies.append(Testimony(code))
                return self._testimonies[-1], tokens
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)

    def _count_steps(self, steps: int) -> None:
        self.tally["steps told"] += steps
        self._stepped.set()
        self._patience.reschedule(asyncio.get_running_loop().time() + SECONDS_OF_PATIENCE)

    async def _check(self) -> None:
        with closing(locate(self._db)) as database:
            for testimony in self._testimonies:
                async with asyncio.timeout(SECONDS_OF_PATIENCE):
                    entries = await _entries_once_over(database, testimony.code)
                record = await self._servers[0].call("GET", f"tables/{testimony.code}/record")
                testimony.faults += audit(testimony, entries, record)
                self.games.append((testimony, entries, record))
                self.tally["games played to the end"] += 1
                self.tally["frames compared"] += sum(map(len, testimony.told.values()))
                self.tally["frames of a look that had run out"] += sum(
                    is_late for told in testimony.told.values() for _, is_late, _ in told
                )
                self.tally["turns timed out"] += sum(
                    isinstance(entry.facts[0], TimedOut) for entry in entries
                )

    def _faults(self) -> list[str]:
        return [f"{table.code}: {fault}" for table in self._testimonies for fault in table.faults]


async def _entries_once_over(database: Database, code: str) -> list[Entry]:
    """Straight from the store, since asking a server would wake the table."""
    while True:
        rows = database.rows("SELECT body FROM entries WHERE code = ? ORDER BY number", [code])
        entries = [decode_entry(body) for (body,) in rows]
        if Table.of(entries).status == "over":
            return entries
        await asyncio.sleep(0.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with Cluster() if arguments.postgres else TemporaryDirectory() as place:
        if arguments.postgres:
            ordeal = Ordeal(place.new_database(), cluster=place, seed=arguments.seed)
        else:
            ordeal = Ordeal(Path(place) / "games.db", seed=arguments.seed)
        faults = asyncio.run(ordeal.run(arguments.kills))
    for name, count in sorted(ordeal.tally.items()):
        print(f"{count:>9,} {name}")
    print(f"{len(faults):>9,} faults", *faults, sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
