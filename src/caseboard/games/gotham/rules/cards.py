"""The Command cards."""

from caseboard.engine import CHANCE, EVERYONE, Event
from caseboard.games.gotham.content import CRIME_ALLEY, POLICE_STATION
from caseboard.games.gotham.ledger import SMOKED
from caseboard.games.gotham.pieces import FIRST_HERO, HERO_SIDE, PIECES, SIDE_IDS, VILLAIN_SIDE
from caseboard.games.gotham.roads import Path
from caseboard.games.gotham.rules.heroes import capture, meets_minion, reveal
from caseboard.games.gotham.rules.minions import empty_backpack
from caseboard.games.gotham.rules.turns import without
from caseboard.games.gotham.state import GothamState


def double(state: GothamState, card: str) -> list[Event]:
    """Rooftop Jumping and Jetpack."""
    state.steps += state.roll
    return [spend(state, state.side, card, state.mover)]


def reroll(state: GothamState) -> list[Event]:
    state.roll = state.steps = 0
    state.phase, state.actor = "roll", CHANCE
    return [spend(state, state.side, "reroll", None)]


def batwing(state: GothamState, building: str) -> list[Event]:
    return ride(state, "batwing", (state.positions[state.mover], building))


def batmobile(state: GothamState, direction: str) -> list[Event]:
    start, minions = state.positions[state.mover], state.positions[:FIRST_HERO]
    return ride(state, "batmobile", state.game.roads.drive(start, direction, minions))


def ride(state: GothamState, card: str, path: Path) -> list[Event]:
    """The Hero's own move is still to come, unless the ride ends in a capture."""
    state.rode_from = path[0]
    state.fresh_roll = False
    events = [spend(state, HERO_SIDE, card, state.mover), carry(state, card, state.mover, path)]
    return capture(state, events) if meets_minion(state) else events


def interrogation(state: GothamState, minion: int) -> list[Event]:
    state.detained = minion
    return send(state, "interrogation", minion, POLICE_STATION)


def alarm(state: GothamState, order: tuple[int, str]) -> list[Event]:
    hero, building = order
    return send(state, "alarm", hero, building)


def hostage(state: GothamState, hero: int) -> list[Event]:
    state.held += (hero,)
    return send(state, "hostage", hero, CRIME_ALLEY)


def smoke_bomb(state: GothamState, minion: int) -> list[Event]:
    line = next(line for line in state.seized if state.ledger[line].minion == minion)
    empty_backpack(state, line, SMOKED)
    return [spend(state, VILLAIN_SIDE, "smoke-bomb", minion), *reveal(state)]


def send(state: GothamState, card: str, piece: int, building: str) -> list[Event]:
    """Puts one of the other side's pieces in a building, which captures nobody."""
    path = (state.positions[piece], building)
    return [spend(state, state.side, card, piece), carry(state, card, piece, path)]


def carry(state: GothamState, card: str, piece: int, path: Path) -> Event:
    state.positions[piece] = path[-1]
    return Event("move", EVERYONE, {"piece": PIECES[piece], "path": [*path], "by": card})


def spend(state: GothamState, side: int, card: str, target: int | None) -> Event:
    state.hands[side] = without(state.hands[side], card)
    state.discards[side] += (card,)
    state.played[side] = True
    piece = None if target is None else PIECES[target]
    return Event("card", EVERYONE, {"side": SIDE_IDS[side], "card": card, "target": piece})
