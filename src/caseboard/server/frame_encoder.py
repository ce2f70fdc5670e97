"""A table's frames as JSON. The parts that one shares with the one before are not encoded again."""

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from caseboard.engine.narrator import EncodedOffers
from caseboard.table.protocol import Frame

encode = msgspec.json.Encoder().encode


class FrameEncoder:
    """It knows a part by its identity, so no part may be changed once it is in a frame."""

    __slots__ = ("_json", "_pieces", "_seats", "_table")

    def __init__(self) -> None:
        self._table: object = None
        self._seats: object = None
        self._pieces: object = None
        self._json: dict[str, Raw] = {}

    def encode(self, frame: Frame) -> bytes:
        json = self._json
        if frame.pieces is not self._pieces:
            self._pieces, json["pieces"] = frame.pieces, Raw(encode(frame.pieces))
        if frame.seats is not self._seats:
            self._seats, json["seats"] = frame.seats, Raw(encode(frame.seats))
        if frame.table is not self._table:
            self._table, json["table"] = frame.table, Raw(encode(frame.table))
        offers = frame.offers.parts if isinstance(frame.offers, EncodedOffers) else frame.offers
        return encode(replace(frame, offers=offers, **json))
