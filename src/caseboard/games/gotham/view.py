"""What a seat may know. docs/games/gotham.md describes each key."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from caseboard.engine import View
from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.ledger import CARRIED, SHOWN, Theft, collected
from caseboard.games.gotham.pieces import HERO_SIDE, PIECES, VILLAIN_SEAT, VILLAIN_SIDE, side_of

if TYPE_CHECKING:
    from caseboard.games.gotham.state import GothamState

NOBODY_MOVES = ("mission", "deal", "over")


class Reading(NamedTuple):
    """What the ledger tells one side."""

    lines: list[dict[str, Any]]
    shown: list[str]
    backpacks: dict[str, str | None]
    tally: list[str]


def describe(state: GothamState, seat: int | None) -> View:
    view = public_part(state)
    view.update(own_part(state, seat))
    view["ledger"] = [*map(dict.copy, view["ledger"])]
    for key in "shown", "backpacks", "collected":
        view[key] = None if view[key] is None else view[key].copy()
    return view


def public_part(state: GothamState) -> View:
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
        "held": [PIECES[hero] for hero in state.held] if state.held else [],
        "detained": None if state.detained is None else PIECES[state.detained],
        "seized": [*state.seized],
        "sides": {"villain": _side(state, VILLAIN_SIDE), "heroes": _side(state, HERO_SIDE)},
    }


def own_part(state: GothamState, seat: int | None) -> View:
    """What it has from the ledger is kept by the state, and must not be changed."""
    in_the_know = seat == VILLAIN_SEAT or state.outcome is not None
    lines, shown, backpacks, tally = _reading(state, in_the_know)
    return {
        "seat": seat,
        "mission": state.mission if in_the_know and state.mission else None,
        "shown": shown,
        "backpacks": backpacks,
        "ledger": lines,
        "collected": tally if in_the_know else None,
        "hand": None if seat is None else [*state.hands[side_of(seat)]],
    }


def _reading(state: GothamState, in_the_know: bool) -> Reading:
    """It is kept, since the ledger is most of a late view and few moves change it."""
    ledger, readings = state.readings
    if ledger is not state.ledger:
        ledger, readings = state.readings = state.ledger, {}
    if in_the_know not in readings:
        readings[in_the_know] = _read(ledger, in_the_know)
    return readings[in_the_know]


def _read(ledger: tuple[Theft, ...], in_the_know: bool) -> Reading:
    reading = Reading([], [], {}, collected(ledger) if in_the_know else [])
    for minion, place, taken, card, fate in ledger:
        seen = card if in_the_know or fate == SHOWN else None
        reading.lines.append(
            {"minion": PIECES[minion], "place": place, "round": taken, "fate": fate, "card": seen}
        )
        if fate == CARRIED:
            reading.backpacks[PIECES[minion]] = seen
        elif fate == SHOWN and card != HERRING:
            reading.shown.append(card)
    return reading


def _side(state: GothamState, side: int) -> dict[str, object]:
    return {
        "hand": len(state.hands[side]),
        "deck": len(state.decks[side]),
        "discards": [*state.discards[side]],
        "played": state.played[side],
    }
