"""Question files, packs and their editions, through the routes."""

import json
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from caseboard.quiz import bank, formats
from caseboard.quiz.question import Question
from caseboard.server.clock import DAY
from caseboard.server.limits import Limits
from caseboard.server.stored import pack_snapshots
from caseboard.server.stored.retention import DAYS_BEYOND_TABLES
from caseboard.server.teaching import pack_operations
from caseboard.table.seats import keys
from tests.server.playing import Party, ok, refused
from tests.server.teacher import SUMS, documents, everything_stored, save

SAMPLES = Path(__file__).with_name("samples")
SHEET = b"Question,Answer\nCapital of Peru?,Lima\nCapital of Chad?,\nCapital of Cuba?,Havana\n"


def preview(server, file, token=None, **columns):
    query = {"columns": json.dumps(columns)} if columns else {}
    return server.post("/api/packs/preview", token=token, content=file, params=query)


def edit(server, token, **change):
    return server.post("/api/pack/edits", change, token)


def table_with(server, token):
    party = server.lobby("carmen")
    ok(party.post("/pack", {"token": token}, party.host))
    return party


def asked(party):
    return party.to_a_question()["question"]["text"]


def test_a_preview_names_each_problem_and_stores_nothing(serve):
    server = serve()
    reading = ok(preview(server, SHEET))
    assert [question["answer"] for question in reading["questions"]] == ["Lima", "Havana"]
    [problem] = reading["problems"]
    assert (problem["where"], problem["draft"]["text"]) == ("row 3", "Capital of Chad?")
    swapped = ok(preview(server, SHEET, question=1, answer=0, first_row=2))
    assert swapped["questions"][0]["text"] == "Lima"
    assert everything_stored(server) == []


def test_a_preview_takes_the_alternatives_that_a_request_names(serve):
    server, file = serve(), "Łódź;Poland\nLima;Peru".encode("cp1250")
    offered = ok(preview(server, file))["decisions"]
    assert {"encoding", "sides"} <= {decision["name"] for decision in offered}
    query = {"choose": ["encoding=cp1250", "sides=back", "gone=stale"]}
    reading = ok(server.post("/api/packs/preview", content=file, params=query))
    assert (reading["questions"][0], reading["problems"]) == (
        {"text": "Poland", "answer": "Łódź"},
        [],
    )


@pytest.mark.parametrize("whose", ["nobody's", "question's", "pack's"])
def test_exact_spelling_reaches_the_table(serve, whose):
    server = serve()
    question = {"text": "Which gas?", "answer": "oxygen", "exact": whose == "question's"}
    pack = {"title": "Gases", "questions": [question], "exact": whose == "pack's"}
    party = table_with(server, ok(server.post("/api/packs", pack))["token"])
    party.fill().start()
    frame = party.to_a_question()
    move = {"step": frame["step"], "action": "answer:open", "answer": "oxigen"}
    frame = ok(party.act(frame["seat"], move))
    assert ("appeal:yes" in frame["legal"]) is (whose != "nobody's")


def test_a_packs_exact_spelling_outlasts_edits_and_leaves_each_questions_own(serve):
    server = serve()
    token = save(server)
    ok(edit(server, token, exact=True))
    assert ok(edit(server, token, new={"text": "Needed?", "answer": "yes", "exact": True}))["exact"]
    exported = ok(server.get("/api/pack/export.json", token))["questions"]
    assert all(question["exact"] for question in exported)
    pack = ok(edit(server, token, exact=False))
    assert "exact" not in pack
    assert [each["text"] for each in pack["questions"] if each.get("exact")] == ["Needed?"]


def test_what_is_no_pack_is_refused_and_nothing_is_stored(serve):
    server = serve()
    response = preview(server, b"%PDF-1.7")
    assert refused(response) == (400, "not_a_pack")
    assert "The file is a PDF" in response.json()["message"]
    assert refused(preview(server, SHEET, question="first")) == (400, "bad_request")
    assert refused(preview(server, b"a" * (formats.MAX_BYTES + 1))) == (413, "too_big")
    for body, error in [
        ({"title": "Sums", "questions": [SUMS[0], {"text": "?", "answer": " "}]}, "bad_question"),
        ({"title": "Sums", "questions": []}, "bad_question"),
        ({"title": " ", "questions": SUMS}, "bad_name"),
        ({"title": "Sums", "questions": "many"}, "bad_request"),
    ]:
        assert refused(server.post("/api/packs", body)) == (400, error)
    assert everything_stored(server) == []


def test_a_pack_is_for_the_holder_of_its_token_alone(serve):
    server = serve()
    token = save(server)
    assert ok(server.get("/api/pack", token)) == {"format": 1, "title": "Sums", "questions": SUMS}
    party = table_with(server, token).fill().start()
    for wrong in (None, keys.key_of(token), party.tokens[0], party.host):
        assert refused(server.get("/api/pack", wrong)) == (404, "not_found")
        assert refused(server.get("/api/pack/export.csv", wrong)) == (404, "not_found")
        assert refused(edit(server, wrong, title="Mine")) == (404, "not_found")
        assert refused(server.post("/api/pack/delete", token=wrong)) == (404, "not_found")
    assert token not in f"{everything_stored(server)}{party.frame(0)}"


def test_nobodys_own_picture_is_stored_or_shown(serve):
    server = serve()
    pictured = SUMS[0] | {"picture": "<svg><text>mine</text></svg>"}
    token = save(server, [pictured])
    ok(edit(server, token, new=pictured | {"text": "And again?"}))
    assert "picture" not in table_with(server, token).fill().start().to_a_question()["question"]
    assert "<svg" not in str(everything_stored(server))


def test_two_tabs_clash_only_over_the_same_question(server):
    token, (first, second, *rest) = save(server), SUMS
    ok(edit(server, token, old=first, new=first | {"topic": "Easy"}))
    ok(edit(server, token, old=second))
    assert refused(edit(server, token, old=first, new=first | {"topic": "Hard"})) == (409, "stale")
    pack = ok(edit(server, token, title="More sums"))
    assert (pack["title"], pack["questions"]) == ("More sums", [first | {"topic": "Easy"}, *rest])


def test_a_topic_has_one_spelling_which_an_edit_can_change(server):
    def topics(**change):
        return [question["topic"] for question in ok(edit(server, token, **change))["questions"]]

    first, second, third = SUMS
    token = save(server, [first, second | {"topic": "SUMS"}])
    assert topics(new=third | {"topic": "sums "}) == ["Sums"] * 3
    assert topics(old=second, new=second | {"topic": "SUMS"}) == ["SUMS"] * 3


def test_edits_sent_to_two_servers_at_once_are_all_kept(serve, postgres_url):
    pair = serve(postgres_url), serve(postgres_url)
    token, added = (
        save(pair[0]),
        [{"text": f"{n} squared?", "answer": f"{n * n}"} for n in range(20)],
    )
    with ThreadPoolExecutor(8) as tabs:
        list(tabs.map(lambda n: ok(edit(pair[n % 2], token, new=added[n])), range(20)))
    kept = ok(pair[1].get("/api/pack", token))["questions"]
    assert sorted(map(str, kept)) == sorted(map(str, SUMS + added))


@pytest.mark.parametrize("kind", ["csv", "gift", "json"])
def test_an_export_reads_back_as_the_pack(server, kind):
    file = server.get(f"/api/pack/export.{kind}", save(server)).content
    read_back = [(question.text, question.answer) for question in formats.read(file).questions]
    assert read_back == [(question["text"], question["answer"]) for question in SUMS]


def test_work_on_a_large_pack_is_done_in_another_process(server, monkeypatch):
    assert server.inside(lambda: server.app.packs.file_jobs.do_aside(os.getpid)) != os.getpid()
    # Only this process has these taken away.
    for name in ("read", "check", "complete"):
        monkeypatch.delattr(formats, name)
    file = "".join(f"What is {n} plus one?\t{n + 1}\n" for n in range(2000)).encode()
    token = save(server, ok(preview(server, file))["questions"])
    assert asked(table_with(server, token).fill().start()).endswith("plus one?")


def test_a_snapshot_is_decoded_off_the_event_loop(serve, monkeypatch):
    server, threads, decode = serve(), [], pack_snapshots.questions_in

    def decode_and_note(body):
        threads.append(threading.get_ident())
        return decode(body)

    monkeypatch.setattr(pack_snapshots, "questions_in", decode_and_note)
    assert asked(table_with(server, save(server)).fill().start()).endswith("times 7?")
    [thread] = threads
    assert thread != server.inside(threading.get_ident)


def test_a_game_keeps_the_questions_that_it_took_up(serve):
    server = serve()
    token = save(server)
    party = table_with(server, token)
    ok(edit(server, token, old=SUMS[0]))
    ok(server.post("/api/pack/delete", token=token))
    assert refused(server.get("/api/pack", token)) == (404, "not_found")
    server.stop()
    party, texts = party.at(serve()).fill().start(), set()
    while len(texts) < len(SUMS):
        frame = party.to_a_question()
        texts.add(frame["question"]["text"])
        assert "answer:choices" in frame["legal"]  # They came from the pack's other answers.
        ok(party.act(frame["seat"], {"step": frame["step"], "action": "answer:open"}))
    assert texts == {question["text"] for question in SUMS}


def test_only_a_host_in_the_lobby_of_a_quiz_gives_it_a_pack(serve):
    server = serve()
    choice, party, other = {"token": save(server)}, server.lobby("carmen").fill(), server.lobby()
    assert refused(party.post("/pack", choice, party.tokens[0])) == (403, "forbidden")
    assert refused(party.post("/pack", {"token": "guess"}, party.host)) == (404, "not_found")
    assert refused(party.post("/pack", {"servers": True}, party.host)) == (400, "bad_option")
    assert refused(other.post("/pack", choice, other.host)) == (400, "bad_option")
    assert refused(party.start().post("/pack", choice, party.host)) == (409, "started")
    assert documents(server) == ["pack"]


def test_a_snapshot_is_shared_and_goes_after_its_last_table(serve):
    server = serve(keep_days=10)
    token = save(server)
    _, busy = table_with(server, token), table_with(server, token)
    for _ in range(8):
        server.pass_time(9 * DAY)
        ok(busy.command(busy.host, "say", text="Still here."))
        assert documents(server) == ["edition", "pack"]
    for days in (11, 1, 10 + DAYS_BEYOND_TABLES):
        server.pass_time(days * DAY)
    assert refused(busy.get()) == (404, "no_table")
    assert documents(server) == ["pack"]


def test_a_servers_own_pack_is_the_default_and_a_lobby_can_switch(serve):
    server = serve(
        pack=("Own", pack_operations.snapshot_of("Own", [Question("Two and two?", "Four")]))
    )
    assert ok(server.get("/api/site"))["pack"] == "Own"
    assert asked(server.playing("carmen")) == "Two and two?"
    assert server.lobby("gotham").frame()["table"]["pack"] is None
    party = server.lobby("carmen")
    for choice, title in [({}, None), ({"servers": True}, "Own"), ({}, None)]:
        assert ok(party.post("/pack", choice, party.host))["table"]["pack"] == title
    assert asked(party.fill().start()) in {question.text for question in bank.questions()}


@pytest.mark.parametrize("key", [None, "staff room"])
def test_from_another_device_the_servers_own_pack_takes_the_host_key(serve, key):
    snapshot = pack_operations.snapshot_of("Own", [Question("Two and two?", "Four")])
    server = serve(pack=("Own", snapshot), host_key=key, trusted_proxies=("127.0.0.1",))
    server.http.headers["x-forwarded-for"] = "192.0.2.7"
    title = key and "Own"
    assert ok(server.get("/api/site"))["pack"] == title
    table = ok(server.post("/api/tables", {"game": "carmen", "seats": ["human"] * 2}, key))
    path, host = f"/api/tables/{table['code']}", table["host_token"]
    assert ok(server.get(path))["table"]["pack"] == title
    wanted = {"game": "carmen", "tables": 1}
    lesson = ok(server.post("/api/classes", wanted, key))
    overview = server.get(f"/api/classes/{lesson['code']}/overview", lesson["token"])
    assert ok(overview)["pack"] == title
    asking = [
        server.post(f"{path}/pack", {"servers": True}, host),
        server.post("/api/classes", wanted | {"pack": {"servers": True}}, key),
    ]
    assert [reply.status_code for reply in asking] == [200 if key else 403] * 2
    table = ok(server.post("/api/tables", {"game": "gotham", "seats": ["human"] * 2}, key))
    party = Party(server, table["code"], table["host_token"]).fill().start()
    ok(party.command(party.host, "end"))
    code = ok(party.post("/rematch", {"game": "carmen"}, party.host))["code"]
    assert ok(server.get(f"/api/tables/{code}"))["table"]["pack"] == title


def test_the_host_key_guards_new_packs(serve):
    server, pack = serve(host_key="staff room"), {"title": "Sums", "questions": SUMS}
    assert refused(preview(server, SHEET)) == (401, "bad_host_key")
    assert refused(server.post("/api/packs", pack, "guess")) == (401, "bad_host_key")
    token = ok(server.post("/api/packs", pack, "staff room"))["token"]
    assert ok(edit(server, token, title="Mine"))["title"] == "Mine"


@pytest.mark.parametrize(
    ("limit", "refusal"),
    [
        ({"packs": 1}, (429, "too_many")),
        ({"document_bytes": 1000}, (429, "too_many")),
        ({"pack_bytes": 1000}, (413, "too_big")),
    ],
)
def test_stored_packs_have_limits(serve, limit, refusal):
    server = serve(limits=Limits(share=1, **limit))
    save(server)
    assert refused(server.post("/api/packs", {"title": "Sums", "questions": SUMS * 9})) == refusal
    assert documents(server) == ["pack"]


def test_a_class_copy_of_the_servers_pack_counts_toward_the_limit(serve):
    snapshot = pack_operations.snapshot_of("Own", [Question("Two and two?", "Four")])
    server = serve(pack=("Own", snapshot), limits=Limits(share=1, document_bytes=len(snapshot)))
    wanted = {"game": "carmen", "tables": 1}
    ok(server.post("/api/classes", wanted))
    assert refused(server.post("/api/classes", wanted)) == (429, "too_many")


def test_a_pack_of_format_1_opens_and_a_later_one_is_refused(server):
    body, store = (SAMPLES / "pack-1.json").read_bytes(), server.app.services.store
    for token, stored in [("old", body), ("new", body.replace(b'"format": 1', b'"format": 2'))]:
        server.inside(lambda t=token, b=stored: store.documents.add("pack", keys.key_of(t), b, 2e9))
    assert asked(table_with(server, "old").fill().start()) == "Which river runs through Cairo?"
    assert refused(edit(server, "new", title="Mine")) == (409, "newer_release")
