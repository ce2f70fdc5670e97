"""Moves per second of server CPU, as a ratio to a bare relay in the same run.

Run from the repository's root: python -m benchmarks.server_speed [--rounds N] [--tables N]

In each round the same client plays whole games at as many tables on one server and then on the
other. The ratio is the median of the rounds' ratios, and the run fails if that is below the aim.
"""

import argparse
import asyncio
import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import relay
from benchmarks.crowd import Party, Server, cost_per_move, seat

AIM = 0.7


async def moves_per_cpu_second(server: Server, tables: int, rng: Random) -> float:
    parties = await seat(server, tables, 2, rng)
    microseconds = await cost_per_move(server, parties, Party.play)
    await asyncio.gather(*map(Party.leave, parties))
    return 1e6 / microseconds


async def compare(folder: Path, rounds: int, tables: int) -> float:
    rng, speeds = Random(1), []
    ours, peer = Server(folder / "games.db"), Server(folder / "relay.db", relay.serve)
    async with ours, peer:
        print(f"{'Round':<8}{'Caseboard':>10}{'Relay':>10}{'Ratio':>8}")
        for number in range(1, rounds + 1):
            order = (ours, peer) if number % 2 else (peer, ours)
            speed = {server: await moves_per_cpu_second(server, tables, rng) for server in order}
            speeds.append((speed[ours], speed[peer], speed[ours] / speed[peer]))
            show(number, *speeds[-1])
    medians: list[float] = list(map(median, zip(*speeds, strict=True)))
    show("Median", *medians)
    return medians[-1]


def show(name: int | str, ours: float, peer: float, ratio: float) -> None:
    print(f"{name:<8}{ours:>10,.0f}{peer:>10,.0f}{ratio:>8.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--tables", type=int, default=50)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        ratio = asyncio.run(compare(Path(folder), arguments.rounds, arguments.tables))
    if ratio < AIM:
        sys.exit(f"That is below the aim of {AIM}.")


if __name__ == "__main__":
    main()
