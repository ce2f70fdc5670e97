"""The names of places and clues, as the narrator, the artist and the bots say them."""

from collections.abc import Iterable

from caseboard.engine.words import listed
from caseboard.games.carmen.content import TRAITS, Content
from caseboard.games.carmen.content.grid import SPACES


def space_names(content: Content) -> dict[str, str]:
    plain = {
        space: f"Row {row + 1}, column {column + 1}" for space, (row, column) in SPACES.items()
    }
    landmarks = {place.space: place.name for place in content.landmarks.values()}
    return plain | landmarks | content.stations


def in_a_sentence(place: str) -> str:
    """A space's name as it follows "to" or "at": "the Taj Mahal", "row 3, column 4"."""
    if place.startswith("Row "):
        return place.lower()
    bare = ("Big Ben", "Machu Picchu", "Saint ", "Police Station")
    return place if any(words in place for words in bare) else f"the {place}"


def the_clues(traits: Iterable[str]) -> str:
    """For example "the gender and shoes clues"."""
    names = [TRAITS[trait].name.lower() for trait in traits]
    if not names:
        return "no clues"
    return f"the {listed(names)} {'clue' if len(names) == 1 else 'clues'}"
