"""A whole state from one seat's view, with the secrets drawn afresh."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.ledger import CARRIED, Theft
from caseboard.games.gotham.pieces import PIECES, SIDE_IDS, side_of
from caseboard.games.gotham.rules.turns import without
from caseboard.games.gotham.state import GothamState
from caseboard.games.gotham.view import GothamView, counted_lines

if TYPE_CHECKING:
    from caseboard.games.gotham.game import Gotham

# For each item of a mission, the lines of the ledger that it might be. None: it was never taken.
Whereabouts = dict[str, list[int | None]]


def imagine(game: Gotham, view: GothamView, rng: Random) -> GothamState:
    state = GothamState(game)
    state.resume_from(view)
    _copy_public(state, view)
    _deal_cards(state, view, rng)
    cards: list[str] = []
    if view["mission"]:
        state.mission = view["mission"]
        cards = [line["card"] for line in view["ledger"] if line["card"]]
    elif view["phase"] not in ("mission", "over"):  # A table can end before the choice.
        state.mission, cards = _draw_plan(game, view, rng)
    state.ledger = tuple(
        Theft(PIECES.index(line["minion"]), line["place"], line["round"], card, line["fate"])
        for line, card in zip(view["ledger"], cards, strict=True)
    )
    for line, theft in enumerate(state.ledger):
        if theft.fate == CARRIED:
            state.backpacks[theft.minion] = line
    return state


def _copy_public(state: GothamState, view: GothamView) -> None:
    state.positions = [view["positions"][piece] for piece in PIECES]
    state.mover = PIECES.index(view["mover"]) if view["mover"] else 0
    state.roll, state.steps, state.fresh_roll = view["roll"], view["steps"], view["fresh_roll"]
    state.rode_from = view["rode_from"]
    state.held = tuple(map(PIECES.index, view["held"]))
    state.detained = PIECES.index(view["detained"]) if view["detained"] else None
    state.seized = tuple(view["seized"])
    state.captures, state.guess = view["captures"], view["guess"]
    state.suspects = tuple(view["suspects"])


def _deal_cards(state: GothamState, view: GothamView, rng: Random) -> None:
    for side, name in enumerate(SIDE_IDS):
        public, deck = view["sides"][name], state.decks[side]
        for card in public["discards"]:
            deck = without(deck, card)
        own = view["seat"] is not None and side_of(view["seat"]) == side
        hand = (view["hand"] or []) if own else rng.sample(deck, public["hand"])
        for card in hand:
            deck = without(deck, card)
        state.decks[side], state.hands[side] = deck, tuple(sorted(hand))
        state.discards[side], state.played[side] = tuple(public["discards"]), public["played"]


def _draw_plan(game: Gotham, view: GothamView, rng: Random) -> tuple[str, list[str]]:
    """A mission, and a card for each line of the ledger, that would not have ended the game yet."""
    pending = {None, *range(len(view["ledger"]))} - counted_lines(game, view)
    plans = {
        mission: places
        for mission in view["suspects"]
        if (places := _whereabouts(game, view, mission))
        and any(pending.intersection(lines) for lines in places.values())
    }
    mission = rng.choice(list(plans))
    drawn = {item: rng.choice(lines) for item, lines in plans[mission].items()}
    if pending.isdisjoint(drawn.values()):
        ways = [(item, at) for item, lines in plans[mission].items() for at in lines]
        item, at = rng.choice([(item, at) for item, at in ways if at in pending])
        drawn[item] = at
    items = {at: item for item, at in drawn.items()}
    return mission, [items.get(at, HERRING) for at in range(len(view["ledger"]))]


def _whereabouts(game: Gotham, view: GothamView, mission: str) -> Whereabouts | None:
    """None if some building has lost more cards than this mission could have taken from it."""
    found: Whereabouts = {}
    for place, building in game.content.places.items():
        cards = {
            at: line["card"] for at, line in enumerate(view["ledger"]) if line["place"] == place
        }
        all_herrings = len(cards) <= building.herrings
        if item := game.targets[mission].get(place):
            shown: list[int | None] = [at for at, card in cards.items() if card == item]
            hidden: list[int | None] = [at for at, card in cards.items() if card is None]
            found[item] = shown or hidden + [None] * all_herrings
        elif not all_herrings:
            return None
    return found
