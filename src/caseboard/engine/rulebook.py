"""The index of a game's rules: what each phase offers, and what each action does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import repeat
from sys import intern
from typing import Any

Rule = Callable[..., list[Any]]
"""Carries out a legal action and returns its events: `rule(state)` or `rule(state, argument)`."""

Phase = Callable[[Any], Sequence[str]]
"""Lists the actions open in a state. Where chance is to act, the list is a Lottery."""


def action_id(verb: str, argument: str) -> str:
    """`verb:argument`, for lists of actions that are kept. One shared string is quicker."""
    return intern(f"{verb}:{argument}")


def named(arguments: Iterable[object]) -> dict[str, object]:
    """For a Verb whose arguments are written in its actions just as they are."""
    return {str(argument): argument for argument in arguments}


class Lottery(tuple[str, ...]):
    """The actions open to chance, each with its probability."""

    odds: tuple[tuple[str, float], ...]

    @classmethod
    def weighted(cls, weights: Mapping[str, float]) -> Lottery:
        """Odds in proportion to `weights`. An action of no weight is left out."""
        total = sum(weights.values())
        odds = tuple((action, weight / total) for action, weight in weights.items() if weight)
        lottery = cls(action for action, _ in odds)
        lottery.odds = odds
        return lottery

    @classmethod
    def even(cls, actions: Iterable[str]) -> Lottery:
        lottery = cls(actions)
        lottery.odds = tuple(zip(lottery, repeat(1 / len(lottery))))
        return lottery


class Verb:
    """A family of actions that one rule carries out.

    `Verb("stop", stop)` is the action `stop`. `Verb("roll", roll, named([1, 2]))` is `roll:1`
    and `roll:2`, which call `roll(state, 1)` and `roll(state, 2)`.
    """

    def __init__(
        self, name: str, rule: Rule, arguments: Mapping[str, object] | None = None
    ) -> None:
        self.calls: dict[str, tuple[Rule, tuple[object, ...]]] = (
            {name: (rule, ())}
            if arguments is None
            else {action_id(name, label): (rule, (value,)) for label, value in arguments.items()}
        )


class Rulebook:
    """A game's named phases and its finite lists of actions."""

    def __init__(
        self, *, phases: Mapping[str, Phase], choices: Iterable[Verb], chances: Iterable[Verb]
    ) -> None:
        choice_calls = {action: call for verb in choices for action, call in verb.calls.items()}
        chance_calls = {action: call for verb in chances for action, call in verb.calls.items()}
        self.phases = dict(phases)
        self.actions = tuple(choice_calls)
        self.chance_actions = tuple(chance_calls)
        self.calls = choice_calls | chance_calls
