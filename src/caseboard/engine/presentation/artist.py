"""A game in pictures, shared by the browser, notebooks, reports and print.

Pictures are plain SVG (shapes, paths, text and gradients, styled by attributes), since print
knows no CSS, filter or mask. Like a narrator, an artist works from views alone.
"""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Generic, Literal

import msgspec

from caseboard.engine.presentation import svg
from caseboard.engine.views import ViewT

SEAT_COLOURS = {
    "red": "#c8372d",
    "blue": "#1f66c1",
    "green": "#1d7a46",
    "orange": "#b55a00",
    "purple": "#7d45b5",
    "teal": "#0b7680",
    "pink": "#bb2f7c",
    "slate": "#505c6e",
}
"""Each carries white text. Seats take them in this order unless people choose."""


class Space(msgspec.Struct, frozen=True):
    """Where a piece can stand: a box on the board's picture, given by its centre."""

    name: str
    kind: str
    """`plain` for most; the game names its other kinds. Pieces on an `exit` stand beside it."""
    x: float
    y: float
    width: float
    height: float


class Layout(msgspec.Struct, frozen=True):
    """The geometry of the picture called `board`, in its own units."""

    width: float
    height: float
    cell: float
    """The distance between neighbouring spaces, which lie on a square grid."""
    spaces: dict[str, Space]
    lap: float = 0
    """The distance once round, if the left and right edges join."""


class Square(msgspec.Struct, frozen=True):
    """A space as a terminal shows it, under the names of its column and row."""

    column: str
    row: str
    terrain: Literal["", "land", "water"] = ""


class Piece(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that stands on a space."""

    id: str
    space: str
    picture: str
    name: str
    seat: int | None = None
    """If set, the picture is drawn on a disc of that seat's colour."""
    badge: str = ""
    """A character or two at its corner, so that colour is never the only sign."""
    to_move: bool = False
    """It is this piece's turn, in a game where pieces take turns."""


class Picture(msgspec.Struct, frozen=True):
    """A picture that travels inside a frame, because it has to have no address."""

    svg: str
    description: str


class Artist(ABC, Generic[ViewT]):
    @cached_property
    @abstractmethod
    def layout(self) -> Layout:
        """Where the spaces are."""

    @cached_property
    @abstractmethod
    def gallery(self) -> Mapping[str, Callable[[], str]]:
        """How to draw each public picture, by name. Every game has `board` and `cover`.

        These depend on `Game.board` alone, never on other options or on players.
        """

    @abstractmethod
    def pieces(self, view: ViewT) -> list[Piece]:
        """What stands on the board, in plain sight: it must be the same from every seat's view."""

    def catalogue(self) -> Mapping[str, object]:
        """Public content that a front end lays out beside the board, ready for JSON."""
        return {}

    def details(self, view: ViewT) -> Mapping[str, object]:
        """What a front end draws that follows from the view by the rules, ready for JSON."""
        return {}

    def square(self, space: str) -> Square | None:
        """None for a space that goes by its name alone. By default, ids like `f7` are squares."""
        found = re.fullmatch(r"([a-z])(\d+)", space)
        return Square(found[1].upper(), found[2]) if found else None

    def glimpses(self, view: ViewT) -> list[Picture]:
        """The pictures that this view shows only for a moment, in order."""
        return []

    def position(self, view: ViewT) -> str:
        """The board with its pieces, as one picture."""
        standing: dict[str, list[Piece]] = defaultdict(list)
        for piece in self.pieces(view):
            standing[piece.space].append(piece)
        layout = self.layout
        parts = [svg.place(self.gallery["board"](), 0, 0, layout.width, layout.height)]
        for space_id, pieces in standing.items():
            space = layout.spaces[space_id]
            for index, piece in enumerate(pieces):
                shift = (index - (len(pieces) - 1) / 2) * layout.cell / 3
                parts.append(self.token(piece, space.x + shift, space.y, layout.cell))
        return svg.document(layout.width, layout.height, *parts)

    def token(self, piece: Piece, x: float, y: float, size: float) -> str:
        """One piece, centred on a point."""
        picture = svg.place(self.gallery[piece.picture](), x - size / 2, y - size / 2, size, size)
        if piece.seat is None:
            return picture
        colour = list(SEAT_COLOURS.values())[piece.seat]
        return svg.disc(x, y, size / 2, colour, stroke="#fff") + picture
