"""Exporting and erasing one pupil."""

import json
import zlib
from pathlib import Path
from unittest.mock import patch

import pytest

from caseboard.store import Unavailable
from caseboard.table.seats.keys import key_of
from tests.server.playing import ok, refused
from tests.server.teacher import (
    SUMS,
    Lesson,
    answer,
    everything_stored,
    on_disk,
    save,
    store_sample,
)

SAMPLES = Path(__file__).with_name("samples")
TRACES = (b"Zebedee", b"Zebby", b"Umpteen", b"oodles.", b"Heaps", b"Psst")
ZEBEDEE = 1


def plan(server, *, ahead=False):
    settings = {"answer_ahead": ahead, "bot_delay": 0, "chat": True, "hold_seconds": None}
    return {"pack": {"token": save(server, SUMS[:1])}, "settings": settings}


def rule(lesson, typed):
    [row] = [r for r in ok(lesson.get("report"))["review"] if r["typed"] == typed]
    ok(lesson.post("rulings", {"question": row["question"], "typed": typed, "mark": "right"}))


def a_term(server):
    """Zebedee, once Zebby, has a past lesson, homework, and a game under way with Ben and Cy."""
    lesson = Lesson(server, tables=1, title="Year Nine", **plan(server))
    [party] = lesson.seat("Zebby", "Ben")
    ok(party.command(lesson.devices["Zebby"], "say", text="Psst"))
    lesson.order("start")
    assert answer(party, "oodles.", "appeal:no") == "Zebby"
    assert answer(party, "oodles", "appeal:no") == "Ben"
    assert answer(party, "Umpteen", "appeal:yes") == "Zebby"
    lesson.add(**plan(server, ahead=True))
    for typed in ("oodles.", "Umpteen"):
        rule(lesson, typed)
    ok(lesson.post(f"pupils/{ZEBEDEE}", {"name": "Zebedee", "support": {"easy": True}}))
    link = lesson.set_homework(pack=plan(server)["pack"])
    answer(lesson.rejoin("Zebby", homework=link), "Heaps", "appeal:no")
    playing = lesson.rejoin("Zebby")
    lesson.rejoin("Ben")
    lesson.join("Cy")
    lesson.order("start")
    answer(playing, "14")
    ok(playing.command(lesson.devices["Ben"], "say", text="Well done"))
    server.settle()
    return lesson, party, playing


def stored_text(server):
    bodies = (row[-1] for row in everything_stored(server) if isinstance(row[-1], bytes))
    return b"".join(body if body[:1] == b"{" else zlib.decompress(body) for body in bodies)


def traces_in(text, *more):
    return [trace for trace in (*TRACES, *more) if trace in text]


def attempts_of(report, name):
    return [a for q in report["questions"] for a in q["attempts"] if a["pupil"] == name]


def test_an_export_holds_all_of_one_pupil_and_nothing_of_another(server):
    lesson, past, _ = a_term(server)
    reply = lesson.get(f"pupils/{ZEBEDEE}/export.json")
    file = ok(reply)
    assert "attachment" in reply.headers["content-disposition"]
    assert (file["name"], file["class_title"]) == ("Zebedee", "Year Nine")
    assert (file["support"], file["has_device"]) == ({"easy": True}, True)
    assert [each["kind"] for each in file["lessons"]] == ["lesson", "lesson", "homework"]
    first, under_way, homework = (game for each in file["lessons"] for game in each["games"])
    assert (first["table"], first["names"]) == (past.code, ["Zebby"])
    assert [(a["typed"], a["result"], a["changed_from"]) for a in first["answers"]] == [
        ("oodles.", "right", "wrong"),
        ("Umpteen", "right", "not_ruled"),
    ]
    assert [message["text"] for message in first["chat"]] == ["Psst"]
    assert [event["what"] for event in first["events"]] == ["joined", "appealed"]
    assert first["moves"]
    assert (under_way["moves"], under_way["answers"][0]["typed"]) == ([], "14")
    assert homework["answers"][0]["typed"] == "Heaps"
    assert [word for word in ("Ben", "Cy", "Well done") if word in reply.text] == []


def test_titles_files_and_refusals_are_in_the_teachers_language(server):
    with patch.dict(server.http.headers, {"accept-language": "fr"}):
        lesson = Lesson(server, tables=1, settings={"answer_ahead": False, "bot_delay": 0})
        party, _ = lesson.join("Zebedee")
        lesson.order("start")
        asked = party.to_a_question()["question"]
        answer(party, "choice:0" if "choices" in asked else "answer:open")
        file = ok(lesson.get(f"pupils/{ZEBEDEE}/export.json"))
        twice = lesson.post("pupils", {"names": "Al\nBo\nal\nbo"}).json()["message"]
    assert file["class_title"] == "Classe"
    assert file["lessons"][0]["games"][0]["answers"][0]["question"] == asked["text"]
    assert twice.startswith("La liste contient plusieurs fois Al et Bo.")
    assert ok(lesson.get("report"))["questions"][0]["text"] != asked["text"]


def test_an_erased_pupil_is_gone_from_the_files_and_the_others_lose_nothing(serve):
    lesson, past, playing = a_term(server := serve())
    before, record = ok(lesson.get("report")), ok(past.get("/record", lesson.token))
    token, shown = lesson.devices["Zebby"], playing.frame(2)
    key = key_of(token).encode()
    assert len(traces_in(stored_text(server), key)) == len(TRACES) + 1

    listed = ok(lesson.post(f"pupils/{ZEBEDEE}/erase"))
    assert ([pupil["name"] for pupil in listed["pupils"]], listed["removed"]) == (["Ben", "Cy"], [])
    assert traces_in(stored_text(server) + on_disk(server), key) == []
    after = ok(lesson.get("report"))
    assert after["pupils"] == [pupil for pupil in before["pupils"] if pupil["id"] != ZEBEDEE]
    assert attempts_of(after, "Ben") == attempts_of(before, "Ben")
    assert (after["marks"]["right"], after["marks"]["wrong"]) == (1, 0)
    assert ok(past.get("/record", lesson.token)) == record | {"names": ["Former pupil", "Ben"]}
    for route in ("/case", "/debrief", "/replay/1/0"):
        assert traces_in(json.dumps(ok(past.get(route, lesson.token))).encode()) == []
    for reply in (past.get(token=token), playing.get(token=token), lesson.post_join({}, token)):
        assert refused(reply) == (401, "bad_token")

    # The question that Cy had before is still good, and the game goes on with a bot.
    assert "Well done" in [line["text"] for line in playing.frame(2)["log"]]
    ok(playing.act(2, {"step": shown["step"], "action": "answer:open", "answer": "14"}))
    del playing.tokens[0]
    playing.play(lambda frame: frame["view"]["round"] > 2)
    ok(lesson.post(f"pupils/{ZEBEDEE}/erase"))
    assert refused(lesson.get(f"pupils/{ZEBEDEE}/export.json")) == (404, "no_player")
    assert traces_in(stored_text(server)) == []


def test_the_steps_of_a_game_with_public_questions_keep_their_numbers(server):
    lesson = Lesson(server, tables=1, **plan(server))
    [party] = lesson.seat("Zebedee", "Ben")
    lesson.order("start")
    answer(party, "Umpteen", "appeal:no")
    before = party.to_a_question()
    ok(lesson.post(f"pupils/{ZEBEDEE}/erase"))
    after = party.frame(1)
    assert (after["step"], after["question"]) == (before["step"], before["question"])
    assert "Umpteen" not in json.dumps(after)


def test_the_next_case_the_projector_and_a_namesake(serve):
    lesson = Lesson(server := serve(), minutes=10, **plan(server))
    party, _ = lesson.join("Zebedee")
    lesson.seat("Zebedee B", "Cy", "Di")
    lesson.order("start")
    answer(party, "14")
    ok(party.command(lesson.token, "end"))
    party.socket(1)
    server.pass_time(15)
    assert ok(lesson.get("projector"))["right"] == 1
    ok(lesson.post(f"pupils/{ZEBEDEE}/erase"))
    shown = ok(lesson.get("projector"))
    assert (shown["right"], shown["races"][0]["case"]) == (0, 2)
    assert shown["races"][0]["pupils"] == ["Cy", "Di", "Zebedee B"]
    assert b"Zebedee" not in stored_text(server).replace(b"Zebedee B", b"")
    assert "Zebedee B joins." in [line["text"] for line in party.frame(1)["log"]]
    server.pass_time(600)
    assert ok(lesson.get("projector"))["status"] == "over"


def test_a_pupil_who_was_removed_can_still_be_exported_and_erased(serve, monkeypatch, caplog):
    lesson, _, _ = a_term(server := serve())
    [card] = ok(lesson.post(f"pupils/{ZEBEDEE}/delete"))["removed"]
    assert (card["id"], card["name"]) == (ZEBEDEE, "Zebedee")
    assert ok(lesson.get(f"pupils/{ZEBEDEE}/export.json"))["removed"]

    async def fail(*_):
        raise Unavailable("database or disk is full")

    with monkeypatch.context() as patched:
        patched.setattr(server.app.services.stored_rulings, "keep_those_of", fail)
        assert refused(lesson.post(f"pupils/{ZEBEDEE}/erase")) == (503, "unavailable")
    assert "disk is full" in caplog.text
    assert ok(lesson.get("pupils"))["removed"] == [card]
    assert ok(lesson.post(f"pupils/{ZEBEDEE}/erase"))["removed"] == []
    assert traces_in(stored_text(server) + on_disk(server)) == []


def test_a_removed_pupil_who_is_listed_again_has_their_marks_and_an_erased_one_has_none(server):
    lesson = Lesson(server, tables=1, **plan(server))
    [party] = lesson.seat("Zebedee", "Ben")
    lesson.order("start")
    answer(party, "14")
    for route, id, right in (("delete", ZEBEDEE, [1]), ("erase", 3, [0])):
        ok(lesson.post(f"pupils/{ZEBEDEE}/{route}"))
        listed = ok(lesson.post("pupils", {"names": "Zebedee"}))
        assert (listed["pupils"][1]["id"], listed["removed"]) == (id, [])
        lesson.join("Zebedee")
        pupils = ok(lesson.get("report"))["pupils"]
        assert [each["marks"]["right"] for each in pupils if each["name"] == "Zebedee"] == right


def test_a_table_that_cannot_be_read_is_owned_up_to(serve, caplog):
    lesson, past, _ = a_term(server := serve())
    spoil = "UPDATE entries SET body = ? WHERE code = ? AND number = 3"
    server.app.services.store.database.run(spoil, (b"{", past.code))
    assert ok(lesson.get(f"pupils/{ZEBEDEE}/export.json"))["unreadable_tables"] == [past.code]
    assert refused(lesson.post(f"pupils/{ZEBEDEE}/erase")) == (409, "damaged")
    assert b"Zebedee" not in stored_text(server)
    assert f"{past.code} cannot be read" in caplog.text


def test_a_pupil_of_the_first_release_is_erased(serve):
    sample, server = json.loads((SAMPLES / "class-1-played.json").read_text()), serve()
    path, teacher = store_sample(server, sample), sample["teacher"]
    ann = ok(server.get(f"{path}/pupils", teacher))["pupils"][0]["id"]
    [lesson] = ok(server.get(f"{path}/pupils/{ann}/export.json", teacher))["lessons"]
    assert [a["typed"] for game in lesson["games"] for a in game["answers"]] == ["15", "21"]
    ok(server.post(f"{path}/pupils/{ann}/erase", token=teacher))
    assert b"Ann" not in on_disk(server)
    report = ok(server.get(f"{path}/report", teacher))
    assert [(p["name"], p["marks"]["right"]) for p in report["pupils"]] == [
        ("Ben", 1),
        ("Cy", 1),
        ("Di", 0),
    ]


def test_table_mates_are_told_why_their_sockets_close_and_can_come_straight_back(server):
    lesson = Lesson(server, tables=1, **plan(server))
    [party] = lesson.seat("Zebedee", "Ben")
    lesson.order("start")
    socket = party.socket(1)
    ok(lesson.post(f"pupils/{ZEBEDEE}/erase"))
    refusal = socket.until(lambda message: "error" in message)
    assert (refusal["error"], "Your teacher" in refusal["message"]) == ("unavailable", True)
    assert party.frame(1)["status"] == "playing"


def test_another_server_does_not_write_the_name_back(serve, postgres_url):
    one, other = serve(postgres_url), serve(postgres_url)
    lesson = Lesson(one, tables=1, **plan(one))
    [party] = lesson.seat("Zebedee", "Ben", "Cy")
    lesson.order("start")
    there = party.at(other)
    socket = there.socket(1)
    ok(lesson.post(f"pupils/{ZEBEDEE}/erase"))
    refusal = socket.until(lambda message: "error" in message)
    assert (refusal["error"], "Your teacher" in refusal["message"]) == ("unavailable", True)
    ok(there.command(lesson.token, "remove", seat=2))
    assert "Zebedee" not in json.dumps(there.frame(1))
    assert b"Zebedee" not in stored_text(one)


@pytest.mark.parametrize(("method", "route"), [("get", "export.json"), ("post", "erase")])
def test_both_take_the_teachers_token_and_a_pupil_of_the_class(server, method, route):
    lesson, send = Lesson(server, tables=1), getattr(server, method)
    party, _ = lesson.join("Zebedee")
    for token in (None, lesson.devices["Zebedee"], Lesson(server).token):
        reply = send(f"{lesson.path}/pupils/{ZEBEDEE}/{route}", token=token)
        assert refused(reply) == (401, "bad_token")
    assert refused(send(f"{lesson.path}/pupils/2/{route}", token=lesson.token))[1] == "no_player"
    assert party.frame()["seats"][0]["name"] == "Zebedee"
