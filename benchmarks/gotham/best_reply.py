"""Can a simple strategy farm Gotham's `hard` bots? Searches each side's family for the best reply.

From the repository's root: python -m benchmarks.gotham.best_reply [villain] [heroes]
It exits non-zero if a strategy wins more than 60% of its fresh games.

1. Survey: each game tries a strategy drawn at random, which shows what each habit is worth.
2. Successive halving, among strategies drawn with a leaning to the habits that did well.
3. The finalists, and a few strategies that people try first, play fresh games.
"""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import cache
from itertools import count
from math import exp, sqrt
from random import Random
from typing import Any, Final, get_args

from benchmarks.gotham import heroes, villains
from caseboard.engine.play import play_out
from caseboard.games.gotham import Gotham
from caseboard.games.gotham.bots import Hard
from caseboard.games.gotham.pieces import SIDE_IDS, side_of
from caseboard.lab.tally import Rate

Strategy = villains.Scheme | heroes.Watch
Weights = dict[str, dict[Any, float]]

FAMILIES: Final[Mapping[str, tuple[type[Strategy], Mapping[str, Strategy]]]] = {
    "villain": (villains.Scheme, villains.KNOWN),
    "heroes": (heroes.Watch, heroes.KNOWN),
}
SURVEY, CANDIDATES, GAMES_A_STAGE, FINALISTS, FRESH_GAMES = 1000, 16, 400, 2, 400
LEANING = 20
"""A habit that won 5 points more than another is drawn e times as often."""
MOST = 0.60


@cache
def _game(players: int) -> Gotham:
    return Gotham(players, {})


def wins(strategy: Strategy, number: int, seed: str) -> bool:
    """Plays one game against `hard`. Games take the player counts in turn."""
    game = _game(Gotham.player_counts[number % len(Gotham.player_counts)])
    rng, side = Random(f"{seed}/{number}"), 0 if isinstance(strategy, villains.Scheme) else 1
    kinds = [strategy.bot if side_of(seat) == side else Hard for seat in game.seats]
    bots = [kind(game, seat, Random(rng.getrandbits(64))) for seat, kind in enumerate(kinds)]
    outcome = play_out(game.new_state(), bots, rng).outcome
    assert outcome is not None
    return outcome.winners == game.sides[side]


class Search:
    def __init__(self, family: type[Strategy], pool: Executor, seed: int, scale: float) -> None:
        self._family, self._pool, self._seed, self._scale = family, pool, seed, scale
        self._rng = Random(seed)

    def finalists(self) -> list[Strategy]:
        # Nearly every mix of many odd habits is hopeless, so each default is drawn most often.
        usual = self._family()
        prior: Weights = {
            name: dict.fromkeys(get_args(values), 1.0)
            | {getattr(usual, name): 2.0 * (len(get_args(values)) - 1)}
            for name, values in self._family.__annotations__.items()
        }
        weights = self._survey(prior)
        favourite = {name: max(values, key=values.__getitem__) for name, values in weights.items()}
        drawn = [self._draw(weights) for _ in range(CANDIDATES - 2)]
        return self._halve(list(dict.fromkeys([usual, self._family(**favourite), *drawn])))

    def measure(self, strategy: Strategy, stage: str, games: int) -> Rate:
        """Within a stage, every strategy plays on the same seeds."""
        results = self._play([strategy] * self._scaled(games), stage)
        return Rate(sum(results), len(results))

    def _survey(self, prior: Weights) -> Weights:
        tried = [self._draw(prior) for _ in range(self._scaled(SURVEY))]
        played: Counter[tuple[str, object]] = Counter()
        won = played.copy()
        for strategy, result in zip(tried, self._play(tried, "survey"), strict=True):
            played.update(strategy._asdict().items())
            won.update(strategy._asdict().items() if result else ())
        weights: Weights = {}
        for name, values in prior.items():
            shares = {each: won[name, each] / max(1, played[name, each]) for each in values}
            print(f"{name}: {', '.join(f'{each} {share:.0%}' for each, share in shares.items())}")
            weights[name] = {
                each: sqrt(values[each]) * exp(LEANING * shares[each]) for each in values
            }
        return weights

    def _halve(self, field: list[Strategy]) -> list[Strategy]:
        won: Counter[Strategy] = Counter()
        stages = count(1)
        while len(field) > FINALISTS:
            stage, games = f"stage {next(stages)}", GAMES_A_STAGE // len(field)
            won.update({each: self.measure(each, stage, games).wins for each in field})
            field = sorted(field, key=won.__getitem__)[-max(FINALISTS, len(field) // 2) :]
        return field

    def _draw(self, weights: Weights) -> Strategy:
        habits = {
            name: self._rng.choices(list(values), list(values.values()))[0]
            for name, values in weights.items()
        }
        return self._family(**habits)

    def _play(self, strategies: Sequence[Strategy], stage: str) -> list[bool]:
        seeds = [f"{self._seed}/{stage}"] * len(strategies)
        return list(self._pool.map(wins, strategies, count(), seeds, chunksize=10))

    def _scaled(self, games: int) -> int:
        return max(1, round(games * self._scale))


def describe(strategy: Strategy) -> str:
    habits = strategy._asdict().items()
    odd = [f"{name}={value}" for name, value in habits if value != strategy._field_defaults[name]]
    return ", ".join(odd) or "The default habits"


def best_replies(side: str, pool: Executor, seed: int, scale: float = 1) -> dict[str, Rate]:
    """The fresh results of the side's finalists and known strategies, by their descriptions."""
    family, known = FAMILIES[side]
    search = Search(family, pool, seed, scale)
    found = {describe(strategy): strategy for strategy in search.finalists()}
    return {
        name: search.measure(strategy, "fresh", FRESH_GAMES)
        for name, strategy in {**found, **known}.items()
    }


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("sides", nargs="*", choices=[[], *SIDE_IDS], metavar="SIDE")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--scale", type=float, default=1, help="a share of the games, for a trial")
    arguments = parser.parse_args()
    misses = []
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for side in arguments.sides or SIDE_IDS:
            print(f"\nWhat each habit of the {side} wins against `hard`:")
            rates = best_replies(side, pool, arguments.seed, arguments.scale)
            print("\n| Strategy | Wins against `hard` |\n|---|---|")
            for name, rate in rates.items():
                print(f"| {name} | {rate} |", flush=True)
            misses += [f"Missed. {name}: {r}" for name, r in rates.items() if r.share > MOST]
    return "\n".join(misses) or None


if __name__ == "__main__":
    sys.exit(main())
