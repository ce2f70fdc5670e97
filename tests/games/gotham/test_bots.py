"""The bots' judgement in set positions, and their strength."""

from random import Random

import pytest

import caseboard
from caseboard import CHANCE
from caseboard.engine.bot import RandomBot
from caseboard.engine.play import draw, play_out, seat_bots
from caseboard.games.gotham import Gotham
from caseboard.games.gotham.bots import LEVELS, Easy, Hard, Normal
from tests.games.gotham.positions import (
    EXIT,
    EXIT_ROAD,
    GAS,
    GAS_DOOR,
    GAS_PLACE,
    NINE_ITEMS,
    about_to_capture,
    about_to_leave,
    turn,
    with_decks,
)
from tests.games.playing import play


def choice(state, kind=Normal):
    return kind(state.game, state.actor, Random(1)).choose(state.view(state.actor), state.legal())


def games(villain, heroes, count, game=None):
    game = game or caseboard.load("gotham")
    for seed in range(count):
        rng = Random(seed)
        yield play_out(game.new_state(), seat_bots(game, [villain, heroes], rng), rng)


def test_normal_heroes_name_a_random_villain_four_times_in_five():
    assert sum(state.guess == state.mission for state in games(RandomBot, Normal, 200)) >= 160


def test_a_normal_villain_beats_random_heroes_four_times_in_five():
    assert sum(state.outcome.winners == (0,) for state in games(Normal, RandomBot, 200)) >= 160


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


@pytest.mark.parametrize("kind", [Normal, Hard])
@pytest.mark.parametrize(
    ("gone", "guess_at_exit", "guesses"),
    [(NINE_ITEMS, False, True), (NINE_ITEMS[:3], False, False), (NINE_ITEMS, True, False)],
    ids=["last chance", "early", "will be asked"],
)
def test_the_heroes_guess_on_their_turn_only_if_it_may_be_their_last_chance(
    kind, gone, guess_at_exit, guesses
):
    loot = {"at": {"minion-1": EXIT_ROAD}, "loot": {"minion-1": GAS}}
    state = with_decks(turn("nightwing", gone=gone, guess_at_exit=guess_at_exit, **loot))
    # The Riddler and the Penguin need the same ten buildings.
    state.ledger = tuple(
        theft._replace(place="airport") if theft.place == "warehouse" else theft
        for theft in state.ledger
    )
    state.captures, state.suspects = 1, ("penguin", "riddler")
    assert choice(state, kind).startswith("guess:") == guesses


def offered_at_the_exit(suspects):
    state = about_to_leave(gone=NINE_ITEMS)
    state.suspects = suspects
    play(state, f"move:{EXIT}")
    return state


@pytest.mark.parametrize("kind", [Easy, Normal])
def test_the_heroes_guess_as_a_likely_tenth_item_leaves(kind):
    assert choice(offered_at_the_exit(("joker", "penguin")), kind).startswith("guess:")


def test_hard_heroes_follow_the_doors_more_often_than_not_but_cannot_be_counted_on_to():
    state = offered_at_the_exit(("joker", "penguin"))
    bots = (Hard(state.game, 1, Random(seed)) for seed in range(200))
    choices = [bot.choose(state.view(1), state.legal()) for bot in bots]
    assert set(choices) == {"guess:joker", "wait"}
    assert 110 < choices.count("guess:joker") < 170


def test_hard_heroes_do_not_gamble_away_a_win_by_the_round_limit():
    state = turn("nightwing", max_rounds=1)
    state.captures, state.suspects = 1, ("joker", "penguin")
    assert not choice(state, Hard).startswith("guess:")


def test_a_shared_roll_is_thrown_again_for_a_team_mate():
    setup = {"at": {"minion-1": "j4", "robin": "h4"}, "loot": {"minion-1": GAS}}
    for players, rerolls in ((2, True), (3, False)):
        state = turn("batman", 1, heroes=["reroll"], players=players, **setup)
        assert (choice(state) == "card:reroll") == rerolls


@pytest.mark.parametrize(
    "game",
    [Gotham(2, Gotham.options_under(1), content=1), Gotham(2, {"must_escape": True})],
    ids=["first edition", "must escape"],
)
def test_under_other_rules_hard_bots_still_beat_easy_ones_on_both_sides(game):
    def villain_wins(villain, heroes):
        return sum(state.outcome.winners == (0,) for state in games(villain, heroes, 20, game))

    assert villain_wins(Hard, Easy) >= 13
    assert villain_wins(Easy, Hard) <= 7


def test_hard_heroes_fly_near_the_loot_and_run_the_rest():
    state = turn("batman", at={"minion-1": "k4"}, loot={"minion-1": GAS}, heroes=["batwing"])
    play(state, choice(state, Hard))
    assert choice(state, Hard) == "move:k4"
