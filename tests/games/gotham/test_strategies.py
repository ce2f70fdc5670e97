"""The families of simple strategies, and the search for the best reply to `hard`."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import get_args

import pytest

import caseboard
from benchmarks.gotham import best_reply
from benchmarks.gotham.endings import ending_of
from benchmarks.gotham.heroes import Watch
from benchmarks.gotham.villains import KNOWN, Scheme
from caseboard.engine.play import play_out, seat_bots
from caseboard.games.gotham.bots import Hard, Normal
from caseboard.lab.match import Match, play_games

GAME = caseboard.load("gotham")
CONTEXT = {
    "hurry": Scheme(least_roll=6, most_risk=20, gang=4),
    "suspect": Watch(pressed="at any risk", guard="exits"),
}
"""Some habits show only beside others."""


def played(strategy, seed):
    rng = Random(seed)
    kinds = [strategy.bot, Normal] if isinstance(strategy, Scheme) else [Hard, strategy.bot]
    return play_out(GAME.new_state(), seat_bots(GAME, kinds, rng), rng)


@pytest.mark.parametrize(
    ("family", "habit"), [(family, habit) for family in (Scheme, Watch) for habit in family._fields]
)
def test_each_habit_changes_the_play(family, habit):
    first, *_, last = get_args(family.__annotations__[habit])
    one, other = (CONTEXT.get(habit, family())._replace(**{habit: each}) for each in (first, last))
    assert any(played(one, seed).history != played(other, seed).history for seed in range(12))


def test_the_villain_that_never_bluffs_saves_the_buildings_by_the_exits():
    scheme = next(iter(KNOWN.values()))._replace(hurry=0)
    for seed in range(3):
        state = played(scheme, seed)
        assert "take:herring" not in state.history
        corners = {"airport", "power-plant", "machine-factory", "warehouse"}
        assert corners.isdisjoint(theft.place for theft in state.ledger[:8])


def test_the_search_finds_a_strategy_that_wins(monkeypatch):
    def wins(strategy, number, seed):
        edge = 0.25 * (strategy.decoys == "once") + 0.25 * (strategy.gang == 3)
        return Random(f"{seed}/{number}/{strategy}").random() < 0.3 + edge

    monkeypatch.setattr(best_reply, "wins", wins)
    with ThreadPoolExecutor(1) as pool:
        rates = best_reply.best_replies("villain", pool, seed=1)
    found = [name for name in rates if name not in KNOWN]
    assert len(found) == best_reply.FINALISTS
    assert all("decoys=once" in name and "gang=3" in name for name in found)
    assert all(rates[name].share > best_reply.MOST and rates[name].games == 400 for name in found)


def test_a_game_is_won_by_the_strategys_own_side():
    assert not best_reply.wins(Scheme(first_round=99), 0, "never robs")
    assert sum(best_reply.wins(Watch(), number, "usual") for number in range(8)) in range(1, 8)


def test_an_ending_tells_how_sure_the_guess_was():
    results = play_games(Match("gotham", ("easy", "hard"), keep_records=True), range(8))
    endings = [ending_of(result) for result in results]
    assert [end.heroes_won for end in endings] == [result.winners == (1,) for result in results]
    assert {end.heroes_won for end in endings if end.confidence == pytest.approx(1)} == {True}
