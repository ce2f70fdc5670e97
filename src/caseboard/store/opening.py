"""From what `--db` says to a database."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from caseboard.store.backends.sqlite import SQLite
from caseboard.store.database import BadDatabase, Database, Unavailable


def default_file() -> Path:
    return user_data_path("caseboard", appauthor=False) / "caseboard.db"


def open_database(where: str) -> Database:
    """The database, made or brought up to date if need be. Close it when done."""
    database = locate(where)
    with explaining(database):
        database.migrate()
    return database


def visit_database(where: str) -> Database:
    """One that is in use, beside any server that has it open. An older one is migrated."""
    database = locate(where)
    with explaining(database):
        if isinstance(database, SQLite) and not database.path.is_file():
            raise BadDatabase(f"There is no database at {database.name}. Name one with --db.")
        if not (version := database.checked_version()):
            raise BadDatabase(f"The database {database.name} is empty. Name another with --db.")
        if version < len(database.migrations):
            open_database(where).close()
    return database


def locate(where: str) -> Database:
    """The database in a file or at a PostgreSQL URL, not yet touched."""
    if where.startswith(("postgresql://", "postgres://")):
        try:
            from caseboard.store.backends.postgres import Postgres
        except ImportError as error:
            raise BadDatabase(
                f"PostgreSQL’s driver failed to load ({error}). It is an extra. In Caseboard’s "
                'folder: pip install ".[postgres]"'
            ) from None
        return Postgres(where)
    if where in ("", ":memory:") or re.match(r"[\w+]+://", where):
        raise BadDatabase("A database is the path of a file, or a postgresql:// URL.")
    try:
        return SQLite(Path(where).expanduser().resolve())
    except RuntimeError:  # An unknown ~user, or links that go round in a loop.
        raise BadDatabase(f"The database {where} cannot be used: its path leads nowhere.") from None


@contextmanager
def explaining(database: Database) -> Iterator[None]:
    """If anything goes wrong, close the database and say why it cannot be used."""
    try:
        yield
    except BadDatabase:
        database.close()
        raise
    except (Unavailable, OSError) as error:
        database.close()
        cause = error.strerror if isinstance(error, OSError) else error
        raise BadDatabase(f"The database {database.name} cannot be used: {cause}.") from None
