"""The table's share of the rules."""

import pytest

from caseboard.table.play import automatic_moves
from caseboard.table.play.advance import ask
from caseboard.table.protocol import Settings
from tests.games.carmen.positions import STATION, in_part_two, miss
from tests.table.sitting import Sitting


@pytest.mark.rule(21)
def test_the_question_for_a_warrant_comes_with_its_choices():
    state = in_part_two(detectives={1: STATION})
    miss(state)
    assert (state.phase, state.actor) == ("warrant", 1)
    sitting = Sitting("carmen", ["human", "human"]).start()
    (asked,) = ask(sitting.table, state, 1, sitting.context)
    assert not asked.question.choices_only
    assert asked.stage == "choices"
    assert asked.question.answer in asked.choices


@pytest.mark.rule(17)
@pytest.mark.parametrize("helped", [True, False])
def test_running_out_the_clock_does_not_solve_the_case_or_accuse_falsely(helped):
    options = {"map": "quick", "key_help": helped}
    sitting = Sitting("carmen", ["human"] * 2, options=options, settings=Settings(turn_seconds=30))
    sitting.start().play_until(lambda table: table.position.actor == 1)
    state = sitting.table.position
    state.seen[0], state.detectives[0] = tuple(state.solution), state.game.stations[0]
    sitting.act(1, state.legal()[0])
    assert sitting.table.position.phase == "accuse"
    (thief,) = state.view(0)["suspects"]
    action = automatic_moves.next_move(sitting.table, sitting.context)
    if helped:
        assert isinstance(action, automatic_moves.BotDecision)
        assert action.view["suspects"] == [thief]
    else:
        assert [fact.actions[0] for fact in action.facts if hasattr(fact, "actions")] == ["wait"]
