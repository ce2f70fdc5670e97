"""Where a piece can go. Each answer is worked out when first asked for, and then kept."""

from collections.abc import Collection, Mapping
from functools import cache
from itertools import takewhile

from caseboard.engine.graph import shortest_paths
from caseboard.engine.rulebook import action_id
from caseboard.games.gotham.content import load_content
from caseboard.games.gotham.content.city import SIDES, City

Path = tuple[str, ...]


class Network:
    """The city as one side travels it."""

    def __init__(self, city: City, links: Mapping[str, list[str]]) -> None:
        self.links = links
        self._exits = city.exits
        self._stops = {*city.buildings, *city.exits}
        self.paths = cache(self._paths)
        self.moves = cache(self._moves)

    def _paths(self, start: str) -> Mapping[str, Path]:
        """A shortest path to every space, nearest first. None goes through a building."""
        return shortest_paths(start, self.links.__getitem__, stops=self._stops.__contains__)

    def _moves(self, start: str, steps: int) -> tuple[str, ...]:
        """The `move` actions to every other space within `steps`."""
        # A Minion that is off the board has to come back, not slip to another exit.
        barred = self._exits if start in self._exits else (start,)
        near = takewhile(lambda path: len(path) - 1 <= steps, self.paths(start).values())
        return tuple([action_id("move", path[-1]) for path in near if path[-1] not in barred])


class Roads:
    def __init__(self, city: City) -> None:
        self._streets = city.streets
        self._street_at = {cell: street for street, cell in city.streets.items()}
        self.heroes = Network(city, self._street_links(city))
        self.minions = Network(city, self._minion_links(city))

    def ahead(self, street: str, direction: str) -> str | None:
        """The next street space in a direction, if there is one."""
        (x, y), (dx, dy) = self._streets[street], SIDES[direction]
        return self._street_at.get((x + dx, y + dy))

    def drive(self, start: str, direction: str, minions: Collection[str]) -> Path:
        """The Batmobile's way: straight on to the street's end, or to the first of `minions`."""
        path = [start]
        while street := self.ahead(path[-1], direction):
            path.append(street)
            if street in minions:
                break
        return tuple(path)

    def _street_links(self, city: City) -> dict[str, list[str]]:
        links = {
            street: [beside for side in SIDES if (beside := self.ahead(street, side))]
            for street in city.streets
        }
        for place, building in city.buildings.items():
            links[place] = [door.street for door in building.doors]
            for street in links[place]:
                links[street].append(place)
        return links

    def _minion_links(self, city: City) -> dict[str, list[str]]:
        links = self._street_links(city)
        for manhole in city.manholes:
            links[manhole] += [other for other in city.manholes if other != manhole]
        for space, way_out in city.exits.items():
            links[way_out.street].append(space)
            links[space] = [way_in.street for way_in in city.exits.values()]
        return links


@cache
def load_roads(version: int) -> Roads:
    return Roads(load_content(version).city)
