"""What the conformance suite must know of a game: `PROFILE` in tests/games/<name>/profile.py."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random

from caseboard import Event, Game, State


@dataclass
class Twins:
    """Two lists of actions, equally long, that differ only in what `blind` may not know."""

    secret: str
    first: list[str]
    second: list[str]
    blind: Sequence[int | None]

    @cached_property
    def parting(self):
        """The number of the first action that differs."""
        return [a == b for a, b in zip(self.first, self.second, strict=True)].index(False)


def any_action(state, rng):
    return rng.choice(state.legal())


@dataclass
class Profile:
    twins: Callable[[Game, Random], list[Twins]]
    """Pairs for every kind of secret in the game, played as far as they can stay alike."""
    feats: Callable[[State, list[Event]], set[str]]
    """Names the cards played and the ending reached in a finished game, given all its events."""
    all_feats: set[str]
    """Every card and ending. The suite's games must reach them all, and every phase."""
    variants: Sequence[dict] = field(default_factory=lambda: [{}])
    """Sets of options, good at every player count, that between them turn on every option."""
    policies: Sequence[Callable[[State, Random], str]] = (any_action,)
    """Ways to choose for a player, where pure chance would not reach everything."""
    registry_line: str | None = None
    """For a game that is not shipped: what its line in the registry would be."""
