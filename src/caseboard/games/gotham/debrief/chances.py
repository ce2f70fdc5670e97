"""What the Heroes' chance of winning rests on: how good a guess is, and how long they have."""

from functools import lru_cache
from statistics import fmean

from caseboard.engine.evaluator import Evaluator, Features
from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.ledger import CARRIED, ITEMS_TO_WIN, Theft, collected
from caseboard.games.gotham.pieces import FIRST_HERO, HERO_NUMBERS, HERO_SIDE, VILLAIN_SIDE
from caseboard.games.gotham.rules.phases import FACES
from caseboard.games.gotham.state import GothamState

BLUFF = 0.3
"""How likely a theft from a building is if the mission has no item there, against 1 if it has."""
LAST_ROUNDS = 12


def evaluator(game: Gotham) -> Evaluator:
    return Evaluator(game, __package__, Reckoner(game).features)


class Reckoner:
    def __init__(self, game: Gotham) -> None:
        self._game = game
        self._guess = lru_cache(maxsize=256)(self._chance_of_a_right_guess)

    def features(self, state: GothamState) -> list[Features]:
        """The Villain has none, so each weight says how much its feature helps the Heroes."""
        game = self._game
        edition = "heroes" if game.content_version == game.latest_content else "heroes, first city"
        features = {edition: 1.0, "one roll for all Heroes": game.one_hero_roll}
        if not state.mission:
            return [{}, features]
        robbed = frozenset([theft.place for theft in state.ledger])
        guess = self._guess(state.mission, state.suspects, robbed)
        hope = fewer = 0.0
        for theft in state.ledger:
            if theft.fate == CARRIED and (caught := self._chance_of_capture(state, theft)):
                left = self._suspects_after(state, theft.card)
                hope = max(hope, caught * (self._guess(state.mission, left, robbed) - guess))
                fewer = max(fewer, caught * (1 / len(left) - 1 / len(state.suspects)))
        carried = [each for each in state.ledger if each.fate == CARRIED and each.card != HERRING]
        done = (len(collected(state.ledger)) + len(carried) / 2) / ITEMS_TO_WIN
        rounds_left = game.options["max_rounds"] - state.round
        solved, offered = len(state.suspects) == 1, state.phase == "guess"
        features |= {
            "the plan is under way": done,
            "the plan is nearly done": done**4,
            "rounds played": min(state.round, 20),
            "the round limit is near": max(0, 1 - done - rounds_left / LAST_ROUNDS),
            "a guess would be right": guess,
            "a guess would be right, late on": guess * done**2,
            "a guess would be right, at the last": guess * done**8,
            "few suspects": 1 / len(state.suspects),
            "one suspect": solved,
            "one suspect, and a guess on offer": solved and offered,
            "a capture so far": state.captures > 0,
            "no capture, late on": (not state.captures) * done**4,
            "a capture would better the guess": hope,
            "a capture would better the guess, late on": hope * done**2,
            "a capture would clear suspects": fewer,
            "Heroes' cards": len(state.hands[HERO_SIDE]),
            "Villain's cards": len(state.hands[VILLAIN_SIDE]),
            "hostages": len(state.held),
        }
        return [{}, features]

    def _chance_of_a_right_guess(
        self, mission: str, suspects: tuple[str, ...], robbed: frozenset[str]
    ) -> float:
        """For Heroes who favour the missions that need the buildings that were robbed."""
        odds = {each: BLUFF ** len(robbed - self._game.targets[each].keys()) for each in suspects}
        return odds[mission] / sum(odds.values())

    def _suspects_after(self, state: GothamState, card: str) -> tuple[str, ...]:
        missions = self._game.content.missions
        if card == HERRING:
            return state.suspects
        return tuple([each for each in state.suspects if card in missions[each].items])

    def _chance_of_capture(self, state: GothamState, theft: Theft) -> float:
        """In this round, on foot, if the Minion has made its move."""
        if state.backpacks[theft.minion] in state.seized:
            return 1
        space = state.positions[theft.minion]
        if state.mover <= theft.minion or space in self._game.content.city.exits:
            return 0
        paths, free = self._game.roads.heroes.paths(space), 1.0
        for hero in HERO_NUMBERS:
            path = paths.get(state.positions[hero])
            waiting = hero > state.mover or (hero == state.mover and state.phase in HERO_PHASES)
            if path and waiting and hero not in state.held:
                rolled = state.mover >= FIRST_HERO and state.roll
                if rolled and (hero == state.mover or self._game.one_hero_roll):
                    free *= len(path) - 1 > (state.steps if hero == state.mover else state.roll)
                else:
                    free *= _falls_short(len(path) - 1)
        return 1 - free


HERO_PHASES = ("draw", "roll", "hero")


@lru_cache
def _falls_short(steps: int) -> float:
    return fmean(face < steps for face in FACES)
