"""Short ways to set up and play a position."""

import caseboard
from tests.games.playing import play


def position(players=2, *, at=None, face_down=None, solved=None, hand=(), marker=None, **options):
    """The start of seat 0's turn, with that seat placed and equipped as given."""
    state = caseboard.load("lineup", players=players, **options).new_state()
    state.spaces[0] = at or "station"
    state.face_down[0] = dict(face_down or {})
    state.solved[0] = dict(solved or {})
    state.markers[0] = marker or state.markers[0]
    deal(state, 0, *hand)
    return state


def deal(state, seat, *cards):
    for card in cards:
        state.undrawn[card] -= 1
    state.hands[seat] += cards


def offered(state, verb):
    """What follows the verb in each of its legal actions."""
    prefix = f"{verb}:"
    return {action.removeprefix(prefix) for action in state.legal() if action.startswith(prefix)}


def pass_turn(state):
    """The actor rolls a 1 and steps along the street, taking no card."""
    play(state, "roll die:1")
    play(state, f"move:{min(offered(state, 'move') & state.game.town.streets.keys())}")
    if state.phase == "lucky":
        play(state, "decline")


def line_up(state, scene):
    """Hold a lineup with the culprit first in line, so that `pick:0` is right."""
    play(state, f"lineup:{scene}")
    while state.phase != "place":
        play(state, state.legal()[0])
    play(state, "place:0")


def refusal(state, action):
    """The reason why the action is refused, having checked that it changes nothing."""
    before = [state.view(seat) for seat in state.game.seats]
    try:
        state.apply(action)
    except caseboard.IllegalAction as error:
        assert [state.view(seat) for seat in state.game.seats] == before
        return str(error)
    raise AssertionError(f"{action} was allowed")
