"""The Command cards, but for the Smoke Bomb."""

import pytest

from tests.games.gotham.positions import (
    CITY,
    GAS,
    GAS_DOOR,
    GAS_PLACE,
    cards,
    destinations,
    idle,
    mover,
    turn,
    where,
)
from tests.games.playing import data_of, kinds, play

ALLEY = "crime-alley"
ALLEY_DOOR = CITY.buildings[ALLEY].doors[0].street


@pytest.mark.rule(18)
@pytest.mark.parametrize(
    ("piece", "card", "following"),
    [("batman", "rooftop", "robin"), ("minion-1", "jetpack", "minion-2")],
)
def test_one_piece_goes_up_to_twice_the_roll(piece, card, following):
    hands = {"villain": ["jetpack"], "heroes": ["rooftop"]}
    state = turn(piece, 2, at={piece: "h4"}, players=2, **hands)
    play(state, f"card:{card}")
    assert {"i4", "l4"} < set(destinations(state))
    assert "m4" not in destinations(state)
    idle(state, following)
    assert state.view(None)["steps"] == 2


@pytest.mark.rule(13, 18)
def test_a_jetpack_in_a_getaway_makes_the_whole_move_twice_the_roll():
    state = turn("minion-1", 3, at={"minion-1": GAS_DOOR}, villain=["jetpack"])
    play(state, f"move:{GAS_PLACE}", f"take:{GAS}", "card:jetpack")
    assert state.view(None)["steps"] == 2 * 3 - 1


@pytest.mark.rule(19)
@pytest.mark.parametrize("piece", ["minion-1", "batman"])
def test_the_new_roll_stands(piece):
    state = turn(piece, 5, villain=["reroll"] * 2, heroes=["reroll"] * 2)
    play(state, "card:reroll", "roll:1")
    assert (mover(state), state.view(None)["steps"], cards(state)) == (piece, 1, [])


@pytest.mark.rule(19)
@pytest.mark.parametrize(
    ("piece", "following", "players", "open_"),
    [
        ("minion-1", "minion-2", 5, []),
        ("batman", "robin", 2, []),
        ("batman", "robin", 3, ["reroll"]),
    ],
)
def test_a_roll_that_a_piece_has_used_cannot_be_thrown_again(piece, following, players, open_):
    state = turn(piece, villain=["reroll"], heroes=["reroll"], players=players)
    idle(state, following)
    assert cards(state) == open_


@pytest.mark.rule(19)
def test_staying_to_capture_uses_a_shared_roll_too():
    state = turn("batman", at={"batman": "j4", "minion-1": "j4"}, heroes=["reroll"], players=2)
    play(state, "stay", "wait")
    assert (mover(state), cards(state)) == ("robin", [])


@pytest.mark.rule(20)
def test_the_batwing_flies_to_any_building_and_the_hero_may_still_move():
    state = turn("batman", 1, heroes=["batwing"])
    assert cards(state) == [f"batwing:{building}" for building in CITY.buildings]
    play(state, "card:batwing:zoo")
    assert not state.view(None)["fresh_roll"]
    assert (mover(state), where(state, "batman"), state.legal()[0]) == ("batman", "zoo", "stay")
    assert set(destinations(state)) == {door.street for door in CITY.buildings["zoo"].doors}


@pytest.mark.rule(20)
def test_the_batwing_captures_a_minion_there_which_ends_the_turn():
    state = turn("batman", at={"minion-2": "zoo"}, heroes=["batwing"])
    assert "capture" in kinds(play(state, "card:batwing:zoo", "wait"))
    assert mover(state) == "robin"


@pytest.mark.rule(9, 21)
def test_the_batmobile_runs_to_the_end_of_the_street():
    state = turn("batman", 6, at={"batman": "h4", "robin": "k4"}, heroes=["batmobile"])
    assert cards(state) == ["batmobile:east", "batmobile:west"]
    far = state.clone()
    play(far, "card:batmobile:east")
    assert (where(far, "batman"), mover(far), "t4" in destinations(far)) == ("u4", "batman", True)

    state = turn("batman", 6, at={"batman": "c4"}, heroes=["batmobile"])
    play(state, "card:batmobile:west")
    assert ("c4" in destinations(state), "d4" in destinations(state)) == (False, True)
    assert cards(turn("batman", at={"batman": "zoo"}, heroes=["batmobile"])) == []


@pytest.mark.rule(21)
def test_the_batmobile_stops_at_the_first_minion():
    street = {"batman": "b4", "minion-1": "s4", "minion-2": "m4"}
    state = turn("batman", 1, at=street, heroes=["batmobile"])
    (capture,) = data_of(play(state, "card:batmobile:east", "wait"), "capture")
    assert (capture["minions"], where(state, "batman"), mover(state)) == (
        ["minion-2"],
        "m4",
        "robin",
    )


@pytest.mark.rule(22)
def test_an_empty_handed_minion_is_questioned_and_misses_one_move():
    setup = {"at": {"robin": "police-station"}, "loot": {"minion-1": GAS}}
    state = turn("nightwing", heroes=["interrogation"], **setup)
    assert cards(state) == [f"interrogation:minion-{number}" for number in (2, 3, 4, 5)]
    play(state, "card:interrogation:minion-2")
    assert (where(state, "minion-2"), state.view(None)["captures"]) == ("police-station", 0)
    assert data_of(idle(state, "minion-2"), "skip") == [{"piece": "minion-2"}]
    assert state.round == 3


@pytest.mark.rule(23)
def test_an_alarm_sends_a_hero_to_any_building_and_captures_nobody():
    state = turn("minion-1", at={"minion-2": "zoo"}, villain=["alarm"])
    assert len(cards(state)) == 4 * 14
    for card in cards(state):
        _, hero, building = card.split(":")
        lured = state.clone()
        play(lured, f"card:{card}")
        assert where(lured, hero) == building
    assert kinds(play(state, "card:alarm:robin:zoo")) == ["card", "move"]
    assert (where(state, "robin"), mover(state)) == ("zoo", "minion-1")


def robin_held(**setup):
    """It is Batman's turn, at the door of Crime Alley."""
    state = turn("minion-5", at={"batman": ALLEY_DOOR}, villain=["hostage", "alarm"], **setup)
    play(state, "card:hostage:robin")
    idle(state, "batman")
    return state


@pytest.mark.rule(24)
def test_a_hostage_is_free_once_another_hero_has_spent_its_next_turn_there():
    state = robin_held()
    assert where(state, "robin") == ALLEY
    assert {"piece": "robin"} in data_of(play(state, f"move:{ALLEY}"), "skip")
    idle(state, "batman")
    events = play(state, "stay", "roll:1")
    assert data_of(events, "rescue") == [{"hero": "batman", "hostages": ["robin"]}]
    assert (mover(state), state.view(None)["held"]) == ("robin", [])


@pytest.mark.rule(9, 24)
def test_staying_has_a_short_label_that_says_what_it_wins():
    state = turn("batman", at={"batman": "zoo", "minion-1": "zoo"})
    (stay,) = state.game.narrator.offers(state.view(1), ["stay"], ())
    assert (stay.short, stay.label) == (
        "Stay and capture",
        "Stay in the Zoo, capturing Minion 1 (no loot)",
    )


def test_with_no_hostage_a_hero_cannot_stay_in_crime_alley():
    assert "stay" not in turn("batman", at={"batman": ALLEY}).legal()


@pytest.mark.rule(24)
def test_a_rescuer_who_leaves_must_start_over():
    state = robin_held()
    for step in (ALLEY, ALLEY_DOOR, ALLEY):
        play(state, f"move:{step}")
        idle(state, "batman")
    assert state.view(None)["held"] == ["robin"]


@pytest.mark.rule(20, 24)
def test_flying_in_is_only_the_entering():
    state = robin_held(heroes=["batwing"])
    assert "rescue" not in kinds(play(state, f"card:batwing:{ALLEY}", "stay"))
    idle(state, "batman")
    assert "rescue" in kinds(play(state, "stay"))


@pytest.mark.rule(24)
def test_no_card_moves_a_held_hero():
    state = robin_held()
    idle(state, "minion-1")
    assert {card.split(":")[1] for card in cards(state)} == {"batman", "batgirl", "nightwing"}
