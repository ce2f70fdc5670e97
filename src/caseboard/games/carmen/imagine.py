"""A whole state from one seat's view."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING

from caseboard.engine import Event, View
from caseboard.games.carmen.state import OFF_BOARD, CarmenState

if TYPE_CHECKING:
    from caseboard.games.carmen.game import Carmen


def imagine(game: Carmen, view: View, rng: Random, events: Iterable[Event]) -> CarmenState:
    state = CarmenState(game)
    shown = {event.data["trait"]: event.data["value"] for event in events if event.kind == "clue"}
    thief = rng.choice(game.content.matching(shown | view["clues"], view["cleared"]))
    traits = game.content.suspects[thief].traits
    state.solution = {trait: traits[trait] for trait in view["dealt"]}

    for key in ("part", "crime", "last_news", "guessing", "turn", "steps", "arrived"):
        setattr(state, key, view[key])
    state.lying = dict(view["lying"])
    state.cleared = tuple(view["cleared"])
    state.caught = tuple(view["caught"])
    for seat, player in enumerate(view["players"]):
        state.detectives[seat] = player["detective"] or OFF_BOARD
        state.henchmen[seat] = player["henchman"] or OFF_BOARD
        state.carried[seat] = tuple(player["carries"])
        state.seen[seat] = tuple(player["seen"])
        state.escapes[seat] = player["escape"]
        state.lost_turns[seat] = player["lost_turns"]
        state.reported[seat] = player["reported"]
        state.hideouts[seat] = player["hideout"]
    state.resume_from(view)
    return state
