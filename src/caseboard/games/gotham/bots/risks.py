"""Where a Minion with a card would be safe, with the Heroes where they are."""

from functools import lru_cache
from typing import NamedTuple

from caseboard.games.gotham.bots.atlas import REACH, Atlas

NEAR = 10


class Fear(NamedTuple):
    """The risk to a Minion that cannot leave the city with its next move."""

    chased: float
    """With a Hero within `NEAR` steps."""
    alone: float


class Risks(dict[str, float]):
    """For each space, the chance that a Minion who stops there loses its card to the Heroes."""

    def __init__(self, atlas: Atlas, heroes: tuple[str, ...], fear: Fear, may_run: bool) -> None:
        self._atlas = atlas
        self._heroes = [atlas.hero[space] for space in heroes]
        self._fear = fear
        self._may_run = may_run
        self._getaways: dict[tuple[str, int], float] = {}

    def __missing__(self, space: str) -> float:
        safe_now, chased = 1.0, False
        for hero in self._heroes:
            safe_now *= 1 - REACH[hero[space]]
            chased |= hero[space] <= NEAR
        stuck = 1 - REACH[self._atlas.to_exit[space]]
        later = stuck * (self._fear.chased if chased else self._fear.alone)
        risk = self[space] = 1 - safe_now * (1 - later)
        return risk

    def getaway(self, start: str, steps: int) -> float:
        """The risk of the best place to run to."""
        if self._atlas.to_exit[start] <= steps:
            return 0.0
        if (start, steps) not in self._getaways:
            ends = self._atlas.ends(start, steps)
            self._getaways[start, steps] = min(map(self.__getitem__, ends))
        return self._getaways[start, steps]

    def theft(self, place: str, steps: int) -> float:
        """The risk of taking a card there with that many steps to spare."""
        return self.getaway(place, steps if self._may_run else 0)


load_risks = lru_cache(maxsize=64)(Risks)
"""All five Minions move against the same Heroes, so they share the work."""
