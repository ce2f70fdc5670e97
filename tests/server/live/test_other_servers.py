"""Two servers on one PostgreSQL, with no sticky routing."""

from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pytest

from caseboard.server.live.other_servers import SECONDS_UNTIL_LOST
from caseboard.server.live.presence import SECONDS_PER_REQUEST
from caseboard.server.live.scheduler import SECONDS_SECOND_IN_LINE
from caseboard.server.maintenance.periodic import SECONDS_QUIET
from tests.server.playing import Client, first_move, ok, refused


@pytest.fixture
def pair(serve, postgres_url):
    return serve(postgres_url), serve(postgres_url)


def test_a_game_is_played_with_each_request_at_the_other_server(pair):
    class Balancer(Client):
        servers = cycle(pair)

        def __init__(self):
            pass

        @property
        def http(self):
            return next(self.servers).http

    party = Balancer().playing(options={"max_rounds": 2})
    assert party.play()["outcome"]
    assert party.get("/record").content == party.get("/record").content


def test_sockets_on_different_servers_play_each_other(pair):
    party = pair[0].playing()
    sockets = [party.at(server).socket(seat) for seat, server in enumerate(pair)]
    frames = [socket.first for socket in sockets]
    for step in range(2, 12):
        seat = frames[0]["waiting_for"]
        sockets[seat].send(first_move(frames[seat]))
        frames = [s.until(lambda frame, step=step: frame["step"] == step) for s in sockets]
    assert frames[0]["pieces"] == frames[1]["pieces"]


def test_a_move_sent_to_both_servers_at_once_counts_once(pair):
    party = pair[0].playing()
    with ThreadPoolExecutor(2) as fingers:
        for step in range(1, 9):
            frame = party.turn()
            assert frame["step"] == step
            taps = [fingers.submit(party.at(s).act, frame["seat"], first_move(frame)) for s in pair]
            assert sorted(tap.result().status_code for tap in taps) == [200, 409]


@pytest.mark.parametrize("watched", [True, False])
def test_when_a_server_goes_the_other_takes_over_its_bots(pair, watched):
    party = pair[0].playing(seats=["random", "random"], bot_delay=1)
    if watched:
        party.at(pair[1]).socket()
    before = len(pair[1].stored(party.code))
    pair[0].stop()
    pair[1].pass_time(SECONDS_QUIET + SECONDS_SECOND_IN_LINE)
    assert len(pair[1].stored(party.code)) == before + 1
    pair[1].pass_time(1)
    assert len(pair[1].stored(party.code)) == before + 2


def test_only_the_server_that_wrote_last_moves_the_bots(pair):
    party = pair[0].lobby(seats=["random", "random"], bot_delay=1)
    tv = party.at(pair[1]).socket()
    party.start()
    assert tv.next()["step"] == 1
    pair[1].pass_time(1)
    assert party.frame()["step"] == 1
    pair[0].pass_time(0)
    assert tv.next()["step"] == 2


def test_a_player_counts_as_connected_everywhere_until_their_server_falls_silent(pair):
    party = pair[0].playing()
    pair[0].pass_time(SECONDS_PER_REQUEST)
    party.socket(0)
    tv = party.at(pair[1]).socket()
    if not tv.first["seats"][0].get("connected"):
        assert tv.next()["seats"][0]["connected"]
    assert refused(party.at(pair[1]).command(party.tokens[1], "standin", seat=0))[1] == "forbidden"
    pair[0].settle()
    for _ in range(2):
        pair[1].pass_time(SECONDS_UNTIL_LOST + 1)
    tv.until(lambda frame: not frame["seats"][0].get("connected"))
    pair[0].pass_time(0)
    tv.until(lambda frame: frame["seats"][0].get("connected"))


def test_removing_a_player_or_deleting_a_table_reaches_every_server(pair):
    party = pair[0].playing()
    socket = party.at(pair[1]).socket(1)
    ok(party.command(party.host, "remove", seat=1))
    assert socket.until(lambda told: "error" in told)["error"] == "bad_token"
    socket = party.at(pair[1]).socket(0)
    pair[0].inside(lambda: pair[0].app.rooms.delete(party.code))
    assert socket.until(lambda told: "error" in told)["error"] == "no_table"


def test_while_the_database_is_away_moves_are_refused_and_then_play_resumes(pair, cluster, caplog):
    party = pair[0].playing()
    frame, tv = party.turn(), party.at(pair[1]).socket()
    cluster.stop()
    try:
        assert refused(party.act(frame["seat"], first_move(frame))) == (503, "unavailable")
        assert refused(pair[1].get("/api/health")) == (503, "unavailable")
    finally:
        cluster.start()
    ok(party.act(frame["seat"], first_move(frame)))
    tv.until(lambda told: told["step"] == frame["step"] + 1)
    ok(pair[1].get("/api/health"))
    assert "database is failing" in caplog.text
