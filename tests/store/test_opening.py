"""Making, migrating and refusing databases."""

import sqlite3
import stat
import sys
from contextlib import closing

import pytest

from caseboard.store import BadDatabase, open_database
from caseboard.store.opening import locate, visit_database
from tests.systems.posix import posix_only


def with_next_version(monkeypatch, where, *statements):
    kind = type(locate(where))
    monkeypatch.setattr(kind, "migrations", (*kind.migrations, statements))


@posix_only
def test_a_file_is_synced_and_for_its_owner_alone(tmp_path):
    with closing(open_database(str(tmp_path / "new" / "a ?#%.db"))) as database:
        assert database.rows("PRAGMA journal_mode") == [("wal",)]
        assert database.rows("PRAGMA synchronous") == [(2,)]
        modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in tmp_path.glob("new/*")}
    assert {"a ?#%.db", "a ?#%.db-wal"} <= modes.keys()
    assert set(modes.values()) == {0o600}


def test_an_older_database_is_migrated_and_keeps_its_data(any_db, monkeypatch):
    with closing(open_database(any_db)) as database:
        database.run("INSERT INTO documents VALUES ('pack', 'a', 1, ?)", [b"x"])
    with_next_version(monkeypatch, any_db, "ALTER TABLE documents ADD size integer DEFAULT 7")
    for _ in range(2):
        with closing(open_database(any_db)) as database:
            assert database.rows("SELECT body, size FROM documents") == [(b"x", 7)]


def test_a_migration_that_fails_leaves_nothing_behind(any_db, monkeypatch):
    open_database(any_db).close()
    with monkeypatch.context() as patch:
        with_next_version(patch, any_db, "DROP TABLE documents", "NONSENSE")
        with pytest.raises(BadDatabase):
            open_database(any_db)
    with closing(open_database(any_db)) as database:
        assert database.rows("SELECT * FROM documents") == []


def test_a_newer_database_is_refused_unchanged(any_db, monkeypatch, tmp_path):
    with monkeypatch.context() as patch:
        with_next_version(patch, any_db)
        open_database(any_db).close()
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for _ in range(2):
        with pytest.raises(BadDatabase, match="newer Caseboard: it has version 3"):
            open_database(any_db)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


@pytest.mark.parametrize("opening", [open_database, visit_database])
def test_a_postgresql_that_is_too_old_is_refused_untouched(opening, postgres_url, monkeypatch):
    with closing(locate(postgres_url)) as database:
        [(major,)] = database.rows("SELECT current_setting('server_version_num')::int / 10000")
        monkeypatch.setattr("caseboard.store.backends.postgres.OLDEST_POSTGRES", major + 1)
        with pytest.raises(BadDatabase, match=rf"PostgreSQL {major}\b.* PostgreSQL {major + 1} or"):
            opening(postgres_url)
        monkeypatch.setattr("caseboard.store.backends.postgres.OLDEST_POSTGRES", major)
        assert database.checked_version() == 0


def test_a_file_is_for_one_server_at_a_time(tmp_path):
    where = str(tmp_path / "games.db")
    with closing(open_database(where)), pytest.raises(BadDatabase, match="Another Caseboard"):
        open_database(where)
    open_database(where).close()


def test_files_that_are_not_ours_are_left_alone(tmp_path):
    (tmp_path / "essay.txt").write_text("Not a database. " * 100)
    with closing(sqlite3.connect(tmp_path / "photos.db")) as connection:
        connection.execute("CREATE TABLE photos (name)")
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for name, why in [("essay.txt", "not a database"), ("photos.db", "another program")]:
        with pytest.raises(BadDatabase, match=why):
            open_database(str(tmp_path / name))
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


@pytest.mark.parametrize("where", ["", ":memory:", "mysql://db/games"])
def test_what_is_no_database_is_refused(where):
    with pytest.raises(BadDatabase, match="path of a file, or a postgresql"):
        open_database(where)


def test_no_message_holds_the_password(cluster):
    missing = cluster.url("missing").replace("@", ":hunter2@")
    for url, why in [(missing, "does not exist"), (f"{missing}?no=such", "not a PostgreSQL URL")]:
        with pytest.raises(BadDatabase, match=why) as refused:
            open_database(url)
        assert "hunter2" not in str(refused.value)


def test_a_driver_that_fails_to_load_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "caseboard.store.backends.postgres", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(BadDatabase, match=r'failed to load .*psycopg.*pip install "\.\[postgres'):
        locate("postgresql:///games")
