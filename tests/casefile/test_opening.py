from pathlib import Path

import pytest
from msgspec.structs import replace

from caseboard.casefile import checked_record
from caseboard.engine import Outcome
from caseboard.engine.record import BadRecord
from tests.casefile.cases import played


def altered(**changes):
    return replace(played("gotham"), **changes).to_json()


def test_bad_records_are_refused_with_the_cause():
    actions = played("gotham").actions
    roll = next(step for step, action in enumerate(actions) if action.startswith("roll:"))
    complaints = {
        altered()[:900]: "cut short",
        b"\xff\x00": "not JSON",
        b"[]": "not a Caseboard record",
        altered(actions=actions[:20]): "not over at step 20",
        altered(actions=actions[:20], outcome=None): "unfinished game: it stops at step 20",
        altered(actions=actions[:roll], ended_early=True): f"it stops at step {roll}",
        altered(actions=[*actions[:9], "take:herring", *actions[10:]]): "Step 10 ",
        altered(actions=[*actions, "stay"]): f"Step {len(actions) + 1} ",
        altered(actions=["stay"] * 1001): "1,001 steps",
        altered(format=2): "format version 2",
        altered(rules=7): "version 7 of the rules",
        altered(content=9): "version 9",
        altered(game="chess"): "no game 'chess'",
        altered(names=["Ann"]): "names 1 of 3",
    }
    for data, words in complaints.items():
        with pytest.raises(BadRecord, match=words):
            checked_record(data, most_steps=1000)


def test_a_strangers_words_are_tidied():
    data = altered(
        names=[" A\u202enn\n Lee", "\x00", "x" * 500],
        actions=[],
        outcome=Outcome((2, 1, 2), "Tea\x1b\ntime " + "!" * 500),
        ended_early=True,
    )
    record = checked_record(data, most_steps=1000)
    assert record.names == ["Ann Lee", "Player 2", "x" * 40]
    assert record.outcome == Outcome((1, 2), "Tea time " + "!" * 191)


def test_the_rules_have_the_last_word_on_the_ending():
    true = played("gotham").outcome
    data = altered(outcome=Outcome(true.winners, "I am the best."), ended_early=True)
    record = checked_record(data, most_steps=1000)
    assert (record.outcome, record.ended_early) == (true, False)


def test_the_record_in_the_manual_opens():
    page = (Path(__file__).parents[2] / "docs" / "case-file.md").read_text(encoding="utf-8")
    example = page.partition("```json")[2].partition("```")[0]
    assert checked_record(example.encode(), most_steps=1000).names == ["Ann", "Ben"]
