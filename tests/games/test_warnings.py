"""A card that would do nothing, or would cost the roll, says so first."""

import pytest

from tests.games.gotham.positions import turn
from tests.games.lineup.positions import deal, pass_turn, position
from tests.games.playing import play

NAMES = ["Ada", "Ben", "Cy", "Di", "Ed"]


def warnings(state):
    offers = state.game.narrator.offers(state.view(state.actor), state.legal(), NAMES)
    return {offer.action: offer.warning for offer in offers if offer.warning}


@pytest.mark.parametrize(
    ("marker", "alibis", "look_alikes", "wasted"),
    [(3, 0, 0, True), (4, 1, 0, True), (3, 0, 1, False), (4, 0, 0, False)],
)
def test_an_alibi_that_takes_no_face_away(marker, alibis, look_alikes, wasted):
    state = position(hand=["alibi"], marker=marker)
    state.alibis[0], state.look_alikes[0] = alibis, look_alikes
    expected = {"play:alibi": "Your next lineup would still have 3 faces."}
    assert warnings(state) == (expected if wasted else {})


def test_a_look_alike_that_adds_no_face():
    state = position(3, hand=["look-alike"])
    state.markers[1] = 10
    assert warnings(state) == {"play:look-alike:1": "Ben’s next lineup would still have 10 faces."}


def test_a_card_on_a_rival_who_has_no_turn_left():
    state = position(3, max_rounds=1)
    pass_turn(state)
    deal(state, 1, "flat-tyre")
    assert list(warnings(state)) == ["play:flat-tyre:0"]


def test_a_ride_to_nothing_or_in_place_of_the_roll():
    carried, solved, *others = position().game.content.scenes
    state = position(at="e7", hand=["hot-tip"], face_down={carried: 0}, solved={solved: 0})
    assert all("lose this turn’s roll" in warnings(state)[f"play:hot-tip:{o}"] for o in others)
    state.move_left = False
    assert set(warnings(state)) == {f"play:hot-tip:{carried}", f"play:hot-tip:{solved}"}
    assert "no lineup" in warnings(position(at="e7", hand=["squad-car"]))["play:squad-car"]


def test_a_short_cut_warns_of_just_the_moves_that_lose_the_roll():
    town, warned = position().game.town, 0
    for street in town.streets:
        state = position(at=street, hand=["short-cut"])
        on_the_card = "play:short-cut" in warnings(state)
        play(state, "play:short-cut")
        losing = set()
        for action in state.legal():
            (after := state.clone()).apply(action)
            if not after.move_left:
                losing.add(action)
        assert (set(warnings(state)), on_the_card) == (losing, bool(losing))
        warned += on_the_card
    assert 0 < warned < len(town.streets)


@pytest.mark.parametrize(("roll", "warned"), [(6, ["card:reroll"]), (5, [])])
def test_a_reroll_that_cannot_go_further(roll, warned):
    assert list(warnings(turn("minion-1", roll, villain=["reroll"]))) == warned


def test_a_ride_that_ends_a_heros_turn():
    state = turn("batman", at={"minion-2": "zoo"}, heroes=["batwing"])
    assert list(warnings(state)) == ["card:batwing:zoo"]
