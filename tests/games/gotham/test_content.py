"""The maps, items and missions."""

from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

import caseboard
from caseboard.games.gotham import Gotham
from caseboard.games.gotham.bots.atlas import load_atlas

GAME = caseboard.load("gotham")
SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture(params=range(1, Gotham.latest_content + 1))
def game(request):
    return Gotham(5, {}, request.param)


@pytest.mark.rule(1)
def test_a_city_has_five_manholes_and_four_corners_and_can_be_walked(game):
    city = game.content.city
    corners = {(x, y) for x in (0, city.width - 1) for y in (0, city.height - 1)}
    assert (len(city.manholes), {city.streets[each] for each in city.corners}) == (5, corners)
    assert game.roads.heroes.paths("a1").keys() == {*city.streets, *city.buildings}
    assert game.roads.minions.paths("a1").keys() == {*city.streets, *city.buildings, *city.exits}


@pytest.mark.rule(3)
def test_each_mission_lists_ten_items_in_ten_buildings(game):
    missions = game.content.missions.values()
    assert {len(mission.items) for mission in missions} == {10}
    assert {len(targets) for targets in game.targets.values()} == {10}
    assert len({frozenset(mission.items) for mission in missions}) == 10


@pytest.mark.rule(4)
def test_thirty_six_cards_lie_in_twelve_buildings(game):
    content = game.content
    stock = Counter(item.place for item in content.items.values())
    stock += Counter({place: each.herrings for place, each in content.places.items()})
    assert (stock.total(), len(stock)) == (36, 12)
    assert content.city.buildings.keys() - stock.keys() == {"police-station", "crime-alley"}


@pytest.mark.rule(5)
def test_the_two_decks_have_seventeen_cards_and_every_kind(game):
    cards = [card for deck in game.decks for card in deck]
    assert (len(cards), set(cards)) == (17, game.content.cards.keys())


@pytest.mark.rule(4, 13)
def test_a_minion_can_bluff_in_any_of_the_twelve():
    assert all(1 <= GAME.content.places[place].herrings <= 3 for place in GAME.stocked)


def test_no_one_item_or_door_names_a_villain_and_any_two_can_be_told_apart():
    wanted_by = load_atlas(GAME.content_version).wanted_by
    assert all(3 <= len(wanted_by[item]) <= 5 for item in GAME.content.items)
    assert {len(wanted_by[place]) for place in GAME.stocked} == {5, 10}
    for one, other in combinations(GAME.targets.values(), 2):
        assert sum(other.get(place, item) != item for place, item in one.items()) >= 3


def test_every_mission_has_just_two_buildings_that_one_roll_can_rob_and_leave():
    to_exit = load_atlas(GAME.content_version).to_exit
    for targets in GAME.targets.values():
        assert Counter(to_exit[place] for place in targets) == {4: 2, 7: 8}


@pytest.mark.parametrize(("sample", "edition"), [("1", 1), ("1-edition-2", 2)])
def test_a_stored_game_opens_with_its_own_city_and_rules(sample, edition):
    state = caseboard.load_record(SAMPLES / f"gotham-record-{sample}.json")
    game = state.game
    assert (game.content_version, game.guess_at_exit) == (edition, edition == 2)
    assert game.options_under(edition).items() <= game.options.items()
    assert state.outcome.winners
