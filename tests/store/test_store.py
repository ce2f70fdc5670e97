"""What both stores promise."""

import asyncio

import pytest

from caseboard.store import Reminder, Store, Unavailable, open_database

pytestmark = pytest.mark.anyio


async def fill(store, code, *bodies, at=10):
    for number, body in enumerate(bodies):
        assert await store.appender.append(code, number, body, at)


def fail_inserts(store, monkeypatch, *, times, committing):
    """Lose the connection during the next inserts: after their commit, or before it."""
    run, left = store.database.run, iter(range(times))

    def flaky(statement, values=()):
        if next(left, None) is None:
            return run(statement, values)
        if committing:
            run(statement, values)
        raise Unavailable("the connection was lost")

    monkeypatch.setattr(store.database, "run", flaky)


async def test_entries_come_back_in_order_from_any_point(store):
    await fill(store, "A", b"\x00\xff", b"one", b"two")
    assert await store.tables.read("A") == [b"\x00\xff", b"one", b"two"]
    assert await store.tables.read("A", 2) == [b"two"]
    assert await store.tables.read("A", 3) == []
    assert await store.tables.read("B") is None


async def test_the_second_writer_of_an_entry_loses_and_spoils_nothing_else_in_its_batch(store):
    await fill(store, "A", b"first")
    verdicts = await asyncio.gather(
        store.appender.append("A", 0, b"again", 11),
        store.appender.append("A", 1, b"mine", 11),
        store.appender.append("A", 1, b"yours", 11),
        store.appender.append("B", 0, b"other", 11),
    )
    assert verdicts == [False, True, False, True]
    assert await store.tables.read("A") == [b"first", b"mine"]


async def test_a_log_has_no_gaps(store):
    await fill(store, "A", b"first")
    assert not await store.appender.append("A", 2, b"early", 11)
    assert not await store.appender.append("B", 1, b"headless", 11)
    assert await store.tables.count() == 1


async def test_appends_of_one_moment_share_commits(store, monkeypatch):
    run, statements = store.database.run, []
    monkeypatch.setattr(store.database, "run", lambda *given: statements.append(1) or run(*given))
    assert all(
        await asyncio.gather(*(store.appender.append(f"T{n}", 0, b"x", 1) for n in range(400)))
    )
    assert (await store.tables.count(), len(statements)) == (400, 3)


@pytest.mark.parametrize("committing", [True, False])
async def test_an_append_whose_connection_is_lost_is_made_once(store, monkeypatch, committing):
    await fill(store, "A", b"first")
    fail_inserts(store, monkeypatch, times=1, committing=committing)
    mine, late = (
        store.appender.append("A", 1, b"mine", 11),
        store.appender.append("A", 0, b"late", 11),
    )
    assert (await mine, await late) == (True, False)
    assert await store.tables.read("A") == [b"first", b"mine"]


async def test_a_store_that_stays_away_says_so_and_then_works_again(store, monkeypatch):
    fail_inserts(store, monkeypatch, times=2, committing=False)
    with pytest.raises(Unavailable):
        await store.appender.append("A", 0, b"lost", 1)
    await fill(store, "A", b"kept")
    assert await store.tables.read("A") == [b"kept"]


async def test_a_table_is_due_after_each_entry_until_it_is_said_when(store):
    await fill(store, "A", b"x", at=10)
    await fill(store, "B", b"x", b"y", at=5)
    assert await store.reminders.overdue(10) == [Reminder("B", 2, 5), Reminder("A", 1, 10)]
    await store.reminders.set([Reminder("A", 1, 50.5), Reminder("B", 2, None)])
    assert await store.reminders.overdue(50) == []
    assert await store.reminders.overdue(1e12) == [Reminder("A", 1, 50.5)]


async def test_a_reminder_that_is_out_of_date_is_ignored(store):
    await fill(store, "A", b"x", b"y")
    await store.reminders.set([Reminder("A", 1, None)])
    assert await store.reminders.overdue(10) == [Reminder("A", 2, 10)]


async def test_a_deleted_table_is_gone_for_good(store):
    await fill(store, "A", b"x", b"y")
    await store.tables.delete("A")
    assert not await store.appender.append("A", 2, b"from a server that has not heard", 11)
    assert await store.tables.read("A") is None
    assert store.database.rows("SELECT * FROM entries") == []


async def test_only_old_tables_with_nothing_due_expire(store):
    tables = [("old", 1, None), ("waiting", 1, 99), ("new", 20, None), ("spared", 1, None)]
    for code, at, due in tables:
        await fill(store, code, b"x", at=at)
        await store.reminders.set([Reminder(code, 1, due)])
    assert await store.tables.expire(before=10, sparing={"spared"}) == ["old"]
    assert await store.tables.count() == 3


async def test_documents_are_kept_by_kind_and_id(store):
    await store.documents.add("pack", "a", b"one", 1)
    assert not await store.documents.add("pack", "a", b"other", 1)
    assert await store.documents.swap("pack", "a", b"one", b"two")
    await store.documents.add("class", "a", b"three", 1)
    assert await store.documents.get("pack", "a") == b"two"
    assert await store.documents.count("pack") == 1
    assert await store.documents.get_all("class") == [b"three"]
    await store.documents.delete("pack", "a")
    assert await store.documents.get("pack", "a") is None
    assert await store.documents.get("class", "a") == b"three"
    assert await store.documents.get("class", "a\x00") is None


async def test_documents_expire_unless_they_are_used(store):
    for name in ("used", "forgotten"):
        await store.documents.add("pack", name, b"x", 0)
    await store.documents.touch("pack", "used", 9000)
    await store.documents.expire(before=5000)
    assert await store.documents.get("pack", "used") == b"x"
    assert await store.documents.count("pack") == 1


class Ear:
    def __init__(self):
        self.news = asyncio.Queue()

    def table_changed(self, code, entries):
        self.news.put_nowait((code, entries))

    def heard(self, message):
        self.news.put_nowait(message)

    def lost_touch(self):
        self.news.put_nowait("listening")

    async def next(self):
        return await asyncio.wait_for(self.news.get(), 30)


@pytest.fixture
async def two_stores(postgres_url):
    # Both start at once on an empty database, as two servers may.
    opening = (asyncio.to_thread(open_database, postgres_url) for _ in range(2))
    stores = [Store(database) for database in await asyncio.gather(*opening)]
    yield stores
    await asyncio.gather(*(store.close() for store in stores))


async def test_of_two_servers_with_the_very_same_entries_one_wins_each(two_stores):
    codes = [f"T{number}" for number in range(50)]
    one, other = two_stores
    for number in range(4):
        firsts = [one.appender.append(code, number, b"same", 1) for code in codes]
        seconds = [other.appender.append(code, number, b"same", 1) for code in reversed(codes)]
        for first, second in zip(firsts, reversed(seconds), strict=True):
            assert await first != await second


async def test_servers_hear_each_other_and_again_after_the_database_crashes(two_stores, cluster):
    (one, other), ear = two_stores, Ear()
    other.notices.listen(ear)
    assert await ear.next() == "listening"
    await fill(one, "A", b"x")
    await one.notices.announce("hello")
    assert [await ear.next(), await ear.next()] == [("A", 1), "hello"]

    cluster.stop()
    try:
        with pytest.raises(Unavailable):
            await one.appender.append("A", 1, b"lost", 2)
    finally:
        cluster.start()
    assert await ear.next() == "listening"
    assert await one.tables.read("A") == [b"x"]
    await one.tables.delete("A")
    assert await ear.next() == ("A", 0)


async def test_an_attachment_lasts_as_long_as_any_document_holds_it(store):
    one, other = "1" * 32, "2" * 32
    await store.documents.add("pack", "a", b"old", 10, {one: b"one", other: b"other"})
    await store.documents.add("edition", "b", b"", 10, {one: None})
    await store.documents.add("pack", "c", b"", 30, {other: None})
    assert not await store.documents.swap("pack", "a", b"stale", b"new", {})
    await store.documents.discard("pack", "c")
    assert await store.documents.attachment_sizes([one, other]) == {one: 3, other: 5}
    assert await store.documents.swap("pack", "a", b"old", b"new", {})
    await store.documents.sweep_attachments()
    assert await store.documents.attachment_sizes([one, other]) == {one: 3}
    await store.documents.expire(20)
    await store.documents.sweep_attachments()
    assert store.database.rows("SELECT id FROM documents") == []
