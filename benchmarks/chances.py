"""Do the debrief's chances come true, and do they tell anything? Prints Markdown tables.

From the repository's root: python -m benchmarks.chances [GAME ...] [--games N]
It exits non-zero if a figure misses its target. The seeds are not those of the fit.
"""

import argparse
import sys
from collections.abc import Iterable
from time import process_time

import msgspec
import numpy as np

from benchmarks.balance import checked, misses, print_table
from caseboard.casefile import Case, checked_record, first_entry
from caseboard.engine.record import Record
from caseboard.games import REGISTRY, game_of, game_type
from caseboard.lab.match import Match
from caseboard.lab.workers import play_match
from caseboard.table import Table
from tools.fit_chances import self_play

GAMES = 2000
SEED = "benchmark"
WORST_GAP = 0.07
LEAST_GAIN = 0.25


class Forecasts:
    """One for each side after each step but the last, which is no forecast."""

    def __init__(self, records: Iterable[Record]) -> None:
        games = [self._of_game(record) for record in records]
        self.chance, self.won, self.quarter, self.sides = np.concatenate(games).T

    @staticmethod
    def _of_game(record: Record) -> np.ndarray:
        game, last = game_of(record), len(record.actions)
        sides, winners = game.evaluator.sides, record.outcome.winners
        rows = [
            (chance, side == winners, 4 * step // last, len(sides))
            for step, (state, _) in enumerate(record.replay(game), 1)
            if step < last
            for side, chance in zip(sides, game.evaluator.chances(state), strict=True)
        ]
        return np.array(rows, np.float32)

    def gap(self, tenth: int) -> float:
        """The real share of wins, less the mean chance."""
        inside = np.minimum(self.chance * 10 // 1, 9) == tenth
        return float(self.won[inside].mean() - self.chance[inside].mean())

    def brier(self, quarter: int) -> tuple[float, float]:
        """Of the chances, and of the best constant for each number of sides."""
        inside = self.quarter == quarter
        won, sides = self.won[inside], self.sides[inside]
        constant = np.zeros_like(won)
        for count in np.unique(sides):
            constant[sides == count] = won[sides == count].mean()
        return ((self.chance[inside] - won) ** 2).mean(), ((constant - won) ** 2).mean()


def report(measured: dict[str, Forecasts]) -> None:
    def gap(name: str, tenth: int) -> str:
        points = measured[name].gap(tenth)
        return checked(f"{100 * points:+.1f}", abs(points) <= WORST_GAP, f"{name}, tenth {tenth}")

    def brier(name: str, quarter: int) -> str:
        ours, constant = measured[name].brier(quarter)
        holds = quarter < 3 or ours <= (1 - LEAST_GAIN) * constant
        figure = f"{ours:.3f} / {constant:.3f} ({ours / constant - 1:+.0%})"
        return checked(figure, holds, f"{name}, last quarter")

    print_table(
        ["Wins less chance, in points", *(f"{10 * n}–{10 * n + 10}%" for n in range(10))],
        ([name, *(gap(name, tenth) for tenth in range(10))] for name in measured),
    )
    print_table(
        ["Brier score / a constant's", "First quarter", "Second", "Third", "Last"],
        ([name, *(brier(name, quarter) for quarter in range(4))] for name in measured),
    )


def longest(name: str) -> list[str]:
    """The debrief of the longest of some games of random play, with every seat taken."""
    seats = ("random",) * game_type(name).player_counts[-1]
    results = play_match(Match(name, seats, keep_records=True), games=20)
    record = checked_record(max((result.record for result in results), key=len), sys.maxsize)
    case, began = Case(Table.of([first_entry(record, "CDFHJK", 0)])), process_time()
    msgspec.json.encode(case.debrief())
    seconds = process_time() - began
    return [name, f"{len(record.actions):,}", checked(f"{seconds:.2f}", seconds < 2, name)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", choices=[[], *REGISTRY], metavar="GAME")
    parser.add_argument("--games", type=int, default=GAMES)
    arguments = parser.parse_args()
    names = arguments.names or REGISTRY
    report({name: Forecasts(self_play(name, SEED, arguments.games)) for name in names})
    print_table(["The longest debrief", "Steps", "CPU-seconds"], map(longest, names))
    sys.exit("\n".join(f"Missed. {miss}" for miss in misses) or None)
