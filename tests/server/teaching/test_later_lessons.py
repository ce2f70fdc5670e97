"""A class over many lessons, with its homework, and the report across them."""

import csv
import json
from pathlib import Path

import pytest

from caseboard.quiz import bank
from caseboard.server.clock import DAY
from caseboard.server.limits import Limits
from caseboard.server.teaching import reports
from tests.server.playing import Party, ok, refused
from tests.server.teacher import (
    SUMS,
    Lesson,
    answer,
    documents,
    everything_stored,
    save,
    store_sample,
)

SAMPLES = Path(__file__).with_name("samples")
ONCE = {"idempotency-key": "k" * 22}
IN_TURN = {"answer_ahead": False, "bot_delay": 0}


def two_lessons(server):
    """Ann misses the one question in the first, and has it right in the second. Ben only sits."""
    plan = {"pack": {"token": save(server, SUMS[:1])}, "settings": IN_TURN}
    lesson = Lesson(server, tables=1, names="Ann, Ben", **plan)
    party, _ = lesson.join("Ann")
    lesson.order("start")
    answer(party, "Fifteen", "appeal:no")
    lesson.add(**plan)
    party = lesson.rejoin("Ann")
    lesson.order("start")
    answer(party, "14")
    lesson.join("Ben")
    server.settle()
    return lesson


def homework_for(server, **more):
    lesson, plan = Lesson(server, tables=1), more or {"pack": {"token": save(server, SUMS[:1])}}
    link = lesson.set_homework(**plan)
    return lesson, link, lesson.join("Ann", homework=link)[0]


def test_the_next_lesson_ends_the_last_and_counts_once(serve):
    lesson = Lesson(server := serve(limits=Limits(lessons_per_class=2)))
    first, _ = lesson.join("Ann")
    lesson.order("start")
    wanted = {"game": "lineup", "minutes": 30}
    card = ok(lesson.post("lessons", wanted, headers=ONCE))
    assert ok(lesson.post("lessons", wanted, headers=ONCE)) == card
    assert (card["number"], card["minutes"], first.frame()["status"]) == (2, 30, "over")
    assert refused(first.post("/rematch", token=first.tokens[0])) == (400, "over")
    assert lesson.rejoin("Ann").frame()["table"]["game"] == "lineup"
    assert [each["over"] for each in ok(lesson.get("lessons"))["lessons"]] == [True, False]
    assert refused(lesson.post("lessons", wanted)) == (429, "too_many")
    assert ok(server.get(lesson.path))["game"] == "lineup"


def test_a_lesson_that_is_refused_changes_nothing(serve):
    lesson, usual = Lesson(server := serve()), {"game": "carmen", "pack": {"token": save(server)}}
    before, now = everything_stored(server), server.clock.now()
    for change in [
        {"due": now},
        {"due": now + 101 * DAY},
        {"curriculum": {"topics": ["cheese"]}},
        {"options": {"dice": 9}},
        {"tables": 51},
    ]:
        assert refused(lesson.post("lessons", usual | change)) == (400, "bad_option")
    assert everything_stored(server) == before


def test_the_report_tells_first_tries_in_one_lesson_or_across_all(server):
    lesson = two_lessons(server)
    whole, second = ok(lesson.get("report")), ok(lesson.get("report?lesson=2"))
    [question], (ann, ben) = whole["questions"], whole["pupils"]
    assert (whole["first_tries"]["wrong"], whole["first_tries"]["right"]) == (1, 0)
    assert (second["first_tries"]["wrong"], second["first_tries"]["right"]) == (0, 1)
    assert (question["learnt"], question["still_missed"]) == (1, 0)
    assert [(each["lesson"], each["marks"]["right"]) for each in ann["lessons"]] == [(1, 0), (2, 1)]
    assert [each["lesson"] for each in ben["lessons"]] == [2]
    sheet = csv.DictReader(lesson.get("report/answers.csv").text.splitlines())
    assert [(row["Lesson"], row["Try"], row["Practice"]) for row in sheet] == [
        ("1", "1", "no"),
        ("2", "2", "no"),
    ]
    assert '"Ann","2","1","0","0"' in lesson.get("report/lessons.csv").text
    assert refused(lesson.get("report?lesson=3")) == (404, "not_found")


def test_practice_counts_in_the_report(server):
    lesson = Lesson(server, tables=1, pack={"token": save(server)})
    [party] = lesson.seat("Ann", "Ben")
    lesson.order("start")
    seat = 1 - party.to_a_question()["seat"]
    for _ in range(2):
        ok(party.act(seat, {"step": party.frame(seat)["step"], "action": "answer:open"}))
    report = ok(lesson.get("report"))
    assert (report["marks"]["wrong"], report["practice"]) == (2, 1)


def test_a_past_lesson_is_reported_and_ruled_on_without_its_tables(serve, monkeypatch):
    lesson = two_lessons(server := serve())
    report = ok(lesson.get("report"))
    server.stop()
    lesson.server = server = serve()
    with monkeypatch.context() as patch:
        patch.setattr(reports, "BYTES_FOR_A_THREAD", 0)
        assert ok(lesson.get("report")) == report
    ruling = {"question": report["review"][0]["question"], "typed": "Fifteen", "mark": "right"}
    assert ok(lesson.post("rulings?lesson=1", ruling))["first_tries"]["right"] == 1
    assert next(iter(lesson.parties)) not in server.app.rooms.held


def test_what_was_missed_becomes_one_pack_that_asks_as_before(serve):
    flag = next(question for question in bank.questions() if question.picture)
    lesson = two_lessons(server := serve())
    assert refused(lesson.post("missed?lesson=2")) == (400, "no_change")
    own = {"text": flag.text, "answer": flag.answer, "wrong": flag.wrong}
    lesson.add(pack={"token": save(server, [own])}, settings=IN_TURN)
    party = lesson.rejoin("Ann")
    lesson.order("start")
    assert party.to_a_question()["question"]["picture"]
    lesson.add(settings=IN_TURN)
    party = lesson.rejoin("Ann")
    lesson.order("start")
    built_in = party.to_a_question()["question"]["text"]
    [question] = [each for each in bank.questions() if each.text == built_in]
    answer(party, [question.wrong[0]] if question.choices_only else "answer:open")

    saved = ok(lesson.post("missed", headers=ONCE))
    assert ok(lesson.post("missed", headers=ONCE)) == saved
    pack = ok(server.get("/api/pack", saved["token"]))
    assert pack["title"] == "Missed: Class"
    assert [each["text"] for each in pack["questions"]] == [built_in, SUMS[0]["text"]]
    assert pack["questions"][0]["wrong"] == list(question.wrong)


def test_homework_starts_at_once_waits_for_its_pupil_and_can_be_played_again(serve):
    lesson, link, party = homework_for(server := serve(limits=Limits(games_of_homework=3)))
    assert [card.get("bot") for card in party.frame()["seats"]] == [None, "easy", "easy"]
    answer(party, "answer:open")
    step = party.to_a_question()["step"]
    server.pass_time(DAY)
    assert (lesson.rejoin("Ann", homework=link), party.frame(0)["step"]) == (party, step)
    ok(party.command(party.tokens[0], "resign"))
    again = lesson.rejoin("Ann", homework=link)
    answer(again, "14")
    ok(again.command(again.tokens[0], "resign"))
    third = ok(again.post("/rematch", token=again.tokens[0]))["code"]
    assert ok(server.get(f"/api/tables/{third}"))["status"] == "playing"
    assert lesson.rejoin("Ann", homework=link).code == third
    ok(lesson.parties[third].command(party.tokens[0], "resign"))
    assert refused(lesson.post_join({"homework": link}, party.tokens[0])) == (429, "too_many")
    [ann] = ok(lesson.get("report"))["pupils"]
    assert (ann["marks"]["right"], ann["marks"]["wrong"], ann["lessons"][0]["finished"]) == (
        1,
        1,
        0,
    )
    assert [table["number"] for table in lesson.tables()] == [1]


@pytest.mark.parametrize("ahead", [False, True])
def test_an_appeal_does_not_hold_up_homework(server, ahead):
    lesson, plan = (
        Lesson(server),
        {"pack": {"token": save(server)}, "due": server.clock.now() + DAY},
    )
    link = lesson.add(settings={"bot_delay": 0, "answer_ahead": ahead}, **plan)["link"]
    party, _ = lesson.join("Ann", homework=link)
    answer(party, "A fortnight", "appeal:yes")
    assert [row["kind"] for row in ok(lesson.get("report"))["review"]] == ["not_ruled"]
    assert party.to_a_question()["question"]["stage"] == "open"


def test_the_teacher_sees_who_has_played_homework_to_its_end(serve):
    lesson, link, party = homework_for(serve(), options={"max_rounds": 1})
    idle, _ = lesson.join("Ben", homework=link)
    ok(idle.command(idle.tokens[0], "standin", seat=0))
    party.play()
    assert idle.frame()["status"] == "over"
    pupils = ok(lesson.get("report?lesson=2"))["pupils"]
    assert [(p["name"], p["lessons"][0]["finished"]) for p in pupils] == [("Ann", 1), ("Ben", 0)]


@pytest.mark.parametrize("how", ["while connected", "while away", "by the teacher"])
def test_homework_closes_and_says_so(serve, how):
    lesson, link, party = homework_for(server := serve())
    socket = party.socket(0) if how == "while connected" else None
    if how == "by the teacher":
        ok(lesson.post("lessons/2/close"))
    else:
        for days in (1, 6):
            server.pass_time(days * DAY)
    frame = socket.until(lambda frame: frame["outcome"]) if socket else party.frame(0)
    assert frame["outcome"]["reason"] == "The homework has closed."
    for body, token in [({}, party.tokens[0]), ({"name": "Ben"}, None)]:
        assert "has closed" in lesson.post_join(body | {"homework": link}, token).json()["message"]
    assert refused(party.post("/rematch", token=party.tokens[0])) == (400, "over")
    assert ok(server.get(f"{lesson.path}/entrance?homework={link}"))["homework"][0]["over"]


def test_homework_is_as_private_as_a_lesson(server):
    lesson, link, party = homework_for(server)
    lesson.join("Ben", homework=link)
    answer(party, "Fifteen")
    assert refused(party.post("/seat-requests", {"name": "Ann"})) == (403, "forbidden")
    assert not any(secret in json.dumps(party.frame()["question"]) for secret in ("Fifteen", "14"))
    ok(party.command(party.tokens[0], "resign"))
    assert refused(party.get("/debrief")) == (403, "forbidden")
    assert refused(party.get("/debrief", lesson.devices["Ben"])) == (401, "bad_token")


def test_a_class_lasts_a_year_of_weeks_and_holidays_and_then_goes_whole(serve):
    lesson = two_lessons(server := serve(keep_days=10))
    lesson.order("end")
    report, kinds = ok(lesson.get("report?lesson=1")), documents(server)
    for _ in range(5):
        for days in (1, 98, 1):
            server.pass_time(days * DAY)
        lesson.tables()
    assert ok(lesson.get("report?lesson=1")) == report
    assert documents(server) == [kind for kind in kinds if kind != "pack"]
    for days in (1, 121, 1):
        server.pass_time(days * DAY)
    assert everything_stored(server) == []


def test_a_class_of_format_2_opens(serve):
    server, body = serve(), (SAMPLES / "class-2.json").read_bytes()
    store, now, path = server.app.services.store, server.clock.now(), "/api/classes/CDFHJKM"
    server.inside(lambda: store.documents.add("class", "CDFHJKM", body, now))
    sheets = (SAMPLES / "answers-1.zlib").read_bytes()
    server.inside(lambda: store.documents.add("answers", "CDFHJKM-1", sheets, now))
    rulings = (SAMPLES / "rulings-1.json").read_bytes()
    server.inside(lambda: store.documents.add("rulings", "CDFHJKM", rulings, now))
    [attempt] = ok(server.get(f"{path}/report", "teacher"))["questions"][0]["attempts"]
    assert (attempt["pupil"], attempt["result"], attempt["changed_from"]) == (
        "Ann",
        "right",
        "wrong",
    )
    ok(server.post(f"{path}/join", {"homework": "WXY3479CDFHJ"}, "ann"))


def test_a_class_of_the_first_release_keeps_its_report_and_its_pupils_go_on(serve):
    sample, server = json.loads((SAMPLES / "class-1-played.json").read_text()), serve()
    path, teacher = store_sample(server, sample), sample["teacher"]

    def columns(sheet):
        rows = csv.reader(server.get(f"{path}/report/{sheet}.csv", teacher).text.splitlines())
        return sorted(row[: len(sample[sheet][0])] for row in list(rows)[1:])

    assert [columns("answers"), columns("pupils")] == [sample["answers"], sample["pupils"]]
    ok(server.post(f"{path}/lessons", {"game": "carmen"}, teacher))
    server.settle()
    assert [columns("answers"), columns("pupils")] == [sample["answers"], sample["pupils"]]
    table = ok(server.post(f"{path}/join", {}, sample["ann"]))["table"]
    assert Party(server, table, teacher).frame()["seats"][0]["name"] == "Ann"
