"""One server holding many tables of four: its memory, its delay and its cost for each move.

Run from the repository's root: python -m benchmarks.server_load [--tables N ...] [--postgres]

People with a socket each play Gotham as fast as the server answers until their logs are full, and
then one move every two seconds. A delay runs from when a move is due until all four seats have
its frame, so the client's own lateness counts against the server. Up to 100 tables then play to
the end, and more are ended by their hosts. Each record must hold just the moves made.
"""

import argparse
import asyncio
import gc
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import monotonic

import psutil
import uvloop

import caseboard
from benchmarks.crowd import Party, Playing, Server, cost_per_move, encode, seat
from caseboard.engine.record import Record
from caseboard.games import game_of
from caseboard.server.run import tune_process
from caseboard.store.opening import locate
from caseboard.table.viewer_log import REMEMBERED_LINES
from tests.store.databases import Cluster

PEOPLE = 4
SECONDS_BETWEEN_MOVES = 2
FILLING_LOGS = (50, 100)
PLAYING_ON = (200, 250, 300)
MOST_TO_THE_END = 100
MOST_MEGABYTES = 500


async def measure(server: Server, tables: int, seconds: int) -> tuple[bool, int]:
    """Whether it kept every move within the memory allowed, and how many moves there were."""
    rng, sizes = Random(1), [server.megabytes()]
    delays: list[float] = []
    print(f"{tables:,} tables and {tables * PEOPLE:,} sockets, on a server of {sizes[0]:.0f} MB")
    parties = await seat(server, tables, PEOPLE, rng)

    async def stage(name: str, playing: Playing) -> None:
        cost = await cost_per_move(server, parties, playing)
        sizes.append(server.megabytes())
        print(f"  {name:<20}{cost:>6.0f} µs a move{sizes[-1]:>6.0f} MB", flush=True)

    for moves in FILLING_LOGS:
        await stage(f"up to move {moves}", partial(Party.play, moves=moves))
    await stage("every two seconds", partial(keep_pace, seconds, rng, delays))
    show_delays(delays)
    if tables <= MOST_TO_THE_END:
        for moves in PLAYING_ON:
            await stage(f"up to move {moves}", partial(Party.play, moves=moves))
        await stage("up to the end", Party.play)
    checks = await asyncio.gather(*(check(server, party) for party in parties))
    kept, full = map(sum, zip(*checks, strict=True))
    moves = sum(len(party.played) for party in parties)
    print(f"  {moves:,} moves; {kept:,} records hold just those; {full:,} logs are full")
    print(f"  {sum(party.bytes_heard for party in parties) / moves:,.0f} bytes of frames a move")
    return kept == tables and max(sizes) < MOST_MEGABYTES, moves


async def keep_pace(seconds: int, rng: Random, delays: list[float], party: Party) -> None:
    first = monotonic() + rng.uniform(0, SECONDS_BETWEEN_MOVES)
    for beat in range(0, seconds, SECONDS_BETWEEN_MOVES):
        await asyncio.sleep(first + beat - monotonic())
        if not party.is_over:
            await party.move()
            delays.append(1000 * (monotonic() - first - beat))


def show_delays(delays: list[float]) -> None:
    centiles = quantiles(delays, n=100)
    print(
        f"    delay of {len(delays):,} moves: median {centiles[49]:.0f} ms, "
        f"99th percentile {centiles[98]:.0f} ms, worst {max(delays):.0f} ms; "
        f"load average {psutil.getloadavg()[0]:.1f}"
    )


async def check(server: Server, party: Party) -> tuple[bool, bool]:
    """Whether its record holds just the moves that were made, and whether its log is full."""
    table = f"tables/{party.code}"
    await party.leave()
    if not party.is_over:
        await server.call("POST", f"{table}/commands", {"do": "end"}, party.host)
    record = Record.from_json(encode(await server.call("GET", f"{table}/record")))
    state, moves = game_of(record).new_state(), []
    for action in record.actions:
        moves += [action] if state.actor != caseboard.CHANCE else []
        state.apply(action)
    log = (await server.call("GET", table))["log"]
    return moves == party.played, len(log) == REMEMBERED_LINES


async def run(db: str | Path, tables: int, seconds: int) -> tuple[bool, int]:
    async with Server(db) as server:
        return await measure(server, tables, seconds)


def on_sqlite(tables: int, seconds: int) -> bool:
    with TemporaryDirectory() as folder:
        passed, _ = uvloop.run(run(Path(folder) / "games.db", tables, seconds))
    return passed


def on_postgres(tables: int, seconds: int) -> bool:
    with Cluster() as cluster:
        url = cluster.new_database()
        passed, moves = uvloop.run(run(url, tables, seconds))
        with closing(locate(url)) as database:
            [(size,)] = database.rows("SELECT pg_total_relation_size('entries')")
        pid = int((cluster.folder / "data" / "postmaster.pid").read_text().split()[0])
        family = [psutil.Process(pid), *psutil.Process(pid).children()]
        # The first four are a process's own times, and those of its children that have ended.
        cost = 1e6 * sum(sum(process.cpu_times()[:4]) for process in family) / moves
    print(f"  PostgreSQL, over the whole run: {cost:.0f} µs and {size / moves:.0f} bytes a move")
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--seconds", type=int, default=60, help="of moving every two seconds")
    parser.add_argument("--postgres", action="store_true")
    arguments = parser.parse_args()
    # The client needs as many open files as the server, and its own pauses would count as delay.
    tune_process()
    gc.disable()
    on_store = on_postgres if arguments.postgres else on_sqlite
    passed = [on_store(tables, arguments.seconds) for tables in arguments.tables]
    if not all(passed):
        sys.exit(f"A move was lost, or the server took {MOST_MEGABYTES} MB or more.")


if __name__ == "__main__":
    main()
