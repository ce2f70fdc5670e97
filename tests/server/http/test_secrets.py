"""No way out of the server tells more than the table's own frames do."""

import logging
from pathlib import Path

from tests.server.playing import first_move, ok, refused


def everything_open_to(party, token):
    """The status and text of whatever the holder of this token can ask for."""
    socket = party.server.socket(party.code, token)
    socket.send({"step": 0, "action": "mission:joker"})
    replies = [
        party.get(token=token),
        party.get("/record", token),
        party.post("/hint", token=token),
        party.post("/rematch", token=token),
        party.post("/join", {"name": "Spy"}, token),
        party.post("/actions", {"step": party.frame()["step"], "action": "no"}, token),
        party.command(token, "arrange", seats=[1, 0]),
    ]
    heard = [(reply.status_code, reply.text) for reply in replies], socket.so_far()
    return str(heard).replace(party.code, "CODE")


def test_twins_that_differ_in_the_mission_look_the_same_to_all_but_the_villain(server):
    seen = []
    for choice in (0, -1):
        server.app.services.rng.seed(7)
        party = server.playing()
        frame = party.turn()
        villain, mission = frame["seat"], frame["legal"][choice]
        assert mission.startswith("mission:")
        ok(party.act(villain, {"step": frame["step"], "action": mission}))
        tokens = [party.tokens[villain], party.tokens[1 - villain], party.host, None]
        seen.append([everything_open_to(party, token) for token in tokens])
    assert seen[0][0] != seen[1][0]
    assert seen[0][1:] == seen[1][1:]


def test_a_host_who_plays_sees_what_their_seat_sees(server):
    party = server.lobby()
    party.join("Ann")
    party.join("Ben", party.host)
    frame = party.start().turn()
    ok(party.act(0, first_move(frame)))
    assert party.frame(1)["host"]
    assert party.frame(0)["view"]["mission"]
    assert party.frame(1)["view"]["mission"] is None
    assert ok(party.get(token=party.host))["view"] == party.frame()["view"]


def test_an_open_question_travels_without_its_answer(server):
    party = server.playing("carmen")
    party.to_a_question()
    question = server.app.rooms.held[party.code].table.question.question
    for seat in (0, 1, None):
        card = party.socket(seat).first["question"]
        assert (card["text"], card.keys() & {"answer", "choices"}) == (question.text, set())


def test_a_look_is_for_its_player_alone(server):
    party = server.playing("lineup")
    seat = party.to_a_look()["seat"]
    assert "glimpses" not in party.frame(1 - seat).keys() | party.socket().first.keys()


def test_the_heroes_talk_causes_no_frame_for_anyone_else(server):
    party = server.playing(seats=["human"] * 3)
    villain, hero, tv = party.socket(0), party.socket(2), party.socket()
    ok(party.command(party.tokens[1], "say", text="Guard the bank", team=True))
    assert [line["text"] for line in hero.next()["log"]] == ["Guard the bank"]
    assert villain.so_far() == tv.so_far() == []


def test_a_token_is_in_no_log_and_no_file_and_works_from_no_query(serve, caplog):
    caplog.set_level(logging.DEBUG, "caseboard")
    server = serve()
    party = server.playing()
    socket = party.socket(0)
    socket.send(first_move(socket.first))
    socket.next()
    assert ok(party.get(f"?token={party.tokens[0]}"))["seat"] is None
    assert refused(server.lobby().get(token=party.tokens[0])) == (401, "bad_token")
    written = caplog.text + server.get("/metrics").text
    kept = b"".join(file.read_bytes() for file in Path(server.db).parent.glob("games.db*"))
    assert party.code.encode() in kept
    for token in (party.host, *party.tokens.values()):
        assert token not in written
        assert token.encode() not in kept
