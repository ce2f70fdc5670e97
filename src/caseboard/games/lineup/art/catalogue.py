"""The public content that a front end lays out beside the board."""

from typing import TypedDict

from caseboard.games.lineup.content import Content
from caseboard.games.lineup.rules.moving import HAND_LIMIT
from caseboard.i18n import tr


class Scene(TypedDict):
    name: str
    crime: str


class Card(TypedDict):
    name: str
    copies: int
    text: str


class Catalogue(TypedDict):
    scenes: dict[str, Scene]
    cards: dict[str, Card]
    hand_limit: int


def catalogue(content: Content) -> Catalogue:
    return {
        "scenes": {
            key: Scene(name=tr(content.places[key].name), crime=tr(content.places[key].crime))
            for key in content.scenes
        },
        "cards": {
            key: Card(name=tr(card.name), copies=card.copies, text=tr(card.text))
            for key, card in content.cards.items()
        },
        "hand_limit": HAND_LIMIT,
    }
