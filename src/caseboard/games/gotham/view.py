"""What a seat may know. docs/games/gotham.md describes each key."""

from __future__ import annotations

from typing import TYPE_CHECKING

from caseboard.engine import View
from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.ledger import CARRIED, SHOWN, collected
from caseboard.games.gotham.pieces import HERO_SIDE, PIECES, VILLAIN_SEAT, VILLAIN_SIDE, side_of

if TYPE_CHECKING:
    from caseboard.games.gotham.state import GothamState

NOBODY_MOVES = ("mission", "deal", "over")


def describe(state: GothamState, seat: int | None) -> View:
    in_the_know = seat == VILLAIN_SEAT or state.outcome is not None
    ledger, shown, backpacks = [], [], {}
    for minion, place, taken, card, fate in state.ledger:
        seen = card if in_the_know or fate == SHOWN else None
        ledger.append(
            {"minion": PIECES[minion], "place": place, "round": taken, "fate": fate, "card": seen}
        )
        if fate == CARRIED:
            backpacks[PIECES[minion]] = seen
        elif fate == SHOWN and card != HERRING:
            shown.append(card)
    return {
        "mission": state.mission if in_the_know and state.mission else None,
        "suspects": [*state.suspects],
        "shown": shown,
        "captures": state.captures,
        "guess": state.guess,
        "positions": dict(zip(PIECES, state.positions, strict=True)),
        "mover": None if state.phase in NOBODY_MOVES else PIECES[state.mover],
        "roll": state.roll,
        "steps": state.steps,
        "fresh_roll": state.fresh_roll,
        "rode_from": state.rode_from,
        "held": [PIECES[hero] for hero in state.held],
        "detained": None if state.detained is None else PIECES[state.detained],
        "backpacks": backpacks,
        "ledger": ledger,
        "seized": [*state.seized],
        "collected": collected(state.ledger) if in_the_know else None,
        "hand": None if seat is None else [*state.hands[side_of(seat)]],
        "sides": {"villain": _side(state, VILLAIN_SIDE), "heroes": _side(state, HERO_SIDE)},
    }


def _side(state: GothamState, side: int) -> dict[str, object]:
    return {
        "hand": len(state.hands[side]),
        "deck": len(state.decks[side]),
        "discards": [*state.discards[side]],
        "played": state.played[side],
    }
