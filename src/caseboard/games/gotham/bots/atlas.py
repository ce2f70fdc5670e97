"""Distances and odds that every bot reads, worked out once for a city."""

from functools import cache

from caseboard.games.gotham.content import load_content
from caseboard.games.gotham.roads import Network, load_roads
from caseboard.games.gotham.rules.phases import FACES

FAR = 99


REACH = [sum(face >= distance for face in FACES) / len(FACES) for distance in range(FAR + 1)]
"""By distance: the chance that one roll covers it."""


class Distances(dict[str, dict[str, int]]):
    """`distances[start][end]`, filled in a row at a time. What cannot be reached is FAR."""

    def __init__(self, network: Network, spaces: list[str]) -> None:
        self._network = network
        self._spaces = spaces

    def __missing__(self, start: str) -> dict[str, int]:
        paths = self._network.paths(start) if start in self._network.links else {}
        row = self[start] = {
            space: len(paths[space]) - 1 if space in paths else FAR for space in self._spaces
        }
        return row


class Atlas:
    def __init__(self, version: int) -> None:
        self._version = version
        roads = load_roads(version)
        content = load_content(version)
        self.city = content.city
        self.wanted_by = {
            wanted: {
                mission
                for mission, targets in content.targets.items()
                if wanted in targets or wanted in targets.values()
            }
            for wanted in (*content.items, *content.places)
        }
        """For each item and each building, the missions that list it."""
        self._minions = roads.minions
        spaces = list(roads.minions.links)
        self.hero = Distances(roads.heroes, spaces)
        self.minion = Distances(roads.minions, spaces)
        self.to_exit = {
            space: min(self.minion[way_out][space] for way_out in self.city.exits)
            for space in spaces
        }
        self._ends: dict[tuple[str, int], tuple[str, ...]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        """A pickled bot leaves it behind, since each process has its own."""
        return load_atlas, (self._version,)

    def ends(self, start: str, steps: int) -> tuple[str, ...]:
        """Where a Minion can end a move of up to `steps`; where it is, if it has none."""
        if (start, steps) not in self._ends:
            moves = self._minions.moves(start, steps)
            spaces = tuple(move.removeprefix("move:") for move in moves)
            self._ends[start, steps] = spaces or (start,)
        return self._ends[start, steps]


@cache
def load_atlas(version: int) -> Atlas:
    return Atlas(version)
