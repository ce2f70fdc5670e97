"""Tests that take `name` run on every game, and with `players` at its least and greatest count."""

from caseboard.games import REGISTRY, game_type


def pytest_generate_tests(metafunc):
    if "players" in metafunc.fixturenames:
        cases = [(name, game_type(name).player_counts[end]) for name in REGISTRY for end in (0, -1)]
        metafunc.parametrize(("name", "players"), cases)
    elif "name" in metafunc.fixturenames:
        metafunc.parametrize("name", list(REGISTRY))
