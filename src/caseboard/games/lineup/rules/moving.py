"""Rolling, moving, and what happens where a pawn lands."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Final

from caseboard.engine import CHANCE, EVERYONE, Event, Lottery
from caseboard.games.lineup.content import STATION
from caseboard.games.lineup.content.town import Path, Reach, reach
from caseboard.games.lineup.events import LineUpEvent, Move, Roll
from caseboard.games.lineup.rules.scenes import search_scene
from caseboard.games.lineup.rules.turns import carry_on
from caseboard.games.lineup.state import LineUpState

if TYPE_CHECKING:
    from caseboard.games.lineup.game import LineUp

PIPS: Final = range(1, 7)
DIE: Final = Lottery.even(f"die:{pips}" for pips in PIPS)
CARD_STEPS: Final = 3
"""How far a Short cut or a Detour goes."""
HAND_LIMIT: Final = 3


@cache
def pawn(seat: int) -> str:
    return f"pawn-{seat}"


def roll(state: LineUpState) -> list[LineUpEvent]:
    state.move_left = False
    state.phase, state.actor = "die", CHANCE
    return []


def read_die(state: LineUpState, pips: int) -> list[LineUpEvent]:
    state.roll = pips
    state.ask("move")
    rolled: Roll = {"seat": state.turn, "value": pips}
    return [Event("roll", EVERYONE, rolled)]


def reach_in(game: LineUp, phase: str, start: str, pips: int | None) -> Reach:
    """Where the pawn on `start` can go, in one of the three phases that move it."""
    if phase == "move":
        return reach(game.town, start, pips, game.stride)
    return reach(game.town, start, CARD_STEPS, "detour" if phase == "detour" else "up_to")


def moves(state: LineUpState) -> tuple[str, ...]:
    seat = state.turn if state.rival is None else state.rival
    return reach_in(state.game, state.phase, state.spaces[seat], state.roll).actions


def move(state: LineUpState, space: str) -> list[LineUpEvent]:
    seat = state.turn if state.rival is None else state.rival
    path = reach_in(state.game, state.phase, state.spaces[seat], state.roll).paths[space]
    moved = travel(state, seat, path)
    if state.rival is None:
        return [moved, *land(state)]
    state.rival = None
    return [moved, *carry_on(state, cards=True)]


def travel(state: LineUpState, seat: int, path: Path) -> LineUpEvent:
    state.spaces[seat] = path[-1]
    moved: Move = {"seat": seat, "piece": pawn(seat), "path": list(path)}
    return Event("move", EVERYONE, moved)


def land(state: LineUpState) -> list[LineUpEvent]:
    town, space = state.game.town, state.spaces[state.turn]
    if space in town.lucky and len(state.hands[state.turn]) < HAND_LIMIT:
        state.ask("lucky")
        return []
    if space in town.buildings and space != STATION:
        return search_scene(state, space)
    return carry_on(state)
