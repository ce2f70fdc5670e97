"""The server's own handling of a WebSocket agrees with the library's."""

import json
from random import Random
from socket import create_connection

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

from caseboard.server import framing
from tests.server.playing import PATIENCE, first_move, ok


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


def test_a_hello_that_is_not_utf_8_is_refused_in_words(server):
    socket = server.socket(server.lobby().code, hello=False)
    socket.connection.send(b"\xff", text=True)
    assert socket.last_words() == "bad_request"


def test_a_socket_that_is_turned_away_with_messages_unread_is_closed_in_good_order(server):
    address = f"ws://127.0.0.1:{server.port}/api/tables/{server.lobby().code}/ws"
    client = ClientProtocol(parse_uri(address))
    client.send_request(client.connect())
    with create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(b"".join(client.data_to_send()))
        while client.state is State.CONNECTING:
            client.receive_data(connection.recv(4096))
        connection.sendall(from_a_client(Opcode.TEXT, b'{"token": "wrong"}') * 3)
        # Were the reply to its close left unread, the server would wait and then reset.
        while data := connection.recv(4096):
            client.receive_data(data)
            connection.sendall(b"".join(client.data_to_send()))
    assert client.close_rcvd.code == 4401


@pytest.mark.parametrize("game", ["carmen", "lineup", "gotham"])
def test_a_sockets_frames_are_those_that_are_made_afresh(server, game):
    """A socket's frames reuse parts of earlier ones, which must never be stale."""
    party, rng = server.playing(game), Random(1)
    sockets = [party.socket(seat) for seat in party.tokens]
    for move in range(80):
        if (turn := party.turn())["status"] == "over":
            break
        if move == 10:
            ok(party.command(party.host, "configure", settings={"hints": True}))
        if move == 20:
            ok(party.command(party.tokens[0], "standin", seat=0))
            ok(party.command(party.tokens[0], "return"))
            turn = party.turn()
        action = rng.choice([a for a in turn["legal"] if not a.startswith("guess:")])
        ok(party.act(turn["seat"], {"step": turn["step"], "action": action}))
        for seat, socket in enumerate(sockets):
            heard, asked = socket.so_far()[-1], party.frame(seat)
            for frame in heard, asked:
                for key in "log", "whole", "summary":
                    frame.pop(key, None)
            assert heard == asked
