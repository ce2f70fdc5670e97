"""The Heroes' one guess, and when it is offered out of turn.

An offer goes by public facts alone, so that it tells nothing of the mission or the tally.
"""

from caseboard.engine import EVERYONE, Event
from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.events import GothamEvent, Guess
from caseboard.games.gotham.ledger import CARRIED, ITEMS_TO_WIN, SHOWN
from caseboard.games.gotham.pieces import HERO_NUMBERS
from caseboard.games.gotham.rules.turns import end_game, have_escaped
from caseboard.games.gotham.state import GothamState


def guess(state: GothamState, mission: str) -> list[GothamEvent]:
    state.guess = mission
    right = mission == state.mission
    named = Event("guess", EVERYONE, Guess(mission=mission, right=right))
    return [named, *end_game(state, "right_guess" if right else "wrong_guess")]


def offer_guess(state: GothamState, hero: int) -> None:
    state.phase, state.actor = "guess", state.game.hero_seat(hero, state.round)


def next_hero(state: GothamState) -> int:
    return next(hero for hero in HERO_NUMBERS if hero not in state.held)


def might_be_last_chance(state: GothamState) -> bool:
    """Whether the Minion that is leaving might bring the tenth item, or complete the escape."""
    game = state.game
    if not (game.guess_at_exit and state.captures and len(state.ledger) >= ITEMS_TO_WIN):
        return False
    line = state.backpacks[state.mover]
    place = None if line is None else state.ledger[line].place
    missions = _might_have_ten(state, place)
    if game.must_escape and have_escaped(state):
        return bool(missions)
    return place not in _items_seen(state) and any(place in game.targets[each] for each in missions)


def _might_have_ten(state: GothamState, leaving: str | None) -> list[str]:
    """The suspects that might have every item, counting a card from the building `leaving`."""
    game, ledger = state.game, state.ledger
    unseen = {theft.place for theft in ledger if theft.fate not in (CARRIED, SHOWN)}
    possible = {leaving, *unseen, *_items_seen(state)}
    # A building that has lost more cards than it had herrings has lost an item.
    robbed = [theft.place for theft in ledger]
    certain = {each for each in robbed if robbed.count(each) > game.content.places[each].herrings}
    return [each for each in state.suspects if certain <= game.targets[each].keys() <= possible]


def _items_seen(state: GothamState) -> set[str]:
    """The buildings whose item the Heroes have seen."""
    return {theft.place for theft in state.ledger if theft.fate == SHOWN and theft.card != HERRING}
