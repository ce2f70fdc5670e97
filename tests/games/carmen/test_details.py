"""What the server works out for the screen: pools of light, trails and suggested moves."""

import pytest

from tests.games.carmen.positions import (
    BIG_BEN,
    BY_STATION,
    GRID,
    SOLUTION,
    TAJ_MAHAL,
    in_part_two,
    move,
    started,
)
from tests.games.playing import play

NAMES = ["Ann", "Ben", "Cy", "Di"]


def to_move(at, players=4, **setup):
    state = started(players, detectives={0: at}, **setup)
    play(state, "answer:open", "verdict:right")
    return state


def details(state, seat=0):
    return state.game.artist.details(state.view(seat))


def reasons(state):
    offers = state.game.narrator.offers(state.view(0), state.legal(), NAMES)
    return {offer.action: offer.reason for offer in offers if offer.reason}


@pytest.mark.parametrize("at", ["r9c22", "r1c1", "r20c36", "r10c5", "r10c6", "r10c31", "r10c32"])
def test_the_pool_lights_the_piece_and_its_moves_and_nothing_else(at):
    state = to_move(at)
    pool = details(state)["reaches"][0]["pool"]
    lit = [
        (row, column)
        for row in range(pool["top"], pool["bottom"])
        for run in pool["runs"]
        for column in range(*run)
    ]
    ends = [action.partition(":")[2] for action in state.legal() if action.startswith("detective")]
    assert sorted(lit) == sorted(GRID.spaces[space] for space in (at, *ends))


def test_only_the_player_to_move_gets_a_reach():
    state = to_move("r9c22")
    assert [reach["piece"] for reach in details(state)["reaches"]] == ["detective", "henchman"]
    assert details(state, 1)["reaches"] == details(state, None)["reaches"] == []


def test_a_trail_goes_the_short_way_round_and_comes_in_at_the_other_edge():
    state = to_move("r9c2", henchmen={1: "r11c30", 2: "r9c5"})
    far, near, _ = details(state)["reaches"][0]["trails"]
    assert (far["seat"], far["steps"], far["across"], far["down"]) == (1, 8, -8, 2)
    assert (far["starts"], far["in_reach"]) == ([(1, 8), (37, 8)], False)
    assert (near["starts"], near["in_reach"]) == ([(1, 8)], True)
    assert (far["action"], near["action"]) == ("detective:r11c33", "detective:r9c5")
    assert reasons(state)["detective:r11c33"] == "Towards Ben’s henchman: 3 steps left."
    assert reasons(state)["detective:r9c5"].startswith("To Cy’s henchman.")


def test_a_henchman_is_led_to_each_clue_that_lies_about():
    state = to_move("r9c22", players=2)
    lying = [state.game.content.landmarks[place].space for place in state.lying.values()]
    trails = details(state)["reaches"][1]["trails"]
    assert [trail["steps"] for trail in trails] == [
        GRID.distance(BIG_BEN, space) for space in lying
    ]
    assert [trail["kind"] for trail in trails] == ["clue", "clue"]


def test_only_the_piece_that_can_take_a_prize_wins_it():
    state = to_move("r9c22", players=2)
    clue = state.game.content.landmarks[next(iter(state.lying.values()))].space
    beside, rival, *_ = GRID.reach(clue, 1)
    state.detectives[0], state.henchmen = beside, [beside, rival]
    offers = state.game.narrator.offers(state.view(0), state.legal(), NAMES)
    wins = {offer.action for offer in offers if offer.wins and offer.space in (clue, rival)}
    assert wins == {f"henchman:{clue}", f"detective:{rival}"}


def test_with_every_clue_the_lead_is_the_nearest_police_station():
    state = to_move(BY_STATION)
    state.seen[0] = tuple(SOLUTION)
    (trail,) = details(state)["reaches"][0]["trails"]
    assert (trail["kind"], trail["steps"]) == ("police", 1)
    assert reasons(state) == {"detective:r12c19": "To a Police Station."}


def test_everyone_sees_how_far_a_warrant_has_to_go():
    assert details(in_part_two(), None)["steps_to_hideout"] == [3, None]


@pytest.mark.parametrize(("seen", "at_stake"), [(("eyes",), 1), (("eyes", "gender"), 0)])
def test_a_caught_henchman_is_told_what_its_captor_would_learn(seen, at_stake):
    state = started()
    state.seen[0] = seen
    move(state, f"detective:{TAJ_MAHAL}")
    assert state.phase == "caught"
    assert details(state, 1)["clues_at_stake"] == at_stake
