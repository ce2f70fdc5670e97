"""What a seat may know. docs/games/carmen.md describes each key."""

from __future__ import annotations

from typing import TYPE_CHECKING

from caseboard.engine import View

if TYPE_CHECKING:
    from caseboard.games.carmen.state import CarmenState


def describe(state: CarmenState, seat: int | None) -> View:
    clues = {trait: state.solution[trait] for trait in _traits_on_show(state, seat)}
    return {
        "part": state.part,
        "clues": clues,
        "suspects": state.game.content.matching(clues, state.cleared),
        "cleared": list(state.cleared),
        "dealt": list(state.solution),
        "lying": state.lying.copy(),
        "crime": state.crime,
        "last_news": state.last_news,
        "guessing": state.guessing,
        "turn": state.turn,
        "steps": state.steps,
        "arrived": state.arrived,
        "caught": list(state.caught),
        "players": [
            {
                "detective": state.detectives[player] or None,
                "henchman": state.henchmen[player] or None,
                "carries": list(state.carried[player]),
                "seen": list(state.seen[player]),
                "escape": state.escapes[player],
                "lost_turns": state.lost_turns[player],
                "reported": state.reported[player],
                "hideout": state.hideouts[player],
            }
            for player in state.game.seats
        ],
    }


def _traits_on_show(state: CarmenState, seat: int | None) -> tuple[str, ...]:
    if state.part == 2 or state.outcome:
        return tuple(state.solution)  # The thief has been named to everyone.
    if seat is None:
        return ()
    return state.seen[seat] if state.game.notebook else state.carried[seat]
