import logging

import pytest

from tests.server.hosting import Hosted, ManualClock


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def serve(tmp_path, clock):
    """Starts a server, given `db` and any settings of Config. By default, all use one file."""
    started = []

    def serve(db=str(tmp_path / "games.db"), **settings):
        started.append(Hosted(db, clock, **settings))
        return started[-1]

    yield serve
    for server in started:
        server.stop()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One for a whole module, with no rates, for tests that keep to tables of their own."""
    db = str(tmp_path_factory.mktemp("server") / "games.db")
    hosted = Hosted(db, ManualClock(), rate_limited=False)
    yield hosted
    hosted.stop()


@pytest.fixture
def client_files(tmp_path):
    """A stand-in for the built client."""
    (tmp_path / "client" / "assets").mkdir(parents=True)
    (tmp_path / "client" / "index.html").write_text('<base href="{{base}}">')
    (tmp_path / "client" / "assets" / "app-1.js").write_text("play();" * 500)
    return tmp_path / "client"


@pytest.fixture(autouse=True)
def _no_errors_logged(request, caplog):
    """A test that expects errors asks for `caplog`, and looks at them itself."""
    yield
    if "caplog" not in request.function.__code__.co_varnames:
        errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        assert not errors
