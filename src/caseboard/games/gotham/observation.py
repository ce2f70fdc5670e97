"""Gotham for learning agents. docs/research.md describes each slice."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final

from caseboard.engine.observation import Amounts, Counts, Observer, OneOf, Rows, Slice
from caseboard.games.gotham.content import HEROES, HERRING, MINIONS
from caseboard.games.gotham.events import GothamEvent
from caseboard.games.gotham.ledger import CARRIED, ESCAPED, SHOWN, SMOKED
from caseboard.games.gotham.pieces import PIECES, SIDE_IDS
from caseboard.games.gotham.rules.phases import FACES
from caseboard.games.gotham.view import GothamView

if TYPE_CHECKING:
    from caseboard.games.gotham.game import Gotham

FATES: Final = (CARRIED, ESCAPED, SHOWN, SMOKED)
MOST_CAPTURES: Final = 20
"""More than this look alike."""


def observer(game: Gotham) -> Observer:
    content = game.content
    slices: list[Slice[GothamView]] = [
        OneOf("mission", content.missions, lambda view: view["mission"]),
        Counts("suspects", content.missions, lambda view: view["suspects"]),
        Counts("shown", content.items, lambda view: view["shown"]),
        Counts("collected", content.items, lambda view: view["collected"] or ()),
        *_map(game),
        OneOf("mover", PIECES, lambda view: view["mover"]),
        Counts("held", HEROES, lambda view: view["held"]),
        OneOf("detained", MINIONS, lambda view: view["detained"]),
        Amounts("progress", (4,), _progress, (FACES[-1], 2 * FACES[-1], 1, MOST_CAPTURES)),
        *_loot(game),
        *_cards(game),
    ]
    return Observer(game, slices, memory=[Counts("browsed", game.buildings, _browsed)])


def _map(game: Gotham) -> list[Slice[GothamView]]:
    city = game.content.city
    centres = {
        place: (at.x + at.width // 2, at.y + at.height // 2) for place, at in city.buildings.items()
    }
    exits = {space: (at.x, at.y) for space, at in city.exits.items()}
    # Exits lie one cell beyond the edges, and 0 is kept for nowhere.
    cells: dict[str | None, bytes] = {None: bytes(2)}
    cells |= {
        key: bytes((x + 2, y + 2)) for key, (x, y) in (city.streets | centres | exits).items()
    }
    edges = (city.width + 2, city.height + 2)

    def positions(view: GothamView) -> bytes:
        return b"".join([cells[space] for space in view["positions"].values()])

    return [
        Amounts("positions", (len(PIECES), 2), positions, edges),
        Amounts("rode_from", (2,), lambda view: cells[view["rode_from"]], edges),
    ]


def _loot(game: Gotham) -> list[Slice[GothamView]]:
    """The ledger, by building and by Minion."""
    minions = {minion: row for row, minion in enumerate(MINIONS)}
    rows = {fate: row * len(game.buildings) for row, fate in enumerate(FATES)}
    columns = {place: column for column, place in enumerate(game.buildings)}
    most = 1 + max(place.herrings for place in game.content.places.values())

    def taken(view: GothamView) -> bytearray:
        counts = bytearray(len(rows) * len(columns))
        for line in view["ledger"]:
            counts[rows[line["fate"]] + columns[line["place"]]] += 1
        return counts

    def carried_from(view: GothamView) -> bytearray:
        flags = bytearray(len(minions) * len(columns))
        for line in view["ledger"]:
            if line["fate"] == CARRIED:
                flags[minions[line["minion"]] * len(columns) + columns[line["place"]]] = 1
        return flags

    def herrings(view: GothamView) -> list[str]:
        return [minion for minion, card in view["backpacks"].items() if card == HERRING]

    def seized(view: GothamView) -> list[str]:
        return [view["ledger"][line]["minion"] for line in view["seized"]]

    return [
        Amounts("taken", (len(rows), len(columns)), taken, most),
        Amounts("carried_from", (len(minions), len(columns)), carried_from),
        Counts("herrings", MINIONS, herrings),
        Counts("seized", MINIONS, seized),
    ]


def _cards(game: Gotham) -> list[Slice[GothamView]]:
    cards, deck = game.content.cards, max(map(len, game.decks))
    copies = max(*game.content.hero_deck.values(), *game.content.villain_deck.values())

    def discards(view: GothamView) -> list[list[str]]:
        return [side["discards"] for side in view["sides"].values()]

    def sides(view: GothamView) -> list[int]:
        return [side[key] for side in view["sides"].values() for key in ("hand", "deck", "played")]

    return [
        Counts("hand", cards, lambda view: view["hand"] or (), copies),
        Rows("discards", len(SIDE_IDS), cards, discards, copies),
        Amounts("sides", (len(SIDE_IDS), 3), sides, (deck, deck, 1)),
    ]


def _progress(view: GothamView) -> tuple[int, ...]:
    return view["roll"], view["steps"], view["fresh_roll"], min(view["captures"], MOST_CAPTURES)


def _browsed(events: Iterable[GothamEvent]) -> set[str]:
    return {event.data["place"] for event in events if event.kind == "browse"}
