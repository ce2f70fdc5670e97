from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from caseboard.casefile import chances
from caseboard.casefile.telling import explain
from caseboard.engine.play import play_out, seat_bots
from caseboard.engine.presentation.debrief import Answer, Story
from caseboard.engine.record import Record
from caseboard.games import game_of, game_type
from tests.casefile.cases import GAMES, case_of, events_of, played
from tests.games.thimble.game import Thimble


def chances_of(record):
    return case_of(record).debrief().chances


def position(record, step):
    return replace(record, actions=record.actions[:step], outcome=None).final_state(game_of(record))


@pytest.mark.parametrize("name", GAMES)
def test_every_step_is_scored_and_the_largest_swings_are_the_turning_points(name):
    record = played(name)
    result = chances_of(record)
    assert [estimate.step for estimate in result.curve] == list(range(len(record.actions) + 1))
    assert result.curve[-1].chances == [side == record.outcome.winners for side in result.sides]

    swings = [
        max(abs(new - old) for old, new in zip(before.chances, after.chances, strict=True))
        for before, after in pairwise(result.curve)
    ]
    found = [swings[point.step - 1] for point in result.turning_points]
    moves = chances.move_numbers(case_of(record).story)
    told = {moves[point.step]: swings[point.step - 1] for point in result.turning_points}
    assert len(told) == 3
    assert all(swing <= told.get(moves[step], min(found)) for step, swing in enumerate(swings, 1))
    for point in result.turning_points:
        by_chance = record.actions[point.step - 1] in game_of(record).rulebook.chance_actions
        assert point.cause == ("luck" if by_chance else "choice")
        assert point.before == result.curve[point.step - 1].chances[point.side]
        assert point.after == result.curve[point.step].chances[point.side]


def test_a_roll_the_move_that_it_allows_and_what_is_found_there_are_one_move():
    record = played("lineup")
    moves = chances.move_numbers(case_of(record).story)
    verbs = [action.split(":")[0] for action in record.actions]
    first = next(n for n in range(len(verbs)) if verbs[n : n + 3] == ["die", "move", "suspect"])
    roll, move, suspect, look = (moves[step] for step in range(first + 1, first + 5))
    assert roll == move == suspect != look


def test_one_move_is_never_two_turning_points(monkeypatch):
    monkeypatch.setattr(chances, "TURNING_POINTS", 1000)
    monkeypatch.setattr(chances, "LEAST_SWING", 0)
    record = played("lineup")
    steps = {point.step for point in chances_of(record).turning_points}
    finds = {step for step, _ in events_of(record, "suspect")}
    assert steps & (finds | {step - 1 for step in finds})
    assert not any({step - 1, step} <= steps for step in finds)


@pytest.mark.parametrize("name", GAMES)
def test_every_size_and_edition_has_chances_however_it_is_played(name):
    kind, rng = game_type(name), Random(0)
    for players in kind.player_counts:
        for options, content in (({}, None), (kind.options_under(1), 1)):
            game = kind(players, options | {"max_rounds": 12}, content)
            bots = [kind.bots()[rng.choice(["easy", "normal"])] for _ in game.seats]
            actions = play_out(game.new_state(), seat_bots(game, bots, rng), rng).history
            state = game.new_state()
            for action in actions:
                shares = game.evaluator.chances(state)
                assert min(shares) >= 0
                assert 0 < sum(shares) < 1.001
                state.apply(action)


@pytest.mark.parametrize("name", GAMES)
def test_the_weights_still_suit_the_game(name):
    errors = []
    for seed in range(100):
        record = played(name, seed)
        state = position(record, len(record.actions) * 9 // 10)
        evaluator = state.game.evaluator
        for side, chance in zip(evaluator.sides, evaluator.chances(state), strict=True):
            won = side == record.outcome.winners
            errors.append(((chance - won) ** 2, (1 / len(evaluator.sides) - won) ** 2))
    ours, even = map(sum, zip(*errors, strict=True))
    assert ours < 0.8 * even


def test_a_seat_that_plays_hard_starts_behind():
    game = game_type("lineup")(2, {"difficulty": ["hard", "standard"]})
    parent, child = game.evaluator.chances(game.new_state())
    assert parent < 0.2 < 0.8 < child


@pytest.mark.parametrize("name", ["carmen", "lineup"])
def test_nobody_is_likely_to_win_a_game_of_two_rounds(name):
    game = game_type(name)(3, {"max_rounds": 2})
    assert sum(game.evaluator.chances(game.new_state())) < 0.2


def test_a_blunder_is_found_to_the_step():
    # The Heroes know the Villain, and name someone else.
    seed, step, state = next(
        (seed, step, state)
        for seed in range(20)
        for step, state, _ in case_of(played("gotham", seed)).story.steps()
        if state.phase == "guess" and len(state.suspects) == 1
    )
    wrong = next(
        action for action in state.legal() if state.mission not in action and ":" in action
    )
    actions = [*played("gotham", seed).actions[:step], wrong]
    result = chances_of(replace(played("gotham"), actions=actions, outcome=None))
    blunder = result.turning_points[-1]
    assert (blunder.step, blunder.cause, blunder.side, blunder.after) == (step + 1, "choice", 0, 1)
    assert blunder.before < 0.05


def test_which_suspect_is_found_in_lineup_changes_no_chance():
    record = played("lineup")
    curve, finds = chances_of(record).curve, events_of(record, "suspect")
    assert finds
    assert all(curve[step].chances == curve[step - 1].chances for step, _ in finds)


def test_a_game_may_do_without():
    state = Thimble(2, {}).new_state()
    state.apply(state.legal()[0])
    assert chances.chances_of(Story(state.game, Record.of(state), [], {})) is None


def test_a_real_answer_is_not_called_luck():
    story = case_of(played("carmen")).story
    step, _ = events_of(story.record, "verdict")[0]
    before = position(story.record, step - 1)
    assert explain(story, before, step)[0] == "luck"
    asked = story._replace(answers={step: Answer("Where is Lima?", "Peru", "")})
    cause, text = explain(asked, before, step)
    assert cause == "answer"
    assert "Where is Lima?" in text


@pytest.mark.parametrize("name", GAMES)
def test_any_step_can_be_told_as_a_turning_point(name):
    story = case_of(played(name)).story
    state = story.game.new_state()
    for step, action in enumerate(story.record.actions, 1):
        _, text = explain(story, state, step)
        assert text
        assert "You" not in text
        state.apply(action)


def test_a_turning_point_on_a_pick_opens_with_its_lineup_on_show():
    verdicts = set()
    for seed in range(1, 5):
        record = played("lineup", seed, level="easy")
        case, right = case_of(record), dict(events_of(record, "right"))
        for point in case.debrief().chances.turning_points:
            if record.actions[point.step - 1].startswith("pick:"):
                reel, nth = divmod(case.stops.index(point.moment), case.file().stops_per_reel)
                view = case.reel(reel, None).stills[nth].frame.view
                assert view["phase"] == ("pick" if point.step in right else "reveal")
                verdicts.add(point.step in right)
    assert verdicts == {True, False}
