"""The short form of `benchmarks.crashes`, and proof that its check can fail."""

import asyncio
from copy import deepcopy

import pytest

pytest.importorskip("fcntl", reason="the servers are forked, which Windows cannot do")

from benchmarks.crashes import Ordeal
from benchmarks.crowd import serve
from benchmarks.witnesses import audit
from caseboard.store.appender import Appender

SHORT = {"tables": 6, "rounds": 4}


def serve_telling_first(arguments):
    """A faulty server: once a game is under way, it commits each step a while after telling it."""
    commit = Appender.append

    def append(appender, code, number, body, at):
        if number < 8:
            return commit(appender, code, number, body, at)
        asyncio.get_running_loop().call_later(60, commit, appender, code, number, body, at)
        return asyncio.ensure_future(asyncio.sleep(0, True))

    Appender.append = append
    serve(arguments)


def survived(ordeal, kills):
    assert asyncio.run(ordeal.run(kills)) == []
    assert ordeal.tally["kills"] == kills
    assert {record["game"] for _, _, record in ordeal.games} == {"carmen", "lineup", "gotham"}
    assert ordeal.tally["frames compared"] > 100
    return ordeal


@pytest.fixture(scope="module")
def on_sqlite(tmp_path_factory):
    return survived(Ordeal(tmp_path_factory.mktemp("crashes") / "games.db", **SHORT), kills=3)


@pytest.fixture
def game(on_sqlite):
    """The testimony, entries and record of the game in which people moved most."""
    return deepcopy(max(on_sqlite.games, key=lambda game: len(game[0].sent)))


def test_a_killed_server_loses_no_step_and_repeats_none(on_sqlite):
    assert all(record["outcome"] for _, _, record in on_sqlite.games)


def test_nor_do_two_servers_when_postgres_crashes_too(cluster, postgres_url):
    ordeal = survived(Ordeal(postgres_url, cluster=cluster, **SHORT), kills=3)
    assert ordeal.tally["database crashes"] == 1


def test_a_server_that_tells_before_it_commits_is_caught(tmp_path):
    ordeal = Ordeal(tmp_path / "games.db", program=serve_telling_first, **SHORT)
    faults = asyncio.run(ordeal.run(kills=2))
    assert any("went back from step" in fault for fault in faults)


def test_a_step_that_nobody_sent_is_caught(game):
    testimony, entries, record = game
    step = min(testimony.sent)
    del testimony.sent[step]
    testimony.confirmed.clear()
    assert list(audit(testimony, entries, record)) == [
        f"step {step} is a move that nobody sent for it"
    ]


def test_a_frame_of_another_history_is_caught(game):
    testimony, entries, record = game
    testimony.told[testimony.step] |= testimony.told[min(testimony.told)]
    faults = list(audit(testimony, entries, record))
    assert faults
    assert all("not the stored one" in fault for fault in faults)


def test_a_lost_last_step_is_caught(game):
    testimony, entries, record = game
    last = testimony.step
    faults = list(audit(testimony, entries[:-1], record))
    assert f"step {last} was told, and the store ends at {last - 1}" in faults
