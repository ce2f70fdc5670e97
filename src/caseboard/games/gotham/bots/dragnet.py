"""How well the Heroes' places cover the getaways that the Minions could make next."""

from collections.abc import Iterable
from functools import cache
from operator import mul

from caseboard.games.gotham.bots.atlas import FAR, REACH, Atlas

SHARPNESS = 3
"""The Villain runs to the safest space. A high power stands in for that maximum, and still gives
credit for covering one gap of two."""
TAIL = 0.15
SECOND_CHANCE = 0.3
"""How often they catch a Minion that cannot leave the city with its next move."""


def _slip(distance: int) -> float:
    """The chance to slip past one Hero, who counts for a little even beyond one roll."""
    return (1 - REACH[distance]) * (1 - TAIL * max(0, 1 - distance / 20))


SLIPS = [_slip(distance) ** SHARPNESS for distance in range(FAR + 1)]


@cache
def _slips(atlas: Atlas, start: str, steps: int, hero: str) -> tuple[float, ...]:
    distances = atlas.hero[hero]
    return tuple(SLIPS[distances[end]] for end in atlas.ends(start, steps))


@cache
def _ways_out(atlas: Atlas, start: str, steps: int) -> tuple[float, ...]:
    """A space far from an exit needs less cover, since there will be another chance."""
    stuck = (1 - REACH[atlas.to_exit[end]] for end in atlas.ends(start, steps))
    return tuple((1 - SECOND_CHANCE * chance) ** SHARPNESS for chance in stuck)


class Dragnet:
    """The net as it stands without one Hero, to try that Hero in each place."""

    def __init__(
        self, atlas: Atlas, getaways: dict[tuple[str, int], float], others: list[str]
    ) -> None:
        """`getaways` gives what is at stake in each run, by its start and its steps."""
        self._atlas = atlas
        self._gaps = []
        for (start, steps), stake in getaways.items():
            gaps: Iterable[float] = _ways_out(atlas, start, steps)
            for hero in others:
                gaps = map(mul, gaps, _slips(atlas, start, steps, hero))
            self._gaps.append((start, steps, stake, list(gaps)))

    def leak(self, hero: str) -> float:
        """How much is likely to get away, with the last Hero on that space."""
        leak = 0.0
        for start, steps, stake, gaps in self._gaps:
            slips = _slips(self._atlas, start, steps, hero)
            leak += stake * sum(map(mul, gaps, slips)) ** (1 / SHARPNESS)
        return leak
