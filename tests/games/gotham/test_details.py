"""What the server works out for the screen."""

import pytest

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
