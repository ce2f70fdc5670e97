import gzip
import json
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from caseboard.casefile import Case
from caseboard.server.limits import Limits, Rate
from tests.casefile.cases import GAMES, case_of, played
from tests.server.playing import NAMES, Party, ok, refused

ROUTES = ("/case", "/debrief", "/replay/0/0", "/replay/spectator/0", "/replay/secrets/0")


def upload(server, data, token=None):
    return server.post("/api/records", token=token, content=data)


def uploaded(server, name="lineup"):
    return Party(server, ok(upload(server, played(name).to_json()))["code"], None)


def replayed(party, viewer):
    file = ok(party.get("/case"))
    reels = range(-(-len(file["stops"]) // file["stops_per_reel"]))
    stills = [s for reel in reels for s in ok(party.get(f"/replay/{viewer}/{reel}"))["stills"]]
    assert [still["frame"]["step"] for still in stills] == file["stops"]
    return [still["frame"] for still in stills]


def sights(frames):
    """What the frames show of the game, without the repeats that talk and questions cause."""
    shown = [(frame["view"], frame["pieces"], frame.get("glimpses")) for frame in frames]
    shown = [sight for sight in shown if sight[0]]
    return [sight for nth, sight in enumerate(shown) if nth == 0 or sight != shown[nth - 1]]


@pytest.mark.parametrize("game", GAMES)
def test_a_record_replays_on_another_server_to_the_views_that_were_served(game, serve, tmp_path):
    party = serve(rate_limited=False).lobby(game, ["human", "normal"], options={"max_rounds": 25})
    party.fill()
    sockets = {"0": party.socket(0, max_queue=None), "spectator": party.socket(max_queue=None)}
    party.start().play(prefer=("move:", "lineup:"))
    elsewhere = serve(db=str(tmp_path / "other.db"))
    copy = Party(elsewhere, ok(upload(elsewhere, party.get("/record").content))["code"], None)
    assert ok(copy.get("/record")) == ok(party.get("/record"))
    for viewer, socket in sockets.items():
        served = socket.so_far()
        assert len(sights(served)) > 20
        for table in (party, copy):
            frames = replayed(table, viewer)
            assert sights(frames) == sights(served)
            assert not any(frame["legal"] or frame.get("countdown") for frame in frames)


def test_a_seat_is_replayed_its_own_log_across_reels(server):
    party = uploaded(server)
    first, second = (ok(party.get(f"/replay/1/{reel}")) for reel in (0, 1))
    told = [line for still in first["stills"] for line in still["frame"]["log"]]
    assert first["past"] == []
    assert second["past"] == told[-150:]
    assert told != [line for frame in replayed(party, "spectator")[:100] for line in frame["log"]]


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_served_before_the_end_and_all_after_an_early_one(game, server):
    party = server.lobby(game).fill()

    def check_all_is_refused():
        for token in (None, party.host, party.tokens[0]):
            replies = [party.get(route, token) for route in ROUTES]
            assert set(map(refused, replies)) == {(403, "not_over")}

    check_all_is_refused()
    party.start()
    check_all_is_refused()
    ok(party.command(party.host, "end"))
    for route in ROUTES:
        ok(party.get(route))
    assert [frame["status"] for frame in replayed(party, 0)] == ["playing", "over"]
    assert all(
        0 < each < 1 for each in ok(party.get("/debrief"))["chances"]["curve"][-1]["chances"]
    )
    ok(upload(party.server, party.get("/record").content))


def test_the_real_questions_are_in_the_debrief_and_the_replay(server):
    party = server.playing("carmen")
    frame = party.to_a_question()
    question, seat = frame["question"]["text"], frame["seat"]
    party.play(lambda later: later["seat"] != seat)
    ok(party.command(party.host, "end"))
    (remark,) = ok(party.get("/debrief"))["chapters"][-1]["exhibits"][seat]["remarks"]
    assert question in remark["text"]
    shown = next(f for f in replayed(party, "spectator") if f["step"] >= remark["step"])
    assert question in shown["log"][0]["text"]
    assert [card["name"] for card in shown["seats"]] == list(NAMES[:2])


@pytest.mark.parametrize("path", ["3/0", "-1/0", "0/99", "0/x", "²/0", f"0/{'9' * 5000}", "all/0"])
def test_there_are_only_so_many_seats_and_reels(path, server):
    assert refused(uploaded(server).get(f"/replay/{path}")) == (404, "not_found")


def test_uploads_are_checked_and_bounded(serve):
    server = serve(host_key="sesame", limits=Limits(record_bytes=20_000, record_steps=1000))
    record = json.loads(played("gotham").to_json())

    def send(token="sesame", **changes):
        return upload(server, json.dumps(record | changes).encode(), token)

    assert refused(send(token=None)) == (401, "bad_host_key")
    assert refused(send(names=["x" * 20_000] * 3)) == (413, "too_big")
    for changes, words in [
        ({"format": 2}, "version 2"),
        ({"actions": ["stay"]}, "Step 1 "),
        ({"actions": ["stay"] * 1001}, "up to 1,000"),
    ]:
        assert refused(reply := send(**changes)) == (400, "bad_record")
        assert words in reply.json()["message"]
    assert server.inside(server.app.services.store.tables.count) == 0

    party = Party(server, ok(send())["code"], None)
    assert refused(party.post("/join", {"name": "Ann"})) == (409, "started")
    assert refused(party.get(token="seat-0")) == (401, "bad_token")


def test_uploads_and_replays_have_rates(serve):
    limits = Limits(records_per_address=Rate(1, 1), replays_per_address=Rate(2, 1))
    party = uploaded(serve(limits=limits))
    assert refused(upload(party.server, played("lineup").to_json())) == (429, "too_fast")
    assert [party.get("/case").status_code for _ in range(3)] == [200, 200, 429]


@pytest.fixture
def made(monkeypatch):
    """The parts of case files that the server has worked out."""
    parts = []

    def noting(make):
        return lambda case, **which: parts.append(make.__name__) or make(case, **which)

    monkeypatch.setattr(Case, "debrief", noting(Case.debrief))
    monkeypatch.setattr(Case, "reel", noting(Case.reel))
    return parts


def test_thirty_readers_share_the_work(server, made):
    party = uploaded(server)
    with ThreadPoolExecutor(30) as readers:
        for route in ("/debrief", "/replay/secrets/0"):
            replies = list(readers.map(party.get, [route] * 30))
            assert {(r.status_code, r.content) for r in replies} == {(200, replies[0].content)}
    plain = server.get(replies[0].url.path, headers={"accept-encoding": "identity"})
    assert (plain.content, plain.headers.get("content-encoding")) == (replies[0].content, None)
    assert made == ["debrief", "reel"]
    assert len(ok(party.get("/debrief"))["chances"]["turning_points"]) == 3
    assert party.get("/replay/spectator/0").content != replies[0].content


def test_the_oldest_replies_make_room(serve, made):
    size = len(gzip.compress(msgspec.json.encode(case_of(played("lineup")).debrief()), 5))
    server = serve(limits=Limits(replay_bytes_kept=2 * size))
    first, second, third = (uploaded(server) for _ in range(3))
    made.clear()
    for party, so_far in ((first, 1), (second, 2), (first, 2), (third, 3), (second, 3), (first, 4)):
        ok(party.get("/debrief"))
        assert len(made) == so_far


def test_nothing_kept_outlives_its_table(server):
    party = uploaded(server)
    for route in ROUTES:
        ok(party.get(route))
    kept = server.app.rooms.held[party.code].replays.bodies
    assert kept
    server.inside(lambda: server.app.rooms.delete(party.code))
    assert not kept
    assert {refused(party.get(route)) for route in ROUTES} == {(404, "no_table")}


def test_a_table_that_stored_its_chances_opens(serve):
    first = serve()
    party, store = uploaded(first), first.app.services.store
    debrief = ok(party.get("/debrief"))
    stored = {"sides": [[0], [1], [2]], "curve": [], "turning_points": [], "playouts": 9}
    entry = {"at": 1.0, "facts": [{"is": "weighed", "format": 1, "chances": stored}]}
    now = first.clock.now()
    assert first.inside(
        lambda: store.appender.append(party.code, 1, json.dumps(entry).encode(), now)
    )
    first.stop()
    assert ok(party.at(serve()).get("/debrief")) == debrief
