"""Streets, doors, sewers and exits, and the cards that Minions take."""

import pytest

from caseboard.engine.events import seen_by
from caseboard.games.gotham.ledger import CARRIED, ESCAPED, SHOWN, SMOKED
from tests.games.gotham.positions import (
    CITY,
    CONTENT,
    EXIT,
    EXIT_ROAD,
    GAS,
    GAS_PLACE,
    ITEMS,
    OTHER_EXIT,
    about_to_capture,
    destinations,
    idle,
    mover,
    theft,
    turn,
    where,
)
from tests.games.playing import data_of, kinds, play


def inside(place=GAS_PLACE, roll=3, **setup):
    """Minion 1 has just stepped into a building."""
    state = turn("minion-1", roll, at={"minion-1": CITY.buildings[place].doors[0].street}, **setup)
    play(state, f"move:{place}")
    return state


@pytest.mark.rule(9)
@pytest.mark.parametrize("piece", ["minion-1", "batman"])
def test_a_piece_goes_from_one_space_up_to_its_roll(piece):
    state = turn(piece, 2, at={piece: "k4"})
    on_the_avenue = {space for space in destinations(state) if space[1:] == "4"}
    assert on_the_avenue == {"i4", "j4", "l4", "m4"}
    assert "stay" not in state.legal()
    assert "j5" not in destinations(state)


@pytest.mark.rule(9, 15)
def test_pieces_pass_through_each_other():
    state = turn("batman", at={"batman": "h4", "minion-1": "i4", "robin": "j4"})
    events = play(state, "move:k4")
    assert data_of(events, "move")[0]["path"] == ["h4", "i4", "j4", "k4"]
    assert state.view(None)["captures"] == 0


@pytest.mark.rule(10)
def test_a_building_is_entered_by_its_doors_alone():
    for place, building in CITY.buildings.items():
        doors = {door.street for door in building.doors}
        assert set(destinations(turn("batman", 1, at={"batman": place}))) == doors
        for roll in (1, 6):
            assert place in destinations(turn("batman", roll, at={"batman": min(doors)}))
    links = turn("batman").game.roads.heroes.links
    entrances = [street for street in CITY.streets if CITY.buildings.keys() & links[street]]
    assert len(entrances) == sum(len(building.doors) for building in CITY.buildings.values())


@pytest.mark.rule(10)
@pytest.mark.parametrize("piece", ["minion-1", "batman"])
def test_no_move_passes_through_a_building(piece):
    for building in CITY.buildings.values():
        state = turn(piece, 6, at={piece: building.doors[0].street})
        for offer in state.game.narrator.offers(state.view(state.actor), state.legal(), ()):
            assert CITY.buildings.keys().isdisjoint(offer.path[:-1])


@pytest.mark.rule(11)
def test_only_minions_use_the_sewers():
    assert set(CITY.manholes) - {"f4"} < set(
        destinations(turn("minion-1", 1, at={"minion-1": "f4"}))
    )
    state = turn("minion-1", 3, at={"minion-1": "g4"})
    assert data_of(play(state, "move:o4"), "move")[0]["path"] == ["g4", "f4", "p4", "o4"]
    assert "p4" not in destinations(turn("batman", 6, at={"batman": "f4"}))


@pytest.mark.rule(11)
def test_a_minion_is_not_safe_on_a_manhole():
    state = turn("batman", at={"batman": "g4", "minion-1": "f4"})
    assert "capture" in kinds(play(state, "move:f4"))


@pytest.mark.rule(12)
def test_leaving_costs_a_space_and_ends_the_move():
    beside = next(
        space
        for space in destinations(turn("batman", 1, at={"batman": EXIT_ROAD}))
        if space in CITY.streets
    )
    assert EXIT not in destinations(turn("minion-1", 1, at={"minion-1": beside}))
    state = turn("minion-1", 6, at={"minion-1": beside})
    play(state, f"move:{EXIT}")
    assert (where(state, "minion-1"), mover(state)) == (EXIT, "minion-2")
    assert EXIT not in destinations(turn("batman", 6, at={"batman": EXIT_ROAD}))


@pytest.mark.rule(12)
def test_a_minion_cannot_leave_and_come_back_in_one_move():
    for way_out in CITY.exits.values():
        state = turn("minion-1", 6, at={"minion-1": way_out.street})
        for space in destinations(state):
            (move,) = data_of(play(state.clone(), f"move:{space}"), "move")
            assert CITY.exits.keys().isdisjoint(move["path"][:-1])


@pytest.mark.rule(12)
def test_a_minion_must_come_back_and_may_use_any_road():
    roads = {way.street for way in CITY.exits.values()}
    assert set(destinations(turn("minion-1", 1, at={"minion-1": EXIT}))) == roads
    assert OTHER_EXIT not in destinations(turn("minion-1", 6, at={"minion-1": EXIT}))


@pytest.mark.rule(13)
def test_a_minion_may_take_its_own_item_a_herring_or_nothing():
    assert inside().legal() == [f"take:{GAS}", "take:herring", "take:nothing"]
    needed = {CONTENT.items[item].place for item in ITEMS}
    unneeded = next(item.place for item in CONTENT.items.values() if item.place not in needed)
    assert inside(unneeded).legal() == ["take:herring", "take:nothing"]


@pytest.mark.rule(13, 14)
def test_cards_that_are_gone_do_not_come_back_but_the_villain_is_still_asked():
    herrings = ["herring"] * CONTENT.places[GAS_PLACE].herrings
    assert inside(gone=herrings).legal() == [f"take:{GAS}", "take:nothing"]
    assert inside(gone=[GAS, *herrings]).legal() == ["take:nothing"]


@pytest.mark.rule(13, 14)
@pytest.mark.parametrize("fate", [CARRIED, ESCAPED, SHOWN, SMOKED])
def test_a_card_is_off_the_shelf_whatever_became_of_it(fate):
    state = inside()
    state.ledger = (theft(1, GAS, fate), theft(2, "herring", fate))
    assert state.clone().legal() == ["take:nothing"]


@pytest.mark.rule(4, 13)
def test_each_building_has_its_own_stock_of_herrings():
    stock = CONTENT.places["warehouse"].herrings
    state = inside("warehouse", gone=["herring"])
    for taken in range(stock + 1):
        assert ("take:herring" in state.clone().legal()) == (taken < stock)
        state.ledger += (state.ledger[0]._replace(place="warehouse"),)


@pytest.mark.rule(4, 13)
def test_there_is_no_taking_with_a_full_backpack_or_in_a_bare_building():
    assert mover(inside(loot={"minion-1": "herring"})) == "minion-2"
    assert mover(inside("police-station")) == "minion-2"


@pytest.mark.rule(13)
def test_everyone_sees_where_a_card_was_taken_but_not_which():
    state = inside()
    events = play(state, f"take:{GAS}")
    line = {"minion": "minion-1", "place": GAS_PLACE, "round": 1, "fate": "carried"}
    assert state.view(1)["ledger"] == [line | {"card": None}]
    assert state.view(0)["ledger"] == [line | {"card": GAS}]
    assert [state.view(seat)["backpacks"]["minion-1"] for seat in (0, 1)] == [GAS, None]
    assert kinds(event for event in events if event.reaches(1)) == ["take"]


@pytest.mark.rule(13)
def test_after_taking_a_minion_stays_or_uses_the_rest_of_its_move():
    state = inside(roll=2)
    play(state, "take:herring")
    assert set(destinations(state)) == {door.street for door in CITY.buildings[GAS_PLACE].doors}
    play(state, "stay")
    assert (where(state, "minion-1"), mover(state)) == (GAS_PLACE, "minion-2")


@pytest.mark.rule(13)
@pytest.mark.parametrize(("always", "phase"), [(False, "minion"), (True, "getaway")])
def test_without_house_rules_a_thief_stops_except_in_the_first_edition(always, phase):
    state = inside(roll=6, house_rules=False, always_getaway=always)
    play(state, f"take:{GAS}")
    assert (state.phase, where(state, "minion-1")) == (phase, GAS_PLACE)


@pytest.mark.rule(13)
def test_every_step_to_the_building_comes_off_the_getaway():
    state = turn("minion-1", 5, at={"minion-1": "j4"})
    (move,) = data_of(play(state, f"move:{GAS_PLACE}", "take:herring"), "move")
    assert (move["path"], state.view(None)["steps"]) == (["j4", "k4", "l4", GAS_PLACE], 2)


@pytest.mark.rule(10, 13)
@pytest.mark.parametrize(("roll", "action"), [(1, "take:herring"), (6, "take:nothing")])
def test_the_move_ends_with_no_steps_left_or_nothing_taken(roll, action):
    state = inside(roll=roll)
    play(state, action)
    assert mover(state) == "minion-2"


@pytest.mark.rule(14)
@pytest.mark.parametrize(("card", "tally"), [(GAS, [GAS]), ("herring", [])])
def test_an_item_counts_once_it_leaves_or_is_captured(card, tally):
    leaver = turn("minion-1", at={"minion-1": EXIT_ROAD}, loot={"minion-1": card})
    for state, action in ((leaver, f"move:{EXIT}"), (about_to_capture(card), "move:j4")):
        assert state.view(0)["collected"] == []
        play(state, action)
        assert (state.view(0)["collected"], state.view(0)["backpacks"]) == (tally, {})
        assert state.view(1)["collected"] is None


@pytest.mark.rule(13, 14)
def test_a_backpack_is_full_from_the_theft_until_the_minion_leaves_the_city():
    state = inside(roll=6)
    play(state, f"take:{GAS}", "move:l4")
    assert (state.view(0)["backpacks"], state.view(0)["collected"]) == ({"minion-1": GAS}, [])
    for start, space, phase in (
        ("l4", GAS_PLACE, "minion"),
        (EXIT_ROAD, EXIT, "minion"),
        ("l4", GAS_PLACE, "take"),
    ):
        state.positions[0] = start
        idle(state, "minion-1")
        play(state, f"move:{space}")
        assert state.phase == phase
    assert state.view(0)["collected"] == [GAS]


@pytest.mark.rule(14)
def test_what_left_the_city_stays_the_villains_secret():
    state = turn("minion-1", at={"minion-1": EXIT_ROAD}, loot={"minion-1": GAS})
    events = play(state, f"move:{EXIT}")
    assert state.view(1)["ledger"][0]["fate"] == ESCAPED
    assert GAS not in repr([(seen_by(seat, events), state.view(seat)) for seat in (1, None)])


@pytest.mark.rule(26)
def test_the_tenth_item_out_of_the_city_wins_at_once():
    others = [item for item in ITEMS if item != GAS]
    for gone, card, over in (
        (others, GAS, True),
        (others, "herring", False),
        (others[1:], GAS, False),
    ):
        state = turn("minion-1", at={"minion-1": EXIT_ROAD}, loot={"minion-1": card}, gone=gone)
        play(state, f"move:{EXIT}")
        assert (state.outcome and state.outcome.winners) == ((0,) if over else None)
        assert state.view(1)["mission"] == ("joker" if over else None)


@pytest.mark.rule(12)
def test_a_minion_off_the_board_moves_again_next_round():
    state = turn("minion-1", at={"minion-1": EXIT_ROAD})
    play(state, f"move:{EXIT}")
    idle(state, "minion-1")
    assert (state.round, EXIT_ROAD in destinations(state)) == (2, True)
