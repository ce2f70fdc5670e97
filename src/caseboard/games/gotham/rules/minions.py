"""A Minion's move: through the streets, into a building, and out of the city."""

from caseboard.engine import EVERYONE, Event
from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.events import Errand, GothamEvent, Loot, Move
from caseboard.games.gotham.ledger import ESCAPED, Fate, Theft
from caseboard.games.gotham.pieces import PIECES, VILLAIN_SEAT
from caseboard.games.gotham.rules.guess import might_be_last_chance, next_hero, offer_guess
from caseboard.games.gotham.rules.turns import next_piece, win_or_go_on
from caseboard.games.gotham.state import GothamState


def move_minion(state: GothamState, space: str) -> list[GothamEvent]:
    minion, game = state.mover, state.game
    path = game.roads.minions.paths(state.positions[minion])[space]
    state.positions[minion] = space
    moved: Move = {"piece": PIECES[minion], "path": [*path], "by": "foot"}
    events: list[GothamEvent] = [Event("move", EVERYONE, moved)]
    if state.backpacks[minion] is None and space in game.stocked:
        # The Villain is asked even if nothing here is of use: which it is must stay secret.
        state.steps -= len(path) - 1
        state.phase = "take"
        return events
    if space not in game.content.city.exits:
        return next_piece(state, events)
    if might_be_last_chance(state):
        offer_guess(state, next_hero(state))
        return events
    return get_away(state, events)


def get_away(state: GothamState, events: list[GothamEvent]) -> list[GothamEvent]:
    """The Minion has left the city, and now its card counts."""
    minion = state.mover
    if (line := state.backpacks[minion]) is not None:
        place = empty_backpack(state, line, ESCAPED).place
        events.append(Event("escape", EVERYONE, Errand(minion=PIECES[minion], place=place)))
    return win_or_go_on(state, events)


def on_the_shelf(state: GothamState) -> list[str]:
    """What the moving Minion may take: its mission's item and a herring, while they are there."""
    content, place = state.game.content, state.positions[state.mover]
    gone = [theft.card for theft in state.ledger if theft.place == place]
    item = state.game.targets[state.mission].get(place)
    cards = [item] if item and item not in gone else []
    if gone.count(HERRING) < content.places[place].herrings:
        cards.append(HERRING)
    return cards


def take(state: GothamState, card: str) -> list[GothamEvent]:
    minion = state.mover
    place = state.positions[minion]
    state.backpacks[minion] = len(state.ledger)
    state.ledger += (Theft(minion, place, state.round, card),)
    events: list[GothamEvent] = [
        Event("take", EVERYONE, Errand(minion=PIECES[minion], place=place)),
        Event("loot", (VILLAIN_SEAT,), Loot(minion=PIECES[minion], card=card)),
    ]
    if not (state.steps and state.game.has_getaways):
        return next_piece(state, events)
    state.phase = "getaway"
    return events


def take_nothing(state: GothamState) -> list[GothamEvent]:
    data: Errand = {"minion": PIECES[state.mover], "place": state.positions[state.mover]}
    return next_piece(state, [Event("browse", EVERYONE, data)])


def empty_backpack(state: GothamState, line: int, fate: Fate) -> Theft:
    """The card on that line of the ledger leaves play for good."""
    theft = state.ledger[line]._replace(fate=fate)
    state.ledger = (*state.ledger[:line], theft, *state.ledger[line + 1 :])
    state.backpacks[theft.minion] = None
    return theft
