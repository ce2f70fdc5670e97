"""What a seat may know. docs/games/gotham.md describes each key."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from caseboard.engine import View
from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.ledger import CARRIED, SHOWN, Theft, collected
from caseboard.games.gotham.pieces import HERO_SIDE, PIECES, VILLAIN_SEAT, VILLAIN_SIDE, side_of

if TYPE_CHECKING:
    from caseboard.games.gotham.state import GothamState

NOBODY_MOVES = ("mission", "deal", "over")


def describe(state: GothamState, seat: int | None) -> View:
    in_the_know = seat == VILLAIN_SEAT or state.outcome is not None
    ledger = [_line(theft, in_the_know) for theft in state.ledger]
    return {
        "suspects": [*state.suspects],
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
        "seized": [*state.seized],
        "sides": {"villain": _side(state, VILLAIN_SIDE), "heroes": _side(state, HERO_SIDE)},
        "seat": seat,
        "mission": state.mission if in_the_know and state.mission else None,
        "shown": [
            theft.card for theft in state.ledger if theft.fate == SHOWN and theft.card != HERRING
        ],
        "backpacks": {line["minion"]: line["card"] for line in ledger if line["fate"] == CARRIED},
        "ledger": ledger,
        "collected": collected(state.ledger) if in_the_know else None,
        "hand": None if seat is None else [*state.hands[side_of(seat)]],
    }


def _line(theft: Theft, in_the_know: bool) -> dict[str, Any]:
    minion, place, taken, card, fate = theft
    seen = card if in_the_know or fate == SHOWN else None
    return {"minion": PIECES[minion], "place": place, "round": taken, "fate": fate, "card": seen}


def _side(state: GothamState, side: int) -> dict[str, object]:
    return {
        "hand": len(state.hands[side]),
        "deck": len(state.decks[side]),
        "discards": [*state.discards[side]],
        "played": state.played[side],
    }
