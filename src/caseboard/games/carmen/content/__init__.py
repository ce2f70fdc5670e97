"""What the rulebook leaves to the box: the map's places and the suspects."""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from importlib import import_module
from itertools import product
from typing import Final

import msgspec

from caseboard.games.carmen.content.grid import Grid
from caseboard.i18n import marktr, marktrc


class Trait(msgspec.Struct, frozen=True):
    name: str
    mention: str
    """As in "the eye colour clue"."""
    values: dict[str, str]
    """Its two values, each with its name for people."""


TRAITS: Final = {
    "eyes": Trait(
        marktr("Eye colour"),
        marktrc("in a sentence", "eye colour"),
        {"blue": marktr("Blue eyes"), "brown": marktr("Brown eyes")},
    ),
    "gender": Trait(
        marktr("Gender"),
        marktrc("in a sentence", "gender"),
        {"woman": marktr("Woman"), "man": marktr("Man")},
    ),
    "food": Trait(
        marktr("Favourite food"),
        marktrc("in a sentence", "favourite food"),
        {"pizza": marktr("Pizza"), "ice-cream": marktr("Ice cream")},
    ),
    "shoes": Trait(
        marktr("Shoes"),
        marktrc("in a sentence", "shoes"),
        {"boots": marktr("Boots"), "trainers": marktr("Trainers")},
    ),
}


class Place(msgspec.Struct, frozen=True):
    name: str
    mention: str
    """As it follows "to" or "at": "the Taj Mahal"."""
    space: str


class Suspect(msgspec.Struct, frozen=True):
    name: str
    traits: dict[str, str]


class Map(msgspec.Struct, frozen=True):
    """As a content version writes it. Positions are degrees north and east."""

    grid: Grid
    landmarks: dict[str, tuple[str, str, tuple[float, float]]]
    """Each one's name, mention and position, in the spinner's order."""
    police_stations: dict[str, tuple[float, float]]


class Content(msgspec.Struct, frozen=True, eq=False):
    """Its names are English. There is one of each, so it can be the key of a cache."""

    grid: Grid
    landmarks: dict[str, Place]
    stations: dict[str, str]
    """The city of the Police Station on each space that has one."""
    suspects: dict[str, Suspect]

    def matching(self, clues: Mapping[str, str], cleared: Collection[str] = ()) -> list[str]:
        """The suspects who fit every one of `clues`, less those already `cleared`."""
        return [key for key in _fitting(self, frozenset(clues.items())) if key not in cleared]


@lru_cache(maxsize=4096)
def _fitting(content: Content, clues: frozenset[tuple[str, str]]) -> tuple[str, ...]:
    suspects = content.suspects.items()
    return tuple(key for key, suspect in suspects if clues <= suspect.traits.items())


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
            key: Place(name, mention, space_at(*position))
            for key, (name, mention, position) in chosen.landmarks.items()
        },
        stations={space_at(*position): city for city, position in chosen.police_stations.items()},
        suspects={
            name.lower().replace(" ", "-"): Suspect(name, dict(zip(TRAITS, values, strict=True)))
            for name, values in zip(data.SUSPECTS, combinations, strict=True)
        },
    )
