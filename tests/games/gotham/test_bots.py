"""The bots' judgement in set positions, and their strength."""

from random import Random

import pytest

import caseboard
from benchmarks.tricks.gotham import HERO_TRICKS, VILLAIN_TRICKS
from caseboard import CHANCE
from caseboard.engine.bot import RandomBot
from caseboard.engine.play import draw, play_out, seat_bots
from caseboard.games.gotham.bots import LEVELS, Hard, Normal
from caseboard.games.gotham.bots.beliefs import Beliefs
from caseboard.games.gotham.bots.heroes import Heroes
from tests.games.gotham.positions import (
    CONTENT,
    EXIT,
    EXIT_ROAD,
    GAS,
    GAS_DOOR,
    GAS_PLACE,
    ITEMS,
    NINE_ITEMS,
    about_to_capture,
    turn,
    with_decks,
)
from tests.games.playing import play


def choice(state, kind=Normal):
    return kind(state.game, state.actor, Random(1)).choose(state.view(state.actor), state.legal())


def games(villain, heroes, count):
    game = caseboard.load("gotham")
    for seed in range(count):
        rng = Random(seed)
        yield play_out(game.new_state(), seat_bots(game, [villain, heroes], rng), rng)


def test_normal_heroes_name_a_random_villain_four_times_in_five():
    assert sum(state.guess == state.mission for state in games(RandomBot, Normal, 200)) >= 160


def test_a_normal_villain_beats_random_heroes_four_times_in_five():
    assert sum(state.outcome.winners == (0,) for state in games(Normal, RandomBot, 200)) >= 160


def test_every_trick_plays_a_game_out_in_its_own_way():
    def histories(villain, heroes):
        return [state.history for state in games(villain, heroes, 3)]

    usual = histories(Normal, Normal)
    assert all(histories(Normal, trick) != usual for trick in HERO_TRICKS.values())
    assert all(histories(trick, Normal) != usual for trick in VILLAIN_TRICKS.values())


@pytest.mark.parametrize("kind", LEVELS.values())
@pytest.mark.parametrize("players", [2, 5])
def test_a_bot_seated_at_any_moment_advises_from_what_the_table_allows(kind, players):
    game, rng = caseboard.load("gotham", players, max_rounds=15), Random(players)
    state, table_rules = game.new_state(), game.table_rules
    while state.outcome is None:
        if state.actor == CHANCE:
            state.apply(draw(state, rng))
            continue
        legal = [action for action in state.legal() if not table_rules.needs_vote(action)]
        if state.actor and rng.random() < 0.5:
            legal = [action for action in legal if not table_rules.spends_team_card(action)]
        action, reason = kind(game, state.actor, rng).advise(state.view(state.actor), legal)
        assert action in legal
        assert reason.endswith(".")
        state.apply(action if rng.random() < 0.7 else rng.choice(legal))


@pytest.mark.parametrize("kind", LEVELS.values())
def test_loot_is_caught_or_carried_off_when_it_can_be(kind):
    assert choice(about_to_capture(), kind) == "move:j4"
    leaving = turn("minion-1", at={"minion-1": EXIT_ROAD}, loot={"minion-1": GAS})
    assert choice(leaving, kind) == f"move:{EXIT}"


def test_the_villain_waits_for_a_good_roll_at_a_guarded_door():
    def robs(roll, guard):
        at = {"minion-1": GAS_DOOR, "batman": guard}
        return choice(turn("minion-1", roll, at=at, gone=NINE_ITEMS)) == f"move:{GAS_PLACE}"

    assert (robs(1, "k4"), robs(6, "k4")) == (False, True)


def test_a_smoke_bomb_is_kept_for_an_item():
    for card, expected in ((GAS, "card:smoke-bomb:minion-1"), ("herring", "reveal")):
        state = about_to_capture(card, villain=["smoke-bomb"])
        play(state, "move:j4")
        assert choice(state) == expected


def test_the_doors_that_minions_use_count_as_evidence():
    state = turn("batman", gone=ITEMS[1:])
    odds = Beliefs(state.game, state.view(1), Heroes.straight).odds
    doors = state.game.targets["joker"].keys()
    alike = {mission for mission in CONTENT.missions if state.game.targets[mission].keys() == doors}
    assert sum(odds.values()) == pytest.approx(1)
    assert min(odds[each] for each in alike) > max(odds[each] for each in odds.keys() - alike)


@pytest.mark.parametrize("kind", [Normal, Hard])
def test_the_heroes_guess_only_when_the_villain_may_be_about_to_win(kind):
    for gone, guesses in ((NINE_ITEMS, True), (NINE_ITEMS[:3], False)):
        state = turn("nightwing", at={"minion-1": EXIT_ROAD}, loot={"minion-1": GAS}, gone=gone)
        with_decks(state)
        state.captures, state.suspects = 1, ("joker", "penguin", "riddler")
        assert choice(state, kind).startswith("guess:") == guesses


def test_hard_heroes_fly_near_the_loot_and_run_the_rest():
    state = turn("batman", at={"minion-1": "k4"}, loot={"minion-1": GAS}, heroes=["batwing"])
    play(state, choice(state, Hard))
    assert choice(state, Hard) == "move:k4"
