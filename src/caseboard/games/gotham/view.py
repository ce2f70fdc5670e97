"""What a seat may know. docs/games/gotham.md describes each key."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from caseboard.engine import View
from caseboard.games.gotham.content import HERRING, MINIONS
from caseboard.games.gotham.ledger import CARRIED, SHOWN, Fate, Theft, collected
from caseboard.games.gotham.pieces import (
    HERO_SIDE,
    PIECES,
    VILLAIN_SEAT,
    VILLAIN_SIDE,
    SideId,
    side_of,
)

if TYPE_CHECKING:
    from caseboard.games.gotham.game import Gotham
    from caseboard.games.gotham.state import GothamState

NOBODY_MOVES = ("mission", "deal", "over")


class LedgerLine(TypedDict):
    minion: str
    place: str
    round: int
    fate: Fate
    card: str | None


class Side(TypedDict):
    hand: int
    deck: int
    discards: list[str]
    played: bool


class GothamView(View):
    suspects: list[str]
    captures: int
    guess: str | None
    positions: dict[str, str]
    mover: str | None
    roll: int
    steps: int
    fresh_roll: bool
    rode_from: str | None
    held: list[str]
    detained: str | None
    seized: list[int]
    sides: dict[SideId, Side]
    mission: str | None
    shown: list[str]
    backpacks: dict[str, str | None]
    ledger: list[LedgerLine]
    collected: list[str] | None
    hand: list[str] | None


def describe(state: GothamState, seat: int | None) -> GothamView:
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
        **state.shared_keys(seat),
    }


def _line(theft: Theft, in_the_know: bool) -> LedgerLine:
    minion, place, taken, card, fate = theft
    seen = card if in_the_know or fate == SHOWN else None
    return {"minion": PIECES[minion], "place": place, "round": taken, "fate": fate, "card": seen}


def _side(state: GothamState, side: int) -> Side:
    return {
        "hand": len(state.hands[side]),
        "deck": len(state.decks[side]),
        "discards": [*state.discards[side]],
        "played": state.played[side],
    }


def is_leaving(view: GothamView) -> bool:
    """Whether the Heroes are being offered their guess as a Minion leaves the city."""
    return view["phase"] == "guess" and view["mover"] in MINIONS


def counted_lines(game: Gotham, view: GothamView) -> frozenset[int]:
    """The lines of the ledger that would have ended the game by now, had they held ten items."""
    escaped = game.have_escaped(view["positions"][minion] for minion in MINIONS)
    if not escaped or (game.must_escape and is_leaving(view)):
        return frozenset()
    # The cards of a capture in hand count only once the Heroes have turned down their guess.
    gone = [at for at, line in enumerate(view["ledger"]) if line["fate"] != CARRIED]
    return frozenset(gone).difference(view["seized"])


def mover_of(view: GothamView) -> str:
    assert view["mover"], "No piece is to move."
    return view["mover"]


def mover_space(view: GothamView) -> str:
    return view["positions"][mover_of(view)]


def mission_of(view: GothamView) -> str:
    assert view["mission"], "The mission is not known to this seat."
    return view["mission"]
