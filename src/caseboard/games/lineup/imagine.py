"""A whole state from one seat's view, with the secrets drawn afresh."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from caseboard.engine.play import draw
from caseboard.games.lineup.content import FACES
from caseboard.games.lineup.events import LineUpEvent
from caseboard.games.lineup.rules import look_alikes
from caseboard.games.lineup.rules.innocents import SHORTLIST
from caseboard.games.lineup.rules.scenes import deck, held
from caseboard.games.lineup.state import LineUpState
from caseboard.games.lineup.view import LineUpView

if TYPE_CHECKING:
    from random import Random

    from caseboard.games.lineup.game import LineUp

Candidates = dict[tuple[int, str], set[int]]
"""By seat and scene: the faces that a held suspect could have."""

MOST_DEALS = 100_000
"""Even a row that only one set of rivals' cards explains is met in a few thousand."""


def imagine(
    game: LineUp, view: LineUpView, rng: Random, events: Iterable[LineUpEvent]
) -> LineUpState:
    events = list(events)
    state = LineUpState(game)
    state.resume_from(view)
    state.spaces, state.markers = view["spaces"][:], view["markers"][:]
    state.alibis, state.look_alikes = view["alibis"][:], view["look_alikes"][:]
    state.flat_tyres = view["flat_tyres"][:]
    state.turn, state.move_left, state.stuck = view["turn"], view["move_left"], view["stuck"]
    state.played, state.extra_turns = view["played"], view["extra_turns"]
    state.roll, state.rival = view["roll"], view["rival"]
    if look := view["look"]:
        state.scene, state.second_look = look["scene"], look["again"]
    if lineup := view["lineup"]:
        state.scene, state.size = lineup["scene"], lineup["size"]
        state.line = tuple(lineup["faces"])
        state.picked, state.culprit = lineup["picked"], lineup["culprit"]
    _deal_cards(state, view, rng, events)
    candidates = _candidates(view, events)
    for _ in range(MOST_DEALS):
        _deal_suspects(state, view, rng, candidates)
        if _explains_the_row(state):
            _prepare_the_row(state, view, rng)
            return state
    raise ValueError("No deal of the suspects gives this lineup.")


def _explains_the_row(state: LineUpState) -> bool:
    """Which look-alikes can stand together depends on the cards that rivals hold."""
    if state.game.innocents != "alike" or not state.line:
        return True
    return bool(look_alikes.rows_with(held(state).difference(state.line), state.size, state.line))


def _prepare_the_row(state: LineUpState, view: LineUpView, rng: Random) -> None:
    """What has gone on behind the screen."""
    phase = state.phase
    if view["lineup"] and (choice := view["lineup"]["choice"]):
        state.shortlist, state.chosen = tuple(choice["faces"]), tuple(choice["chosen"])
    elif phase == "choose":
        state.shortlist = tuple(rng.sample(deck(state), SHORTLIST))
    elif phase in ("innocents", "place") and state.game.innocents == "chosen":
        state.chosen = tuple(rng.sample(deck(state), state.size - 1))
    if phase == "place":
        # On a copy, since an imagined state has no history.
        walking_in = state.clone()
        walking_in.phase = "innocents"
        while walking_in.phase != phase:
            walking_in.apply(draw(walking_in, rng))
        state.line, state.chosen = walking_in.line, ()


def _deal_cards(
    state: LineUpState, view: LineUpView, rng: Random, events: Sequence[LineUpEvent]
) -> None:
    state.used = tuple(view["used"])
    hands = _cards_that_came_round(state, events)
    if view["seat"] is not None:
        hands[view["seat"]] = list(view["hand"])
    unseen = Counter(state.undrawn)
    for cards in (state.used, *hands):
        unseen.subtract(cards)
    pile = list(unseen.elements())
    rng.shuffle(pile)
    for seat, size in enumerate(view["hand_sizes"]):
        state.hands[seat] = (*hands[seat], *(pile.pop() for _ in range(size - len(hands[seat]))))
    state.undrawn = {card: pile.count(card) for card in state.undrawn}


def _cards_that_came_round(state: LineUpState, events: Sequence[LineUpEvent]) -> list[list[str]]:
    """Once the deck has gone round, anyone who watched the cards go under knows who draws which."""
    known: list[list[str]] = [[] for _ in state.game.seats]
    undrawn, used = sum(state.undrawn.values()), []
    for event in events:
        if event.kind == "play":
            seat, card = event.data["seat"], event.data["card"]
            used.append(card)
            if card in known[seat]:
                known[seat].remove(card)
        elif event.kind == "draw":
            undrawn -= 1
            if undrawn < 0:
                known[event.data["seat"]].append(used.pop(0))
    return known


def _deal_suspects(
    state: LineUpState, view: LineUpView, rng: Random, candidates: Candidates
) -> None:
    faces: dict[tuple[int, str], int] = {}
    for scene in state.game.content.scenes:
        holders = [holder for holder in candidates if holder[1] == scene]
        dealt = _different_faces([candidates[holder] for holder in holders], rng)
        if dealt is None:
            raise ValueError("These events do not belong with this view.")
        faces.update(zip(holders, dealt, strict=True))
    for seat in state.game.seats:
        state.face_down[seat] = {scene: faces[seat, scene] for scene in view["face_down"][seat]}
        state.solved[seat] = {scene: faces[seat, scene] for scene in view["solved"][seat]}


def _candidates(view: LineUpView, events: Sequence[LineUpEvent]) -> Candidates:
    recalled = _recall(events)
    candidates = {
        (seat, scene): recalled.get((seat, scene), set(FACES))
        for pile in ("face_down", "solved")
        for seat, scenes in enumerate(view[pile])
        for scene in scenes
    }
    if (look := view["look"]) and look["face"] is not None:
        _show(candidates, view["turn"], look["scene"], [look["face"]])
    if (lineup := view["lineup"]) and lineup["faces"]:
        _show(candidates, view["turn"], lineup["scene"], lineup["faces"])
    if lineup and (choice := lineup["choice"]):
        _show_choice(candidates, view["turn"], lineup["scene"], choice["culprit"], choice["faces"])
    return candidates


def _recall(events: Sequence[LineUpEvent]) -> Candidates:
    candidates: Candidates = {}
    line: list[int] = []
    for event in events:
        match event.kind:
            case "suspect":
                seat, scene = event.data["seat"], event.data["scene"]
                candidates[seat, scene] = _in_the_deck(candidates, scene)
            case "face":
                _show(candidates, event.data["seat"], event.data["scene"], [event.data["face"]])
            case "shortlist":
                shown = event.data
                _show_choice(
                    candidates, shown["seat"], shown["scene"], shown["face"], shown["faces"]
                )
            case "faces":
                line = event.data["faces"]
                _show(candidates, event.data["seat"], event.data["scene"], line)
            case "right" if line:
                candidates[event.data["seat"], event.data["scene"]] = {line[event.data["position"]]}
            case "wrong":
                for scene in event.data["returned"]:
                    candidates.pop((event.data["seat"], scene), None)
    return candidates


def _in_the_deck(candidates: Candidates, scene: str) -> set[int]:
    """What a new suspect may be: any face that nobody is known to hold."""
    known = (faces for (_, at), faces in candidates.items() if at == scene and len(faces) == 1)
    return set(FACES).difference(*known)


def _show(candidates: Candidates, seat: int, scene: str, faces: Sequence[int]) -> None:
    """This seat's suspect is among `faces`, and so nobody else's is."""
    for (holder, at), possible in candidates.items():
        if at == scene and holder == seat:
            possible.intersection_update(faces)
        elif at == scene:
            possible.difference_update(faces)


def _show_choice(
    candidates: Candidates, seat: int, scene: str, culprit: int, faces: Sequence[int]
) -> None:
    _show(candidates, seat, scene, [culprit, *faces])
    _show(candidates, seat, scene, [culprit])


def _different_faces(choices: Sequence[set[int]], rng: Random) -> list[int] | None:
    """One face from each set and none twice, if that can be done."""
    if not choices:
        return []
    if not all(choices):
        return None
    for face in rng.sample(sorted(choices[0]), len(choices[0])):
        rest = _different_faces([faces - {face} for faces in choices[1:]], rng)
        if rest is not None:
            return [face, *rest]
    return None
