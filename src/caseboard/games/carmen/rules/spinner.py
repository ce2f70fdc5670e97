"""The Landmark Spinner. A spin's action is named after its phase: `crime:big-ben`."""

from collections.abc import Collection
from functools import lru_cache

from caseboard.engine import Lottery
from caseboard.games.carmen.state import CarmenState


def free_spin(state: CarmenState) -> Lottery:
    return _spin(state.phase, tuple(state.game.content.landmarks))


def spin_avoiding(state: CarmenState, spaces: Collection[str]) -> Lottery:
    """Rule 5. Spinning again until a landmark is free gives the free ones even odds."""
    if not state.game.house_rules:
        return free_spin(state)
    landmarks = state.game.content.landmarks.items()
    return _spin(state.phase, tuple(key for key, place in landmarks if place.space not in spaces))


@lru_cache(maxsize=512)
def _spin(verb: str, landmarks: tuple[str, ...]) -> Lottery:
    return Lottery.even(f"{verb}:{landmark}" for landmark in landmarks)
