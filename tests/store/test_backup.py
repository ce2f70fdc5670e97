import asyncio
import sys
from contextlib import closing
from unittest.mock import Mock

import pytest

from caseboard.store import BadDatabase, Reminder, backup, open_database
from caseboard.store.backup import back_up
from caseboard.store.charges import Charge
from tests.systems.posix import posix_only

pytestmark = pytest.mark.anyio


def contents(database):
    tables = ("tables", "entries", "documents", "charges", "salt")
    return [sorted(database.rows(f"SELECT * FROM {table}")) for table in tables]


@pytest.fixture
async def filled(store):
    await asyncio.gather(
        *(store.appender.append(code, n, b"x", n) for code in "AB" for n in range(200))
    )
    await store.reminders.set([Reminder("A", 200, None)])
    for name in "ab":
        await store.documents.add(
            "pack", name, b"\x00", 5, charge=Charge("payer", lambda *usage: None)
        )
    return store


async def test_a_backup_is_of_one_moment_though_play_goes_on(filled, any_db, tmp_path, monkeypatch):
    before, insert, numbers = contents(filled.database), backup._insert, iter(range(200, 300))

    def insert_during_play(*page):
        row = "INSERT INTO entries VALUES ('B', ?, 1, 1, ?)"
        assert filled.database.run(row, [next(numbers), b"new"]) == 1
        insert(*page)

    monkeypatch.setattr(backup, "_insert", insert_during_play)
    assert back_up(any_db, str(tmp_path / "copy.db")) == 2
    assert [file.name for file in tmp_path.glob("copy*")] == ["copy.db"]
    with closing(open_database(str(tmp_path / "copy.db"))) as copy:
        assert contents(copy) == before != contents(filled.database)


async def test_a_backup_goes_into_an_empty_postgres_and_no_other(filled, any_db, cluster):
    target = cluster.new_database()
    back_up(any_db, target)
    with pytest.raises(BadDatabase, match="not empty"):
        back_up(any_db, target)
    with closing(open_database(target)) as copy:
        assert contents(copy) == contents(filled.database)


def test_a_backup_overwrites_nothing_and_invents_nothing(tmp_path):
    source, taken = tmp_path / "games.db", tmp_path / "taken"
    with pytest.raises(BadDatabase, match="no database at"):
        back_up(str(source), str(taken))
    assert list(tmp_path.iterdir()) == []
    open_database(str(source)).close()
    taken.write_text("mine")
    with pytest.raises(BadDatabase, match="already exists"):
        back_up(str(source), str(taken))
    assert taken.read_text() == "mine"


@pytest.mark.parametrize(
    "place",
    ["games.db/copy.db", "x" * 300, pytest.param("~no-such-user/copy.db", marks=posix_only)],
    ids=["in a file", "too long", "no home"],
)
def test_a_path_that_cannot_be_used_is_explained(tmp_path, monkeypatch, place):
    monkeypatch.chdir(tmp_path)
    source = "games.db"
    open_database(source).close()
    with pytest.raises(BadDatabase, match="cannot be used"):
        back_up(source, place)
    with pytest.raises(BadDatabase):
        back_up(place, "copy.db")


def test_an_interrupted_backup_leaves_nothing_that_could_pass_for_one(tmp_path, monkeypatch):
    source = str(tmp_path / "games.db")
    open_database(source).close()
    monkeypatch.setattr(backup, "_pages", Mock(side_effect=KeyboardInterrupt))
    with pytest.raises(KeyboardInterrupt):
        back_up(source, str(tmp_path / "copy.db"))
    assert list(tmp_path.glob("copy*")) == []


@pytest.mark.parametrize("most_bytes", [0, 40_000, 200_000])
def test_a_backup_that_runs_out_of_space_leaves_nothing_and_can_be_made_again(tmp_path, most_bytes):
    resource = pytest.importorskip("resource", reason="Windows cannot limit a file’s size")
    source, copy = str(tmp_path / "games.db"), tmp_path / "backups" / "copy.db"
    with closing(open_database(source)) as database:
        database.run("INSERT INTO entries VALUES ('A', 0, 1, 1, ?)", [bytes(300_000)])
        allowed = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, allowed[1]))
        try:
            with pytest.raises(BadDatabase):
                back_up(source, str(copy))
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, allowed)
    assert list(copy.parent.iterdir()) == []
    assert back_up(source, str(copy)) == 1


def test_a_backup_has_no_name_until_it_is_whole(tmp_path, monkeypatch):
    source, copy, seen = str(tmp_path / "games.db"), tmp_path / "copy.db", []
    open_database(source).close()
    monkeypatch.setattr(backup, "_pages", lambda *_: seen.append(copy.exists()) or [])
    back_up(source, str(copy))
    assert seen == [False] * 3
    assert copy.stat().st_mode & 0o777 == 0o600 or sys.platform == "win32"
