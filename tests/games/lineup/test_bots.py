from random import Random

import pytest

from caseboard.engine.bot import levels, with_traits
from caseboard.engine.play import play_out, seat_bots
from caseboard.games.lineup import LineUp
from caseboard.games.lineup.bots.memory import chance_of_picking
from tests.games.lineup.positions import line_up, position
from tests.games.playing import play

BOTS = levels(LineUp)


def win_rate(level, rival, games, **options):
    rng, wins = Random(1), 0
    for number in range(games):
        seat = number % 2
        kinds = [BOTS[level], BOTS[rival]][:: -1 if seat else 1]
        game = LineUp(2, with_traits(LineUp, kinds, options))
        wins += seat in play_out(game.new_state(), seat_bots(game, kinds, rng), rng).outcome.winners
    return wins / games


def seated(level, state, seed=0):
    return BOTS[level](state.game, 0, Random(seed))


def test_normal_beats_random():
    assert win_rate("normal", "random", 200) >= 0.9


@pytest.mark.parametrize(("level", "below"), [("normal", "easy"), ("hard", "normal")])
def test_each_level_beats_the_one_below(level, below):
    assert win_rate(level, below, 150) >= 0.6


def test_normal_outplays_easy_with_the_same_memory():
    assert win_rate("normal", "easy", 150, memory=0.8) > 0.5 + 1.96 * (0.25 / 150) ** 0.5


@pytest.mark.parametrize("memory", [0, 0.6, 1])
def test_a_bot_picks_as_well_as_it_believes_and_no_better(memory):
    rng, lineups, right = Random(2), 500, 0
    start = position(at="d4", memory=memory)
    for seed in range(lineups):
        state, face = start.clone(), rng.randrange(16)
        bot = seated("normal", state, seed)
        for event in play(state, f"roll die:1 move:bakery suspect:{face} look:start look:done"):
            bot.observe(event)
        play(state, "roll die:1 move:h5")
        state.spaces[0] = "station"
        play(state, "lineup:bakery")
        while state.phase != "pick":
            play(state, rng.choice(state.legal()))
        belief = bot.confidence(state.view(0), "bakery")
        right += play(state, bot.choose(state.view(0), state.legal()))[0].kind == "right"
    assert right / lineups == pytest.approx(belief, abs=0.06)
    assert (right == lineups) == (memory == 1)


@pytest.mark.parametrize("alike", [True, False])
def test_the_chance_of_a_pick_runs_from_a_guess_to_a_certainty(alike):
    assert chance_of_picking(0, 5, alike=alike) == pytest.approx(1 / 5)
    assert chance_of_picking(1, 10, alike=alike) == pytest.approx(1)


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(("memory", "way"), [(1, "d7"), (0.3, "station")])
def test_a_bot_carries_more_faces_the_better_its_memory(level, memory, way):
    state = position(at="e7", face_down={"bakery": 9}, memory=memory, move="up_to")
    play(state, "roll die:2")
    advice = seated(level, state).advise(state.view(0), ["move:d7", "move:station"])
    assert advice.action == f"move:{way}"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_seated_late_guesses_among_what_the_table_allows(level):
    state = position(face_down={"bank": 3}, memory=1)
    line_up(state, "bank")
    allowed = ["pick:0", "pick:3"]
    picks = {seated(level, state, seed).choose(state.view(0), allowed) for seed in range(20)}
    assert picks == set(allowed)
