"""The map of the city, read from rows of characters."""

from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase

import msgspec

Cell = tuple[int, int]

SIDES: dict[str, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
SCENERY = {"#": "houses", "~": "water", "^": "park"}
MANHOLE = "*"
EXIT = "+"
CORNERS = "1234"


class Door(msgspec.Struct, frozen=True):
    street: str
    """The space outside it."""
    side: str
    """The wall of the building that it is in."""


class Building(msgspec.Struct, frozen=True):
    """One space, drawn as a rectangle of cells whose top left is `x`, `y`."""

    x: int
    y: int
    width: int
    height: int
    doors: tuple[Door, ...]


class Exit(msgspec.Struct, frozen=True):
    """The space just off the board where a road leaves it."""

    street: str
    side: str
    x: int
    y: int


class City(msgspec.Struct, frozen=True):
    """Spaces by id: streets (`a1` is top left), buildings (`zoo`) and exits (`exit-l1`)."""

    width: int
    height: int
    streets: dict[str, Cell]
    buildings: dict[str, Building]
    exits: dict[str, Exit]
    manholes: tuple[str, ...]
    """Where Minions 1 to 5 start."""
    corners: tuple[str, ...]
    """Where the Heroes start, in their order."""
    scenery: dict[Cell, str]
    """What fills each other cell: `houses`, `water` or `park`."""


def street_id(x: int, y: int) -> str:
    return f"{ascii_lowercase[x]}{y + 1}"


def read_city(rows: Sequence[str], letters: Mapping[str, str]) -> City:
    """A capital in `letters` is part of that building, and its small letter is at its door."""
    marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}

    def marked(mark: str) -> list[Cell]:
        return [cell for cell in marks if marks[cell] == mark]

    def beside(x: int, y: int) -> Iterator[tuple[str, Cell]]:
        return ((side, (x + dx, y + dy)) for side, (dx, dy) in SIDES.items())

    def building(letter: str) -> Building:
        cells = marked(letter)
        (left, top), (right, bottom) = cells[0], cells[-1]
        doors = tuple(
            Door(street_id(*outside), side)
            for cell in cells
            for side, outside in beside(*cell)
            if marks.get(outside) == letter.lower()
        )
        return Building(left, top, right - left + 1, bottom - top + 1, doors)

    return City(
        width=len(rows[0]),
        height=len(rows),
        streets={
            street_id(*cell): cell
            for cell, mark in marks.items()
            if mark not in letters and mark not in SCENERY
        },
        buildings={place: building(letter) for letter, place in letters.items()},
        exits={
            f"exit-{street_id(*cell)}": Exit(street_id(*cell), side, *outside)
            for cell in marked(EXIT)
            for side, outside in beside(*cell)
            if outside not in marks
        },
        manholes=tuple(street_id(*cell) for cell in marked(MANHOLE)),
        corners=tuple(street_id(*marked(corner)[0]) for corner in CORNERS),
        scenery={cell: SCENERY[mark] for cell, mark in marks.items() if mark in SCENERY},
    )
