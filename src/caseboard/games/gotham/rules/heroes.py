"""A Hero's move, and the capture that it may end in."""

from caseboard.engine import EVERYONE, Event
from caseboard.games.gotham.content import CRIME_ALLEY, HERRING
from caseboard.games.gotham.events import Capture, GothamEvent, Move, Rescue, Reveal
from caseboard.games.gotham.ledger import CARRIED, SHOWN
from caseboard.games.gotham.pieces import (
    FIRST_HERO,
    MINION_NUMBERS,
    PIECES,
    VILLAIN_SEAT,
    VILLAIN_SIDE,
)
from caseboard.games.gotham.rules.guess import offer_guess
from caseboard.games.gotham.rules.minions import empty_backpack
from caseboard.games.gotham.rules.turns import next_piece
from caseboard.games.gotham.state import GothamState


def move_hero(state: GothamState, space: str) -> list[GothamEvent]:
    hero = state.mover
    path = state.game.roads.heroes.paths(state.positions[hero])[space]
    state.positions[hero] = space
    moved: Move = {"piece": PIECES[hero], "path": [*path], "by": "foot"}
    events: list[GothamEvent] = [Event("move", EVERYONE, moved)]
    return capture(state, events) if meets_minion(state) else next_piece(state, events)


def meets_minion(state: GothamState) -> bool:
    return state.positions[state.mover] in state.positions[:FIRST_HERO]


def can_rescue(state: GothamState) -> bool:
    """Whether the Hero began this turn beside a hostage."""
    return bool(state.held) and state.positions[state.mover] == CRIME_ALLEY and not state.rode_from


def stand_still(state: GothamState, events: list[GothamEvent]) -> list[GothamEvent]:
    if can_rescue(state):
        hostages = [PIECES[hero] for hero in state.held]
        state.held = ()
        data: Rescue = {"hero": PIECES[state.mover], "hostages": hostages}
        events.append(Event("rescue", EVERYONE, data))
    return capture(state, events) if meets_minion(state) else next_piece(state, events)


def capture(state: GothamState, events: list[GothamEvent]) -> list[GothamEvent]:
    space = state.positions[state.mover]
    caught = [minion for minion in MINION_NUMBERS if state.positions[minion] == space]
    state.captures += len(caught)
    state.seized = tuple(line for minion in caught if (line := state.backpacks[minion]) is not None)
    data: Capture = {
        "hero": PIECES[state.mover],
        "space": space,
        "minions": [PIECES[minion] for minion in caught],
        "carrying": [PIECES[state.ledger[line].minion] for line in state.seized],
    }
    events.append(Event("capture", EVERYONE, data))
    if state.seized and might_hold_smoke_bomb(state):
        state.phase, state.actor = "smoke", VILLAIN_SEAT
        return events
    return events + reveal(state)


def might_hold_smoke_bomb(state: GothamState) -> bool:
    """Goes by public facts alone, so that being asked tells nothing of the Villain's hand."""
    in_deck = state.game.content.villain_deck["smoke-bomb"]
    used = state.discards[VILLAIN_SIDE].count("smoke-bomb")
    return bool(state.playable(VILLAIN_SIDE)) and used < in_deck


def reveal(state: GothamState) -> list[GothamEvent]:
    """The Heroes see what was seized, and are offered their guess."""
    events = [show(state, line) for line in state.seized if state.ledger[line].fate == CARRIED]
    offer_guess(state, state.mover)
    return events


def show(state: GothamState, line: int) -> GothamEvent:
    theft = empty_backpack(state, line, SHOWN)
    before, missions = state.suspects, state.game.content.missions
    if theft.card != HERRING:
        state.suspects = tuple(each for each in before if theft.card in missions[each].items)
    data: Reveal = {
        "minion": PIECES[theft.minion],
        "card": theft.card,
        "place": theft.place,
        "suspects": list(state.suspects),
        "cleared": [mission for mission in before if mission not in state.suspects],
    }
    return Event("reveal", EVERYONE, data)
