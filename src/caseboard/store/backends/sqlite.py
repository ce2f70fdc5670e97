"""The embedded database: one file, for one server."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from caseboard.store.database import CHARGES, BadDatabase, Database

APPLICATION_ID = int.from_bytes(b"Case")
MILLISECONDS_FOR_A_LOCK = 2000
QUICK_TO_REBUILD_BYTES = 32 * 1024**2

VERSION_1 = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    """CREATE TABLE tables (
        code TEXT PRIMARY KEY, entries INTEGER NOT NULL, due REAL, used REAL NOT NULL
    ) WITHOUT ROWID""",
    "CREATE INDEX tables_due ON tables (due) WHERE due IS NOT NULL",
    # With a rowid, the entries of a commit lie together, so fewer pages are written.
    """CREATE TABLE entries (
        code TEXT NOT NULL, number INTEGER NOT NULL, at REAL NOT NULL, writer INTEGER NOT NULL,
        body BLOB NOT NULL, PRIMARY KEY (code, number)
    )""",
    """CREATE TABLE documents (
        kind TEXT NOT NULL, id TEXT NOT NULL, used REAL NOT NULL, body BLOB NOT NULL,
        PRIMARY KEY (kind, id)
    )""",
    """CREATE TRIGGER next_entry_only BEFORE INSERT ON entries BEGIN
        INSERT OR IGNORE INTO tables SELECT NEW.code, 0, NULL, NEW.at WHERE NEW.number = 0;
        UPDATE tables SET entries = entries + 1, due = NEW.at, used = NEW.at
            WHERE code = NEW.code AND entries = NEW.number;
        SELECT RAISE(IGNORE) WHERE changes() = 0;
    END""",
    """CREATE TRIGGER table_deleted AFTER DELETE ON tables BEGIN
        DELETE FROM entries WHERE code = OLD.code;
    END""",
)
VERSION_2 = (
    *CHARGES,
    "INSERT INTO salt VALUES (hex(randomblob(16)))",
    """CREATE TRIGGER table_refunded AFTER DELETE ON tables BEGIN
        DELETE FROM charges WHERE kind = 'table' AND id = OLD.code;
    END""",
    """CREATE TRIGGER document_refunded AFTER DELETE ON documents BEGIN
        DELETE FROM charges WHERE kind = OLD.kind AND id = OLD.id;
    END""",
    """CREATE TRIGGER document_recharged AFTER UPDATE OF id, body ON documents BEGIN
        UPDATE charges SET id = NEW.id, size = length(NEW.body)
            WHERE kind = OLD.kind AND id = OLD.id;
    END""",
)


def uri_of_existing(path: PurePath) -> str:
    """`as_uri` would make a host of the server in a Windows share's path, which SQLite refuses."""
    return f"file:{quote(os.fsencode(path), safe='')}?mode=rw"


class SQLite(Database):
    shared = False
    migrations = (VERSION_1, VERSION_2)
    failure = sqlite3.Error
    begin_snapshot = "BEGIN"

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.lock_path = path.parent / f"{path.name}-lock"
        self.name = str(path)
        self._lock: sqlite3.Connection | None = None

    def migrate(self) -> None:
        """Also makes the file, and keeps other servers from it until `close`."""
        if not self.path.exists():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # It holds every secret of every game. SQLite gives its side files the same mode.
            self.path.touch(mode=0o600)
        self.checked_version()
        self._lock_file()
        self.rows("PRAGMA journal_mode = WAL")
        super().migrate()

    def close(self) -> None:
        super().close()
        if self._lock:
            self._lock.close()

    def has_server(self) -> bool:
        if not self.lock_path.exists():
            return False
        with closing(sqlite3.connect(self.lock_path, timeout=0)) as lock:
            try:
                lock.execute("PRAGMA schema_version")
            except sqlite3.OperationalError:
                return True
        return False

    def erase_deleted(self, *, at_length: bool) -> bool:
        # `secure_delete` zeroes a row where it lies. Older copies stay in the write-ahead log,
        # and in the unused parts of pages from which the row was once moved.
        if not self._empty_log():
            return False
        if not at_length and self.path.stat().st_size > QUICK_TO_REBUILD_BYTES:
            return True
        try:
            self.run("VACUUM")
        finally:
            emptied = self._empty_log()
        return emptied

    def _empty_log(self) -> bool:
        """False if a reader still needs it. To wait for a backup would hold up every move."""
        self.rows("PRAGMA busy_timeout = 50")
        [(busy, _, _)] = self.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        self.rows(f"PRAGMA busy_timeout = {MILLISECONDS_FOR_A_LOCK}")
        return not busy

    def _lock_file(self) -> None:
        # SQLite's own locks work on every system, and end with the process however it ends.
        path = self.lock_path
        if not path.exists():
            path.touch(mode=0o600)
        self._lock = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
        try:
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise BadDatabase(
                f"Another Caseboard server is using {self.name}. Stop it, or choose another file "
                "with --db. Servers can share a database only on PostgreSQL."
            ) from None

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            uri_of_existing(self.path),
            uri=True,
            timeout=MILLISECONDS_FOR_A_LOCK / 1000,
            isolation_level=None,
            check_same_thread=False,
        )
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS a plain fsync stops at the cache.
        connection.execute("PRAGMA secure_delete = ON")
        return connection

    def _is_damage(self, error: Exception) -> bool:
        return getattr(error, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")

    def _version(self) -> int:
        [(application,)] = self.rows("PRAGMA application_id")
        if application != APPLICATION_ID and self.rows("SELECT 1 FROM sqlite_master LIMIT 1"):
            raise BadDatabase(f"{self.name} is another program’s database. Choose another file.")
        [(version,)] = self.rows("PRAGMA user_version")
        return int(version)

    def _set_version(self, version: int) -> None:
        self.run(f"PRAGMA user_version = {version:d}")
