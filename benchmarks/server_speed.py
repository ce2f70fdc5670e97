"""Moves per second of server CPU, as a ratio to a bare relay in the same run.

Run from the repository's root: python -m benchmarks.server_speed [--game G] [--rounds N]

In each round the same client plays a game at as many tables on one server and then on the other,
to its end or for 350 moves. A game's ratio is the median of its rounds' ratios, and the run fails
if any is below the aim.
"""

import argparse
import asyncio
import sys
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import relay
from benchmarks.crowd import Party, Server, cost_per_move, seat
from benchmarks.relay import MOVES_IN_A_GAME
from caseboard.games import REGISTRY

AIM = 0.5


async def moves_per_cpu_second(server: Server, game: str, tables: int, rng: Random) -> float:
    parties = await seat(server, tables, 2, rng, game)
    microseconds = await cost_per_move(server, parties, partial(Party.play, moves=MOVES_IN_A_GAME))
    await asyncio.gather(*map(Party.leave, parties))
    return 1e6 / microseconds


async def compare(folder: Path, games: list[str], rounds: int, tables: int) -> dict[str, float]:
    """The median ratio of each game."""
    rng, speeds = Random(1), {game: [] for game in games}
    ours, peer = Server(folder / "games.db"), Server(folder / "relay.db", relay.serve)
    async with ours, peer:
        print(f"{'Round':<8}{'Game':<8}{'Caseboard':>10}{'Relay':>10}{'Ratio':>8}")
        for number, game in product(range(1, rounds + 1), games):
            order = (ours, peer) if number % 2 else (peer, ours)
            speed = {each: await moves_per_cpu_second(each, game, tables, rng) for each in order}
            speeds[game].append((speed[ours], speed[peer], speed[ours] / speed[peer]))
            show(number, game, *speeds[game][-1])
    medians = {game: list(map(median, zip(*speeds[game], strict=True))) for game in games}
    for game in games:
        show("Median", game, *medians[game])
    return {game: medians[game][-1] for game in games}


def show(name: int | str, game: str, ours: float, peer: float, ratio: float) -> None:
    print(f"{name:<8}{game:<8}{ours:>10,.0f}{peer:>10,.0f}{ratio:>8.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--game", choices=REGISTRY, action="append", help="by default, all")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--tables", type=int, default=50)
    arguments = parser.parse_args()
    games = arguments.game or list(REGISTRY)
    with TemporaryDirectory() as folder:
        ratios = asyncio.run(compare(Path(folder), games, arguments.rounds, arguments.tables))
    if below := [game for game, ratio in ratios.items() if ratio < AIM]:
        sys.exit(f"Below the aim of {AIM}: {', '.join(below)}.")


if __name__ == "__main__":
    main()
