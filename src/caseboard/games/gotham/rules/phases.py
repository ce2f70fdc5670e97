"""What each phase offers."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from caseboard.engine import Lottery
from caseboard.engine.rulebook import action_id
from caseboard.games.gotham.content.city import SIDES
from caseboard.games.gotham.pieces import (
    HERO_NUMBERS,
    HERO_SIDE,
    MINION_NUMBERS,
    PIECES,
    VILLAIN_SIDE,
)
from caseboard.games.gotham.roads import Roads
from caseboard.games.gotham.rules.heroes import can_rescue, meets_minion
from caseboard.games.gotham.rules.minions import on_the_shelf
from caseboard.games.gotham.rules.turns import drawing_side, without
from caseboard.games.gotham.state import GothamState

FACES = range(1, 7)
DIE = Lottery.even(f"roll:{face}" for face in FACES)
ALARMS = {hero: f"card:alarm:{PIECES[hero]}" for hero in HERO_NUMBERS}


def mission(state: GothamState) -> Sequence[str]:
    return [f"mission:{each}" for each in state.game.content.missions]


def draw(state: GothamState) -> Lottery:
    return _shuffled(state.decks[drawing_side(state)])


def roll(state: GothamState) -> Lottery:
    return DIE


def minion(state: GothamState) -> tuple[str, ...]:
    game, here = state.game, state.positions[state.mover]
    moves = game.roads.minions.moves(here, state.steps)
    if game.must_escape and here in game.content.city.exits:
        moves = ("stay", *moves)
    hand = state.playable(VILLAIN_SIDE)
    return moves + _plays(state, hand) if hand else moves


def take(state: GothamState) -> Sequence[str]:
    return [*(f"take:{card}" for card in on_the_shelf(state)), "take:nothing"]


def getaway(state: GothamState) -> Sequence[str]:
    return ("stay", *minion(state))


def hero(state: GothamState) -> Sequence[str]:
    actions = state.game.roads.heroes.moves(state.positions[state.mover], state.steps)
    if state.rode_from:
        back = f"move:{state.rode_from}"
        actions = without(actions, back) if back in actions else actions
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
    """Every way to play a card of the hand now."""
    plays: tuple[str, ...] = ()
    for card in _kinds_to_play(hand):
        plays += _uses(state, card)
    return plays


@cache
def _kinds_to_play(hand: tuple[str, ...]) -> tuple[str, ...]:
    """Each kind of card once, less the Smoke Bomb, which waits for a capture."""
    return tuple(card for card in dict.fromkeys(hand) if card != "smoke-bomb")


def _uses(state: GothamState, card: str) -> tuple[str, ...]:
    game = state.game
    match card:
        case "jetpack":
            return ("card:jetpack",)
        case "rooftop":
            return ("card:rooftop",)
        case "reroll":
            return ("card:reroll",) if state.fresh_roll else ()
        case "batwing":
            return _elsewhere("card:batwing", state.positions[state.mover], game.buildings)
        case "batmobile":
            here = state.positions[state.mover]
            return _drives(game.roads, here) if here in game.content.city.streets else ()
        case "interrogation":
            empty = [minion for minion in MINION_NUMBERS if state.backpacks[minion] is None]
            return _against(card, *empty)
        case "hostage":
            return _against(card, *_free_heroes(state.held))
        case _:
            return _alarms(state)


def _alarms(state: GothamState) -> tuple[str, ...]:
    alarms: tuple[str, ...] = ()
    for hero in _free_heroes(state.held):
        alarms += _elsewhere(ALARMS[hero], state.positions[hero], state.game.buildings)
    return alarms


@cache
def _free_heroes(held: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(hero for hero in HERO_NUMBERS if hero not in held)


@cache
def _against(card: str, *pieces: int) -> tuple[str, ...]:
    return tuple(f"card:{card}:{PIECES[piece]}" for piece in pieces)


@cache
def _drives(roads: Roads, street: str) -> tuple[str, ...]:
    return tuple(f"card:batmobile:{way}" for way in SIDES if roads.ahead(street, way))


@cache
def _elsewhere(verb: str, here: str, buildings: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(action_id(verb, building) for building in buildings if building != here)


@cache
def _shuffled(deck: tuple[str, ...]) -> Lottery:
    return Lottery.weighted(Counter(f"draw:{card}" for card in deck))
