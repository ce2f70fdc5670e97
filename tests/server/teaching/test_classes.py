"""A class, from its one code to its report and its deletion."""

import csv
import io
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from caseboard.games import REGISTRY, game_type
from caseboard.server.clock import DAY
from caseboard.server.limits import Limits, Rate
from caseboard.server.live.presence import SECONDS_PER_REQUEST
from caseboard.server.stored.retention import DAYS_BEYOND_TABLES
from tests.server.playing import ok, refused
from tests.server.teacher import SUMS, Lesson, answer, documents, everything_stored, save

SAMPLE = Path(__file__).with_name("samples") / "class-1.json"


def names_at(table):
    return [card["name"] for card in table["seats"] if card["name"] and "bot" not in card]


@pytest.mark.parametrize("servers", [1, 2])
def test_35_pupils_join_at_once_from_one_address_and_are_spread_evenly(serve, request, servers):
    db = [request.getfixturevalue("postgres_url")] if servers > 1 else []
    hosts = [serve(*db) for _ in range(servers)]
    lesson = Lesson(hosts[0], tables=9)

    def join(n):
        return ok(hosts[n % servers].post(f"{lesson.path}/join", {"name": f"Pupil {n}"}))

    with ThreadPoolExecutor(35) as pupils:
        list(pupils.map(join, range(35)))
    tables = lesson.order("start")
    assert sorted(len(table["seats"]) for table in tables) == [3] + [4] * 8
    assert len({name for table in tables for name in names_at(table)}) == 35
    assert {table["status"] for table in tables} == {"playing"}


@pytest.mark.parametrize("game", REGISTRY)
def test_starting_drops_empty_seats_and_gives_a_lone_pupil_a_bot(server, game):
    lesson = Lesson(server, game)
    party, _ = lesson.seat("Ann", "Ben", "Cy")
    full, lone = lesson.order("start")
    assert [card.get("bot") for card in full["seats"]] == [None, None]
    assert [card.get("bot") for card in lone["seats"]] == [None, "easy"]
    assert len(lone["standings"]) == 2
    assert refused(party.command(party.tokens[0], "say", text="Psst")) == (403, "forbidden")


def test_more_pupils_than_seats_get_another_table_up_to_a_limit(serve):
    most = game_type("lineup").player_counts[-1]
    lesson = Lesson(serve(limits=Limits(tables_per_class=2)), "lineup", tables=1)
    lesson.seat(*(f"Pupil {n}" for n in range(2 * most)))
    assert [len(names_at(table)) for table in lesson.tables()] == [most, most]
    assert refused(lesson.server.post(f"{lesson.path}/join", {"name": "Zed"})) == (409, "full")


def test_latecomers_sit_together_until_the_teacher_starts_them(server):
    lesson = Lesson(server)
    lesson.seat("Ann", "Ben")
    lesson.order("start")
    (party, late), (same, _) = lesson.join("Cy"), lesson.join("Di")
    assert late
    assert party is same
    assert [table["status"] for table in lesson.tables()] == ["playing", "playing", "lobby"]
    assert [table["status"] for table in lesson.order("start")] == ["playing"] * 3


def test_a_name_is_taken_across_the_class(server):
    lesson = Lesson(server)
    lesson.join("Ann")
    assert refused(server.post(f"{lesson.path}/join", {"name": "ann"})) == (409, "name_taken")


def test_the_teacher_pauses_resumes_and_ends_every_table(server):
    lesson = Lesson(server)
    lesson.seat("Ann", "Ben", "Cy", "Di")
    lesson.order("start")
    for order, paused in [("pause", True), ("pause", True), ("resume", False)]:
        assert [table["paused"] for table in lesson.order(order)] == [paused] * 2
    assert [table["status"] for table in lesson.order("end")] == ["over"] * 2
    assert refused(server.post(f"{lesson.path}/join", {"name": "Eve"})) == (400, "over")


def test_the_teacher_sees_who_is_away_and_removes_a_pupil(serve):
    lesson = Lesson(server := serve(), tables=1)
    [party] = lesson.seat("Ann", "Rude")
    server.pass_time(2 * SECONDS_PER_REQUEST)
    party.socket(0)
    assert [card.get("connected") for card in lesson.tables()[0]["seats"][:2]] == [True, None]
    ok(party.command(lesson.token, "remove", seat=1))
    assert names_at(lesson.tables()[0]) == ["Ann"]


def test_the_report_counts_each_kind_of_answer_during_play(server):
    lesson = Lesson(server, tables=1, pack={"token": save(server, [SUMS[0] | {"wrong": ["9"]}])})
    [party] = lesson.seat("=Ann", "Ben")
    lesson.order("start")
    given = [(answer(party, "14"), "14", "right")]
    given.append((answer(party, "answer:choices", ["14"]), "14", "right_with_choices"))
    given.append((answer(party, "=1+1", "appeal:no"), "=1+1", "wrong"))
    given.append((answer(party, "a fortnight", "appeal:yes"), "a fortnight", "right"))
    [table] = lesson.tables()
    assert table["appeal"]["typed"] == "a fortnight"
    ok(party.post("/actions", {"step": table["step"], "action": "appeal:grant"}, lesson.token))

    report, marks = ok(lesson.get("report")), {"right": 2, "right_with_choices": 1, "wrong": 1}
    marks |= {"not_answered": 0, "not_ruled": 0}
    [question] = report["questions"]
    assert report["marks"] == question["marks"] == marks
    assert report["topics"] == [{"topic": "Sums", "marks": marks}]
    assert [(a["pupil"], a["typed"], a["result"]) for a in question["attempts"]] == given
    assert [pupil["name"] for pupil in report["pupils"]] == ["=Ann", "Ben"]
    for pupil in report["pupils"]:
        results = [result for name, _, result in given if name == pupil["name"]]
        assert pupil["marks"] == {result: results.count(result) for result in marks}

    def sheet(name):
        return list(csv.reader(io.StringIO(lesson.get(f"report/{name}.csv").text)))[1:]

    assert sheet("answers")[2][2:8] == ["Sums", SUMS[0]["text"], "14", "'=1+1", "wrong", ""]
    assert sheet("pupils")[0][:2] == ["'=Ann", "1"]
    assert sheet("topics") == [["Sums", "2", "1", "1", "0", "0"]]
    assert sheet("questions")[0][:8] == [SUMS[0]["text"], "14", "Sums", "2", "1", "1", "0", "0"]


def test_the_reports_sheets_keep_a_negative_number_a_number(server):
    pack = save(server, [{"text": "What is 2 minus 7?", "answer": "-5"}])
    lesson = Lesson(server, tables=1, pack={"token": pack})
    [party] = lesson.seat("Ann", "Ben")
    lesson.order("start")
    answer(party, "-5")
    assert '"-5","-5","right"' in lesson.get("report/answers.csv").text
    assert '"-5"' in lesson.get("report/questions.csv").text


def test_the_least_known_question_comes_first_and_a_rematch_adds_to_the_report(server):
    lesson = Lesson(server, tables=1, pack={"token": save(server)})
    [party] = lesson.seat("Ann", "Ben")
    lesson.order("start")
    answer(party, "?", "appeal:yes")
    ok(
        party.post(
            "/actions", {"step": party.frame()["step"], "action": "appeal:grant"}, party.host
        )
    )
    missed = party.to_a_question()["question"]["text"]
    answer(party, "answer:open")
    assert ok(lesson.get("report"))["questions"][0]["text"] == missed
    ok(party.command(lesson.token, "end"))
    party.code = ok(party.post("/rematch", token=party.tokens[0]))["code"]
    assert [(t["number"], t["code"]) for t in lesson.order("start")] == [(1, party.code)]
    answer(party, "answer:open")
    report = ok(lesson.get("report"))
    assert (report["marks"]["wrong"], len(report["pupils"])) == (2, 2)


def test_only_the_teacher_sees_or_runs_the_class(server):
    lesson, other = Lesson(server, title="Year 5"), Lesson(server)
    [party] = lesson.seat("Ann")
    public = {"code": lesson.code, "title": "Year 5", "game": "carmen", "over": False}
    assert ok(server.get(f"/api/classes/{lesson.code.lower()}")) == public
    for token in (None, party.tokens[0], other.token):
        for route in ("overview", "report", "report/answers.csv"):
            assert refused(server.get(f"{lesson.path}/{route}", token)) == (401, "bad_token")
        for route in ("orders", "delete"):
            response = server.post(f"{lesson.path}/{route}", {"do": "start"}, token)
            assert refused(response) == (401, "bad_token")
    assert refused(party.post("/pack", {}, lesson.token)) == (403, "forbidden")


@pytest.mark.parametrize("shared", [False, True])
def test_a_deleted_class_leaves_nothing_in_the_store(serve, request, shared):
    server = serve(*[request.getfixturevalue("postgres_url")] if shared else [])
    pack = {"token": save(server)}
    Lesson(server, tables=1, pack=pack)
    server.pass_time(5)
    before = everything_stored(server)
    lesson = Lesson(server, pack=pack)
    party, _ = lesson.seat("Ann", "Ben", "Cy", "Di")
    lesson.order("start")
    answer(party, "answer:open")
    lesson.join("Late")
    ok(party.command(lesson.token, "end"))
    party.code = ok(party.post("/rematch", token=party.tokens[0]))["code"]
    socket = party.socket(0)
    lesson.delete()
    assert sorted(map(str, everything_stored(server))) == sorted(map(str, before))
    assert socket.until(lambda message: "error" in message)["error"] == "no_table"
    assert refused(server.get(lesson.path)) == (404, "no_table")


def test_a_class_that_is_refused_leaves_nothing(serve):
    server = serve(limits=Limits(share=1, tables=3))
    usual = {"game": "carmen", "tables": 2, "pack": {"token": save(server)}}
    before = everything_stored(server)
    for change, error in [
        ({"game": "chess"}, "no_game"),
        ({"game": "gotham"}, "bad_option"),
        ({"options": {"dice": 9}}, "bad_option"),
        ({"curriculum": {"topics": ["cheese"]}}, "bad_option"),
        ({"pack": {"token": "guess"}}, "not_found"),
        ({"title": ""}, "bad_name"),
        ({"tables": 0}, "bad_request"),
        ({"tables": 51}, "bad_option"),
        ({"tables": 4}, "too_many"),
    ]:
        assert refused(server.post("/api/classes", usual | change))[1] == error
        assert everything_stored(server) == before
    Lesson(server, tables=3)  # The tables that were taken back no longer count toward the limit.


def test_an_unused_class_expires_later_than_a_table_would(serve):
    server = serve(keep_days=10)
    Lesson(server, pack={"token": save(server)})
    for days in (1, 11, 1):
        server.pass_time(days * DAY)
    assert documents(server) == ["class", "edition", "pack"]
    server.pass_time((10 + DAYS_BEYOND_TABLES) * DAY)
    assert documents(server) == ["pack"]


def test_the_report_lasts_as_long_as_the_class_and_then_nothing_is_left(serve):
    lesson = Lesson(server := serve(keep_days=10), tables=1)
    [party] = lesson.seat("Ann", "Ben")
    lesson.order("start")
    answer(party, "answer:open")
    lesson.order("end")
    report, other = ok(lesson.get("report")), server.lobby()
    for days in (1, 11, 1):
        server.pass_time(days * DAY)
    assert refused(other.get()) == (404, "no_table")
    assert (ok(lesson.get("report")), report["marks"]["wrong"]) == (report, 1)
    for days in (1, 11 + DAYS_BEYOND_TABLES):
        server.pass_time(days * DAY)
    assert everything_stored(server) == []


def test_a_damaged_table_holds_up_neither_its_class_nor_the_deletion(serve, caplog):
    lesson = Lesson(server := serve())
    damaged, sound = lesson.seat("Ann", "Ben")
    database = server.app.services.store.database
    database.run("UPDATE entries SET body = ? WHERE code = ?", (b"{", damaged.code))
    server.stop()
    lesson.server = server = serve()
    lesson.parties = {}
    assert lesson.join("Cy")[0].code == sound.code
    [table] = lesson.order("start")
    assert (table["number"], table["status"]) == (2, "playing")
    assert [pupil["name"] for pupil in ok(lesson.get("report"))["pupils"]] == ["Ben", "Cy"]
    lesson.delete()
    assert everything_stored(server) == []
    assert caplog.text.count(f"Table {damaged.code} cannot be read") == 1


def test_a_damaged_class_is_refused_and_does_not_stop_expiry(serve):
    server = serve(keep_days=1)
    store, old = server.app.services.store, server.lobby()
    server.inside(lambda: store.documents.add("class", "CCCCCCC", b"{", server.clock.now()))
    assert refused(server.get("/api/classes/CCCCCCC")) == (409, "damaged")
    for _ in range(2):
        server.pass_time(DAY)
    assert refused(old.get()) == (404, "no_table")


def test_the_host_key_guards_classes(serve):
    server, wanted = serve(host_key="staff room"), {"game": "lineup", "tables": 1}
    assert refused(server.post("/api/classes", wanted)) == (401, "bad_host_key")
    code = ok(server.post("/api/classes", wanted, "staff room"))["code"]
    ok(server.post(f"/api/classes/{code}/join", {"name": "Ann"}))


def test_a_pupil_who_mistypes_the_code_does_not_shut_out_the_class(serve):
    lesson = Lesson(server := serve(limits=Limits(guesses_per_address=Rate(2, 0.01))))
    assert [server.get("/api/classes/CCCCCCC").status_code for _ in range(3)] == [404, 404, 429]
    lesson.join("Ann")


def test_a_class_of_format_1_opens(serve):
    server, code = serve(), json.loads(SAMPLE.read_text())["code"]
    store = server.app.services.store
    server.inside(
        lambda: store.documents.add("class", code, SAMPLE.read_bytes(), server.clock.now())
    )
    ok(server.post(f"/api/classes/{code}/join", {"name": "Ann"}))
    overview = ok(server.get(f"/api/classes/{code}/overview", "teacher"))
    assert (overview["info"]["title"], names_at(overview["tables"][0])) == ("Year 5", ["Ann"])
