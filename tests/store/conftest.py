import pytest

from caseboard.store import Store, open_database


@pytest.fixture
async def store(any_db):
    store = Store(open_database(any_db))
    yield store
    await store.close()
