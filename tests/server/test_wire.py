"""The server's own framing agrees with the library's."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.frames import Frame, Opcode

from caseboard.server import framing
from tests.server.playing import first_move, ok


def from_a_client(opcode, data, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_message_is_framed_as_the_library_would(size):
    text = b"x" * size
    assert framing.framed(text) == Frame(Opcode.TEXT, text).serialize(mask=False)


@given(st.binary(max_size=200), st.sampled_from([Opcode.TEXT, Opcode.BINARY]), st.booleans())
def test_only_one_whole_short_text_goes_round_the_library(data, opcode, fin):
    frame = from_a_client(opcode, data, fin)
    assert framing.is_one_short_frame(frame) == (len(data) <= 125)
    for other in frame[:-1], frame + frame, Frame(opcode, data).serialize(mask=False):
        assert not framing.is_one_short_frame(other)
    if len(data) <= 125:
        assert framing.text_of(frame) == (data if opcode is Opcode.TEXT and fin else None)


def test_bytes_inside_a_frame_are_never_taken_for_another(server):
    party = server.playing()
    socket = server.socket(party.code, party.tokens[0])
    before = socket.next()
    move = from_a_client(Opcode.TEXT, json.dumps(first_move(before)).encode())
    socket.connection.socket.sendall(bytes([0x82, 0x80 | len(move), 0, 0, 0, 0]))
    ok(server.get("/api/health"))  # By now the server has read the header alone.
    socket.connection.socket.sendall(move)
    refusal = socket.next()
    assert (refusal["error"], refusal["frame"]["step"]) == ("bad_request", before["step"])
