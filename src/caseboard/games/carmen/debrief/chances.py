"""What a player's chance of winning rests on: first the clues, and then the race to a hideout."""

from functools import cache, lru_cache
from math import log
from statistics import fmean

from caseboard.engine.evaluator import Evaluator, Features
from caseboard.games.carmen.content import TRAITS
from caseboard.games.carmen.game import Carmen
from caseboard.games.carmen.rules.questions import SHORT_MOVE, STEPS, chance_right
from caseboard.games.carmen.rules.turns import QUIET_ROUNDS
from caseboard.games.carmen.state import CarmenState

SETTING_UP = ("deal", "hide", "start", "crime", "place")
BEFORE_THE_ANSWER = ("accuse", "question", "warrant")


def evaluator(game: Carmen) -> Evaluator:
    return Evaluator(game, __package__, Reckoner(game).features)


class Reckoner:
    def __init__(self, game: Carmen) -> None:
        self._game = game
        self._knowledge: tuple[float, ...] = game.options["knowledge"]
        self._distance = game.grid.distance
        self._to_station = cache(lambda at: min(self._distance(at, to) for to in game.stations))
        runs = [self._distance(at, to) for at in game.stations for to in game.landmarks.values()]
        self._usual_run = [fmean(_turns(each, run) for run in runs) for each in self._knowledge]
        """By seat: the turns from a Police Station to a hideout that has yet to be spun."""

    def features(self, state: CarmenState) -> list[Features]:
        seats = self._game.seats
        rounds_left = self._game.max_rounds - state.round + 1 - state.turn / len(seats)
        solvers = [seat for seat in seats if len(state.seen[seat]) == len(TRAITS)]
        if state.part == 2 or solvers:
            stage, players = "race", self._race(state, solvers)
        else:
            stage, players = "search", [self._search(state, seat) for seat in seats]
        nobody = {
            f"{stage}, nobody": 1,
            f"{stage}, nobody: rounds left": min(rounds_left, 60),
            f"{stage}, nobody: log rounds left": log(rounds_left),
        }
        return [*players, nobody]

    def _search(self, state: CarmenState, seat: int) -> Features:
        skill = {"search: log knowledge": log(self._knowledge[seat])}
        if state.phase in SETTING_UP:
            return skill
        seen = state.seen[seat]
        to_clues = sorted(
            self._rounds_to_clue(state, seat, trait) for trait in TRAITS if trait not in seen
        )
        features = {
            **skill,
            "search: clues seen": len(seen),
            "search: one clue to go": len(to_clues) == 1,
            "search: nearness of the next clue": 1 / (1 + to_clues[0]),
            "search: nearness of the last clue": (len(to_clues) == 1) / (1 + to_clues[0]),
            "search: clues carried": len(state.carried[seat]),
            "search: can escape": state.escapes[seat],
            "search: turns lost": state.lost_turns[seat],
        }
        if self._game.house_rules:
            cold = 1 if state.guessing else ((state.round - state.last_news) / QUIET_ROUNDS) ** 2
            to_station = self._rounds_away(state, seat, self._to_station(state.detectives[seat]))
            features["cold trail: clues seen"] = cold * len(seen)
            features["cold trail: rounds to a station"] = cold * to_station
        return features

    def _rounds_to_clue(self, state: CarmenState, seat: int, trait: str) -> float:
        if landmark := state.lying.get(trait):
            steps = self._distance(state.henchmen[seat], self._game.landmarks[landmark])
            return self._rounds_away(state, seat, steps)
        holder = next(rival for rival, held in enumerate(state.carried) if trait in held)
        steps = self._distance(state.detectives[seat], state.henchmen[holder])
        # A henchman runs, and may get away once when it is caught.
        return 2 * self._rounds_away(state, seat, steps) + 2 * state.escapes[holder]

    def _race(self, state: CarmenState, solvers: list[int]) -> list[Features]:
        """Once anyone has seen all four clues."""
        seats = self._game.seats
        to_station = [
            self._rounds_away(state, seat, self._to_station(state.detectives[seat]))
            for seat in seats
        ]
        first = min(solvers, key=to_station.__getitem__) if state.part == 1 else None
        players: list[Features] = []
        for seat in seats:
            if hideout := state.hideouts[seat]:
                steps = self._distance(state.detectives[seat], self._game.landmarks[hideout])
                rounds = self._rounds_away(state, seat, max(1, steps))
            elif seat == first or (seat == state.turn and state.phase == "hideout"):
                rounds = to_station[seat] + self._usual_run[seat]
            elif state.reported[seat]:
                rounds = self._rounds_away(state, seat, SHORT_MOVE) + self._usual_run[seat]
            else:
                reports = max(to_station[seat], 0 if first is None else to_station[first] + 0.5)
                rounds = reports + _turns(self._knowledge[seat], 1) + self._usual_run[seat]
            moving = seat == state.turn and state.phase == "move"
            players.append(
                {
                    "race": 1,
                    "race: log rounds to win": log(rounds + 0.5),
                    "race: has no hideout yet": not hideout,
                    "race: log rounds, with no hideout yet": (not hideout) * log(rounds + 0.5),
                    "race: can arrest now": moving and rounds == 0,
                    "race: knows the thief": state.part == 1 and seat in solvers,
                }
            )
        return players

    def _rounds_away(self, state: CarmenState, seat: int, steps: int) -> float:
        """From now until a piece of this seat has gone so many steps."""
        knowledge, players = self._knowledge[seat], self._game.players
        turns = _turns(knowledge, steps)
        if seat != state.turn:
            return (
                (seat - state.turn) % players / players + state.lost_turns[seat] + max(0, turns - 1)
            )
        if state.phase in BEFORE_THE_ANSWER and not state.arrived:
            return max(0, turns - 1)
        if state.phase not in ("verdict", "move"):
            return turns
        right = 1 if state.phase == "move" else chance_right(knowledge, state.steps)
        return right * _turns(knowledge, steps - state.steps) + (1 - right) * turns


@lru_cache(maxsize=4096)
def _turns(knowledge: float, steps: int) -> float:
    """How many it takes on average to go so far, answering in the better way each time."""
    if steps <= 0:
        return 0
    return min(
        1 / chance_right(knowledge, move) + _turns(knowledge, steps - move)
        for move in STEPS.values()
    )
