"""What the Python API promises of every game."""

import copy
import json
import pickle
from random import Random

import pytest

import caseboard
from caseboard import CHANCE
from caseboard.engine.play import draw
from caseboard.games import REGISTRY
from tests.conformance.playing import (
    PROFILES,
    everything_about,
    finished,
    player_counts,
    positions,
    styles,
    telling_positions,
    viewers,
)


def test_every_registered_game_is_in_this_suite():
    assert set(REGISTRY) == set(PROFILES)


def test_random_play_never_gets_stuck(name, players):
    for game, policy, rng in styles(name, players):
        by_players, by_chance = set(game.rulebook.actions), set(game.rulebook.chance_actions)
        choices = chances = 0
        for state, _ in positions(game, policy, rng):
            legal = state.legal()
            assert len(set(legal)) == len(legal)
            if state.actor == CHANCE:
                chances += 1
                assert [action for action, _ in state.odds()] == legal
                assert sum(odds for _, odds in state.odds()) == pytest.approx(1)
                assert by_chance.issuperset(legal)
            elif state.outcome is None:
                choices += 1
                assert state.actor in game.seats
                assert legal
                assert by_players.issuperset(legal)
        assert (state.actor, state.legal()) == (None, [])
        assert set(state.outcome.winners) <= set(game.seats)
        assert state.outcome.reason
        assert state.outcome.code
        assert choices <= game.max_choices
        assert chances <= game.max_chances


def test_these_games_reach_every_phase_card_and_ending(name, profile):
    phases = set(caseboard.load(name).rulebook.phases)
    unreached = phases | profile.all_feats
    for games in zip(*(styles(name, n, 200) for n in player_counts(name)), strict=True):
        for game, policy, rng in games:
            for state, events in positions(game, policy, rng):
                unreached.discard(state.phase)
                if state.outcome:
                    unreached -= profile.feats(state, events)
        if not unreached:
            break
    assert not unreached


def test_the_variants_turn_on_every_option(name, profile):
    options = {option.name for option in caseboard.load(name).declared_options}
    assert {name for variant in profile.variants for name in variant} == options


def test_an_illegal_action_gets_a_reason_and_changes_nothing(name, players):
    rng = Random(players)
    for state, _ in telling_positions(name, players, times=1):
        before, known = everything_about(state), list(state.game.rulebook.calls)
        for action in [*rng.choices(known, k=12), "dance", "", None, 7]:
            if action not in state.legal():
                with pytest.raises(caseboard.IllegalAction, match=r"\w+ \w+"):
                    state.apply(action)
        assert everything_about(state) == before


def round_trip(state):
    return pickle.loads(pickle.dumps(state))


def test_copies_are_alike_and_independent(name, players):
    rng = Random(players)
    for state, _ in telling_positions(name, players, times=1):
        before = everything_about(state)
        twin = rng.choice([type(state).clone, copy.deepcopy, round_trip])(state)
        assert everything_about(twin) == before
        for _ in range(60):
            if twin.outcome is None:
                twin.apply(draw(twin, rng) if twin.actor == CHANCE else rng.choice(twin.legal()))
        assert everything_about(state) == before


def test_a_game_played_on_clones_is_the_same_game(name, players):
    for game, policy, rng in styles(name, players, 2):
        original, events = finished(game, policy, rng)
        state, again = game.new_state(), []
        for action in original.history:
            state.clone().apply(action)
            state = state.clone()
            again += state.apply(action)
        assert again == events
        assert everything_about(state) == everything_about(original)


def spoil(value):
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            spoil(part)
        value.clear()


def test_views_are_plain_json_and_share_nothing_with_the_state(name, players):
    for state, _ in telling_positions(name, players, times=1):
        for seat in viewers(state.game):
            view = state.view(seat)
            as_sent = json.loads(json.dumps(view))
            assert as_sent == view
            spoil(view)
            assert state.view(seat) == as_sent


def test_records_replay(name, players, tmp_path):
    for game, policy, rng in styles(name, players, 3):
        state, _ = finished(game, policy, rng)
        caseboard.save_record(state, tmp_path / "game.json")
        assert everything_about(caseboard.load_record(tmp_path / "game.json")) == (
            everything_about(state)
        )


@pytest.mark.parametrize("bad", [{"colour": "red"}, {"max_rounds": 0}, {"max_rounds": "9"}])
def test_a_bad_option_is_named(name, bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        caseboard.load(name, **bad)


def test_a_bad_number_of_players_is_refused(name):
    counts = player_counts(name)
    for bad in (counts[0] - 1, counts[-1] + 1, "2", 2.0):
        with pytest.raises(ValueError, match=f"{counts[0]} to {counts[-1]} players"):
            caseboard.load(name, bad)
