"""Drawing a suspect at a crime scene, and looking at the face."""

from collections.abc import Sequence
from typing import Final

from caseboard.engine import CHANCE, EVERYONE, Event, Lottery
from caseboard.games.lineup.content import FACES
from caseboard.games.lineup.events import Face, LineUpEvent, Look, Search
from caseboard.games.lineup.rules.turns import carry_on, end_turn
from caseboard.games.lineup.state import LineUpState

WHOLE_DECK: Final = frozenset(FACES)
SUSPECTS: Final = tuple(f"suspect:{face}" for face in FACES)


def search_scene(state: LineUpState, scene: str) -> list[LineUpEvent]:
    seat = state.turn
    if scene in state.face_down[seat] or scene in state.solved[seat]:
        return [Event("nothing-new", EVERYONE, Search(seat=seat, scene=scene)), *carry_on(state)]
    state.scene = scene
    state.move_left = False
    state.phase, state.actor = "suspect", CHANCE
    return []


def held(state: LineUpState) -> frozenset[int]:
    """The faces of the scene in hand that players hold."""
    scene = state.scene
    return frozenset([pile[scene] for pile in state.face_down + state.solved if scene in pile])


def deck(state: LineUpState) -> Sequence[int]:
    """The others, less those in the lineup."""
    return sorted(WHOLE_DECK.difference(held(state), state.line))


def suspects(state: LineUpState) -> Lottery:
    return Lottery.even([SUSPECTS[face] for face in deck(state)])


def draw_suspect(state: LineUpState, face: int) -> list[LineUpEvent]:
    state.face_down[state.turn][state.scene] = face
    state.ask("ready")
    return [Event("suspect", EVERYONE, Search(seat=state.turn, scene=state.scene))]


def start_look(state: LineUpState) -> list[LineUpEvent]:
    seat, scene = state.turn, state.scene
    state.ask("look")
    face = state.face_down[seat][scene]
    return [
        Event("look", EVERYONE, Look(seat=seat, scene=scene, round=state.round)),
        Event("face", (seat,), Face(seat=seat, scene=scene, face=face), fleeting=True),
    ]


def finish_look(state: LineUpState) -> list[LineUpEvent]:
    again = state.second_look
    state.scene, state.second_look = "", False
    return carry_on(state, cards=True) if again else end_turn(state)
