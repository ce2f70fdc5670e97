"""Short ways to set up and play a position. The thief is always Isla Vanish.

They are on the first map, which has the most room. The rules are the same on every map.
"""

from caseboard.games.carmen import Carmen
from tests.games.playing import play

THIEF = "isla-vanish"
INNOCENT = "otto-bounds"
SOLUTION = {"eyes": "blue", "gender": "woman", "food": "pizza", "shoes": "boots"}

HIDING_PLACES = ("moai", "liberty", "baobabs", "opera-house")
HENCHMAN_STARTS = ("big-ben", "taj-mahal", "great-wall", "machu-picchu", "djenne", "saint-basil")

MOAI, LIBERTY, BIG_BEN, TAJ_MAHAL, PYRAMIDS = "r14c6", "r7c10", "r6c17", "r9c25", "r9c21"
STATION, BY_STATION = "r12c19", "r11c19"
START = "r9c22"

GRID = Carmen.with_board("1").grid


def new_state(players, **options):
    return Carmen(players, options, content=1).new_state()


def dealt(players=4, **options):
    """The clues are dealt and hidden, in the order of SOLUTION and HIDING_PLACES."""
    state = new_state(players, **options)
    places = iter(HIDING_PLACES)
    for trait, value in SOLUTION.items():
        state.apply(f"deal:{trait}:{value}")
        if state.phase == "hide":
            state.apply(f"hide:{next(places)}")
    return state


def started(players=4, *, detectives=None, henchmen=None, **options):
    """Seat 0 is to answer. Detectives are at START unless `detectives` says otherwise."""
    state = dealt(players, **options)
    play(state, *(f"start:{landmark}" for landmark in HENCHMAN_STARTS[:players]))
    play(state, "crime:pyramids", *[f"place:{START}"] * players)
    for positions, changes in ((state.detectives, detectives), (state.henchmen, henchmen)):
        for seat, space in (changes or {}).items():
            positions[seat] = space
    return state


def move(state, action):
    return play(state, "answer:open", "verdict:right", action)


def miss(state, turns=1):
    return play(state, *["answer:open", "verdict:wrong"] * turns)


def at_the_station(players=4, **setup):
    """Seat 0 has seen every clue, and has just come to a Police Station."""
    detectives = {0: BY_STATION} | setup.pop("detectives", {})
    state = started(players, detectives=detectives, **setup)
    state.seen[0] = tuple(SOLUTION)
    move(state, f"detective:{STATION}")
    return state


def in_part_two(players=2, **setup):
    """Seat 0 has a Warrant for the Pyramids, three steps away, and seat 1 is next."""
    state = at_the_station(players, **setup)
    play(state, f"accuse:{THIEF}", "hideout:pyramids")
    return state


def player(state, seat):
    """What everyone can see of a seat."""
    return state.view(None)["players"][seat]


def spins(state):
    return {action.partition(":")[2] for action in state.legal()}
