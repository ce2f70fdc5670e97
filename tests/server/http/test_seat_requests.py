"""Getting a lost seat back, which must not be a way to peek."""

import pytest

from tests.server.playing import ok, refused
from tests.server.teacher import Lesson

LONG_ENOUGH_TO_BE_AWAY = 20


class Asker:
    def __init__(self, server, path, name):
        asked = ok(server.post(f"{path}/seat-requests", {"name": name}))
        self.server, self.token, self.number = server, asked["token"], asked["number"]
        self.path = f"/api/tables/{asked['table']}"

    @property
    def status(self):
        return ok(self.server.get(f"{self.path}/seat-requests", self.token))["status"]

    def frame(self):
        return self.server.get(self.path, self.token)

    def answer(self, token, seat, grant=True):
        command = {"do": "answerrequest", "seat": seat, "number": self.number, "grant": grant}
        return self.server.post(f"{self.path}/commands", command, token)


def ask(party, name):
    return Asker(party.server, f"/api/tables/{party.code}", name)


def table_for(server, *names, bots=0):
    """The first hosts. Nobody is connected."""
    party = server.lobby("lineup", ["human"] * len(names) + ["easy"] * bots, bot_delay=60)
    for number, name in enumerate(names):
        party.join(name, None if number else party.host)
    party.start()
    server.pass_time(LONG_ENOUGH_TO_BE_AWAY)
    return party


def test_the_host_and_one_more_player_grant_it_and_everyone_is_told(server):
    party = table_for(server, "Ann", "Ben", "Cy", "Di")
    tv, asker = party.socket(), ask(party, " cy ")
    [card] = party.frame(1)["seat_requests"]
    assert (card["seat"], card["number"], card["may_answer"]) == (2, asker.number, True)
    assert refused(asker.answer(None, 2)) == (403, "forbidden")
    ok(asker.answer(party.tokens[1], 2))
    ok(asker.answer(party.tokens[3], 2))
    assert (asker.status, refused(asker.frame())) == ("waiting", (401, "bad_token"))
    ok(asker.answer(party.tokens[0], 2))

    assert (asker.status, ok(asker.frame())["seat"]) == ("granted", 2)
    told = "Ben, Di and Ann gave Cy’s seat to another device."
    assert told in [line["text"] for frame in tv.so_far() for line in frame["log"]]
    assert party.get(token=party.tokens[2]).json() == {"error": "bad_token", "message": told}


def test_a_host_with_two_tokens_is_one_person(server):
    party = table_for(server, "Ann", "Ben", "Cy")
    asker = ask(party, "Cy")
    ok(asker.answer(party.host, 2))
    assert refused(asker.answer(party.tokens[0], 2)) == (403, "forbidden")
    assert asker.status == "waiting"


@pytest.mark.parametrize("grant", [False, True])
def test_a_seat_that_is_connected_is_asked_first(server, grant):
    party = table_for(server, "Ann", "Ben")
    old, asker = party.socket(1), ask(party, "Ben")
    assert old.next()["seat_requests"][0]["may_answer"]
    assert refused(asker.answer(party.tokens[0], 1)) == (403, "forbidden")
    ok(asker.answer(party.tokens[1], 1, grant))
    assert asker.status == ("granted" if grant else "refused")
    if grant:
        assert old.until(lambda message: "error" in message)["message"].startswith("Ben gave")


def test_a_seat_left_open_in_another_room_holds_nobody_up_for_ever(server):
    party = table_for(server, "Ann", "Ben")
    host, _, asker = party.socket(0), party.socket(1), ask(party, "Ben")
    server.pass_time(61)
    host.until(lambda frame: any(card["may_answer"] for card in frame.get("seat_requests", ())))
    ok(asker.answer(party.tokens[0], 1))
    assert asker.status == "granted"


def test_the_hosts_own_seat_takes_two_players_and_its_opening_token_goes_too(server):
    party = table_for(server, "Ann", "Ben", "Cy")
    asker = ask(party, "Ann")
    ok(asker.answer(party.tokens[1], 0))
    assert asker.status == "waiting"
    ok(asker.answer(party.tokens[2], 0))
    assert ok(asker.frame())["host"]
    assert refused(party.get(token=party.host)) == (401, "bad_token")


def test_asking_for_every_seat_opens_none(server):
    party = table_for(server, "Ann", "Ben", "Cy")
    askers = [ask(party, name) for name in ("Ann", "Ben", "Cy")]
    assert [asker.status for asker in askers] == ["waiting"] * 3


def test_two_who_have_lost_their_seats_do_not_wait_for_each_other(server):
    party = table_for(server, "Ann", "Ben", "Cy")
    ben = ask(party, "Ben")
    ok(ben.answer(party.tokens[0], 1))
    assert ben.status == "waiting"
    ask(party, "Cy")
    assert ben.status == "granted"


def test_someone_who_plays_alone_needs_nobody_unless_their_seat_is_open(server):
    party = table_for(server, "Ann", bots=1)
    old, asker = party.socket(0), ask(party, "Ann")
    server.pass_time(61)
    assert asker.status == "waiting"
    watching = party.socket()
    old.close()
    watching.until(lambda frame: not frame["seats"][0].get("connected"))
    assert asker.status == "granted"


def test_a_grant_is_for_the_request_that_was_on_screen(server):
    party = table_for(server, "Ann", "Ben")
    first = second = ask(party, "Ben")
    while second.number == first.number:
        second = ask(party, "Ben")
    assert refused(first.answer(party.tokens[0], 1)) == (409, "stale")
    assert (first.status, second.status) == ("refused", "waiting")
    server.pass_time(601)
    assert (second.status, party.frame().get("seat_requests")) == ("refused", None)


def test_a_request_follows_the_table_to_its_rematch(server):
    party = table_for(server, "Ann", "Ben")
    ok(party.command(party.host, "end"))
    code = ok(party.post("/rematch", token=party.host))["code"]
    asker = ask(party, "Ben")
    assert asker.path.endswith(code)
    assert ok(server.get(asker.path))["table"]["earlier"] == [party.code]


def test_there_is_no_seat_to_ask_for_of_a_bot_a_stranger_or_a_record(server):
    party = table_for(server, "Ann", bots=1)
    for name in ("Zed", "", party.frame()["seats"][1]["name"]):
        assert refused(party.post("/seat-requests", {"name": name})) == (404, "no_player")
    ok(party.command(party.host, "end"))
    code = ok(server.post("/api/records", ok(party.get("/record"))))["code"]
    asking = server.post(f"/api/tables/{code}/seat-requests", {"name": "Ann"})
    assert refused(asking) == (403, "forbidden")


def test_in_a_class_the_teacher_alone_grants_it(server):
    lesson = Lesson(server)
    _, party = lesson.seat("Ann", "Ben", "Cy", "Di")
    lesson.order("start")
    server.pass_time(LONG_ENOUGH_TO_BE_AWAY)
    asker = Asker(server, lesson.path, "Di")
    assert [len(table["seat_requests"]) for table in lesson.tables()] == [0, 1]
    assert refused(asker.answer(party.tokens[0], 1)) == (403, "forbidden")
    ok(asker.answer(lesson.token, 1))
    assert ok(asker.frame())["seat"] == 1
    assert party.get(token=party.tokens[1]).json()["message"].startswith("The teacher gave Di’s")
    assert ok(party.get(token=lesson.token))["host"]


def test_a_request_and_what_the_old_link_says_outlive_a_restart(serve):
    party = table_for(server := serve(), "Ann", "Ben")
    asker = ask(party, "Ben")
    server.stop()
    asker.server = server = serve()
    ok(asker.answer(party.tokens[0], 1))
    server.stop()
    assert "Ann gave" in party.at(serve()).get(token=party.tokens[1]).json()["message"]


def test_a_player_who_takes_over_as_host_is_still_one_person(server):
    party = table_for(server, "Ann", "Ben", "Cy", "Di")
    server.pass_time(60)
    asker = ask(party, "Di")
    ok(asker.answer(party.tokens[1], 3))
    ok(party.command(party.tokens[1], "makehost", seat=1))
    assert refused(asker.answer(party.tokens[1], 3)) == (403, "forbidden")
    assert asker.status == "waiting"
    ok(asker.answer(party.tokens[2], 3))
    assert asker.status == "granted"


def test_asking_in_anothers_name_does_not_take_their_say_over_the_hosts_seat(server):
    party = table_for(server, "Ann", "Ben", "Cy")
    ask(party, "Cy")
    asker = ask(party, "Ann")
    ok(asker.answer(party.tokens[1], 0))
    assert asker.status == "waiting"


def test_a_request_that_has_lapsed_takes_nobodys_say(server):
    party = table_for(server, "Ann", "Ben", "Cy")
    ask(party, "Cy")
    server.pass_time(601)
    asker = ask(party, "Ben")
    ok(asker.answer(party.tokens[0], 1))
    assert asker.status == "waiting"


def test_a_pupil_who_was_made_host_is_not_the_teacher(server):
    lesson = Lesson(server, tables=1)
    [party] = lesson.seat("Ann", "Ben")
    lesson.order("start")
    ok(party.command(lesson.token, "makehost", seat=0))
    server.pass_time(LONG_ENOUGH_TO_BE_AWAY)
    asker = Asker(server, lesson.path, "Ben")
    assert refused(asker.answer(party.tokens[0], 1)) == (403, "forbidden")
    ok(asker.answer(lesson.token, 1))
    assert asker.status == "granted"
