"""Rows of many tables share each page of an SQLite file."""

import asyncio
from contextlib import closing
from random import Random

import pytest

from caseboard.store import Store, open_database

pytestmark = pytest.mark.anyio


def fill(path, tables, entries):
    """Its codes. Each entry ends with its table's name."""
    rng, counts = Random(0), {f"T{number:04}": 0 for number in range(tables)}
    codes = list(counts)
    with closing(open_database(str(path))) as database, database.transaction():
        for code in codes + rng.choices(codes, k=entries):
            body = b"x" * rng.randrange(20, 400) + f"Name of {code}".encode()
            database.run("INSERT INTO entries VALUES (?, ?, 1, 1, ?)", (code, counts[code], body))
            counts[code] += 1
    return codes


async def test_no_copy_of_a_deleted_entry_stays_in_a_page_that_it_was_moved_from(tmp_path):
    codes = fill(path := tmp_path / "games.db", 60, 5000)
    store = Store(open_database(str(path)))
    for code in codes[:56]:
        await store.tables.delete(code)
    await store.documents.delete("class", "theirs")
    await store.close()
    file = path.read_bytes()
    assert [code for code in codes if f"Name of {code}".encode() in file] == codes[56:]


async def test_a_damaged_page_fails_no_other_append_of_the_batch_and_hides_no_other_table(tmp_path):
    codes = fill(path := tmp_path / "games.db", 1000, 0)
    with closing(open_database(str(path))) as database:
        [(root,)] = database.rows("SELECT rootpage FROM sqlite_master WHERE name = 'tables'")
    file = bytearray(path.read_bytes())
    last_leaf = int.from_bytes(file[(root - 1) * 4096 + 8 :][:4])
    file[(last_leaf - 1) * 4096] = 0xFF
    path.write_bytes(file)
    store = Store(open_database(str(path)))
    try:
        appends = [store.appender.append(code, 1, b"x", 0) for code in (codes[0], codes[-1])]
        sound, spoilt = await asyncio.gather(*appends, return_exceptions=True)
        assert (sound, "malformed" in str(spoilt)) == (True, True)
        store.database.run("UPDATE tables SET due = NULL WHERE code BETWEEN 'T0001' AND 'T0700'")
        assert (await store.reminders.overdue(5))[0].code == codes[0]
    finally:
        await store.close()
