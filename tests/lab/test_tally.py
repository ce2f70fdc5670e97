import pytest

from caseboard.lab.match import Match
from caseboard.lab.tally import Rate, Tally
from caseboard.lab.workers import play_match


@pytest.mark.parametrize(
    ("rate", "interval"),
    [
        (Rate(50, 100), (0.4038, 0.5962)),
        (Rate(0, 10), (0, 0.2775)),
        (Rate(9, 10), (0.5958, 0.9821)),
    ],
)
def test_intervals_are_wilsons(rate, interval):
    assert rate.interval == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize("seconds", [[5, 9], (5, 9)])
def test_rotation_gives_each_entrant_each_seat_with_its_own_options(seconds):
    match = Match("lineup", ("easy", "random"), rotate=True, options={"look_seconds": seconds})
    game, bots = match.set_up(1)
    assert [bots[0].__name__, game.options["look_seconds"]] == ["RandomBot", (9, 5)]


def test_wins_follow_the_entrant_round_the_table():
    match = Match("carmen", ("random", "normal"), rotate=True)
    tally = Tally(match)
    for result in play_match(match, 6):
        tally.add(result)
    assert [rate.wins for rate in tally.by_entrant] == [0, 6]
    assert [rate.wins for rate in tally.by_seat] == [3, 3]


def test_another_seed_gives_other_games():
    def lengths(seed):
        return [result.rounds for result in play_match(Match("lineup", ("easy", "easy"), seed), 4)]

    assert lengths(1) == lengths(1) != lengths(2)


def test_each_side_counts_for_its_mission_and_its_first_card_alone():
    match = Match("gotham", ("random",) * 3, detailed=True)
    tally = Tally(match)
    for result in play_match(match, 20):
        tally.add(result)
    totals = {
        kind: tuple(map(sum, zip(*rates.values(), strict=True)))
        for kind, rates in tally.by_notable.items()
    }
    villain, heroes, _ = tally.by_seat
    assert totals == {
        "Missions": villain,
        "The Villain's first card": villain,
        "The Heroes' first card": heroes,
    }
