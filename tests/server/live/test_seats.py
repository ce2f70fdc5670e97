"""Seats and connections: people who come, go, double-tap and get removed."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from caseboard.server.live.presence import SECONDS_PER_REQUEST
from caseboard.table.seats.host import SECONDS_UNTIL_HOST_IS_GONE
from tests.server.playing import first_move, ok, refused


def connected(frame):
    return [card.get("connected", False) for card in frame["seats"]]


@pytest.mark.parametrize("old_one_closes", [True, False])
def test_a_phone_that_reconnects_has_the_same_seat_and_position(server, old_one_closes):
    party = server.playing()
    seat = party.turn()["seat"]
    old = party.socket(seat)
    if old_one_closes:
        old.close()
    new = party.socket(seat)
    assert new.first == old.first
    old.close()
    new.send(first_move(new.first))
    frame = new.until(lambda frame: frame["step"] > old.first["step"])
    assert connected(frame)[seat]


def test_two_tabs_both_stay_current_and_one_move_counts(server):
    party = server.playing()
    frame = party.turn()
    tabs = [party.socket(frame["seat"]) for _ in range(2)]
    for tab in tabs:
        tab.send(first_move(frame))
    heard = [tab.so_far() for tab in tabs]
    (refusal,) = [message for messages in heard for message in messages if "error" in message]
    assert (refusal["error"], refusal["frame"]["step"]) == ("stale", frame["step"] + 1)
    assert heard[0][0] == heard[1][0]
    assert party.frame()["step"] == frame["step"] + 1


def test_of_many_taps_at_once_exactly_one_is_applied(server):
    party = server.playing()
    frame = party.turn()
    with ThreadPoolExecutor(8) as fingers:
        taps = list(fingers.map(lambda _: party.act(frame["seat"], first_move(frame)), range(8)))
    assert sorted(tap.status_code for tap in taps) == [200] + [409] * 7
    assert party.frame()["step"] == frame["step"] + 1


def test_people_who_join_at_once_get_different_seats(server):
    party = server.lobby(seats=["human"] * 4)
    with ThreadPoolExecutor(6) as crowd:
        replies = list(crowd.map(lambda name: party.post("/join", {"name": name}), "ABCDEF"))
    assert sorted(reply.json().get("seat", 9) for reply in replies) == [0, 1, 2, 3, 9, 9]


def test_a_blank_or_borrowed_name_opens_no_seat(server):
    party = server.lobby()
    party.join("Ann")
    assert refused(party.post("/join", {"name": " \u200b "})) == (400, "bad_name")
    assert refused(party.post("/join", {"name": "ANN "})) == (409, "name_taken")


def test_a_name_stays_text(server):
    party = server.lobby()
    party.join("<b>=1+1</b>\x1b[2J")
    response = party.get()
    assert response.json()["seats"][0]["name"] == "<b>=1+1</b>[2J"
    assert response.headers["content-type"] == "application/json"
    assert response.headers["x-content-type-options"] == "nosniff"


def test_everyone_sees_who_is_connected(server):
    party = server.playing()
    tv = party.socket()
    server.pass_time(SECONDS_PER_REQUEST)
    assert connected(tv.next()) == [False, False]
    phone = party.socket(1)
    assert connected(tv.next()) == [False, True]
    server.pass_time(1000)
    phone.close()
    assert connected(tv.until(lambda frame: not connected(frame)[1])) == [False, False]
    party.frame(0)
    assert connected(tv.next()) == [True, False]


@pytest.mark.parametrize("by_vote", [True, False])
def test_a_bot_stands_in_for_a_leaver_until_they_connect_again(server, by_vote):
    party = server.playing()
    left = party.turn()
    seat, other = left["seat"], 1 - left["seat"]
    server.pass_time(SECONDS_PER_REQUEST)
    ok(party.command(party.tokens[other] if by_vote else party.host, "standin", seat=seat))
    server.settle()
    assert party.frame()["step"] > left["step"]
    assert party.frame()["seats"][seat]["stand_in"]
    assert not party.socket(seat).first["seats"][seat].get("stand_in")
    assert party.play(lambda frame: frame["seat"] == seat and frame["legal"])["legal"]


def test_the_timer_plays_for_a_leaver(server):
    party = server.playing(turn_seconds=30)
    step = party.frame()["step"]
    server.pass_time(29)
    assert party.frame()["step"] == step
    server.pass_time(1)
    assert party.frame()["step"] > step


def test_a_removed_player_is_refused_and_their_socket_hears_no_more(server):
    party = server.playing()
    socket = party.socket(0)
    ok(party.command(party.host, "remove", seat=0))
    assert socket.last_words() == "bad_token"
    assert refused(party.get(token=party.tokens[0])) == (401, "bad_token")
    assert server.socket(party.code, party.tokens[0]).last_words() == "bad_token"
    assert party.frame()["seats"][0]["bot"] == "normal"


def test_a_question_that_runs_out_of_time_is_missed(server):
    party = server.playing("carmen", turn_seconds=30)
    asked = party.to_a_question()
    server.pass_time(30)
    (graded, *_) = [line["data"] for line in party.frame()["log"] if line["kind"] == "graded"]
    assert (graded["question"], graded["right"]) == (asked["question"]["text"], False)


def test_a_look_ends_by_itself_and_a_lineup_that_runs_out_of_time_is_picked(server):
    party = server.playing("lineup", turn_seconds=30)
    look = party.to_a_look()
    socket = party.socket(look["seat"])
    server.pass_time(look["countdown"])
    assert not socket.until(lambda frame: frame["step"] > look["step"]).get("glimpses")
    socket.close()
    pick = party.play(lambda frame: "pick:0" in frame["legal"], prefer=("move:station", "pick"))
    server.pass_time(30)
    assert party.frame()["step"] > pick["step"]
    assert party.frame()["view"]["phase"] != "pick"


def test_when_the_host_has_gone_a_player_is_told_and_may_host(server):
    party = server.playing()
    socket = party.socket(1)
    assert refused(party.command(party.tokens[1], "makehost", seat=1)) == (403, "forbidden")
    server.pass_time(SECONDS_PER_REQUEST + SECONDS_UNTIL_HOST_IS_GONE)
    assert socket.next()["may_host"]
    assert ok(party.command(party.tokens[1], "makehost", seat=1))["host"]
    assert ok(party.command(party.tokens[1], "pause", paused=True))["paused"]


def test_a_code_is_read_in_any_case_and_with_spaces(server):
    party = server.lobby()
    code = party.code
    party.code = f"%20{code[:3].lower()}%20{code[3:]}"
    party.join("Ann")
    assert party.socket(0).first["table"]["code"] == code


def test_a_socket_follows_its_player_to_another_seat(server):
    party = server.lobby().fill()
    socket = party.socket(0)
    ok(party.command(party.host, "arrange", seats=[1, 0]))
    assert (socket.first["seat"], socket.next()["seat"]) == (0, 1)
