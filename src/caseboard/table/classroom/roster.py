"""A class's pupils: their names, and which table a newcomer joins."""

from collections.abc import Sequence

from caseboard.table.seats import seating
from caseboard.table.table import Table


def checked_name(typed: str, tables: Sequence[Table], key: str | None = None) -> str:
    """No two pupils share a name, or the report could not tell them apart.

    `tables` are all that the class has had, since the report also has the names that its pupils
    went by before a rematch. `key` is that of a pupil who is changing their name.
    """
    pupils = {seat.key for table in tables if not table.rematch for seat in table.seats}
    others = pupils - {None, key}
    return seating.checked_name(typed, [s.name for t in tables for s in t.seats if s.key in others])


def has_begun(tables: Sequence[Table]) -> bool:
    return any(table.status != "lobby" for table in tables)


def table_for_newcomer(tables: Sequence[Table]) -> int | None:
    """The place of the emptiest; but latecomers are few, so they are kept together."""
    pupils = {
        place: sum(seat.key is not None for seat in table.seats)
        for place, table in enumerate(tables)
        if table.status == "lobby" and any(seat.is_free for seat in table.seats)
    }
    return (max if has_begun(tables) else min)(pupils, key=pupils.__getitem__, default=None)
