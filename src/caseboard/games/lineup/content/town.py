"""The town, read from rows of characters, and the ways through it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from string import ascii_lowercase
from typing import Literal, NamedTuple

from caseboard.engine.graph import shortest_paths
from caseboard.engine.rulebook import action_id

Cell = tuple[int, int]
Path = tuple[str, ...]
Stride = Literal["exact", "up_to", "detour"]

LUCKY = "*"
SCENERY = {"#": "house", "^": "tree", ",": "flowers", "o": "fountain", "~": "water", "-": "lawn"}


class Town:
    """Spaces by id: streets (`d4`, where `a1` is top left) and buildings (`bakery`)."""

    def __init__(self, rows: Sequence[str], letters: Mapping[str, str]) -> None:
        """A capital in `letters` is part of that building, and its small letter is at its door."""
        marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        self.width, self.height = len(rows[0]), len(rows)
        self.scenery = {cell: SCENERY[mark] for cell, mark in marks.items() if mark in SCENERY}
        self.streets = {
            f"{ascii_lowercase[x]}{y + 1}": (x, y)
            for (x, y), mark in marks.items()
            if mark not in SCENERY and mark not in letters
        }
        self.lucky = frozenset(space for space, at in self.streets.items() if marks[at] == LUCKY)
        # Each building is one space, drawn three cells square around this centre.
        self.buildings = {
            place: [cell for cell in marks if marks[cell] == letter][4]
            for letter, place in letters.items()
        }
        self.neighbours: dict[str, list[str]] = {place: [] for place in self.buildings}
        for space, (x, y) in self.streets.items():
            self.neighbours[space] = [
                other for other, (i, j) in self.streets.items() if abs(i - x) + abs(j - y) == 1
            ]
            if place := letters.get(marks[x, y].upper()):
                self.neighbours[space].append(place)
                self.neighbours[place].append(space)

    def route(self, start: str, end: str) -> Path:
        """A shortest way that passes through no building, both ends included."""
        return routes(self, start)[end]

    def distance(self, start: str, end: str) -> int:
        return len(routes(self, end)[start]) - 1


class Reach(NamedTuple):
    """Where one move can end."""

    actions: tuple[str, ...]
    paths: dict[str, Path]


@cache
def reach(town: Town, start: str, steps: int, stride: Stride) -> Reach:
    """Entering a building ends a move, whatever is left of it. A detour keeps to the street."""

    def walks(path: Path) -> Iterator[Path]:
        for space in town.neighbours[path[-1]]:
            inside = space in town.buildings
            if space in path or (inside and stride == "detour"):
                continue
            stops = inside or len(path) == steps
            if stops or stride != "exact":
                yield (*path, space)
            if not stops:
                yield from walks((*path, space))

    paths: dict[str, Path] = {}
    for path in sorted(walks((start,)), key=len):
        paths.setdefault(path[-1], path)
    return Reach(tuple(action_id("move", space) for space in paths), paths)


@cache
def approaches(town: Town, start: str, ends: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    """By end of a move: the buildings out of reach to which it is the best step."""
    streets = [end for end in ends if end in town.streets]
    found: dict[str, tuple[str, ...]] = {}
    for place in town.buildings:
        if streets and place != start and place not in ends:
            _, best = min((town.distance(end, place), end) for end in streets)
            found[best] = (*found.get(best, ()), place)
    return found


@cache
def routes(town: Town, start: str) -> dict[str, Path]:
    """The shortest way to every space that passes through no building."""
    return shortest_paths(start, town.neighbours.__getitem__, stops=town.buildings.__contains__)
