"""What the two databases have in common. Everything here blocks, and may run in any thread."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, ClassVar, Protocol

CHARGES = (
    """CREATE TABLE charges (
        kind text NOT NULL, id text NOT NULL, payer text NOT NULL, size integer NOT NULL,
        PRIMARY KEY (kind, id)
    )""",
    "CREATE INDEX charges_counted ON charges (payer, kind)",
    "CREATE INDEX charges_sized ON charges (payer, size) WHERE size > 0",
    "CREATE TABLE salt (salt text NOT NULL)",
)
"""Of version 2, whose entries also hold codes in place of sentences."""


class BadDatabase(Exception):
    """The database cannot be used, and was left as it was. The message says why."""


class Unavailable(Exception):
    """The database is full or away. A write that ends so may or may not have been made."""


class Damaged(Unavailable):
    """A page that the statement needed is corrupt. Others may be sound, and waiting is no cure."""


class Listener(Protocol):
    """Hears what the servers that share a database do, its own server included."""

    def table_changed(self, code: str, entries: int) -> None:
        """It now has this many entries: none, if it was deleted."""

    def heard(self, message: str) -> None:
        """A server announced this."""

    def lost_touch(self) -> None:
        """Anything may have happened: listening has begun again, or the host made a change."""


class Database(ABC):
    """Gives each thread a connection of its own. Statements mark their values with `?`."""

    shared: ClassVar[bool]
    """Whether other servers may write to it."""
    migrations: ClassVar[Sequence[Sequence[str]]]
    """The statements that make each version from the one before. A released one never changes."""
    failure: ClassVar[type[Exception]]
    begin_snapshot: ClassVar[str]

    name: str
    """For messages, so it holds no password."""

    def __init__(self) -> None:
        self._connections: dict[int, Any] = {}

    def rows(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        with self._connection() as connection:
            return list(connection.execute(self._with_own_marks(statement), values))

    def run(self, statement: str, values: Sequence[object] = ()) -> int:
        """How many rows it changed. Outside a transaction, they are on disk by then."""
        with self._connection() as connection:
            changed: int = connection.execute(self._with_own_marks(statement), values).rowcount
        return changed

    @contextmanager
    def transaction(self, begin: str = "BEGIN") -> Iterator[None]:
        self.run(begin)
        try:
            yield
        except BaseException:
            self._disconnect(threading.get_ident())
            raise
        self.run("COMMIT")

    def migrate(self) -> None:
        if self.checked_version() == len(self.migrations):
            return
        with self.transaction():
            self.take_lock("caseboard")
            for statements in self.migrations[self.checked_version() :]:
                for statement in statements:
                    self.run(statement)
            self._set_version(len(self.migrations))

    def checked_version(self) -> int:
        """0 for an empty database."""
        version, known = self._version(), len(self.migrations)
        if version > known:
            raise BadDatabase(
                f"The database {self.name} is from a newer Caseboard: it has version {version}, "
                f"and this release knows version {known}. Upgrade, or choose another with --db."
            )
        return version

    def close(self) -> None:
        for thread in list(self._connections):
            self._disconnect(thread)

    def erase_deleted(self, *, at_length: bool) -> bool:
        """Clear its files of what was deleted. False if that must be tried again.

        Only `at_length` may it keep writers waiting for more than a moment.
        """
        return True

    def take_lock(self, name: str) -> None:  # noqa: B027 (only if it is shared)
        """Until this transaction ends, any other that asks for the same lock waits."""

    def has_server(self) -> bool:
        """Whether another process may be serving it."""
        return True

    def listen(self, listener: Listener) -> None:  # noqa: B027 (only if it is shared)
        """From now on, call the listener from some thread."""

    def announce(self, message: str) -> None:  # noqa: B027 (only if it is shared)
        """Tell whichever servers are listening. Nothing is stored.

        An empty message has them lose touch.
        """

    @abstractmethod
    def _connect(self) -> Any:
        """A new connection, which commits each statement by itself."""

    @abstractmethod
    def _is_damage(self, error: Exception) -> bool: ...

    @abstractmethod
    def _version(self) -> int: ...

    @abstractmethod
    def _set_version(self, version: int) -> None: ...

    def _with_own_marks(self, statement: str) -> str:
        return statement

    @contextmanager
    def _connection(self) -> Iterator[Any]:
        thread = threading.get_ident()
        try:
            if thread not in self._connections:
                self._connections[thread] = self._connect()
            yield self._connections[thread]
        except self.failure as error:
            self._disconnect(thread)
            kind = Damaged if self._is_damage(error) else Unavailable
            raise kind(str(error).strip().partition("\n")[0]) from error

    def _disconnect(self, thread: int) -> None:
        if connection := self._connections.pop(thread, None):
            with suppress(self.failure):
                connection.close()


def blanks(rows: Sequence[Sequence[object]]) -> tuple[str, list[object]]:
    """`(?,?),(?,?)` and the values for it, so that many rows go in one statement."""
    row = f"({','.join('?' * len(rows[0]))})"
    return ",".join([row] * len(rows)), [value for values in rows for value in values]
