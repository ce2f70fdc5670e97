"""What a seat may know. docs/games/carmen.md describes each key."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from caseboard.engine import View

if TYPE_CHECKING:
    from caseboard.games.carmen.state import CarmenState


class Player(TypedDict):
    detective: str | None
    henchman: str | None
    carries: list[str]
    seen: list[str]
    escape: bool
    lost_turns: int
    reported: bool
    hideout: str | None


class CarmenView(View):
    part: int
    clues: dict[str, str]
    suspects: list[str]
    cleared: list[str]
    dealt: list[str]
    lying: dict[str, str]
    crime: str | None
    last_news: int
    guessing: bool
    turn: int
    steps: int
    arrived: bool
    caught: list[int]
    players: list[Player]


def describe(state: CarmenState, seat: int | None) -> CarmenView:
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
        **state.shared_keys(seat),
    }


def _traits_on_show(state: CarmenState, seat: int | None) -> tuple[str, ...]:
    if state.part == 2 or state.outcome:
        return tuple(state.solution)  # The thief has been named to everyone.
    if seat is None:
        return ()
    return state.seen[seat] if state.game.notebook else state.carried[seat]


def own_player(view: CarmenView) -> Player:
    assert view["seat"] is not None, "A spectator has no pieces."
    return view["players"][view["seat"]]


def space_of(player: Player, piece: str) -> str:
    """Where the player's `detective` or `henchman` stands."""
    space = player["detective"] if piece == "detective" else player["henchman"]
    assert space, "The piece is off the board."
    return space
