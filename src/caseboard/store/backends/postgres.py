"""PostgreSQL, which any number of servers may share."""

import threading
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from caseboard.store.database import CHARGES, BadDatabase, Database, Listener

OLDEST_POSTGRES = 13
"""The first that has `gen_random_uuid` built in."""

VERSION_1 = (
    "CREATE TABLE caseboard_version (version integer NOT NULL)",
    "INSERT INTO caseboard_version VALUES (0)",
    """CREATE TABLE tables (
        code text PRIMARY KEY, entries integer NOT NULL, due float8, used float8 NOT NULL
    )""",
    "CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL",
    """CREATE TABLE entries (
        code text NOT NULL REFERENCES tables ON DELETE CASCADE, number integer NOT NULL,
        at float8 NOT NULL, writer integer NOT NULL, body bytea NOT NULL, PRIMARY KEY (code, number)
    )""",
    """CREATE TABLE documents (
        kind text NOT NULL, id text NOT NULL, used float8 NOT NULL, body bytea NOT NULL,
        PRIMARY KEY (kind, id)
    )""",
    """CREATE FUNCTION next_entry_only() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF NEW.number = 0 THEN
            INSERT INTO tables VALUES (NEW.code, 0, NULL, NEW.at) ON CONFLICT DO NOTHING;
        END IF;
        UPDATE tables SET entries = entries + 1, due = NEW.at, used = NEW.at
            WHERE code = NEW.code AND entries = NEW.number;
        IF NOT FOUND THEN RETURN NULL; END IF;
        PERFORM pg_notify('caseboard_tables', NEW.code || ' ' || NEW.number + 1);
        RETURN NEW;
    END $$""",
    """CREATE TRIGGER next_entry_only BEFORE INSERT ON entries
        FOR EACH ROW EXECUTE FUNCTION next_entry_only()""",
    """CREATE FUNCTION table_deleted() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        PERFORM pg_notify('caseboard_tables', OLD.code || ' 0');
        RETURN NULL;
    END $$""",
    """CREATE TRIGGER table_deleted AFTER DELETE ON tables
        FOR EACH ROW EXECUTE FUNCTION table_deleted()""",
)
VERSION_2 = (
    *CHARGES,
    "INSERT INTO salt VALUES (gen_random_uuid()::text)",
    """CREATE FUNCTION follow_with_charge() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        IF TG_TABLE_NAME = 'tables' THEN
            DELETE FROM charges WHERE kind = 'table' AND id = OLD.code;
        ELSIF TG_OP = 'DELETE' THEN
            DELETE FROM charges WHERE kind = OLD.kind AND id = OLD.id;
        ELSE
            UPDATE charges SET id = NEW.id, size = length(NEW.body)
                WHERE kind = OLD.kind AND id = OLD.id;
        END IF;
        RETURN NULL;
    END $$""",
    """CREATE TRIGGER follow_with_charge AFTER DELETE ON tables
        FOR EACH ROW EXECUTE FUNCTION follow_with_charge()""",
    """CREATE TRIGGER follow_with_charge AFTER DELETE OR UPDATE OF id, body ON documents
        FOR EACH ROW EXECUTE FUNCTION follow_with_charge()""",
)

# A database that has fallen silent is given up in seconds. The URL may say otherwise.
PATIENCE = {
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
SECONDS_BETWEEN_TRIES = 0.25


class Postgres(Database):
    shared = True
    migrations = (VERSION_1, VERSION_2)
    failure = psycopg.Error
    begin_snapshot = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

    def __init__(self, url: str) -> None:
        super().__init__()
        try:
            given = conninfo_to_dict(url)
        except psycopg.Error:
            # Its own message would quote the URL, password and all.
            raise BadDatabase(
                "That is not a PostgreSQL URL. It looks like postgresql://user@host:5432/name."
            ) from None
        self._settings: dict[str, Any] = {"application_name": "caseboard", **PATIENCE, **given}
        # Only ids are stored as text, and they are ASCII, so any encoding of the database will do.
        self._settings["client_encoding"] = "UTF8"
        self.name = f"{given.get('dbname', 'of PostgreSQL')} at {given.get('host', 'localhost')}"
        self._closed = threading.Event()
        self._listening: threading.Thread | None = None

    def checked_version(self) -> int:
        [(version,)] = self.rows("SHOW server_version")
        [(number,)] = self.rows("SHOW server_version_num")
        if int(number) // 10_000 < OLDEST_POSTGRES:
            raise BadDatabase(
                f"The database {self.name} runs on PostgreSQL {version.split()[0]}, and Caseboard "
                f"needs PostgreSQL {OLDEST_POSTGRES} or newer. Upgrade, or use another with --db."
            )
        return super().checked_version()

    def take_lock(self, name: str) -> None:
        self.run("SELECT pg_advisory_xact_lock(hashtext(?))", [name])

    def listen(self, listener: Listener) -> None:
        self._listening = threading.Thread(
            target=self._keep_listening, args=[listener], daemon=True
        )
        self._listening.start()

    def announce(self, message: str) -> None:
        self.run("SELECT pg_notify('caseboard_servers', ?)", [message])

    def close(self) -> None:
        self._closed.set()
        if self._listening:
            self._listening.join()
        super().close()

    def _keep_listening(self, listener: Listener) -> None:
        while not self._closed.is_set():
            with suppress(psycopg.Error), self._connect() as connection:
                connection.execute("LISTEN caseboard_tables; LISTEN caseboard_servers")
                listener.lost_touch()
                while not self._closed.is_set():
                    for notice in connection.notifies(timeout=SECONDS_BETWEEN_TRIES):
                        _pass_on(notice, listener)
            self._closed.wait(SECONDS_BETWEEN_TRIES)

    def _connect(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(autocommit=True, **self._settings)
        connection.execute(
            "SET lock_timeout = '10s';"
            "SELECT set_config('synchronous_commit', 'on', false)"
            " WHERE current_setting('synchronous_commit') = 'off'"
        )
        return connection

    def _is_damage(self, error: Exception) -> bool:
        return isinstance(error, psycopg.errors.DataCorrupted | psycopg.errors.IndexCorrupted)

    def _with_own_marks(self, statement: str) -> str:
        return statement.replace("?", "%s")

    def _version(self) -> int:
        # Unlike to_regclass, this sees a table that another server has made in the meantime.
        made = "SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = ?"
        if not self.rows(made, ["caseboard_version"]):
            return 0
        [(version,)] = self.rows("SELECT version FROM caseboard_version")
        return int(version)

    def _set_version(self, version: int) -> None:
        self.run("UPDATE caseboard_version SET version = ?", [version])


def _pass_on(notice: psycopg.Notify, listener: Listener) -> None:
    if not notice.payload:
        listener.lost_touch()
    elif notice.channel == "caseboard_servers":
        listener.heard(notice.payload)
    else:
        code, _, entries = notice.payload.rpartition(" ")
        listener.table_changed(code, int(entries))
