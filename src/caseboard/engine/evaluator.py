"""Each side's chance of winning from a position, secrets included. It is for after the game."""

from collections.abc import Callable, Mapping, Sequence
from importlib.resources import files
from math import exp
from typing import Any

import msgspec

from caseboard.engine.game import Game
from caseboard.engine.state import State

WEIGHTS_FILE = "chances.json"

Features = Mapping[str, float]
"""What speaks for one result, by name. A name that is left out counts as 0."""


def sides_of(game: Game) -> list[tuple[int, ...]]:
    """The groups of seats that win together, in seat order."""
    return list(dict.fromkeys(map(game.team, game.seats)))


class Evaluator:
    """A result's score is the weighted sum of its features, and the chances are their softmax.

    `features` gives those of each side, and then those of nobody winning if that can happen. The
    weights lie in the game's package, where `tools/fit_chances.py` writes them.
    """

    def __init__(
        self, game: Game, package: str, features: Callable[[Any], Sequence[Features]]
    ) -> None:
        self.sides = sides_of(game)
        self.features = features
        self.file = files(package) / WEIGHTS_FILE
        self.weights = msgspec.json.decode(self.file.read_bytes(), type=dict[str, float])

    def chances(self, state: State) -> list[float]:
        """By side. They fall short of 1 by the chance that nobody wins."""
        if state.outcome:
            return [float(side[0] in state.outcome.winners) for side in self.sides]
        weights = self.weights
        scores = [
            sum([weights[name] * value for name, value in features.items()])
            for features in self.features(state)
        ]
        best = max(scores)
        shares = [exp(score - best) for score in scores]
        total = sum(shares)
        return [share / total for share in shares[: len(self.sides)]]
