"""The system's clock is set back or ahead, or the machine sleeps."""

import pytest

from caseboard.server.limits import Limits, Rate
from caseboard.server.maintenance.periodic import DAY, SECONDS_QUIET
from tests.server.hosting import Hosted, ManualClock
from tests.server.playing import first_move, ok
from tests.server.teacher import Lesson, save

HOUR = 3600
either_way = pytest.mark.parametrize("ahead", [-HOUR, HOUR])


def restarted(serve, party, ahead):
    party.server.stop()
    party.server.clock.error += ahead
    return party.at(serve(party.server.db))


def wait(server, seconds):
    for _ in range(seconds // 600):
        server.pass_time(600)


def test_a_clock_that_is_set_back_uses_up_no_rate(serve):
    party = serve(limits=Limits(requests_per_token=Rate(5, 1))).playing()
    party.frame(0)
    party.server.set_clock(-HOUR)
    assert party.frame(0)["seat"] == 0


@either_way
def test_bots_looks_and_timers_keep_their_pace(serve, ahead):
    server = serve()
    bots = server.playing(seats=["random", "random"], bot_delay=3)
    timed, lineup = server.playing(turn_seconds=30), server.playing("lineup")
    look = lineup.to_a_look()
    server.set_clock(ahead)
    assert lineup.frame()["countdown"] == look["countdown"] - 1
    assert (timed.frame()["timer"], bots.frame()["step"]) == (29, 1)
    server.pass_time(look["countdown"])
    assert (lineup.frame()["step"], bots.frame()["step"]) == (look["step"] + 1, 2)


def test_a_look_is_no_longer_after_a_restart_with_the_clock_set_back(serve):
    party = serve().playing("lineup")
    look = party.to_a_look()
    party.server.set_clock(-HOUR)
    ok(party.command(party.host, "say", text="Stored as if before the look"))
    party = restarted(serve, party, -HOUR)
    assert party.frame()["countdown"] <= look["countdown"]


def test_bots_resume_unwatched_after_a_restart_with_the_clock_set_back(serve, any_db):
    party = serve(any_db).playing(seats=["random", "random"], bot_delay=1)
    before = len(party.server.stored(party.code))
    server = restarted(serve, party, -HOUR).server
    for seconds in (SECONDS_QUIET * 2, 1):
        server.pass_time(seconds)
    assert len(server.stored(party.code)) > before


def test_nobody_is_timed_out_while_the_machine_sleeps(serve):
    server = serve()
    party = server.playing(turn_seconds=HOUR)
    for seconds in (SECONDS_QUIET, server.config.limits.seconds_idle):
        server.pass_time(seconds)
    assert not server.app.rooms.held
    server.set_clock(DAY)
    assert party.frame()["step"] == 1
    assert party.frame()["timer"] >= HOUR


@either_way
def test_servers_whose_clocks_differ_agree_on_time_left_and_on_who_is_here(
    serve, postgres_url, ahead
):
    party = serve(postgres_url).playing(turn_seconds=30)
    other = Hosted(postgres_url, ManualClock())
    try:
        tv = party.at(other).socket()
        other.set_clock(ahead)
        frame = party.turn()
        ok(party.act(frame["seat"], first_move(frame)))
        told = tv.until(lambda told: told["step"] > frame["step"])
        assert (told["timer"], told["seats"][frame["seat"]].get("connected")) == (30, True)
    finally:
        other.stop()


def test_a_table_never_expires_while_someone_is_connected(serve, any_db):
    server = serve(any_db)
    party = server.playing()
    socket = party.socket(0)
    server.set_clock(100 * DAY)
    wait(server, 2 * HOUR)
    server.pass_time(100 * DAY)
    assert all("error" not in message for message in socket.so_far())
    assert restarted(serve, party, 0).frame()["status"] == "playing"


@pytest.mark.parametrize("while_off", [False, True])
def test_after_a_jump_ahead_deletion_waits_but_not_for_ever(serve, while_off):
    server = serve()
    party, lesson, pack = server.playing(), Lesson(server), save(server)
    server.pass_time(SECONDS_QUIET)
    if while_off:
        server = restarted(serve, party, 500 * DAY).server
    else:
        server.set_clock(500 * DAY)
    rows = server.app.services.store.database.rows
    everything = "SELECT code FROM tables UNION ALL SELECT id FROM documents"
    wait(server, HOUR // 2)
    assert len(rows(everything)) == 5
    for _ in range(2):
        server.set_clock(DAY)  # A laptop that keeps going to sleep puts it off no further.
        wait(server, HOUR // 2)
    assert rows(everything) == []
    assert server.get(lesson.path).status_code == server.get("/api/pack", pack).status_code == 404
