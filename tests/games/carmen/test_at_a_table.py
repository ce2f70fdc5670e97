"""The table's share of the rules."""

import pytest

from caseboard.table.play.advance import ask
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
