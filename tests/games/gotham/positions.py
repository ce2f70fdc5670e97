"""Short ways to set up and play a position. The Villain is always the Joker."""

from caseboard.games.gotham import Gotham
from caseboard.games.gotham.content import load_content
from caseboard.games.gotham.ledger import CARRIED, ESCAPED, Theft
from caseboard.games.gotham.pieces import FIRST_HERO, PIECES
from caseboard.games.gotham.rules.turns import begin_turn, without

CONTENT_VERSION = 1
"""Released content never changes, so these positions stay as they are."""
CONTENT = load_content(CONTENT_VERSION)
CITY = CONTENT.city
MISSION = "joker"
ITEMS = CONTENT.missions[MISSION].items
GAS, GAS_PLACE = "laughing-gas", "pharmaceutical-company"
GAS_DOOR = CITY.buildings[GAS_PLACE].doors[0].street
NINE_ITEMS = [item for item in ITEMS if item != GAS]
EXIT, OTHER_EXIT, *_ = CITY.exits
EXIT_ROAD = CITY.exits[EXIT].street

# Row 4 is one straight avenue from a4 to u4, with manholes at f4 and p4.
OUT_OF_THE_WAY = dict.fromkeys(PIECES[:FIRST_HERO], "a17") | dict.fromkeys(
    PIECES[FIRST_HERO:], "u17"
)


def dealt(players=5, **options):
    """Set-up is over, and the Villain is about to draw in round 1."""
    state = Gotham(players, options, CONTENT_VERSION).new_state()
    state.apply(f"mission:{MISSION}")
    while state.phase == "deal":
        state.apply(state.legal()[0])
    return state


def turn(
    piece, roll=3, *, at=None, villain=(), heroes=(), loot=None, gone=(), players=5, **options
):
    """`piece` is to move. Pieces not placed by `at` are out of the way, and the decks are empty.

    `villain` and `heroes` are the hands, `loot` fills backpacks, and `gone` has left the board.
    """
    state = dealt(players, **options)
    state.positions = list((OUT_OF_THE_WAY | (at or {})).values())
    state.hands, state.decks = [tuple(sorted(villain)), tuple(sorted(heroes))], [(), ()]
    state.ledger = tuple(theft(0, card, ESCAPED) for card in gone)
    for minion, card in (loot or {}).items():
        state.backpacks[PIECES.index(minion)] = len(state.ledger)
        state.ledger += (theft(PIECES.index(minion), card, CARRIED),)
    state.mover, state.roll, state.fresh_roll = PIECES.index(piece), roll, True
    begin_turn(state, [])
    state.resume_from(state.view(None))
    return state


def with_decks(state):
    """Puts every card that is not in a hand back in its deck."""
    for side, deck in enumerate(state.game.decks):
        for card in state.hands[side]:
            deck = without(deck, card)
        state.decks[side] = deck
    return state


def theft(minion, card, fate):
    place = GAS_PLACE if card == "herring" else CONTENT.items[card].place
    return Theft(minion, place, 1, card, fate)


def about_to_capture(card=GAS, **setup):
    """Batman is two steps from Minion 1 at j4, who carries `card`."""
    loot = {"minion-1": card} if card else {}
    return turn("batman", at={"batman": "h4", "minion-1": "j4"}, loot=loot, **setup)


def about_to_leave(card=GAS, captures=1, at=None, **setup):
    """Minion 1 is one step from `EXIT`, and carries `card`."""
    loot = {"minion-1": card} if card else {}
    state = turn("minion-1", at={"minion-1": EXIT_ROAD} | (at or {}), loot=loot, **setup)
    state.captures = captures
    return state


def idle(state, until):
    """Plays on with 1s and harmless steps, to the next decision of the piece `until`."""
    events = []
    while True:
        events += state.apply(harmless(state))
        if state.outcome or (state.phase in ("minion", "hero") and mover(state) == until):
            return events


def harmless(state):
    busy = {*state.positions, *CITY.buildings, *CITY.exits}
    quiet = (f"move:{space}" for space in destinations(state) if space not in busy)
    return next(quiet, state.legal()[0])


def destinations(state):
    return [action[5:] for action in state.legal() if action.startswith("move:")]


def cards(state):
    return [action[5:] for action in state.legal() if action.startswith("card:")]


def mover(state):
    return state.view(None)["mover"]


def where(state, piece):
    return state.view(None)["positions"][piece]
