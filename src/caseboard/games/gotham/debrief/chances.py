"""What the Heroes' chance of winning rests on: how good their guess is, and how long they have."""

from collections.abc import Mapping
from functools import cache, lru_cache
from statistics import fmean

from caseboard.engine.evaluator import Evaluator, Features
from caseboard.games.gotham.bots.beliefs import Beliefs, believe
from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.ledger import CARRIED, ITEMS_TO_WIN, Theft, collected
from caseboard.games.gotham.pieces import FIRST_HERO, HERO_NUMBERS, HERO_SIDE, PIECES, VILLAIN_SIDE
from caseboard.games.gotham.rules.phases import FACES
from caseboard.games.gotham.state import GothamState

LAST_ROUNDS = 12
SEEN_THROUGH_SMOKE = 0.25
"""How much of a capture is left, on average, if the Villain holds a Smoke Bomb."""
SHARPNESS = 32
"""How strongly a guess favours the likelier foe. Nobody can see a lead of a hair."""
BEFORE_A_HERO_MOVES = ("draw", "roll", "hero")


def evaluator(game: Gotham) -> Evaluator:
    return Evaluator(game, __package__, features)


def features(state: GothamState) -> list[Features]:
    """The Villain has none, so each weight says how much its feature helps the Heroes."""
    game = state.game
    items = [theft for theft in state.ledger if theft.fate == CARRIED and theft.card != HERRING]
    done = (len(collected(state.ledger)) + len(items) / 2) / ITEMS_TO_WIN
    first_city, rounds_left = game.content_version == 1, game.options["max_rounds"] - state.round
    heroes = {
        "Heroes": 1,
        "first city": first_city,
        "first city, early on": first_city * (1 - done),
        "one roll for all Heroes": game.one_hero_roll * (1 - done),
        "the gang must escape": game.must_escape,
        "no run after a theft": (not game.has_getaways) * (1 - done),
        "the plan is under way": done,
        "the plan is nearly done": done**4,
        "rounds played": min(state.round, 20),
        "the round limit is near": max(0, 1 - done - rounds_left / LAST_ROUNDS),
        "a capture so far": state.captures > 0,
        "no capture, late on": (not state.captures) * done**4,
        "Heroes' cards": len(state.hands[HERO_SIDE]) * (1 - done),
        "Villain's cards": len(state.hands[VILLAIN_SIDE]) * (1 - done),
        "hostages": len(state.held),
    }
    return [{}, heroes | _deduction(state, done)]


def _deduction(state: GothamState, done: float) -> dict[str, float]:
    """What the Heroes will make of the evidence, set against the truth."""
    # Until one is chosen, any mission will do.
    mission = state.mission or state.suspects[0]
    beliefs, solved = beliefs_at_the_end(state, mission), len(state.suspects) == 1
    smoke, carried = has_smoke(state), looks(state)
    features = {
        "the Villain has a Smoke Bomb": smoke * (1 - done),
        "few suspects": 1 / len(state.suspects),
        "one suspect": solved,
        "one suspect, and a guess on offer": solved and state.phase == "guess",
    }
    missions = state.game.content.missions
    for kind, odds in (("belief", beliefs.odds), ("last-minute belief", _if_complete(beliefs))):
        truth, right = odds[mission], right_guess(odds, mission)
        closer = better = 0.0
        for card, caught in carried:
            left = {each: odds[each] for each in odds if card in missions[each].items}
            seen = caught * (SEEN_THROUGH_SMOKE if smoke else 1)
            closer = max(closer, seen * (truth / sum(left.values()) - truth))
            better = max(better, seen * (right_guess(left, mission) - right))
        features |= {
            f"{kind} in the truth": truth + closer,
            f"{kind} in the truth, late on": (truth + closer) * done**4,
            f"{kind} names the Villain": right + better,
            f"{kind} names the Villain, late on": (right + better) * done**4,
        }
    return features


def has_smoke(state: GothamState) -> bool:
    return "smoke-bomb" in state.playable(VILLAIN_SIDE)


def looks(state: GothamState) -> list[tuple[str, float]]:
    """Each item that is being carried, with the chance that it is captured in this round."""
    return [
        (theft.card, 1 if line in state.seized else _chance_of_capture(state, theft))
        for line, theft in enumerate(state.ledger)
        if theft.fate == CARRIED and theft.card != HERRING
    ]


def beliefs_at_the_end(state: GothamState, mission: str) -> Beliefs:
    """If the Villain took the rest of the items, with no more bluffs and none of them seen."""
    view, taken = state.view(None), {theft.card for theft in state.ledger}
    view["ledger"] += [
        {"minion": PIECES[0], "place": place, "round": state.round, "card": None, "fate": CARRIED}
        for place, item in state.game.targets[mission].items()
        if item not in taken
    ]
    return believe(state.game, view)


@lru_cache(maxsize=16)
def _if_complete(beliefs: Beliefs) -> Mapping[str, float]:
    """The odds for Heroes who take it that all ten items have been stolen."""
    complete = beliefs.finishes(lambda place, line: line is not None)
    weights = {each: odds * complete[each] for each, odds in beliefs.odds.items()}
    total = sum(weights.values())
    return {each: weight / total for each, weight in weights.items()}


def right_guess(odds: Mapping[str, float], mission: str) -> float:
    """The chance that Heroes who go for the likeliest name this one."""
    return odds[mission] ** SHARPNESS / sum([each**SHARPNESS for each in odds.values()])


def _chance_of_capture(state: GothamState, theft: Theft) -> float:
    """In this round and on foot, if the Minion has made its move."""
    game, space = state.game, state.positions[theft.minion]
    if state.mover <= theft.minion or space in game.content.city.exits:
        return 0
    paths, free = game.roads.heroes.paths(space), 1.0
    for hero in HERO_NUMBERS:
        is_moving = hero == state.mover and state.phase in BEFORE_A_HERO_MOVES
        path = paths.get(state.positions[hero])
        if not path or hero in state.held or not (is_moving or hero > state.mover):
            continue
        if state.mover >= FIRST_HERO and state.roll and (is_moving or game.one_hero_roll):
            free *= len(path) - 1 > (state.steps if is_moving else state.roll)
        else:
            free *= _falls_short(len(path) - 1)
    return 1 - free


@cache
def _falls_short(steps: int) -> float:
    return fmean(face < steps for face in FACES)
