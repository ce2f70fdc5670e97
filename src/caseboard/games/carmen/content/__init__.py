"""What the rulebook leaves to the box: the map's places and the suspects."""

from collections.abc import Collection, Mapping
from functools import cache
from importlib import import_module
from itertools import product
from typing import Final

import msgspec

from caseboard.games.carmen.content.grid import space_at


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


class Content(msgspec.Struct, frozen=True):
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
def load_content(version: int) -> Content:
    data = import_module(f"{__name__}.v{version}")
    combinations = product(*(trait.values for trait in TRAITS.values()))
    return Content(
        landmarks={
            key: Place(name, space_at(*position))
            for key, (name, position) in data.LANDMARKS.items()
        },
        stations={
            space_at(*position): f"{city} Police Station"
            for city, position in data.POLICE_STATIONS.items()
        },
        suspects={
            name.lower().replace(" ", "-"): Suspect(name, dict(zip(TRAITS, values, strict=True)))
            for name, values in zip(data.SUSPECTS, combinations, strict=True)
        },
    )
