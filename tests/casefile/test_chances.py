from itertools import count

import pytest
from msgspec.structs import replace

from caseboard.casefile import chances, playouts
from caseboard.casefile.playouts import Position
from caseboard.casefile.telling import explain
from caseboard.engine.presentation.debrief import Answer
from tests.casefile.cases import GAMES, case_of, events_of, played


def weighed(story, ticks, report=lambda share: None):
    """The clock ticks whenever it is read, so the result does not depend on the machine."""
    return chances.weigh(story, ticks, report, count().__next__)


@pytest.mark.parametrize("name", GAMES)
def test_the_curve_runs_from_the_start_to_the_true_result(name):
    story, progress = case_of(played(name)).story, []
    result, record = weighed(story, 4, progress.append), story.record
    first, *_, last = result.curve
    assert (first.step, last.step, last.playouts) == (0, len(record.actions), 0)
    assert last.chances == [side == record.outcome.winners for side in result.sides]
    assert result.playouts >= sum(estimate.playouts for estimate in result.curve)
    assert progress == sorted(progress)
    assert progress[-1] == 1

    curve = {estimate.step: estimate.chances for estimate in result.curve}
    assert last.step - 1 in curve, "The step that ended the game is always weighed."
    assert len({point.step for point in result.turning_points}) == 3
    for point in result.turning_points:
        by_chance = record.actions[point.step - 1] in story.game.rulebook.chance_actions
        assert point.cause == ("luck" if by_chance else "choice")
        assert point.before == curve[point.step - 1][point.side]
        assert point.after == curve[point.step][point.side]


def test_a_blunder_is_found_to_the_step_and_is_beyond_the_noise():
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
    story = case_of(replace(played("gotham"), actions=actions, outcome=None)).story
    blunder = weighed(story, 14).turning_points[-1]
    assert (blunder.step, blunder.cause) == (step + 1, "choice")
    assert (blunder.side, blunder.before, blunder.after) == (0, 0, 1)
    assert blunder.margin < 1


@pytest.mark.parametrize("name", GAMES)
def test_playouts_from_different_steps_meet_the_same_luck(name):
    story = case_of(played(name)).story
    for playout in range(3):
        # Put a playout in the real game's place, and it is played the same from any of its steps.
        actions = Position(story, 10).play_out(playout).history
        own = story._replace(record=replace(story.record, actions=actions))
        for step in (11, len(actions) // 2):
            assert Position(own, step).play_out(playout).history == actions
        assert Position(story, 10).play_out(playout + 1).history != actions


def test_bots_hear_all_that_their_seat_knew_and_no_more(monkeypatch):
    story = case_of(played("lineup")).story
    heard, normal = {seat: [] for seat in story.game.seats}, story.game.bots()[playouts.LEVEL]
    monkeypatch.setattr(normal, "observe", lambda bot, event: heard[bot.seat].append(event))
    Position(story, len(story.record.actions)).play_out(0)
    for seat, events in heard.items():
        assert events == [event for _, _, event in story.events() if event.reaches(seat)]
        assert any(event.kind == "face" for event in events)


def test_a_real_answer_is_not_called_luck():
    story = case_of(played("carmen")).story
    step, _ = events_of(story.record, "verdict")[0]
    before = Position(story, step - 1).state
    assert explain(story, before, step)[0] == "luck"
    asked = story._replace(answers={step: Answer("Where is Lima?", "Peru", "")})
    cause, text = explain(asked, before, step)
    assert cause == "answer"
    assert "Where is Lima?" in text


def test_the_margin_is_wide_for_a_few_pairs_and_textbook_for_many():
    assert chances.margin([1]) > 0.5
    assert chances.margin([1, -1] * 5000) == pytest.approx(1.96 / 100, rel=0.01)


@pytest.mark.parametrize("name", GAMES)
def test_any_step_can_be_told_as_a_turning_point(name):
    story = case_of(played(name)).story
    state = story.game.new_state()
    for step, action in enumerate(story.record.actions, 1):
        _, text = explain(story, state, step)
        assert text
        assert "You" not in text
        state.apply(action)
