"""Accusations, Warrants and hideouts (rules 15, 16 and 19 to 22)."""

from typing import Final

from caseboard.engine import CHANCE, EVERYONE, Event
from caseboard.games.carmen.events import Accusation, CarmenEvent, Spin, Who
from caseboard.games.carmen.rules import catching, turns
from caseboard.games.carmen.state import OFF_BOARD, CarmenState

LOST_TURNS: Final = 3


def accusations(state: CarmenState) -> list[str]:
    return [*(f"accuse:{suspect}" for suspect in state.game.content.suspects), "wait"]


def accuse(state: CarmenState, suspect: str) -> list[CarmenEvent]:
    seat = state.turn
    right = state.game.content.suspects[suspect].traits == state.solution
    named = Event("accusation", EVERYONE, Accusation(seat=seat, suspect=suspect, right=right))
    if right:
        _begin_part_two(state)
        return [named, *_report_those_there(state), issue_warrant(state)]
    state.lost_turns[seat] = LOST_TURNS
    if suspect not in state.cleared:
        state.cleared += (suspect,)
    # On the turn of arrival, the detective has made its catches already.
    return [named, *(turns.pass_on(state) if state.arrived else catching.end_turn(state))]


def wait(state: CarmenState) -> list[CarmenEvent]:
    """Accuse nobody: the turn of arrival ends, and a later turn goes on to its question."""
    if state.arrived:
        return turns.pass_on(state)
    state.phase = "question"
    return []


def _begin_part_two(state: CarmenState) -> None:
    state.part = 2
    state.henchmen = [OFF_BOARD] * state.game.players
    state.carried = [()] * state.game.players
    state.lying = {}


def _report_those_there(state: CarmenState) -> list[CarmenEvent]:
    """Without the house rule, rivals who are in a Police Station need no turn to report in."""
    if state.game.reporting_takes_a_turn:
        return []
    return [
        turns.report(state, seat)
        for seat, space in enumerate(state.detectives)
        if seat != state.turn and space in state.game.stations
    ]


def issue_warrant(state: CarmenState) -> CarmenEvent:
    state.reported[state.turn] = False
    state.phase, state.actor = "hideout", CHANCE
    return Event("warrant", EVERYONE, Who(seat=state.turn))


def find_hideout(state: CarmenState, landmark: str) -> list[CarmenEvent]:
    state.hideouts[state.turn] = landmark
    spun = Event("hideout", EVERYONE, Spin(seat=state.turn, landmark=landmark))
    return [spun, *turns.pass_on(state)]
