"""What each phase offers."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from caseboard.engine import Lottery
from caseboard.games.gotham.content.city import SIDES
from caseboard.games.gotham.pieces import (
    HERO_NUMBERS,
    HERO_SIDE,
    MINION_NUMBERS,
    PIECES,
    VILLAIN_SIDE,
)
from caseboard.games.gotham.rules.heroes import can_rescue, meets_minion
from caseboard.games.gotham.rules.minions import on_the_shelf
from caseboard.games.gotham.rules.turns import drawing_side
from caseboard.games.gotham.state import GothamState

FACES = range(1, 7)
DIE = Lottery.even(f"roll:{face}" for face in FACES)


def mission(state: GothamState) -> Sequence[str]:
    return [f"mission:{each}" for each in state.game.content.missions]


def draw(state: GothamState) -> Lottery:
    return _shuffled(state.decks[drawing_side(state)])


def roll(state: GothamState) -> Lottery:
    return DIE


def minion(state: GothamState) -> tuple[str, ...]:
    moves = state.game.roads.minions.moves(state.positions[state.mover], state.steps)
    hand = state.playable(VILLAIN_SIDE)
    return moves + _plays(state, hand) if hand else moves


def take(state: GothamState) -> Sequence[str]:
    return [*(f"take:{card}" for card in on_the_shelf(state)), "take:nothing"]


def getaway(state: GothamState) -> Sequence[str]:
    return ("stay", *minion(state))


def hero(state: GothamState) -> Sequence[str]:
    actions = state.game.roads.heroes.moves(state.positions[state.mover], state.steps)
    if state.rode_from:
        actions = tuple(move for move in actions if move != f"move:{state.rode_from}")
    if state.rode_from or meets_minion(state) or can_rescue(state):
        actions = ("stay", *actions)
    if hand := state.playable(HERO_SIDE):
        actions += _plays(state, hand)
    return actions + state.game.guesses if state.captures else actions


def smoke(state: GothamState) -> Sequence[str]:
    if "smoke-bomb" not in state.hands[VILLAIN_SIDE]:
        return ("reveal",)
    carriers = (PIECES[state.ledger[line].minion] for line in state.seized)
    return ("reveal", *(f"card:smoke-bomb:{carrier}" for carrier in carriers))


def guess(state: GothamState) -> Sequence[str]:
    return ("wait", *state.game.guesses)


def _plays(state: GothamState, hand: tuple[str, ...]) -> tuple[str, ...]:
    """Every way to play a card of the hand now. A hand is sorted, so copies lie together."""
    plays: tuple[str, ...] = ()
    previous = None
    for card in hand:
        if card != previous and card != "smoke-bomb":
            plays += _uses(state, card)
        previous = card
    return plays


def _uses(state: GothamState, card: str) -> tuple[str, ...]:
    game, here = state.game, state.positions[state.mover]
    match card:
        case "reroll":
            return ("card:reroll",) if state.fresh_roll else ()
        case "batwing":
            return _elsewhere("card:batwing", here, game.buildings)
        case "batmobile":
            ways = SIDES if here in game.content.city.streets else ()
            return tuple([f"card:batmobile:{way}" for way in ways if game.roads.ahead(here, way)])
        case "interrogation":
            empty = [minion for minion in MINION_NUMBERS if state.backpacks[minion] is None]
            return tuple([f"card:interrogation:{PIECES[minion]}" for minion in empty])
        case "hostage":
            return tuple([f"card:hostage:{PIECES[hero]}" for hero in _free_heroes(state)])
        case "alarm":
            alarms: tuple[str, ...] = ()
            for hero in _free_heroes(state):
                verb = f"card:alarm:{PIECES[hero]}"
                alarms += _elsewhere(verb, state.positions[hero], game.buildings)
            return alarms
    return (f"card:{card}",)


def _free_heroes(state: GothamState) -> list[int]:
    return [hero for hero in HERO_NUMBERS if hero not in state.held]


@cache
def _elsewhere(verb: str, here: str, buildings: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{verb}:{building}" for building in buildings if building != here)


@cache
def _shuffled(deck: tuple[str, ...]) -> Lottery:
    return Lottery.weighted(Counter(f"draw:{card}" for card in deck))
