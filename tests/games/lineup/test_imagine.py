from random import Random

import pytest

import caseboard
from caseboard.engine.events import seen_by
from caseboard.engine.play import draw
from caseboard.games.lineup.content import FACES
from tests.games.lineup.positions import pass_turn, position
from tests.games.lineup.profile import PROFILE
from tests.games.playing import play


def imagined(state, seat, events=(), times=150):
    view, known = state.view(seat), seen_by(seat, events)
    return [state.game.imagine(view, Random(seed), known) for seed in range(times)]


def test_a_face_is_known_only_to_the_seat_that_saw_it_and_only_from_events():
    state = position(at="d4")
    events = play(state, "roll die:1 move:bakery suspect:9 look:start look:done")

    def faces(seat, events):
        return {twin.face_down[0]["bakery"] for twin in imagined(state, seat, events)}

    assert faces(0, events) == {9}
    assert faces(0, ()) == faces(1, events) == set(range(16))


def test_a_lineup_holds_its_own_culprit_and_nobody_elses():
    state = position(at="d4")
    state.spaces[1] = "d4"
    events = []
    for face in (9, 15):
        events += play(state, f"roll die:1 move:bakery suspect:{face} look:start look:done")
    state.spaces[0] = "station"
    events += play(state, "lineup:bakery innocent:0 innocent:1 innocent:2 place:0")
    assert {twin.face_down[0]["bakery"] for twin in imagined(state, None)} == {9, 0, 1, 2}
    events += play(state, "pick:0")
    twins = imagined(state, None, events)
    assert {twin.solved[0]["bakery"] for twin in twins} == {9}
    assert {twin.face_down[1]["bakery"] for twin in twins} == set(range(16)) - {9, 0, 1, 2}


def test_a_face_that_was_held_when_a_rival_drew_is_not_the_rivals():
    state = position(at="d4", face_down={"bank": 3}, miss_returns="all")
    state.spaces[1] = "d4"
    events = []
    for face in (9, 15):
        events += play(state, f"roll die:1 move:bakery suspect:{face} look:start look:done")
    state.spaces[0] = "station"
    events += play(state, "lineup:bank innocent:0 innocent:1 innocent:2 place:0 pick:1 reveal:done")
    assert {twin.face_down[1]["bakery"] for twin in imagined(state, 0, events)} == {*FACES} - {9}


def test_a_face_that_went_back_to_the_deck_may_be_drawn_by_a_rival():
    state = position(at="d4")
    events = play(state, "roll die:1 move:bakery suspect:9 look:start look:done")
    pass_turn(state)
    state.spaces[:] = "station", "d4"
    events += play(state, "lineup:bakery innocent:0 innocent:1 innocent:2 place:0 pick:1")
    events += play(state, "reveal:done roll die:1 move:bakery suspect:9")
    assert {twin.face_down[1]["bakery"] for twin in imagined(state, 0, events)} == {*FACES}


def test_cards_that_came_round_again_are_known_to_those_who_watched():
    game, rng = caseboard.load("lineup", players=6), Random(1)
    state, events = game.new_state(), []
    while state.round < 100 and not state.outcome:
        chance = state.actor == caseboard.CHANCE
        events += state.apply(draw(state, rng) if chance else rng.choice(state.legal()))
    assert not any(state.undrawn.values())
    for twin in imagined(state, None, events, times=20):
        assert list(map(sorted, twin.hands)) == list(map(sorted, state.hands))


@pytest.mark.parametrize("players", [2, 6])
def test_twins_cover_every_secret_and_look_alike_to_the_blind(players):
    game = caseboard.load("lineup", players=players)
    pairs = PROFILE.twins(game, Random(players))
    assert len({pair.secret for pair in pairs}) == 3
    for pair in pairs:
        assert pair.first != pair.second
        first, second = game.new_state(), game.new_state()
        for one, other in zip(pair.first, pair.second, strict=True):
            told = first.apply(one), second.apply(other)
            for seat in pair.blind:
                assert seen_by(seat, told[0]) == seen_by(seat, told[1])
                assert first.view(seat) == second.view(seat)
