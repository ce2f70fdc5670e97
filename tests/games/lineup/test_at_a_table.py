"""The table's share of the rules: how long a face shows, and where it must not linger."""

import pytest

from caseboard.engine.table_rules import Automatic
from caseboard.table.commands import Configure, Pause, StandIn
from caseboard.table.play import timers
from caseboard.table.protocol import Settings
from tests.games.lineup.positions import line_up, position
from tests.games.playing import play
from tests.table.sitting import Sitting


def at_phase(phase):
    sitting = Sitting("lineup", ["human", "human"]).start()
    return sitting.play_until(lambda table: table.position.phase == phase)


@pytest.mark.rule(9)
def test_a_pause_in_mid_look_does_not_restart_the_clock():
    sitting = at_phase("look")
    ends = sitting.now + 5
    sitting.now += 3
    sitting.do("host", Pause(True))
    sitting.do("host", Pause(False))
    assert timers.due(sitting.table) == ends


@pytest.mark.rule(9)
def test_a_slow_stand_in_does_not_lengthen_a_look():
    sitting = at_phase("look")
    seat, ends = sitting.table.decider, sitting.now + 5
    sitting.do("host", Configure(Settings(bot_delay=60)))
    sitting.do(seat, StandIn(seat))
    sitting.make_automatic_move()
    assert (sitting.now, sitting.frame(seat).view["look"]) == (ends, None)


@pytest.mark.rule(9, 13)
def test_no_log_keeps_a_face():
    sitting = at_phase("pick")
    for who in (0, 1, None):
        log = sitting.frame(who).log
        assert "lineup" in [line.kind for line in log]
        assert not any({"face", "faces"} & line.data.keys() for line in log)


def test_a_forced_move_is_on_show_for_longer_than_a_roll():
    state = position(at="bank")
    rules = state.game.table_rules
    roll = rules.automatic(state.view(None), state.legal())
    play(state, "roll die:1")
    (only,) = state.legal()
    assert rules.automatic(state.view(None), [only]) == Automatic(only, 2.0)
    assert roll.seconds < 2.0


def test_the_result_has_the_winners_culprits_first_and_marks_only_those():
    state = position(face_down={"bank": 1, "pier": 2}, solved={"bakery": 3, "car-shop": 4})
    state.solved[0]["pet-shop"], state.solved[1]["pier"], state.face_down[1]["bank"] = 5, 6, 7
    line_up(state, "bank")
    play(state, "pick:0")
    exhibits = state.game.debriefer.solution(state, ["Ann", "Bob"])
    assert [(each.title, [face.mark for face in each.figures]) for each in exhibits] == [
        ("Ann caught", ["right"] * 4),
        ("Ann was still after", [""]),
        ("Bob was still after", [""]),
    ]
