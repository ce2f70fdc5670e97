"""Who stands beside the culprit, in each of the three ways that the option `innocents` offers."""

from typing import Final

from caseboard.engine import CHANCE, Event, Lottery
from caseboard.games.lineup.content import FACES
from caseboard.games.lineup.events import LineUpEvent, Shortlist
from caseboard.games.lineup.rules import look_alikes
from caseboard.games.lineup.rules.scenes import deck, held
from caseboard.games.lineup.state import LineUpState

SHORTLIST: Final = 10
"""With the whole deck before them, a chooser could tell their own suspect by its absence."""
INNOCENTS: Final = tuple(f"innocent:{face}" for face in FACES)


def call_innocents(state: LineUpState) -> None:
    state.phase = "shortlist" if state.game.innocents == "chosen" else "innocents"
    state.actor = CHANCE


def innocents(state: LineUpState) -> Lottery:
    """The next one to walk in."""
    if state.game.innocents == "alike":
        culprit = state.face_down[state.turn][state.scene]
        weights = look_alikes.weights(held(state) - {culprit}, state.size, culprit, state.line)
        return Lottery.weighted({INNOCENTS[face]: weight for face, weight in weights.items()})
    faces = sorted(set(state.chosen).difference(state.line)) if state.chosen else deck(state)
    return Lottery.even([INNOCENTS[face] for face in faces])


def add_innocent(state: LineUpState, face: int) -> list[LineUpEvent]:
    state.line += (face,)
    if len(state.line) == state.size - 1:
        state.phase, state.chosen = "place", ()
    return []


def candidates(state: LineUpState) -> Lottery:
    return Lottery.even(f"shortlist:{face}" for face in deck(state) if face not in state.shortlist)


def add_candidate(state: LineUpState, face: int) -> list[LineUpEvent]:
    state.shortlist += (face,)
    if len(state.shortlist) < SHORTLIST:
        return []
    seat, scene = state.turn, state.scene
    chooser = (seat + 1) % state.game.players
    state.phase, state.actor = "choose", chooser
    culprit, faces = state.face_down[seat][scene], list(state.shortlist)
    shown = Shortlist(seat=seat, scene=scene, face=culprit, faces=faces)
    return [Event("shortlist", (chooser,), shown, fleeting=True)]


def choices(state: LineUpState) -> list[str]:
    return [f"choose:{n}" for n, face in enumerate(state.shortlist) if face not in state.chosen]


def choose(state: LineUpState, position: int) -> list[LineUpEvent]:
    state.chosen += (state.shortlist[position],)
    if len(state.chosen) == state.size - 1:
        # Chance lines them up, so the order in which they were chosen tells nothing.
        state.phase, state.actor, state.shortlist = "innocents", CHANCE, ()
    return []
