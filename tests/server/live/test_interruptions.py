"""Pauses, time-outs, stand-ins and resignations leave the clocks and the record true."""

import pytest

from caseboard.server import errors
from tests.server.playing import ok
from tests.server.teacher import answer


def pause_for(party, seconds):
    ok(party.command(party.host, "pause", paused=True))
    party.server.pass_time(seconds)
    frames = [party.frame(seat) for seat in party.tokens]
    ok(party.command(party.host, "pause", paused=False))
    return frames


def test_a_pause_keeps_the_time_left(server):
    party = server.playing(turn_seconds=60)
    server.pass_time(25)
    paused, _ = pause_for(party, 1000)
    assert party.frame(0)["timer"] == 35
    assert paused["timer"] == 35


def test_asking_for_the_choices_keeps_the_time_left(server):
    party = server.playing("carmen", turn_seconds=60)
    party.play(lambda frame: "answer:choices" in frame["legal"])
    server.pass_time(25)
    answer(party, "answer:choices")
    assert party.turn()["timer"] == 35


def test_a_pause_withholds_the_face_and_then_gives_the_time_that_was_left(server):
    party = server.playing("lineup")
    seat = party.to_a_look()["seat"]
    server.pass_time(2)
    paused = pause_for(party, 1000)[seat]
    resumed = party.frame(seat)
    assert (len(resumed.get("glimpses", ())), resumed.get("countdown")) == (1, 3)
    assert (paused.get("glimpses"), paused["view"]["look"]["face"]) == (None, None)
    server.pass_time(3)
    assert party.frame(seat)["view"]["phase"] != "look"


def test_a_player_who_ran_out_of_time_is_told_who_plays_and_can_take_over(server):
    party = server.playing(turn_seconds=60, bot_delay=5)
    server.pass_time(60)
    own = party.frame(0)
    assert "a bot is finishing your turn" in own["prompt"]
    assert party.frame(1)["prompt"] == "A bot is finishing Ann’s turn."
    back = ok(party.command(party.tokens[0], "return"))
    server.pass_time(59)
    assert (own["timed_out"], back["timer"], party.frame(0)["step"]) == (True, 60, own["step"])


@pytest.mark.parametrize(
    ("chosen", "hello", "stays"),
    [
        (True, {"keep_stand_in": True}, True),
        (True, {}, False),
        (False, {"keep_stand_in": True}, False),
    ],
)
def test_a_chosen_stand_in_stays_when_a_page_connects_again(server, chosen, hello, stays):
    party = server.playing()
    ok(party.command(party.tokens[1] if chosen else party.host, "standin", seat=1))
    socket = server.socket(party.code, hello=False)
    socket.send({"token": party.tokens[1], **hello})
    assert socket.next()["seats"][1].get("stand_in", False) == stays


@pytest.mark.parametrize("held_up_by", ["a pause", "an appeal"])
def test_whoever_waits_for_a_host_who_has_gone_is_told_that_they_can_take_over(server, held_up_by):
    party = server.playing("carmen")
    seat = party.to_a_question()["seat"]
    if held_up_by == "a pause":
        ok(party.command(party.host, "pause", paused=True))
    else:
        answer(party, "Atlantis", "appeal:yes")
    assert "take over" not in party.frame(seat)["prompt"]
    server.pass_time(90)
    assert "you can take over" in party.frame(seat)["prompt"]
    assert "take over" not in party.frame()["prompt"]


def picks_by(debrief, name):
    [exhibit] = [each for each in debrief["chapters"][1]["exhibits"] if each["title"] == name]
    return exhibit["text"]


@pytest.mark.parametrize("leaving", ["resign", "remove"])
def test_a_bots_picks_and_its_win_are_not_the_persons(server, leaving):
    party = server.playing("lineup", ["human"] * 3)
    token = party.tokens.pop(1)
    ok(
        party.command(token, "resign")
        if leaving == "resign"
        else party.command(party.host, "remove", seat=1)
    )
    ending = party.play()
    assert ending["outcome"]["winners"] == [1]
    assert "Ben’s bot" in ending["prompt"]
    assert ending["seats"][1]["replaced"]
    assert picks_by(ok(party.get("/debrief")), "Ben").startswith("Held no lineup. Picked for them")
    assert ok(party.get("/record"))["names"] == ["Ann", "Ben (then a bot)", "Cy"]
    stills = ok(party.get("/replay/spectator/0"))["stills"]
    told = [line["text"] for still in stills[1:] for line in still["frame"]["log"]]
    assert {text.split()[0] for text in told if text.startswith("Ben")} == {"Ben’s"}


def test_a_stand_ins_answers_are_not_the_persons(server):
    party = server.playing("carmen")
    ok(party.command(party.tokens[1], "standin", seat=1))
    for _ in range(3):
        answer(party, "answer:open")
    ok(party.command(party.host, "end"))
    ann, ben = ok(party.get("/debrief"))["chapters"][2]["exhibits"]
    assert ann["text"].endswith("0 of 3 answers right.")
    assert ben["text"].endswith("0 of 0 answers right. A bot played part of the game.")


def test_someone_who_resigns_and_so_ends_the_game_keeps_their_name(server):
    party = server.playing()
    ending = ok(party.command(party.tokens[0], "resign"))
    assert not ending["seats"][0].get("replaced")
    assert ok(party.get("/record"))["names"] == ["Ann", "Ben"]


def test_a_rematch_has_no_bot_with_the_name_of_someone_who_was_removed(server):
    party = server.playing("lineup", ["human"] * 3, options={"look_seconds": [5, 9, 7]})
    ok(party.command(party.host, "remove", seat=1))
    ok(party.command(party.host, "end"))
    party.code = ok(party.post("/rematch", token=party.host))["code"]
    assert party.frame()["seats"][1]["name"] != "Ben"
    assert party.frame()["table"]["options"]["look_seconds"] == [5, 5, 7]


def test_a_stand_in_called_and_sent_away_buys_no_time(server):
    party = server.playing(turn_seconds=60, bot_delay=50)
    server.pass_time(25)
    ok(party.command(party.tokens[0], "standin", seat=0))
    assert ok(party.command(party.tokens[0], "return"))["timer"] == 35


@pytest.mark.parametrize("command", [{"do": "pause", "paused": True}, {"do": "say", "text": "Hi"}])
def test_time_given_back_after_a_restart_outlasts_the_tables_stay_in_memory(serve, clock, command):
    party = serve().playing(turn_seconds=3600)
    party.server.stop()
    clock.time += 5000
    party = party.at(server := serve())
    server.pass_time(1)
    left = ok(party.post("/commands", command, party.host))["timer"]
    server.inside(lambda: server.app.rooms.release(party.code, errors.unavailable()))
    assert party.frame(0)["timer"] == left > 3600
