"""Restarts, failing stores, failing bots and old tables."""

import gc
import pickle
import shutil
import weakref
from pathlib import Path
from random import Random

import psutil
import pytest

from caseboard import CHANCE, load
from caseboard.engine.play import draw
from caseboard.games import REGISTRY
from caseboard.server.limits import Limits
from caseboard.server.maintenance.periodic import DAY, SECONDS_QUIET
from caseboard.table.bot_memory import BotMemory
from caseboard.table.play.timers import SECONDS_TO_RETURN
from tests.server import bad_bots
from tests.server.playing import PATIENCE, Party, first_move, ok, refused
from tests.server.teacher import documents


def restarted(serve, party, after=0):
    party.server.stop()
    party.server.clock.time += after
    return party.at(serve(party.server.db))


def without_presence(frame):
    return frame | {"seats": None, "may_host": None}


def test_after_a_restart_the_same_question_is_up(serve, any_db):
    party = serve(any_db).playing("carmen")
    party.to_a_question()
    before = party.turn()
    party = restarted(serve, party)
    assert without_presence(party.turn()) == without_presence(before)
    ok(party.act(before["seat"], first_move(before)))


def test_a_look_goes_on_after_a_restart_but_a_finished_one_is_not_shown_again(serve):
    party = serve().playing("lineup")
    look = party.to_a_look()
    party = restarted(serve, party, after=1)
    assert party.frame(look["seat"])["countdown"] == look["countdown"] - 1
    party.server.stop()
    party.server.clock.time += look["countdown"] - 1
    frame = party.at(serve()).socket(look["seat"]).first
    assert (frame["step"], frame.get("glimpses")) == (look["step"] + 1, None)


def test_after_a_missed_deadline_the_player_has_time_to_return_and_then_the_clock_runs(serve):
    party = serve().playing(turn_seconds=30)
    step = party.frame()["step"]
    party = restarted(serve, party, after=3600)
    stored = party.server.stored(party.code)
    party.server.pass_time(30 + SECONDS_TO_RETURN - 1)
    assert party.server.stored(party.code) == stored
    party.server.pass_time(1)
    assert len(party.server.stored(party.code)) > len(stored)
    assert party.frame()["step"] > step


def test_bots_resume_after_a_restart_with_nobody_connected(serve, any_db):
    party = serve(any_db).playing(seats=["random", "random"], bot_delay=5)
    before = len(party.server.stored(party.code))
    server = restarted(serve, party, after=60).server
    server.pass_time(5)
    assert len(server.stored(party.code)) == before + 2


def test_an_idle_table_leaves_memory_and_comes_back_for_its_timer(serve):
    server = serve()
    slow, watched = server.playing(turn_seconds=DAY), server.playing()
    watched.socket()
    before = server.stored(slow.code)
    server.pass_time(SECONDS_QUIET)
    server.pass_time(server.config.limits.seconds_idle)
    assert list(server.app.rooms.held) == [watched.code]
    server.pass_time(DAY)
    assert b"timed_out" in server.stored(slow.code)[len(before)]


@pytest.mark.parametrize(("keep_days", "status"), [(2, 404), (4, 200), (0, 200)])
def test_old_tables_expire(serve, keep_days, status):
    server = serve(keep_days=keep_days)
    old = server.playing()
    server.pass_time(1.5 * DAY)
    new = server.lobby()
    server.pass_time(1.5 * DAY)
    assert (old.get().status_code, new.get().status_code) == (status, 200)


def test_a_deleted_table_turns_its_sockets_away(server):
    party = server.playing()
    socket = party.socket(0)
    server.inside(lambda: server.app.rooms.delete(party.code))
    assert socket.last_words() == "no_table"
    assert refused(party.get()) == (404, "no_table")


def test_a_damaged_table_is_refused_and_harms_no_other(serve, caplog):
    server = serve()
    server.inside(
        lambda: server.app.services.store.appender.append("CCCCCC", 0, b"{", server.clock.now())
    )
    bots = server.playing(seats=["random", "random"], bot_delay=5)
    server.pass_time(5)
    assert refused(server.get("/api/tables/CCCCCC")) == (409, "damaged")
    assert (bots.frame()["step"], "CCCCCC cannot be read" in caplog.text) == (2, True)
    server.pass_time((server.config.keep_days + 1) * DAY)
    assert refused(server.get("/api/tables/CCCCCC")) == (404, "no_table")


def test_a_table_in_play_that_meets_an_entry_it_cannot_read_is_damaged_too(serve, any_db, caplog):
    server = serve(any_db)
    party, store = server.playing(), server.app.services.store
    frame, tv = party.turn(), party.socket()
    newer = b'{"at": 0, "facts": [{"is": "from a newer release"}]}'
    number = len(server.stored(party.code))
    server.inside(lambda: store.appender.append(party.code, number, newer, server.clock.now()))
    assert refused(party.act(frame["seat"], first_move(frame))) == (409, "damaged")
    assert tv.until(lambda message: "error" in message)["error"] == "damaged"
    server.pass_time(60)
    assert server.inside(lambda: store.reminders.overdue(server.clock.now())) == []
    assert f"{party.code} cannot be read" in caplog.text


def test_while_the_store_cannot_write_moves_are_refused_and_then_play_resumes(serve, caplog):
    server = serve()
    party = server.playing(turn_seconds=30)
    bots = server.playing(seats=["random", "random"], bot_delay=5)
    frame = party.turn()
    socket = party.socket(frame["seat"])
    with server.unable_to_write():
        assert refused(party.act(frame["seat"], first_move(frame))) == (503, "unavailable")
        socket.send(first_move(frame))
        assert socket.next()["error"] == "unavailable"
        server.pass_time(60)
        assert bots.frame()["step"] == 1
    server.pass_time(1)
    assert bots.frame()["step"] == 2
    assert ok(party.act(frame["seat"], first_move(frame)))["step"] == frame["step"] + 1
    assert "disk is full" in caplog.text


def test_a_move_that_was_stored_without_word_of_it_is_applied_once(serve, any_db, caplog):
    party = serve(any_db).playing()
    frame, tv = party.turn(), party.socket()
    with party.server.unable_to_write(committing=True):
        assert refused(party.act(frame["seat"], first_move(frame))) == (503, "unavailable")
    assert refused(party.act(frame["seat"], first_move(frame))) == (409, "stale")
    assert [told["step"] for told in tv.so_far()] == [frame["step"] + 1]
    assert "database is failing" in caplog.text


def seat_as_random(monkeypatch, bot):
    monkeypatch.setattr("caseboard.engine.bot.RandomBot", bot)


@pytest.mark.parametrize(
    "bot", [bad_bots.Raises, bad_bots.Cheats, bad_bots.Exits, bad_bots.Crashes, bad_bots.Spins]
)
def test_a_bot_that_fails_gets_a_legal_move_and_a_log_line(serve, monkeypatch, caplog, bot):
    seat_as_random(monkeypatch, bot)
    server = serve(limits=Limits(seconds_to_think=0.05 if bot is bad_bots.Spins else 60))
    party = server.playing(seats=["random", "human"], bot_delay=5)
    server.pass_time(5)
    assert party.frame()["step"] == 2
    assert f"The bot in seat 0 of table {party.code} failed" in caplog.text
    assert ("bad_bots.py" in caplog.text) == (bot in (bad_bots.Raises, bad_bots.Exits))


def test_a_bot_that_cannot_be_pickled_still_plays(serve, monkeypatch):
    seat_as_random(monkeypatch, bad_bots.Unpicklable)
    party = serve().playing("lineup", ["random", "human"])
    assert party.play(lambda frame: frame["step"] > 20)["step"] > 20


@pytest.mark.parametrize("game", REGISTRY)
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_plays_the_same_when_it_is_sent_to_and_fro(game, level):
    state, rng = load(game, players=3).new_state(), Random(1)
    kind = state.game.bots()[level]
    kept, sent = (
        [BotMemory(kind, state, seat, Random(seat), 0) for seat in range(3)] for _ in "ab"
    )
    while (seat := state.actor) is not None and len(state.history) < 150:
        if seat == CHANCE:
            action = draw(state, rng)
        else:
            decision = state.view(seat), state.legal()
            action = kept[seat].caught_up().choose(*decision)
            sent[seat] = pickle.loads(pickle.dumps(sent[seat]))
            assert sent[seat].caught_up().choose(*decision) == action
            sent[seat].pack()
        events = state.apply(action)
        for memory in kept + sent:
            memory.hear(events)


def test_bots_that_hang_hold_up_neither_other_tables_nor_their_own_host(serve, monkeypatch):
    seat_as_random(monkeypatch, bad_bots.Spins)
    before = set(psutil.Process().children())
    server = serve(limits=Limits(seconds_to_think=3600))
    hung = [server.playing(seats=["random", "human"]) for _ in range(3)]
    healthy = server.lobby(seats=["easy", "human"]).fill()
    socket = healthy.socket(1)
    healthy.start()
    socket.until(lambda frame: frame["step"] > 1)
    ok(hung[0].command(hung[0].host, "pause", paused=True))
    assert [party.frame()["step"] for party in hung] == [1, 1, 1]
    workers = set(psutil.Process().children()) - before
    server.stop()
    assert (len(workers) > 3, psutil.wait_procs(workers, PATIENCE)[1]) == (True, [])


def test_bots_with_no_delay_starve_nobody(serve):
    server = serve()
    people = server.playing()
    frame = people.turn()
    endless = {"max_rounds": 1000, "knowledge": 0.01}
    bots = server.playing("carmen", ["random"] * 4, options=endless)
    ok(people.act(frame["seat"], first_move(frame)))
    assert bots.frame()["status"] == "playing"


@pytest.mark.parametrize("version", [1, 2])
def test_the_tables_of_a_database_of_each_version_open_and_play_on(serve, tmp_path, version):
    sample = Path(__file__).parents[1] / "store" / f"version_{version}.db"
    shutil.copy(sample, tmp_path / "games.db")
    server = serve(rate_limited=False)
    found = []
    for (code,) in server.app.services.store.database.rows("SELECT code FROM tables"):
        party = Party(server, code, "host")
        party.tokens = {0: "ann"}
        frame = party.frame(0)
        found.append((frame["table"]["game"], frame["status"]))
        if frame["status"] == "lobby":
            party.start()
        assert party.play()["outcome"]
        assert ok(party.get("/record"))["names"][0] == "Ann"
    assert len(found) == 9
    assert {status for game, status in found if game in REGISTRY} == {"lobby", "playing", "over"}


def test_health_fails_while_writes_do_and_recovers_by_itself(serve, any_db, caplog):
    server = serve(any_db)
    party = server.playing()
    frame = party.turn()
    with server.unable_to_write():
        assert refused(server.get("/api/health")) == (503, "unavailable")
    ok(server.get("/api/health"))
    with server.unable_to_write():
        party.act(frame["seat"], first_move(frame))
        assert refused(server.get("/api/health")) == (503, "unavailable")
    ok(server.get("/api/health"))
    assert documents(server) == []
    assert "disk is full" in caplog.text


@pytest.mark.parametrize("game", REGISTRY)
def test_a_room_that_leaves_memory_is_freed_without_the_cycle_collector(serve, game):
    server = serve()
    gc.disable()
    try:
        party = server.playing(game, ["human", "normal"])
        socket = party.socket(0)
        party.play(lambda frame: frame["step"] > 5)
        socket.send({"step": 0, "action": "refused"})
        socket.so_far()
        room = weakref.ref(server.app.rooms.held[party.code])
        state = id(room().table.state), type(room().table.state)
        server.inside(lambda: server.app.rooms.delete(party.code))
        socket.last_words()
        server.settle()
        assert room() is None
        assert state not in [(id(each), type(each)) for each in gc.get_objects()]
    finally:
        gc.enable()
