"""What the rulebook leaves to the box: the map's places and the suspects."""

from collections.abc import Collection, Mapping
from functools import cache
from importlib import import_module
from itertools import product
from typing import Final

import msgspec

from caseboard.games.carmen.content.grid import Grid


class Trait(msgspec.Struct, frozen=True):
    name: str
    values: dict[str, str]
    """Its two values, each with its name for people."""


TRAITS: Final = {
    "eyes": Trait("Eye colour", {"blue": "Blue eyes", "brown": "Brown eyes"}),
    "gender": Trait("Gender", {"woman": "Woman", "man": "Man"}),
    "food": Trait("Favourite food", {"pizza": "Pizza", "ice-cream": "Ice cream"}),
    "shoes": Trait("Shoes", {"boots": "Boots", "trainers": "Trainers"}),
}


class Place(msgspec.Struct, frozen=True):
    name: str
    space: str


class Suspect(msgspec.Struct, frozen=True):
    name: str
    traits: dict[str, str]


class Map(msgspec.Struct, frozen=True):
    """As a content version writes it. Positions are degrees north and east."""

    grid: Grid
    landmarks: dict[str, tuple[str, tuple[float, float]]]
    """Each one's name and position, in the spinner's order."""
    police_stations: dict[str, tuple[float, float]]


class Content(msgspec.Struct, frozen=True):
    grid: Grid
    landmarks: dict[str, Place]
    stations: dict[str, str]
    """The name of the Police Station on each space that has one."""
    suspects: dict[str, Suspect]

    def matching(self, clues: Mapping[str, str], cleared: Collection[str] = ()) -> list[str]:
        """The suspects who fit every one of `clues`, less those already `cleared`."""
        known = clues.items()
        return [
            key
            for key, suspect in self.suspects.items()
            if known <= suspect.traits.items() and key not in cleared
        ]


@cache
def load_content(version: int, map_name: str) -> Content:
    data = import_module(f"{__name__}.v{version}")
    if map_name not in data.MAPS:
        raise ValueError(f"Version {version} of Carmen's content has no {map_name} map.")
    chosen: Map = data.MAPS[map_name]
    space_at = chosen.grid.space_at
    combinations = product(*(trait.values for trait in TRAITS.values()))
    return Content(
        grid=chosen.grid,
        landmarks={
            key: Place(name, space_at(*position))
            for key, (name, position) in chosen.landmarks.items()
        },
        stations={
            space_at(*position): f"{city} Police Station"
            for city, position in chosen.police_stations.items()
        },
        suspects={
            name.lower().replace(" ", "-"): Suspect(name, dict(zip(TRAITS, values, strict=True)))
            for name, values in zip(data.SUSPECTS, combinations, strict=True)
        },
    )
