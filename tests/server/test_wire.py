import pytest
from websockets.frames import Frame, Opcode

from caseboard.server.wire import _text_header


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_message_is_framed_as_the_library_would(size):
    text = b"x" * size
    assert _text_header(size) + text == Frame(Opcode.TEXT, text).serialize(mask=False)
