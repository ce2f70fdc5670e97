"""What a player's chance of winning rests on: above all, how many rounds they still need."""

from functools import cache, lru_cache
from math import log
from statistics import fmean
from typing import NamedTuple

from caseboard.engine.evaluator import Evaluator, Features
from caseboard.games.lineup.bots.memory import Memory, chance_of_picking
from caseboard.games.lineup.content import STATION
from caseboard.games.lineup.content.town import Town
from caseboard.games.lineup.game import LineUp
from caseboard.games.lineup.rules.moving import CARD_STEPS, PIPS
from caseboard.games.lineup.rules.station import lineup_size
from caseboard.games.lineup.state import LineUpState

ROUNDS_FOR_A_CASE = 3.5
"""To fetch one more suspect and hold the lineup."""
TRAVEL_CARDS = frozenset({"short-cut", "second-wind", "squad-car", "hot-tip"})


class Eye(NamedTuple):
    """How well a seat can tell its faces apart."""

    memory: float
    subtle: bool
    alike: bool


def evaluator(game: LineUp) -> Evaluator:
    return Evaluator(game, __package__, features)


def features(state: LineUpState) -> list[Features]:
    rounds_left = state.game.options["max_rounds"] - state.round + 1
    nobody = {
        "nobody": 1,
        "nobody: rounds left": min(rounds_left, 60),
        "nobody: log rounds left": log(rounds_left - state.turn / state.game.players),
    }
    return [*(_player(state, seat) for seat in state.game.seats), nobody]


def _player(state: LineUpState, seat: int) -> Features:
    game, hand, carried = state.game, state.hands[seat], len(_carried(state, seat))
    needed = game.difficulties[seat].goal - len(state.solved[seat])
    in_lineup = seat == state.turn and state.size > 0 and state.phase != "reveal"
    size = lineup_size(state.markers[seat], state.alibis[seat], state.look_alikes[seat])
    size = state.size if in_lineup else size
    eye = Eye(game.options["memory"][seat], game.pool(seat) == "subtle", game.innocents != "random")
    rounds = _rounds_to_win(state, seat, needed, eye, size)
    travel_cards = len([card for card in hand if card in TRAVEL_CARDS])
    features = {
        "rounds to win": rounds,
        "log rounds to win": log(rounds + 1),
        "scenes to solve": needed,
        "suspects carried": carried,
        "travel cards": travel_cards,
        "travel cards, near the end": travel_cards / (rounds + 2),
        "about to draw a card": seat == state.turn and state.phase in ("lucky", "card"),
        "other cards": len(hand) - travel_cards,
        "memory, for each scene": eye.memory * needed,
    }
    if carried >= needed:
        stage = "in the deciding lineup" if in_lineup and needed == 1 else "carrying enough"
        features[stage] = 1
        features[f"{stage}: log chance"] = needed * log(_right_pick(eye, carried, size))
        features[f"{stage}: log rounds"] = log(rounds + 1)
    return features


def _carried(state: LineUpState, seat: int) -> list[str]:
    """The scenes of its suspects. One counts from when the scene is entered: no luck is left."""
    is_finding = state.phase == "suspect" and seat == state.turn
    return [*state.face_down[seat], *([state.scene] if is_finding else [])]


def _rounds_to_win(state: LineUpState, seat: int, needed: int, eye: Eye, size: int) -> float:
    """By the better plan: straight to the station, or by way of one more scene."""
    town, carried, here = state.game.town, _carried(state, seat), state.spaces[seat]
    for_a_case = ROUNDS_FOR_A_CASE / _right_pick(eye, 1, state.markers[seat])

    def after_showing(faces: int) -> float:
        return for_a_case * (needed - min(faces, needed) * _right_pick(eye, faces, size))

    plans = []
    if carried:
        steps = town.distance(here, STATION)
        plans.append(_rounds_away(state, seat, steps) + after_showing(len(carried)))
    if len(carried) < needed:
        steps, back = _next_scene(town, here, (*carried, *state.solved[seat]))
        plans.append(_rounds_away(state, seat, steps) + back + after_showing(len(carried) + 1))
    return min(plans)


def _rounds_away(state: LineUpState, seat: int, steps: int) -> float:
    """From now until the pawn has gone so many steps."""
    lost = state.flat_tyres[seat]
    if seat != state.turn:
        wait = (seat - state.turn) % state.game.players / state.game.players
        return wait + (_rolls(steps) - 1 + lost if steps else 0)
    in_hand = {"move": state.roll or 0, "short-cut": CARD_STEPS}.get(state.phase, 0)
    if steps <= in_hand:
        return 0
    yet_to_roll = state.phase == "die" or (state.move_left and not state.stuck)
    return max(0, _rolls(steps - in_hand) + lost - yet_to_roll - state.extra_turns)


@lru_cache(maxsize=4096)
def _next_scene(town: Town, start: str, done: tuple[str, ...]) -> tuple[int, float]:
    """The steps to the handiest scene, and the rolls from there to the station."""
    trips = [
        (town.distance(start, scene), _rolls(town.distance(scene, STATION)))
        for scene in town.buildings
        if scene != STATION and scene not in done
    ]
    return min(trips, key=lambda trip: _rolls(trip[0]) + trip[1])


@cache
def _rolls(steps: int) -> float:
    """How many it takes on average to go so far."""
    return 1 + fmean(_rolls(steps - pips) for pips in PIPS) if steps > 0 else 0


@lru_cache(maxsize=4096)
def _right_pick(eye: Eye, faces: int, size: int) -> float:
    """For one of so many faces that are carried at once."""
    grip = Memory(0, eye.memory, eye.subtle).grip(rounds=1 + faces, other_faces=faces - 1)
    return chance_of_picking(grip, size, alike=eye.alike)
