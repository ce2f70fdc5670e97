"""Fit each game's evaluator to self-play, and write its weights into the game's folder.

From the repository's root: python -m tools.fit_chances [GAME ...] [--games N]
Run it after a change to a game's rules, content, bots or features, and then `benchmarks.chances`.
"""

import argparse
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random

import numpy as np

from caseboard.engine import Game
from caseboard.engine.bot import with_traits
from caseboard.engine.evaluator import Features
from caseboard.engine.play import play_out, seat_bots
from caseboard.engine.record import Record
from caseboard.games import REGISTRY, game_of, game_type

GAMES = 4000
SHARE_OF_STEPS = 0.1
"""Neighbouring steps say much the same, so most are left out."""
RIDGE = 0.5
LEVELS = {"easy": 1, "normal": 7, "hard": 2}
FIRST_EDITION = 0.2
SHORT_LIMIT = 0.08
UNUSUAL_OPTION = 0.15
VARIED = ("house_rules", "difficulty", "move", "miss_returns", "must_escape")

Example = tuple[Sequence[Features], int]
"""The features of each result, and which of them came about."""


def self_play(name: str, seed: str, games: int) -> Iterator[Record]:
    """Games of every size and edition, with a mix of bots and options."""
    for number in range(games):
        rng = Random(f"{seed}/{name}/{number}")
        kind = game_type(name)
        players = rng.choice(kind.player_counts)
        levels = rng.choices(list(LEVELS), list(LEVELS.values()), k=players)
        # An evaluator can tell bots apart only by the options that they set.
        if rng.random() < 0.7 or not any(option.for_bots for option in kind.declared_options):
            levels = levels[:1] * players
        bots = [kind.bots()[level] for level in levels]
        first = rng.random() < FIRST_EDITION
        options = with_traits(kind, bots, _options(kind, players, first, rng))
        game = kind(players, options, content=1 if first else None)
        yield Record.of(play_out(game.new_state(), seat_bots(game, bots, rng), rng))


def _options(kind: type[Game], players: int, first_edition: bool, rng: Random) -> dict[str, object]:
    options: dict[str, object] = {}
    for option in kind.declared_options:
        if option.picks_board and not first_edition:
            options[option.name] = rng.choice(list(option.choices))
        elif option.name in VARIED and rng.random() < UNUSUAL_OPTION:
            values = list(option.choices) or [True, False]
            picks = rng.choices(values, k=players)
            options[option.name] = picks if option.per_seat else picks[0]
    if rng.random() < SHORT_LIMIT:
        options["max_rounds"] = rng.randint(3, 25)
    return options | kind.options_under(1) if first_edition else options


def examples(records: Iterable[Record]) -> Iterator[Example]:
    rng = Random(0)
    for record in records:
        game = game_of(record)
        sides, winners = game.evaluator.sides, record.outcome.winners
        result = sides.index(winners) if winners else len(sides)
        for state, _ in record.replay(game):
            # All are equally likely. To favour a game's last steps would flatter its leader.
            if not state.outcome and rng.random() < SHARE_OF_STEPS:
                yield game.evaluator.features(state), result


def fit(cases: Sequence[Example]) -> Mapping[str, float]:
    """The weights under which the real results are likeliest, by Newton's method."""
    rows = [features for results, _ in cases for features in results]
    names = list(dict.fromkeys(name for features in rows for name in features))
    values = np.array([[features.get(name, 0) for name in names] for features in rows], float)
    sizes = np.array([len(results) for results, _ in cases])
    starts = np.cumsum(sizes) - sizes
    real = starts + [result for _, result in cases]

    def chances(weights: np.ndarray) -> np.ndarray:
        scores = values @ weights
        shares = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
        return shares / np.repeat(np.add.reduceat(shares, starts), sizes)

    def loss(weights: np.ndarray) -> float:
        return RIDGE / 2 * weights @ weights - np.log(chances(weights)[real] + 1e-300).sum()

    weights = np.zeros(len(names))
    while True:
        weighted = values * chances(weights)[:, None]
        expected = np.add.reduceat(weighted, starts)
        slope = (expected - values[real]).sum(axis=0) + RIDGE * weights
        curvature = values.T @ weighted - expected.T @ expected + RIDGE * np.eye(len(names))
        step, before = np.linalg.solve(curvature, slope), loss(weights)
        while loss(weights - step) > before:
            step /= 2
        weights -= step
        if np.abs(step).max() < 1e-4:
            return {
                name: round(weight, 4) for name, weight in sorted(zip(names, weights, strict=True))
            }


def write_weights(name: str, records: Iterable[Record]) -> None:
    kind = game_type(name)
    file = Path(str(kind(kind.player_counts[0], {}).evaluator.file))
    weights = fit(list(examples(records)))
    file.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
    print(f"Wrote {len(weights)} weights to {file}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", choices=[[], *REGISTRY], metavar="GAME")
    parser.add_argument("--games", type=int, default=GAMES)
    arguments = parser.parse_args()
    for name in arguments.names or REGISTRY:
        write_weights(name, self_play(name, "fit", arguments.games))
