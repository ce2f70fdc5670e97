"""A whole state from one seat's view."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING

from caseboard.games.carmen.events import CarmenEvent
from caseboard.games.carmen.state import OFF_BOARD, CarmenState
from caseboard.games.carmen.view import CarmenView

if TYPE_CHECKING:
    from caseboard.games.carmen.game import Carmen


def imagine(
    game: Carmen, view: CarmenView, rng: Random, events: Iterable[CarmenEvent]
) -> CarmenState:
    state = CarmenState(game)
    shown = {event.data["trait"]: event.data["value"] for event in events if event.kind == "clue"}
    thief = rng.choice(game.content.matching(shown | view["clues"], view["cleared"]))
    traits = game.content.suspects[thief].traits
    state.solution = {trait: traits[trait] for trait in view["dealt"]}

    state.part, state.crime = view["part"], view["crime"]
    state.last_news, state.guessing = view["last_news"], view["guessing"]
    state.turn, state.steps, state.arrived = view["turn"], view["steps"], view["arrived"]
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
