"""LineUp for learning agents. docs/research.md describes each slice.

The game is a test of memory, so a face is in an observation only while it is on show.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Final, Literal

from caseboard.engine.observation import (
    Amounts,
    Counts,
    Observer,
    OneOf,
    Rows,
    Slice,
    one_seat,
    own_first,
)
from caseboard.games.lineup.content import FACES
from caseboard.games.lineup.events import LineUpEvent
from caseboard.games.lineup.rules.moving import HAND_LIMIT, PIPS
from caseboard.games.lineup.rules.station import MOST_FACES
from caseboard.games.lineup.view import LineUpView

if TYPE_CHECKING:
    from caseboard.games.lineup.game import LineUp

TRAITS: Final = range(FACES[-1].bit_length())
FEATURES: Final = 2 * len(TRAITS)
LOOKS: Final[dict[int | None, bytes]] = {None: bytes(FEATURES)} | {
    face: bytes(face >> trait & 1 == value for trait in TRAITS for value in (0, 1))
    for face in FACES
}
"""Each face as a pair of entries for each trait, so that no face at all looks like none of them."""
MOST_WAITING: Final = 3
"""More cards of one kind than this, waiting to take effect, look alike."""


def observer(game: LineUp) -> Observer:
    seats, scenes, cards = game.players, game.content.scenes, game.content.cards
    copies = max(card.copies for card in cards.values())

    def by_seat(key: Literal["markers", "goals", "hand_sizes"], most: int) -> Slice[LineUpView]:
        return Amounts(key, (seats,), lambda view: own_first(view, view[key]), most)

    def faces_seen(events: Iterable[LineUpEvent]) -> bytes:
        last = {event.data["scene"]: event.data["face"] for event in events if event.kind == "face"}
        return b"".join(LOOKS[last.get(scene)] for scene in scenes)

    slices: list[Slice[LineUpView]] = [
        _pawns(game),
        Rows("face_down", seats, scenes, lambda view: own_first(view, view["face_down"])),
        Rows("solved", seats, scenes, lambda view: own_first(view, view["solved"])),
        by_seat("markers", MOST_FACES),
        by_seat("goals", len(scenes)),
        by_seat("hand_sizes", HAND_LIMIT),
        Amounts("waiting", (3, seats), _waiting, MOST_WAITING),
        Counts("hand", cards, lambda view: view["hand"], HAND_LIMIT),
        Counts("used", cards, lambda view: view["used"], copies),
        one_seat("turn", game, lambda view: view["turn"]),
        one_seat("rival", game, lambda view: view["rival"]),
        Amounts("progress", (5,), _progress, (PIPS[-1], 1, 1, 1, MOST_WAITING)),
        OneOf("scene", scenes, _scene),
        Amounts("face", (FEATURES,), _face),
        Amounts("lineup", (MOST_FACES, FEATURES), _lineup),
        OneOf(
            "culprit", range(MOST_FACES), lambda view: view["lineup"] and view["lineup"]["culprit"]
        ),
    ]
    return Observer(game, slices, [Amounts("faces_seen", (len(scenes), FEATURES), faces_seen)])


def _pawns(game: LineUp) -> Slice[LineUpView]:
    town = game.town
    cells = {key: bytes((x + 1, y + 1)) for key, (x, y) in (town.streets | town.buildings).items()}

    def read(view: LineUpView) -> bytes:
        return b"".join([cells[space] for space in own_first(view, view["spaces"])])

    return Amounts("spaces", (game.players, 2), read, (town.width, town.height))


def _waiting(view: LineUpView) -> list[int]:
    return [
        count if count < MOST_WAITING else MOST_WAITING
        for key in ("alibis", "look_alikes", "flat_tyres")
        for count in own_first(view, view[key])
    ]


def _progress(view: LineUpView) -> tuple[int, ...]:
    extra_turns = min(view["extra_turns"], MOST_WAITING)
    return view["roll"] or 0, view["move_left"], view["stuck"], view["played"], extra_turns


def _scene(view: LineUpView) -> str | None:
    shown = view["look"] or view["lineup"]
    return shown["scene"] if shown else None


def _face(view: LineUpView) -> bytes:
    if view["lineup"] and (choice := view["lineup"]["choice"]):
        return LOOKS[choice["culprit"]]
    return LOOKS[view["look"]["face"] if view["look"] else None]


def _lineup(view: LineUpView) -> bytes:
    lineup = view["lineup"]
    faces = (lineup["choice"] or lineup)["faces"] if lineup else ()
    return b"".join([LOOKS[face] for face in faces]).ljust(MOST_FACES * FEATURES, b"\0")
