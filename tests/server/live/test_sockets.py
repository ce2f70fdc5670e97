"""Moves by socket: their order, and what comes of each setback."""

import threading
from contextlib import contextmanager
from socket import create_connection
from unittest.mock import patch

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

from caseboard.server.live.room import Room
from caseboard.table.entries import Entry, Notice, encode_entry
from tests.server.playing import PATIENCE, first_move, ok


def to_move(server, **more):
    party = server.playing(**more)
    socket = party.socket(party.turn()["seat"])
    return party, socket, socket.first


@contextmanager
def commit_held_up(server, socket, move):
    """The move has been sent and decided on, and reaches the database when the block ends."""
    database = server.app.services.store.database
    run, reached, freed = database.run, threading.Event(), threading.Event()

    def slow(statement, values=()):
        if statement.startswith("INSERT INTO entries"):
            reached.set()
            assert freed.wait(PATIENCE)
        return run(statement, values)

    with patch.object(database, "run", slow):
        socket.send(move)
        assert reached.wait(PATIENCE)
        try:
            yield run
        finally:
            freed.set()


def test_messages_behind_a_move_are_answered_after_it_and_in_order(server):
    _, socket, frame = to_move(server)
    with commit_held_up(server, socket, first_move(frame)):
        socket.send(first_move(frame))
        socket.send("nonsense")
        ok(server.get("/api/site"))
    assert [socket.next().get("error") for _ in range(3)] == [None, "stale", "bad_request"]


def test_a_move_that_another_server_gets_ahead_of_is_decided_again(serve, any_db):
    party, socket, frame = to_move(server := serve(any_db))
    number, now = len(server.stored(party.code)), server.clock.now()
    row = party.code, number, now, 1, encode_entry(Entry(now, [Notice(text="From elsewhere.")]))
    with commit_held_up(server, socket, first_move(frame)) as run:
        run("INSERT INTO entries VALUES (?, ?, ?, ?, ?)", row)
    assert socket.next()["log"][0]["text"] == "From elsewhere."
    assert socket.next()["step"] == frame["step"] + 1
    assert len(server.stored(party.code)) == number + 2


def test_nobody_is_timed_out_for_a_move_that_could_not_be_saved(serve, caplog):
    _, socket, frame = to_move(server := serve(), turn_seconds=30)
    server.pass_time(29)
    with server.unable_to_write():
        socket.send(first_move(frame))
        refusal = socket.until(lambda message: "error" in message)
    assert (refusal["error"], refusal["frame"]["timer"]) == ("unavailable", 40)
    socket.send(first_move(frame))
    assert socket.next()["step"] == frame["step"] + 1
    assert "disk is full" in caplog.text


@pytest.mark.parametrize("part", ["act", "encode_entry", "attendance"])
def test_a_bug_in_a_move_is_logged_without_its_secrets_and_play_goes_on(server, caplog, part):
    party, socket, frame = to_move(server)
    with patch(f"caseboard.server.live.room.{part}", side_effect=[ZeroDivisionError]):
        socket.send(first_move(frame))
        assert socket.until(lambda message: "error" in message)["error"] == "fault"
    assert "ZeroDivisionError" in caplog.text
    assert frame["legal"][0] not in caplog.text
    frame = party.turn()
    assert ok(party.act(frame["seat"], first_move(frame)))["step"] == frame["step"] + 1


def test_a_refusal_that_cannot_be_made_is_a_fault(server, caplog):
    _, socket, frame = to_move(server)
    with patch.object(Room, "frame", side_effect=ZeroDivisionError):
        socket.send({"step": frame["step"], "action": "nonsense"})
        assert socket.last_words() == "fault"
    assert "ZeroDivisionError" in caplog.text


def test_tabs_that_open_during_a_commit_keep_to_their_limit(server):
    party, socket, frame = to_move(server)
    other, most = 1 - frame["seat"], server.config.limits.sockets_per_token
    with commit_held_up(server, socket, first_move(frame)):
        tabs = [server.socket(party.code, party.tokens[other]) for _ in range(3 * most)]
        ok(server.get("/api/site"))
    for tab in tabs:
        tab.next()
    assert len(server.app.rooms.held[party.code].broadcaster.subscribers) == 1 + most


def test_a_socket_that_closes_behind_its_move_leaves_after_it(server):
    party, socket, frame = to_move(server)
    tv = party.socket()
    with commit_held_up(server, socket, first_move(frame)):
        socket.close()
        ok(server.get("/api/site"))
    assert tv.next()["step"] == frame["step"] + 1


def test_a_socket_that_is_turned_away_with_messages_unread_is_closed_in_good_order(server):
    address = f"ws://127.0.0.1:{server.port}/api/tables/{server.lobby().code}/ws"
    client = ClientProtocol(parse_uri(address))
    client.send_request(client.connect())
    with create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(b"".join(client.data_to_send()))
        while client.state is State.CONNECTING:
            client.receive_data(connection.recv(4096))
        connection.sendall(Frame(Opcode.TEXT, b'{"token": "wrong"}').serialize(mask=True) * 3)
        # Were the reply to its close left unread, the server would wait and then reset.
        while data := connection.recv(4096):
            client.receive_data(data)
            connection.sendall(b"".join(client.data_to_send()))
    assert client.close_rcvd.code == 4401


def test_text_that_is_not_utf_8_closes_its_socket_and_is_not_logged(server):
    socket = server.socket(server.lobby().code, hello=False)
    socket.connection.send(b"\xff", text=True)
    with pytest.raises(ConnectionClosed, match="1007"):
        socket.next()
