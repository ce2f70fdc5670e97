"""The other tests put seat 0 in each position. This one shows that every seat fares the same."""

from random import Random

import pytest

import caseboard
from caseboard import CHANCE
from caseboard.engine.play import draw
from tests.games.lineup.profile import sleuth

PLAYERS = 3
AGAINST_A_RIVAL = ("play:flat-tyre", "play:look-alike", "play:detour")
BY_SEAT = (
    *("spaces", "markers", "goals", "face_down", "solved", "hand_sizes"),
    *("alibis", "look_alikes", "flat_tyres"),
)


def next_seat(seat):
    return seat if seat in (None, CHANCE) else (seat + 1) % PLAYERS


def moved_along(values):
    return [values[-1], *values[:-1]]


def action_moved_along(action):
    verb, _, rival = action.rpartition(":")
    return f"{verb}:{next_seat(int(rival))}" if verb in AGAINST_A_RIVAL else action


def view_moved_along(view):
    lists = {key: moved_along(view[key]) for key in BY_SEAT}
    seats = {key: next_seat(view[key]) for key in ("seat", "actor", "turn", "rival")}
    return view | lists | seats


def seatless(events):
    skipped = ("seat", "rival", "piece", "winners", "round")
    return [
        (event.kind, {key: value for key, value in event.data.items() if key not in skipped})
        for event in events
    ]


@pytest.mark.rule(2, 6, 8, 10, 12, 13, 14, 15, 17, 18)
@pytest.mark.parametrize("options", [{}, {"miss_returns": "all", "house_rules": False}])
@pytest.mark.parametrize("seed", range(8))
def test_a_game_is_the_same_with_everyone_one_seat_along(options, seed):
    rng, levels = Random(seed), ["standard", "hard", "standard"]
    state, twin = (
        caseboard.load("lineup", PLAYERS, difficulty=difficulty, **options).new_state()
        for difficulty in (levels, moved_along(levels))
    )
    twin.turn = twin.actor = 1
    while state.outcome is None:
        assert set(twin.legal()) == set(map(action_moved_along, state.legal()))
        # The twin's rounds turn over one turn sooner.
        expected = view_moved_along(state.view(state.turn)) | {"round": twin.round}
        assert twin.view(twin.turn) == expected
        action = draw(state, rng) if state.actor == CHANCE else sleuth(state, rng)
        events = state.apply(action), twin.apply(action_moved_along(action))
        assert seatless(events[0]) == seatless(events[1])
    (winner,) = state.outcome.winners
    assert twin.outcome.winners == (next_seat(winner),)
