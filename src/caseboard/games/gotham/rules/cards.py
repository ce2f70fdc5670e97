"""The Command cards."""

from caseboard.engine import CHANCE, EVERYONE, Event
from caseboard.games.gotham.content import CRIME_ALLEY, POLICE_STATION
from caseboard.games.gotham.events import GothamEvent, Move, Play
from caseboard.games.gotham.ledger import SMOKED
from caseboard.games.gotham.pieces import FIRST_HERO, HERO_SIDE, PIECES, SIDE_IDS, VILLAIN_SIDE
from caseboard.games.gotham.roads import Path
from caseboard.games.gotham.rules.heroes import capture, meets_minion, reveal
from caseboard.games.gotham.rules.minions import empty_backpack
from caseboard.games.gotham.rules.turns import without
from caseboard.games.gotham.state import GothamState


def double(state: GothamState, card: str) -> list[GothamEvent]:
    """Rooftop Jumping and Jetpack."""
    state.steps += state.roll
    return [spend(state, state.side, card, state.mover)]


def reroll(state: GothamState) -> list[GothamEvent]:
    state.roll = state.steps = 0
    state.phase, state.actor = "roll", CHANCE
    return [spend(state, state.side, "reroll", None)]


def batwing(state: GothamState, building: str) -> list[GothamEvent]:
    return ride(state, "batwing", (state.positions[state.mover], building))


def batmobile(state: GothamState, direction: str) -> list[GothamEvent]:
    start, minions = state.positions[state.mover], state.positions[:FIRST_HERO]
    return ride(state, "batmobile", state.game.roads.drive(start, direction, minions))


def ride(state: GothamState, card: str, path: Path) -> list[GothamEvent]:
    """The Hero's own move is still to come, unless the ride ends in a capture."""
    state.rode_from = path[0]
    state.fresh_roll = False
    events = [spend(state, HERO_SIDE, card, state.mover), carry(state, card, state.mover, path)]
    return capture(state, events) if meets_minion(state) else events


def interrogation(state: GothamState, minion: int) -> list[GothamEvent]:
    state.detained = minion
    return send(state, "interrogation", minion, POLICE_STATION)


def alarm(state: GothamState, order: tuple[int, str]) -> list[GothamEvent]:
    hero, building = order
    return send(state, "alarm", hero, building)


def hostage(state: GothamState, hero: int) -> list[GothamEvent]:
    state.held += (hero,)
    return send(state, "hostage", hero, CRIME_ALLEY)


def smoke_bomb(state: GothamState, minion: int) -> list[GothamEvent]:
    line = next(line for line in state.seized if state.ledger[line].minion == minion)
    empty_backpack(state, line, SMOKED)
    return [spend(state, VILLAIN_SIDE, "smoke-bomb", minion), *reveal(state)]


def send(state: GothamState, card: str, piece: int, building: str) -> list[GothamEvent]:
    """Puts one of the other side's pieces in a building, which captures nobody."""
    path = (state.positions[piece], building)
    return [spend(state, state.side, card, piece), carry(state, card, piece, path)]


def carry(state: GothamState, card: str, piece: int, path: Path) -> GothamEvent:
    state.positions[piece] = path[-1]
    moved: Move = {"piece": PIECES[piece], "path": [*path], "by": card}
    return Event("move", EVERYONE, moved)


def spend(state: GothamState, side: int, card: str, target: int | None) -> GothamEvent:
    state.hands[side] = without(state.hands[side], card)
    state.discards[side] += (card,)
    state.played[side] = True
    piece = None if target is None else PIECES[target]
    played: Play = {"side": SIDE_IDS[side], "card": card, "target": piece}
    return Event("card", EVERYONE, played)
