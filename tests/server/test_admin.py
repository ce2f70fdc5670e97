"""`caseboard admin`, beside a running server."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from caseboard.cli import admin as commands
from caseboard.cli import app
from caseboard.store import open_database
from tests.cli.test_serve import mistake
from tests.quiz.formats.pictures.made import BLUE, RED
from tests.server.maintenance.test_database_files import a_class_of_two, on_disk
from tests.server.playing import ok, refused
from tests.server.teacher import Lesson, answer, documents, everything_stored, save
from tests.server.teaching.test_pictures import TWO, fetched, questions


def run(db, *arguments):
    result = CliRunner().invoke(app, ["admin", *arguments, "--db", str(db)])
    assert result.exit_code == 0, result.exception
    return result


def admin(server, *arguments):
    """What it prints. The server's clock runs meanwhile."""
    with ThreadPoolExecutor() as thread:
        running = thread.submit(run, server.db, *arguments)
        while wait([running], 0.05).not_done:
            server.pass_time(1)
    assert not running.result().stderr
    return running.result().stdout


def listed(server):
    return json.loads(admin(server, "list", "--json"))


def new_token(server, id, page):
    link, _, token = admin(server, "link", id).strip().partition("#token=")
    assert link == f"http://127.0.0.1:8000/{page}"
    return token


@pytest.fixture
def server(serve, any_db):
    return serve(any_db)


@pytest.fixture
def on_sqlite(serve):
    return serve()


def test_the_list_has_titles_sizes_and_last_use_and_no_secret(server):
    token = save(server, TWO)
    lesson = Lesson(server, title="Year Nine", pack={"token": token})
    lesson.seat("Zebedee")
    [pack], [group] = listed(server).values()
    assert (pack["title"], group["title"], group["id"]) == ("Sums", "Year Nine", lesson.code)
    assert pack["last_used"] == group["last_used"] == "2027-01-15T08:00:00Z"
    assert pack["share"] == group["share"] is not None
    pictures = [
        server.get(f"/api/pictures/{q['image']['source']}") for q in questions(server, token)
    ]
    files = [server.get("/api/pack", token), *pictures]
    assert pack["size"] == sum(len(file.content) for file in files)
    tables = sum(len(entry) for table in lesson.tables() for entry in server.stored(table["code"]))
    assert group["size"] > pack["size"] + tables
    shown = admin(server, "list")
    assert all(word in shown for word in (pack["id"], "Sums", lesson.code, "Year Nine", "2027"))
    for secret in (token, lesson.token, "Zebedee", "Paint"):
        assert secret not in shown + admin(server, "list", "--json")


def test_a_packs_new_link_opens_it_whole_and_the_old_one_is_refused(server):
    old = save(server, TWO)
    [before] = listed(server)["packs"]
    for _ in range(2):
        new = new_token(server, before["id"], "pack")
        assert refused(server.get("/api/pack", old)) == (404, "not_found")
        assert refused(server.get("/api/pack", new[-len(old) + 1 :])) == (404, "not_found")
        old = new
    server.inside(server.app.services.store.documents.sweep_attachments)
    assert [fetched(server, each) for each in questions(server, new)] == [RED, BLUE]
    assert listed(server)["packs"] == [before]
    admin(server, "delete", before["id"])
    assert everything_stored(server) == []


def test_a_classs_old_link_is_refused_at_every_table_and_its_pupils_play_on(server):
    lesson = Lesson(server, tables=1)
    [party] = lesson.seat("Ann", "Ben")
    for _ in range(2):
        old, pupil = lesson.token, party.socket(0)
        watching = server.socket(party.code, old)
        watching.next()
        lesson.token = new_token(server, lesson.code.lower(), f"c/{lesson.code}/teacher")
        assert watching.last_words() == "bad_token"
        assert refused(server.get(f"{lesson.path}/overview", old)) == (401, "bad_token")
        assert refused(party.get(token=old)) == (401, "bad_token")
        assert ok(party.get(token=lesson.token))["host"]
        assert server.socket(party.code, lesson.token).next()["host"]
        lesson.order("start")
        assert pupil.until(lambda frame: frame["status"] == "playing")
        lesson.add(tables=1)
        party = lesson.rejoin("Ann")
        lesson.rejoin("Ben")


def test_a_deleted_table_or_class_stops_and_no_other_does(server):
    party, other, lesson = server.playing(), server.playing(), Lesson(server, tables=1)
    [pupils] = lesson.seat("Ann")
    phones = [party.socket(0), pupils.socket(0)]
    assert admin(server, "delete", party.code, lesson.code) == (
        f"Deleted the table {party.code}.\nDeleted the class {lesson.code}.\n"
    )
    for reply in (party.get(), pupils.get(), server.get(lesson.path)):
        assert refused(reply) == (404, "no_table")
    for phone in phones:
        assert phone.until(lambda message: "error" in message)["error"] == "no_table"
    assert other.play(lambda frame: frame["step"] > 3)["status"] == "playing"


@pytest.mark.parametrize("running", [True, False])
def test_what_is_deleted_is_gone_from_the_files(on_sqlite, running):
    server = on_sqlite
    lesson, party = a_class_of_two(server), server.lobby()
    party.join("Xanthippe")
    save(server)
    ids = lesson.code, party.code, listed(server)["packs"][0]["id"]
    if running:
        admin(server, "delete", *ids)
        left = on_disk(server)
    else:
        server.stop()
        run(server.db, "delete", *ids)
        left = Path(server.db).read_bytes()
    assert [trace for trace in (b"Zebedee", b"Xanthippe", b"times 7") if trace in left] == []


def test_a_table_of_a_past_lesson_takes_its_answers_out_of_the_report(on_sqlite):
    lesson = Lesson(on_sqlite, tables=1)
    party, _ = lesson.join("Ann", homework=lesson.set_homework(pack={"token": save(on_sqlite)}))
    answer(party, "Umpteen", "appeal:no")
    ok(lesson.post("lessons/2/close"))
    assert "Umpteen" in lesson.get("report/answers.csv").text
    assert "answers" in documents(on_sqlite)
    admin(on_sqlite, "delete", party.code)
    assert "Umpteen" not in lesson.get("report/answers.csv").text


def test_a_server_that_does_not_answer_is_named_and_follows_later(on_sqlite, monkeypatch):
    monkeypatch.setattr(commands, "SECONDS_FOR_THE_SERVER", 0)
    party = on_sqlite.playing()
    assert "has not answered" in run(on_sqlite.db, "delete", party.code).stderr
    on_sqlite.pass_time(1)
    assert refused(party.get()) == (404, "no_table")
    assert everything_stored(on_sqlite) == []


def test_a_mistake_is_one_message_and_changes_nothing(on_sqlite, tmp_path):
    db, code = on_sqlite.db, on_sqlite.lobby().code
    on_sqlite.stop()
    for id in ("CCCCCCC", "0" * 16, "", "%", "\udcff", "美咲"):
        assert "Nothing has the id" in mistake("admin", "delete", code, id, "--db", db)
    assert "That is a table" in mistake("admin", "link", code, "--db", db)
    assert "whole address" in mistake("admin", "link", code, "--db", db, "--public-url", "a.org")
    assert "no database at" in mistake("admin", "list", "--db", tmp_path / "typo.db")
    assert not (tmp_path / "typo.db").exists()


def test_a_database_of_version_1_and_what_cannot_be_read_are_listed(tmp_path):
    tests, db = Path(__file__).parents[1], tmp_path / "old.db"
    shutil.copy(tests / "store" / "version_1.db", db)
    assert json.loads(run(db, "list", "--json").stdout) == {"packs": [], "classes": []}
    sample = (tests / "server" / "teaching" / "samples" / "class-1.json").read_bytes()
    code = json.loads(sample)["code"]
    with closing(open_database(str(db))) as database:
        for row in [(code, 2, sample), ("XXXXXXX", 1, b"{")]:
            database.run("INSERT INTO documents VALUES ('class', ?, ?, ?)", row)
    assert "(cannot be read)" in run(db, "list").stdout
    link = run(db, "link", code, "--public-url", "https://example.org/games/").stdout
    assert link.startswith(f"https://example.org/games/c/{code}/teacher#token=")
    run(db, "delete", "XXXXXXX")
    assert [each["id"] for each in json.loads(run(db, "list", "--json").stdout)["classes"]] == [
        code
    ]
