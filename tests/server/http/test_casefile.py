import json
import os
import signal

import psutil
import pytest

from caseboard.server import win_chances
from caseboard.server.limits import Limits, Rate
from tests.casefile.cases import GAMES, played
from tests.server.playing import NAMES, Party, ok, refused

QUICK = Limits(seconds_to_weigh=0.01)
ROUTES = ("/case", "/debrief", "/replay/0/0", "/replay/spectator/0", "/replay/secrets/0")


def half_weigh(story, seconds, progress):
    os.truncate(progress, 50)
    signal.pause()


def die(story, seconds, progress):
    os._exit(3)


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
def test_nothing_is_served_before_the_end_and_all_after_an_early_one(game, serve):
    party = serve(limits=QUICK).lobby(game).fill()

    def check_all_is_refused():
        for token in (None, party.host, party.tokens[0]):
            replies = [party.get(route, token) for route in ROUTES]
            replies.append(party.post("/chances", token=token))
            assert set(map(refused, replies)) == {(403, "not_over")}

    check_all_is_refused()
    party.start()
    check_all_is_refused()
    ok(party.command(party.host, "end"))
    for route in ROUTES:
        ok(party.get(route))
    assert [frame["status"] for frame in replayed(party, 0)] == ["playing", "over"]
    ok(party.post("/chances"))
    party.server.settle()
    assert ok(party.post("/chances"))["chances"]["curve"][-1]["playouts"] > 0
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
    assert server.inside(server.app.services.store.count_tables) == 0

    party = Party(server, ok(send())["code"], None)
    assert refused(party.post("/join", {"name": "Ann"})) == (409, "started")
    assert refused(party.get(token="seat-0")) == (401, "bad_token")


def test_uploads_and_replays_have_rates(serve):
    limits = Limits(records_per_address=Rate(1, 1), replays_per_address=Rate(2, 1))
    party = uploaded(serve(limits=limits))
    assert refused(upload(party.server, played("lineup").to_json())) == (429, "too_fast")
    assert [party.get("/case").status_code for _ in range(3)] == [200, 200, 429]


def test_chances_are_worked_out_once_kept_and_gone_with_their_table(serve):
    first = serve(limits=QUICK)
    party = uploaded(first)
    assert ok(party.post("/chances")) == {}
    first.settle()
    done = ok(party.post("/chances"))
    assert len(done["chances"]["turning_points"]) == 3
    first.stop()

    party = party.at(server := serve())
    assert ok(party.post("/chances")) == done
    server.pass_time(60)
    server.pass_time(91 * 24 * 3600)
    replies = [party.post("/chances"), *map(party.get, ROUTES)]
    assert set(map(refused, replies)) == {(404, "no_table")}
    rows = server.app.services.store.database.rows
    assert rows("SELECT body FROM entries UNION SELECT body FROM documents") == []


def test_one_game_is_weighed_at_a_time_and_the_queue_is_bounded(serve, monkeypatch):
    monkeypatch.setattr(win_chances, "_chances", half_weigh)
    before = set(psutil.Process().children())
    server = serve(limits=Limits(games_to_weigh=2), rate_limited=False)
    first, second, third = (uploaded(server) for _ in range(3))
    assert any(ok(first.post("/chances")) == {"progress": 0.5} for _ in range(20_000))
    assert ok(second.post("/chances")) == {"ahead": 1}
    assert refused(third.post("/chances")) == (429, "too_many")
    [worker] = set(psutil.Process().children()) - before
    server.stop()
    assert not worker.is_running()


def test_a_worker_that_fails_is_reported_and_may_be_tried_again(serve, monkeypatch, caplog):
    party = uploaded(serve(limits=QUICK))
    with monkeypatch.context() as patch:
        patch.setattr(win_chances, "_chances", die)
        ok(party.post("/chances"))
        party.server.settle()
    assert refused(party.post("/chances")) == (500, "fault")
    assert "could not be worked out" in caplog.text
    ok(party.post("/chances"))
    party.server.settle()
    assert "chances" in ok(party.post("/chances"))
