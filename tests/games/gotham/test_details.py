"""What the server works out for the screen."""

from random import Random

import pytest

import caseboard
from tests.games.gotham.positions import GAS, GAS_PLACE, ITEMS, dealt, turn


def details(state, seat=0):
    return state.game.artist.details(state.view(seat))


def test_only_the_villain_is_shown_the_items_that_are_left():
    state = turn("minion-1", loot={"minion-1": GAS})
    assert {*details(state)["wanted"].values()} == {*ITEMS} - {GAS}
    assert details(state)["laden"]
    assert details(state, 1)["wanted"] == details(state, None)["wanted"] == {}
    assert details(turn("minion-1"))["wanted"][GAS_PLACE] == GAS
    assert not details(turn("minion-2", loot={"minion-1": GAS}))["laden"]


@pytest.mark.parametrize(
    ("players", "heroes"),
    [
        (2, [["batman", "robin", "batgirl", "nightwing"]]),
        (3, [["batman", "batgirl"], ["robin", "nightwing"]]),
    ],
)
def test_each_seat_has_its_side_and_its_own_heroes(players, heroes):
    assert details(dealt(players), None)["roles"] == [
        {"side": "villain", "heroes": []},
        *({"side": "heroes", "heroes": own} for own in heroes),
    ]


def test_an_item_fits_the_missions_that_its_capture_leaves_open():
    state = turn("batman", at={"batman": "h4", "minion-1": "j4"}, loot={"minion-1": GAS})
    state.apply("move:j4")
    assert state.game.artist.catalogue()["items"][GAS]["fits"] == state.view(None)["suspects"]


def test_a_card_has_an_obstacle_exactly_when_it_cannot_be_played():
    rng, reasons = Random(1), set()
    for _ in range(12):
        state = caseboard.load("gotham", players=3).new_state()
        while state.outcome is None:
            for seat in state.game.seats:
                legal = state.legal() if seat == state.actor else []
                playable = {action.split(":")[1] for action in legal if action.startswith("card:")}
                obstacles = details(state, seat)["obstacles"]
                assert obstacles.keys() == {*state.view(seat)["hand"]} - playable
                reasons.update(obstacles.values())
            # Cards are mostly kept, so that they meet every moment.
            others = [a for a in state.legal() if not a.startswith(("guess:", "card:"))]
            state.apply(rng.choice(others if others and rng.random() < 0.9 else state.legal()))
    assert len(reasons) >= 5
