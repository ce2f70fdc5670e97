"""Seeded games for the conformance suite to inspect."""

from importlib import import_module
from itertools import cycle, islice
from pathlib import Path
from pkgutil import resolve_name
from random import Random

import caseboard
from caseboard import CHANCE
from caseboard.engine.play import draw
from caseboard.games import REGISTRY

GAME_TESTS = Path(__file__).parents[1] / "games"
PROFILES = {
    path.parent.name: import_module(f"tests.games.{path.parent.name}.profile").PROFILE
    for path in sorted(GAME_TESTS.glob("*/profile.py"))
}


def player_counts(name):
    return resolve_name(PROFILES[name].registry_line or REGISTRY[name]).player_counts


def viewers(game):
    return [*game.seats, None]


def styles(name, players, count=None):
    """A game, a policy and a seeded source: by default once for each variant and policy."""
    profile = PROFILES[name]
    pairs = [(options, policy) for options in profile.variants for policy in profile.policies]
    for seed, (options, policy) in enumerate(islice(cycle(pairs), count or len(pairs))):
        yield caseboard.load(name, players, **options), policy, Random(f"{name} {players} {seed}")


def positions(game, policy, rng):
    """One state, at the start and after each action, with all the events so far."""
    state, events = game.new_state(), []
    yield state, events
    while state.outcome is None:
        events += state.apply(draw(state, rng) if state.actor == CHANCE else policy(state, rng))
        yield state, events


def telling_positions(name, players, times=2):
    """The first few positions of each phase in each style of game, and a sprinkling of the rest."""
    for game, policy, rng in styles(name, players):
        met = []
        for state, events in positions(game, policy, rng):
            if met.count(state.phase) < times or rng.random() < 0.004:
                met.append(state.phase)
                yield state, events


def finished(game, policy, rng):
    *_, (state, events) = positions(game, policy, rng)
    return state, events


def everything_about(state):
    return state.actor, state.legal(), state.history, [state.view(s) for s in viewers(state.game)]
