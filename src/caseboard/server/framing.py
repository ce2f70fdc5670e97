"""The two WebSocket frames that carry play (RFC 6455, 5.2). The library handles all others."""

from struct import pack

from websockets.frames import apply_mask  # type: ignore[attr-defined]

WHOLE_TEXT = 0x81
MASKED = 0x80
LONGEST_SHORT = 125
SHORT_HEADER_BYTES = 6


def framed(text: bytes) -> bytes:
    """A whole, uncompressed text message from a server."""
    size = len(text)
    if size <= LONGEST_SHORT:
        return pack("!BB", WHOLE_TEXT, size) + text
    if size < 65_536:
        return pack("!BBH", WHOLE_TEXT, 126, size) + text
    return pack("!BBQ", WHOLE_TEXT, 127, size) + text


def is_one_short_frame(data: bytes) -> bool:
    """Whether it is just one frame from a client, if it begins where a frame does."""
    size = len(data) - SHORT_HEADER_BYTES
    return 0 <= size <= LONGEST_SHORT and data[1] == MASKED | size


def text_of(short_frame: bytes) -> bytes | None:
    """None unless the frame is a whole text message."""
    if short_frame[0] != WHOLE_TEXT:
        return None
    return apply_mask(short_frame[SHORT_HEADER_BYTES:], short_frame[2:SHORT_HEADER_BYTES])
