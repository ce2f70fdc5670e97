"""What the Heroes' bots make of the ledger."""

from random import Random
from statistics import mean

import pytest

import caseboard
from caseboard import CHANCE
from caseboard.engine.play import draw
from caseboard.games.gotham.bots import LEVELS, Hard
from caseboard.games.gotham.bots.beliefs import Beliefs, believe
from tests.games.gotham.profile import holding_the_guess

GAME = caseboard.load("gotham")
DOORS = list(GAME.targets["joker"])
UNNEEDED = [place for place in GAME.stocked if place not in DOORS]
ALIKE = {mission for mission, targets in GAME.targets.items() if targets.keys() == set(DOORS)}


def beliefs(*places, suspects=tuple(GAME.targets), seen=None):
    """A card was taken from each of `places`. `seen` shows some, by their line of the ledger."""
    ledger = [(place, (seen or {}).get(at)) for at, place in enumerate(places)]
    return Beliefs(GAME.content_version, suspects, ledger, frozenset())


def test_doors_that_are_left_alone_count_for_more_the_longer_they_are_left():
    *common, first, second = DOORS
    early, late = beliefs(first, second).odds, beliefs(first, second, *common).odds
    assert sum(late.values()) == pytest.approx(1)
    assert late["joker"] > early["joker"] > 0.1
    assert min(late[each] for each in ALIKE) > max(late[each] for each in late.keys() - ALIKE)


def test_doors_alone_never_make_them_sure_since_the_trail_may_be_false():
    other = next(mission for mission in GAME.targets if mission not in ALIKE)
    assert 0.5 < beliefs(*DOORS, suspects=("joker", other)).odds["joker"] < 0.7


def test_a_herring_counts_against_those_who_need_its_building_but_clears_nobody():
    odds = beliefs(UNNEEDED[0], seen={0: "herring"}).odds
    needing = [mission for mission in odds if UNNEEDED[0] in GAME.targets[mission]]
    assert all(0 < odds[mission] < odds["joker"] for mission in needing)
    assert len(needing) == 5


def test_a_building_that_is_stripped_bare_was_needed():
    place = UNNEEDED[0]
    odds = beliefs(*[place] * (GAME.content.places[place].herrings + 1)).odds
    assert odds.keys() == {mission for mission in GAME.targets if place in GAME.targets[mission]}


def test_they_learn_that_a_villain_plants_decoys():
    zoo, museum, third = DOORS[:3]
    honest = beliefs(zoo, museum, third, seen={0: "cobra", 1: "diamonds"}, suspects=("joker",))
    sly = beliefs(zoo, museum, third, seen={0: "herring", 1: "herring"}, suspects=("joker",))
    assert honest.on_shelf[third] < 0.1 < 0.3 < sly.on_shelf[third]
    assert (zoo in honest.on_shelf, sly.on_shelf[zoo]) == (False, pytest.approx(1))


def test_the_odds_are_borne_out_and_never_rule_out_the_truth():
    stated, right = [], []
    for seed in range(30):
        rng, state = Random(seed), GAME.new_state()
        while state.outcome is None:
            if state.phase == "guess":
                odds = believe(GAME, state.view(1)).odds
                assert odds[state.mission] > 0
                assert GAME.imagine(state.view(1), rng).mission in odds
                stated.append(max(odds.values()))
                tied = [mission for mission in odds if odds[mission] > stated[-1] - 1e-9]
                right.append((state.mission in tied) / len(tied))
            chance = state.actor == CHANCE
            state.apply(draw(state, rng) if chance else holding_the_guess(state, rng))
    assert mean(stated) == pytest.approx(mean(right), abs=0.1)


@pytest.mark.parametrize("kind", LEVELS.values())
def test_a_bot_tells_its_confidence(kind):
    state = GAME.new_state()
    state.apply("mission:joker")
    even = dict.fromkeys(GAME.targets, 0.1)
    assert kind(GAME, 1, Random(1)).confidence(state.view(1)) == pytest.approx(even)
    assert Hard(GAME, 0, Random(1)).confidence(state.view(0)) == {"joker": 1}
