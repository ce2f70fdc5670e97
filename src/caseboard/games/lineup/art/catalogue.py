"""The public content that a front end lays out beside the board."""

from typing import TypedDict

from caseboard.games.lineup.art.board import centre
from caseboard.games.lineup.content import Content
from caseboard.games.lineup.rules.moving import HAND_LIMIT
from caseboard.games.lineup.rules.station import FEWEST_FACES, MOST_FACES

HARM = {
    "flat-tyre": "It costs you a roll.",
    "look-alike": "It adds a face to your next lineup.",
    "detour": "It moved your pawn, and the new space gives you nothing.",
}


class Scene(TypedDict):
    name: str
    crime: str


class Card(TypedDict):
    name: str
    copies: int
    text: str
    harm: str
    """What to tell a rival on whom it was played."""


class Catalogue(TypedDict):
    scenes: dict[str, Scene]
    lots: dict[str, tuple[float, float]]
    """The middle of each building on the board."""
    cards: dict[str, Card]
    hand_limit: int
    track: list[int]


def catalogue(content: Content) -> Catalogue:
    return {
        "scenes": {
            key: Scene(name=content.places[key].name, crime=content.places[key].crime)
            for key in content.scenes
        },
        "lots": {place: centre(cell) for place, cell in content.town.buildings.items()},
        "cards": {
            key: Card(name=card.name, copies=card.copies, text=card.text, harm=HARM.get(key, ""))
            for key, card in content.cards.items()
        },
        "hand_limit": HAND_LIMIT,
        "track": list(range(FEWEST_FACES, MOST_FACES + 1)),
    }
