"""A table's frames as JSON. The parts that one shares with the one before are not encoded again."""

from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from caseboard.table.protocol import Frame

_ENCODER = msgspec.json.Encoder()
encode = _ENCODER.encode


class FrameEncoder:
    """It knows a part by its identity, so no part may be changed once it is in a frame."""

    __slots__ = ("_pieces", "_scratch", "_seats", "_table")

    def __init__(self, scratch: bytearray) -> None:
        """All of a thread's encoders share `scratch`, which saves growing a buffer each time."""
        self._scratch = scratch
        self._table = self._seats = self._pieces = _known(None)

    def encode(self, frame: Frame) -> bytes:
        if frame.pieces is not self._pieces[0]:
            self._pieces = _known(frame.pieces)
        if frame.seats is not self._seats[0]:
            self._seats = _known(frame.seats)
        if frame.table is not self._table[0]:
            self._table = _known(frame.table)
        ready: Any = replace(frame)
        ready.pieces, ready.seats, ready.table = self._pieces[1], self._seats[1], self._table[1]
        _ENCODER.encode_into(ready, self._scratch)
        return bytes(self._scratch)


def _known(part: object) -> tuple[object, Raw]:
    return part, Raw(encode(part))
