"""Every test here runs on each game that has a folder in tests/games, at each player count."""

import pytest

from caseboard.games import REGISTRY
from tests.conformance.playing import PROFILES, player_counts


def pytest_generate_tests(metafunc):
    if "players" in metafunc.fixturenames:
        cases = [(name, players) for name in PROFILES for players in player_counts(name)]
        metafunc.parametrize(("name", "players"), cases)
    elif "name" in metafunc.fixturenames:
        metafunc.parametrize("name", PROFILES)


@pytest.fixture
def profile(name):
    return PROFILES[name]


@pytest.fixture(autouse=True)
def _register_unshipped_games(monkeypatch):
    for name, profile in PROFILES.items():
        if profile.registry_line:
            monkeypatch.setitem(REGISTRY, name, profile.registry_line)
