"""What the offers tell the board: which spaces are prizes, and the way to what is too far."""

import pytest

from tests.games.lineup.positions import position
from tests.games.playing import play


def offers(state):
    found = state.game.narrator.offers(state.view(None), state.legal(), ["Ann", "Bob"])
    return {offer.space: offer for offer in found}


def next_to(space, **held):
    """The offer to step on to that space from a street beside it."""
    town = position().game.town
    state = position(at=next(n for n in town.neighbours[space] if n in town.streets), **held)
    play(state, "roll die:1")
    return offers(state)[space]


STAR = min(position().game.town.lucky)


@pytest.mark.parametrize(
    ("space", "held", "gives"),
    [
        ("bank", {}, True),
        ("bank", {"face_down": {"bank": 1}}, False),
        ("bank", {"solved": {"bank": 1}}, False),
        ("station", {}, False),
        ("station", {"face_down": {"bank": 1}}, True),
        (STAR, {"hand": ["alibi", "detour"]}, True),
        (STAR, {"hand": ["alibi", "detour", "hot-tip"]}, False),
    ],
)
def test_a_space_is_a_prize_only_if_it_gives_something(space, held, gives):
    assert next_to(space, **held).fruitless != gives


def test_a_detour_wins_nothing():
    state = position(hand=["detour"])
    state.spaces[1] = state.game.town.neighbours[STAR][0]
    play(state, "play:detour:1")
    assert offers(state)[STAR].fruitless


@pytest.mark.parametrize("pips", [1, 4, 6])
def test_each_building_out_of_reach_has_one_best_step_towards_it(pips):
    state = position(at="car-shop")
    play(state, f"roll die:{pips}")
    town, found = state.game.town, offers(state)
    for place in town.buildings.keys() - found.keys() - {"car-shop"}:
        (best,) = (space for space, offer in found.items() if place in offer.towards)
        streets = found.keys() & town.streets.keys()
        assert town.distance(best, place) == min(town.distance(end, place) for end in streets)
