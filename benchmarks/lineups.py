"""Do LineUp's innocents resemble the culprit, without giving it away? Prints Markdown tables.

From the repository's root: python -m benchmarks.lineups [--games N]
It exits non-zero if a figure misses its target.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from benchmarks.balance import SEED, checked, misses, print_table
from caseboard.engine.record import Record
from caseboard.games import game_of
from caseboard.lab.match import Match
from caseboard.lab.workers import play_match

GAMES = 400
LEAST_WITH_A_TWIN = 0.95
MOST_EDGE = 0.02


def apart(face: int, row: Sequence[int]) -> list[int]:
    """In how many traits it differs from each of the others."""
    return [(face ^ other).bit_count() for other in row if other != face]


SCORES: dict[str, Callable[[int, Sequence[int]], float]] = {
    "most average": lambda face, row: -sum(apart(face, row)),
    "least average": lambda face, row: sum(apart(face, row)),
    "most neighbours": lambda face, row: apart(face, row).count(1),
    "fewest neighbours": lambda face, row: -apart(face, row).count(1),
    "nearest to its farthest": lambda face, row: -max(apart(face, row)),
    "most features": lambda face, row: face.bit_count(),
    "fewest features": lambda face, row: -face.bit_count(),
    "leftmost": lambda face, row: -row.index(face),
    "in the middle": lambda face, row: -abs(2 * row.index(face) + 1 - len(row)),
    "between its neighbours": lambda face, row: -sum(apart(face, _beside(face, row))),
}
"""A rule picks the face with the highest score, and draws lots among equals."""


class Lineup(NamedTuple):
    players: int
    row: Sequence[int]
    culprit: int

    def edge(self, rule: str) -> float:
        """The rule's chance of a right pick, less that of a guess."""
        scores = {face: SCORES[rule](face, self.row) for face in self.row}
        best = [face for face, score in scores.items() if score == max(scores.values())]
        return (self.culprit in best) / len(best) - 1 / len(self.row)


def _beside(face: int, row: Sequence[int]) -> Sequence[int]:
    at = row.index(face)
    return row[max(0, at - 1) : at + 2]


def lineups(players: int, games: int) -> Iterator[Lineup]:
    match = Match("lineup", ("normal",) * players, SEED, keep_records=True)
    for result in play_match(match, games):
        record = Record.from_json(result.record)
        for state, _ in record.replay(game_of(record)):
            if state.phase == "pick":
                yield Lineup(players, state.line, state.face_down[state.turn][state.scene])


def main(games: int) -> None:
    by_players = {players: list(lineups(players, games)) for players in range(2, 7)}
    every = [lineup for held in by_players.values() for lineup in held]
    by_size = defaultdict(list)
    for lineup in every:
        by_size[len(lineup.row)].append(lineup)

    def twins(name: str, held: Sequence[Lineup]) -> list[str]:
        share = fmean(1 in apart(lineup.culprit, lineup.row) for lineup in held)
        return [name, f"{len(held):,}", checked(f"{share:.1%}", share >= LEAST_WITH_A_TWIN, name)]

    def edge(rule: str) -> list[str]:
        points = fmean(lineup.edge(rule) for lineup in every)
        return [rule, checked(f"{100 * points:+.1f}", points < MOST_EDGE, rule)]

    groups = {f"{players} players": held for players, held in by_players.items()}
    groups |= {f"{size} faces": by_size[size] for size in sorted(by_size)}
    print_table(["", "Lineups", "With a face one trait away"], map(twins, groups, groups.values()))
    print_table(["Rule", "Points above a guess"], map(edge, SCORES))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=GAMES, help="for each number of players")
    main(parser.parse_args().games)
    sys.exit("\n".join(f"Missed. {miss}" for miss in misses) or None)
