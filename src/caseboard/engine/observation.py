"""What a seat knows, as a vector for learning agents: named slices of numbers from 0 to 1.

Only `Game.observer` imports this module, so that nothing else needs NumPy.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from math import prod
from typing import TYPE_CHECKING, Any, Final, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from caseboard.engine.events import EventT
from caseboard.engine.views import View, ViewT

if TYPE_CHECKING:
    from caseboard.engine.game import Game

T = TypeVar("T")
Vector = NDArray[np.float32]
Source = TypeVar("Source")
"""A view, or a seat's events."""
Reader = Callable[[Source], Any]
"""Takes one slice's part from its source."""

BYTE: Final = 255
"""Entries are gathered as bytes, which is quick, and scaled all at once."""


class Slice(ABC, Generic[Source]):
    """A named run of entries, each a whole number up to `most` before it is scaled."""

    def __init__(
        self, name: str, shape: tuple[int, ...], read: Reader[Source], most: int | Sequence[int] = 1
    ) -> None:
        self.name, self.shape, self.read = name, shape, read
        self.most = np.broadcast_to(most, shape).ravel()
        self.start, self.stop = 0, prod(shape)

    @abstractmethod
    def write(self, entries: bytearray, source: Source) -> None: ...


class Amounts(Slice[Source]):
    """`read` gives every entry. `most` is one number for all, or one for each column."""

    def write(self, entries: bytearray, source: Source) -> None:
        entries[self.start : self.stop] = self.read(source)


class Counts(Slice[Source]):
    """An entry for each label: how often `read` gives it."""

    def __init__(
        self, name: str, labels: Iterable[Hashable], read: Reader[Source], most: int = 1
    ) -> None:
        self.columns = {label: column for column, label in enumerate(labels)}
        super().__init__(name, (len(self.columns),), read, most)

    def write(self, entries: bytearray, source: Source) -> None:
        for label in self.read(source):
            entries[self.start + self.columns[label]] += 1


class OneOf(Counts[Source]):
    """`read` gives one label, or None for none."""

    def write(self, entries: bytearray, source: Source) -> None:
        if (label := self.read(source)) is not None:
            entries[self.start + self.columns[label]] = 1


class Rows(Slice[Source]):
    """Counts in several rows: `read` gives the labels of each row in turn."""

    def __init__(
        self, name: str, rows: int, labels: Iterable[Hashable], read: Reader[Source], most: int = 1
    ) -> None:
        self.columns = {label: column for column, label in enumerate(labels)}
        super().__init__(name, (rows, len(self.columns)), read, most)

    def write(self, entries: bytearray, source: Source) -> None:
        start = self.start
        for labels in self.read(source):
            for label in labels:
                entries[start + self.columns[label]] += 1
            start += self.shape[1]


class Encoding(Generic[Source]):
    """Slices laid end to end."""

    def __init__(self, slices: Sequence[Slice[Source]]) -> None:
        self.slices = slices
        self.size = 0
        for part in slices:
            part.start, part.stop = self.size, self.size + len(part.most)
            self.size = part.stop
        self._most = np.array([most for part in slices for most in part.most], np.float32)

    def encode(self, source: Source) -> Vector:
        entries = bytearray(self.size)
        for part in self.slices:
            part.write(entries, source)
        vector: Vector = np.frombuffer(entries, np.uint8).astype(np.float32) / self._most
        return vector

    def split(self, vector: Vector) -> dict[str, Vector]:
        """Each slice of `vector` by name, in its own shape. They share its memory."""
        return {
            part.name: vector[part.start : part.stop].reshape(part.shape) for part in self.slices
        }


class Observer(Encoding[Any]):
    """Encodes a view. `memory` encodes what the seat's events showed and its view has dropped."""

    def __init__(
        self,
        game: Game[ViewT, EventT],
        slices: Sequence[Slice[ViewT]],
        memory: Sequence[Slice[Iterable[EventT]]] = (),
    ) -> None:
        limit = game.options["max_rounds"]
        notches = min(limit, BYTE)
        shared: list[Slice[ViewT]] = [
            OneOf("seat", game.seats, lambda view: view["seat"]),
            one_seat("actor", game, lambda view: view["actor"]),
            OneOf("phase", [*game.rulebook.phases, "over"], lambda view: view["phase"]),
            Amounts("round", (1,), lambda view: (view["round"] * notches // limit,), notches),
        ]
        super().__init__([*shared, *slices])
        self.memory: Encoding[Any] = Encoding(memory)


def own_first(view: View, by_seat: list[T]) -> list[T]:
    """From the view's own seat round the table, so that one policy suits every seat."""
    seat = view["seat"]
    return by_seat[seat:] + by_seat[:seat] if seat else by_seat


def one_seat(
    name: str, game: Game[ViewT, Any], seat_in: Callable[[ViewT], int | None]
) -> OneOf[ViewT]:
    """A seat that the view names, if any, counted as in `own_first`."""

    def read(view: ViewT) -> int | None:
        seat = seat_in(view)
        return None if seat is None or seat < 0 else (seat - (view["seat"] or 0)) % game.players

    return OneOf(name, game.seats, read)
