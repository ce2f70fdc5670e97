"""What one seat may know. A face is in a view only while it is on show."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from caseboard.engine import View

if TYPE_CHECKING:
    from caseboard.games.lineup.state import LineUpState


class OpenLook(TypedDict):
    scene: str
    again: bool
    seconds: float
    face: int | None


class Choice(TypedDict):
    """What the player who chooses the innocents has before them. All three are faces."""

    culprit: int
    faces: list[int]
    chosen: list[int]


class OpenLineup(TypedDict):
    scene: str
    size: int
    faces: list[int]
    picked: int | None
    culprit: int | None
    choice: Choice | None


class LineUpView(View):
    """But for `hand` and `used`, its lists are by seat."""

    spaces: list[str]
    markers: list[int]
    goals: list[int]
    face_down: list[list[str]]
    solved: list[list[str]]
    hand: list[str]
    hand_sizes: list[int]
    used: list[str]
    alibis: list[int]
    look_alikes: list[int]
    flat_tyres: list[int]
    turn: int
    move_left: bool
    stuck: bool
    played: bool
    extra_turns: int
    roll: int | None
    rival: int | None
    look: OpenLook | None
    lineup: OpenLineup | None


def describe(state: LineUpState, seat: int | None) -> LineUpView:
    return {
        "spaces": state.spaces[:],
        "markers": state.markers[:],
        "goals": [difficulty.goal for difficulty in state.game.difficulties],
        "face_down": [list(suspects) for suspects in state.face_down],
        "solved": [list(suspects) for suspects in state.solved],
        "hand": [] if seat is None else list(state.hands[seat]),
        "hand_sizes": [len(hand) for hand in state.hands],
        "used": list(state.used),
        "alibis": state.alibis[:],
        "look_alikes": state.look_alikes[:],
        "flat_tyres": state.flat_tyres[:],
        "turn": state.turn,
        "move_left": state.move_left,
        "stuck": state.stuck,
        "played": state.played,
        "extra_turns": state.extra_turns,
        "roll": state.roll,
        "rival": state.rival,
        "look": _look(state, seat) if state.scene and not state.size else None,
        "lineup": _lineup(state, seat) if state.size else None,
        **state.shared_keys(seat),
    }


def _look(state: LineUpState, seat: int | None) -> OpenLook:
    looking = state.phase == "look" and seat == state.turn
    return {
        "scene": state.scene,
        "again": state.second_look,
        "seconds": state.game.options["look_seconds"][state.turn],
        "face": state.face_down[state.turn][state.scene] if looking else None,
    }


def _lineup(state: LineUpState, seat: int | None) -> OpenLineup:
    # Until the culprit has joined them, the innocents are behind the screen.
    return {
        "scene": state.scene,
        "size": state.size,
        "faces": list(state.line) if len(state.line) == state.size else [],
        "picked": state.picked,
        "culprit": state.culprit,
        "choice": _choice(state) if state.phase == "choose" and seat == state.actor else None,
    }


def _choice(state: LineUpState) -> Choice:
    culprit = state.face_down[state.turn][state.scene]
    return {"culprit": culprit, "faces": list(state.shortlist), "chosen": list(state.chosen)}


def mistaken_faces(lineup: OpenLineup) -> tuple[int, int] | None:
    """After a wrong pick: the culprit's face, and that of the innocent who was picked."""
    culprit, picked = lineup["culprit"], lineup["picked"]
    if culprit is None or picked is None:
        return None
    return lineup["faces"][culprit], lineup["faces"][picked]
