"""Copying everything from one database into a new one, of either kind."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from caseboard.store.backends.sqlite import SQLite
from caseboard.store.database import BadDatabase, Database, Unavailable, blanks
from caseboard.store.opening import explaining, locate, open_database

ROWS_AT_ONCE = 150


def back_up(origin: str, destination: str) -> int:
    """Copy the database as it stands at one moment, play or no play. Returns how many tables."""
    source, place = locate(origin), locate(destination)
    with closing(source):
        with explaining(source):
            _require_in_use(source)
        try:
            if isinstance(place, SQLite):
                return _copy_to_file(source, place)
            with closing(open_database(destination)) as target:
                return _copy(source, target)
        except Unavailable as error:
            raise BadDatabase(f"The backup failed, and nothing of it is kept: {error}.") from None


def _require_in_use(source: Database) -> None:
    if isinstance(source, SQLite) and not source.path.is_file():
        raise BadDatabase(f"There is no database at {source.name}. Name one with --db.")
    if not source.checked_version():
        raise BadDatabase(f"The database {source.name} is empty, so there is nothing to back up.")


def _copy_to_file(source: Database, place: SQLite) -> int:
    """It is made in a folder of its own, and gets its name only once it is whole."""
    try:
        _require_free(place)
        place.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(prefix="unfinished-backup-", dir=place.path.parent) as folder:
            with closing(SQLite(Path(folder, "part"))) as target:
                target.migrate()
                tables = _copy(source, target)
                # Closing would empty the log into the file too, but says nothing if that fails.
                target.rows("PRAGMA wal_checkpoint(TRUNCATE)")
            _require_free(place)
            target.path.rename(place.path)
    except OSError as error:
        raise BadDatabase(f"The database {place.name} cannot be used: {error.strerror}.") from None
    return tables


def _require_free(place: SQLite) -> None:
    if place.path.exists():
        raise BadDatabase(f"{place.name} already exists, and a backup never overwrites.")


def _copy(source: Database, target: Database) -> int:
    if target.rows("SELECT code FROM tables UNION ALL SELECT id FROM documents LIMIT 1"):
        raise BadDatabase(
            f"The database {target.name} is not empty, and a backup never overwrites."
        )
    tables = 0
    with source.transaction(source.begin_snapshot), target.transaction():
        for rows in _pages(source, "entries", "code, number", ROWS_AT_ONCE):
            _insert(target, "entries", rows)
        for rows in _pages(source, "documents", "kind, id", 1):
            _insert(target, "documents", rows)
        if source.checked_version() > 1:
            for rows in _pages(source, "charges", "kind, id", ROWS_AT_ONCE):
                _insert(target, "charges", rows)
            target.run("UPDATE salt SET salt = ?", source.rows("SELECT salt FROM salt")[0])
        for row in source.rows("SELECT due, used, code FROM tables"):
            tables += target.run("UPDATE tables SET due = ?, used = ? WHERE code = ?", row)
    return tables


def _pages(source: Database, table: str, key: str, size: int) -> Iterator[list[Any]]:
    """Its rows in order, a few at a time. The key is its first two columns."""
    select, order = f"SELECT * FROM {table}", f"ORDER BY {key} LIMIT {size}"
    rows = source.rows(f"{select} {order}")
    while rows:
        yield rows
        rows = source.rows(f"{select} WHERE ({key}) > (?, ?) {order}", rows[-1][:2])


def _insert(target: Database, table: str, rows: list[Any]) -> None:
    marks, values = blanks(rows)
    target.run(f"INSERT INTO {table} VALUES {marks}", values)
