"""The board in characters, made from an artist's layout. Colour helps, and is never needed."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap

from rich.text import Text

from caseboard.engine.presentation.artist import SEAT_COLOURS, Artist, Piece, Space
from caseboard.engine.presentation.narrator import Offer
from caseboard.table.protocol import Frame

RULER = 3
"""The width of the row numbers."""
SYMBOLS = "*#@%&$"

_TERRAIN = {
    "": (".", "grey62 on grey23"),
    "land": (":", "dark_sea_green on dark_green"),
    "water": (" ", "on navy_blue"),
}
_SPECIAL = "bold yellow1"
_BUILDING = "grey93 on grey37"
_REACHABLE = "black on khaki1"
_PIECE = "bold black on grey93"
_MOVER = "bold underline"

Cell = tuple[int, int]


class Board:
    def __init__(self, artist: Artist) -> None:
        self._artist = artist
        self._spaces = spaces = artist.layout.spaces
        corners = [self._corner(space) for space in spaces.values()]
        left, top = min(x for x, _ in corners), min(y for _, y in corners)
        self._boxes = {
            key: (round(x - left), round(y - top), *self._size(space))
            for (key, space), (x, y) in zip(spaces.items(), corners, strict=True)
        }
        self.columns = max(x + width for x, _, width, _ in self._boxes.values())
        self.rows = max(y + height for _, y, _, height in self._boxes.values())
        small = (space for space in spaces.values() if self._size(space) == (1, 1))
        kinds = sorted({space.kind for space in small} - {"plain"})
        self._symbols = dict(zip(kinds, SYMBOLS, strict=False))

    def draw(self, frame: Frame, offers: Sequence[Offer], width: int, height: int) -> list[Text]:
        """The board with its rulers, or as much as fits round the piece that is to move."""
        step = 3 if RULER + 3 * self.columns <= width else 2
        canvas = _Canvas(step)
        reachable = {offer.space for offer in offers}
        for key in self._spaces:
            self._draw_space(canvas, key, key in reachable)
        self._draw_pieces(canvas, frame, _mover(frame, offers))
        x, y = self._focus(frame, offers)
        columns = _window(x, (width - RULER) // step, self.columns)
        rows = _window(y, height - 1, self.rows)
        across, down = self._rulers()
        crowded = any(len(name) >= step for name in across.values())
        names = ("" if crowded and x % 2 else across.get(x, "") for x in columns)
        ruler = Text(" " * RULER + "".join(name.ljust(step) for name in names), "dim")
        return [
            ruler,
            *(
                Text.assemble((f"{down.get(y, ''):>2} ", "dim"), canvas.line(y, columns))
                for y in rows
            ),
        ]

    def symbols(self) -> str:
        kinds = (f"{symbol} {kind}" for kind, symbol in self._symbols.items())
        return ", ".join(["+ in reach", *kinds, "x2 two pieces"])

    def key(self, frame: Frame) -> Iterator[str]:
        """What each mark stands for, and where the named squares are."""
        yield self.symbols()
        marks = _marks(frame.pieces)
        for piece in frame.pieces:
            owner = "" if piece.seat is None else f" ({frame.seats[piece.seat].name})"
            yield f"{marks[piece.id]} {piece.name}{owner}: {self._spaces[piece.space].name}"
        for key, space in self._spaces.items():
            square = self._artist.square(key)
            if square and space.kind in self._symbols and square.row not in space.name:
                where = f"row {square.row}, column {square.column}"
                yield f"{self._symbols[space.kind]} {space.name}: {where}"

    def _corner(self, space: Space) -> tuple[float, float]:
        (width, height), cell = self._size(space), self._artist.layout.cell
        return space.x / cell - width / 2, space.y / cell - height / 2

    def _size(self, space: Space) -> Cell:
        cell = self._artist.layout.cell
        return max(1, round(space.width / cell)), max(1, round(space.height / cell))

    def _rulers(self) -> tuple[dict[int, str], dict[int, str]]:
        across, down = {}, {}
        for key, (x, y, _, _) in self._boxes.items():
            if square := self._artist.square(key):
                across[x], down[y] = square.column, square.row
        return across, down

    def _focus(self, frame: Frame, offers: Sequence[Offer]) -> Cell:
        mover = _mover(frame, offers)
        spaces = [
            *(piece.space for piece in frame.pieces if piece.id == mover),
            *(offer.space for offer in offers if offer.space),
            *(line.data["path"][-1] for line in reversed(frame.log) if line.data.get("path")),
        ]
        return self._boxes[spaces[0]][:2] if spaces else (self.columns // 2, self.rows // 2)

    def _draw_space(self, canvas: "_Canvas", key: str, reachable: bool) -> None:
        x, y, width, height = self._boxes[key]
        space, square = self._spaces[key], self._artist.square(key)
        if width > 1 and height > 1:
            for down, line in enumerate(_box(space.name, width * canvas.step, height)):
                canvas.write(x * canvas.step, y + down, line, _BUILDING)
            if reachable:
                canvas.write(x * canvas.step, y, "+", _REACHABLE)
            return
        mark, style = _TERRAIN[square.terrain if square else ""]
        if symbol := self._symbols.get(space.kind):
            mark, style = symbol, f"{style} {_SPECIAL}"
        if reachable:
            mark, style = f"{symbol or ''}+", _REACHABLE
        canvas.write(x * canvas.step, y, mark.ljust(canvas.step), style)

    def _draw_pieces(self, canvas: "_Canvas", frame: Frame, mover: str | None) -> None:
        marks = _marks(frame.pieces)
        standing: dict[str, list[Piece]] = {}
        for piece in sorted(frame.pieces, key=lambda piece: piece.id != mover):
            standing.setdefault(piece.space, []).append(piece)
        for key, pieces in standing.items():
            places = self._places(key, canvas.step)
            for piece, (left, top) in zip(pieces, places, strict=False):
                seat = None if piece.seat is None else frame.seats[piece.seat]
                style = f"bold #ffffff on {SEAT_COLOURS[seat.colour]}" if seat else _PIECE
                moving = _MOVER if piece.id == mover else ""
                canvas.write(left, top, marks[piece.id], f"{style} {moving}")
            if len(pieces) > len(places) and (len(places) > 1 or pieces[0].id != mover):
                canvas.write(*places[-1], f"x{len(pieces) - len(places) + 1}", _PIECE)

    def _places(self, key: str, step: int) -> list[Cell]:
        """Where pieces are written on a space: in a building, from the bottom up."""
        x, y, width, height = self._boxes[key]
        if width == 1 or height == 1:
            return [(x * step, y)]
        lefts = range(x * step + 1, (x + width) * step - 2, 3)
        return [(left, top) for top in range(y + height - 1, y, -1) for left in lefts]


class _Canvas:
    def __init__(self, step: int) -> None:
        self.step = step
        """Characters to a cell."""
        self._marks: dict[Cell, tuple[str, str]] = {}

    def write(self, left: int, top: int, text: str, style: str) -> None:
        for across, character in enumerate(text):
            self._marks[left + across, top] = character, style

    def line(self, top: int, columns: range) -> Text:
        lefts = range(columns.start * self.step, columns.stop * self.step)
        return Text.assemble(*(self._marks.get((left, top), " ") for left in lefts))


def _box(name: str, width: int, height: int) -> list[str]:
    """A building's outline, with as much of its name as fits."""
    inside = width - 2
    first, *rest = wrap(name, inside, break_long_words=False)
    middle = [*rest, *[""] * height][: height - 2]
    return [
        f"┌{first[:inside]:─<{inside}}┐",
        *(f"│{line[:inside]:<{inside}}│" for line in middle),
        f"└{'─' * inside}┘",
    ]


def _window(centre: int, size: int, whole: int) -> range:
    start = max(0, min(centre - size // 2, whole - size))
    return range(start, min(start + size, whole))


def _mover(frame: Frame, offers: Iterable[Offer]) -> str | None:
    to_move = next((piece.id for piece in frame.pieces if piece.to_move), None)
    return next((offer.piece or to_move for offer in offers if offer.space), None)


def _marks(pieces: Sequence[Piece]) -> dict[str, str]:
    """Two characters for each piece: its initial, and whatever tells it from the others."""
    marks = {}
    for piece in pieces:
        alike = [p.id for p in pieces if p is not piece and p.id[0] == piece.id[0]]
        own = (x for n, x in enumerate(piece.id) if n and all(o[n : n + 1] != x for o in alike))
        telling = piece.badge or piece.id.partition("-")[2] or next(own, " ")
        marks[piece.id] = piece.id[0].upper() + telling[0]
    return marks
