import pytest

from caseboard.engine import IllegalAction
from caseboard.table import Refusal
from caseboard.table.commands import (
    Arrange,
    Configure,
    End,
    MakeHost,
    Pause,
    Remove,
    Resign,
    Return,
    Say,
    StandIn,
)
from caseboard.table.play import timers
from caseboard.table.protocol import Settings
from caseboard.table.seats import host
from tests.table.sitting import Sitting


def people(count, **setup):
    return Sitting("lineup", ["human"] * count, **setup).start()


@pytest.mark.parametrize(
    "command", [Pause(True), End(), Remove(0), MakeHost(1), Configure(Settings(hints=True))]
)
@pytest.mark.parametrize("who", [1, None])
def test_the_hosts_controls_are_the_hosts_alone(who, command):
    with pytest.raises(Refusal, match="Only the host"):
        people(2).do(who, command)


def test_the_rules_offer_nothing_in_a_game_that_was_ended_early():
    sitting = people(2)
    state = sitting.table.position
    action = state.legal()[0]
    sitting.do("host", End())
    assert state.legal() == state.clone().legal() == []
    with pytest.raises(IllegalAction, match="over"):
        state.apply(action)


def test_the_host_lets_a_bot_stand_in_and_the_player_comes_back():
    sitting = people(2)
    sitting.leave(0)
    assert [seat.connected for seat in sitting.frame(1).seats] == [False, True]
    assert timers.due(sitting.table) is None
    sitting.do("host", StandIn(0))
    assert sitting.frame(0).legal == []
    sitting.play_until(lambda table: table.decider == 1)
    sitting.do(0, Return())
    sitting.play_until(lambda table: table.decider == 0)
    assert sitting.frame(0).legal


def test_the_others_need_a_majority_for_a_stand_in_and_only_for_a_leaver():
    sitting = people(3)
    with pytest.raises(Refusal, match="still connected"):
        sitting.do(1, StandIn(0))
    sitting.leave(0)
    sitting.do(1, StandIn(0))
    with pytest.raises(Refusal, match="You have voted"):
        sitting.do(1, StandIn(0))
    assert not sitting.frame(1).seats[0].stand_in
    sitting.do(2, StandIn(0))
    assert sitting.frame(1).seats[0].stand_in


def test_a_vote_for_a_stand_in_is_counted_again_once_the_others_have_gone():
    sitting = people(4)
    sitting.leave(0)
    sitting.do(1, StandIn(0))
    sitting.leave(2)
    sitting.leave(3)
    sitting.do(1, StandIn(0))
    assert sitting.frame(1).seats[0].stand_in


def test_whoever_comes_back_after_the_end_is_told_that_the_game_is_over():
    sitting = people(2)
    sitting.do(0, StandIn(0))
    sitting.do("host", End())
    with pytest.raises(Refusal, match="The game is over"):
        sitting.do(0, Return())


def test_a_resigner_cannot_come_back_on_an_old_vote_for_a_stand_in():
    sitting = people(3)
    sitting.leave(0)
    sitting.do(1, StandIn(0))
    sitting.do(0, Resign())
    with pytest.raises(Refusal, match="No bot is standing in"):
        sitting.do(0, Return())


def test_a_host_cannot_arrange_the_only_host_out_of_the_lobby():
    sitting = Sitting("lineup", ["human"] * 3)
    sitting.do("host", MakeHost(0))
    with pytest.raises(Refusal, match="Make someone else the host"):
        sitting.do(0, Arrange([1, 2]))


def test_a_removed_players_token_is_dead_and_a_bot_has_the_seat():
    sitting = people(2)
    sitting.do("host", Remove(0))
    with pytest.raises(Refusal, match="does not open a seat"):
        sitting.viewer(0)
    assert sitting.frame(1).seats[0].bot == "normal"
    sitting.play_until(lambda table: table.decider == 1)


def test_when_the_host_has_gone_someone_else_can_host():
    sitting = people(3, host_sits=True)
    sitting.leave("host", 3600)
    sitting.leave(0, host.SECONDS_UNTIL_HOST_IS_GONE - 1)
    assert not sitting.frame(1).may_host
    sitting.now += 1
    assert sitting.frame(1).may_host
    sitting.do(1, MakeHost(1))
    assert [sitting.frame(seat).host for seat in range(3)] == [False, True, False]
    with pytest.raises(Refusal):
        sitting.viewer("host")


def test_pupils_cannot_take_a_table_from_their_teacher():
    sitting = people(2, class_id="3b")
    sitting.leave("host", 3600)
    with pytest.raises(Refusal, match="Only the host"):
        sitting.do(1, MakeHost(1))


def test_a_bot_plays_on_for_a_resigner_until_one_side_is_left():
    sitting = people(3)
    sitting.do(0, Resign())
    assert (sitting.table.status, sitting.frame(1).seats[0].bot) == ("playing", "normal")
    sitting.do(2, Resign())
    assert sitting.frame(1).outcome.winners == (1,)
    assert sitting.table.record().ended_early


def test_the_game_ends_when_the_last_person_resigns():
    sitting = Sitting("lineup", ["human", "easy", "easy"]).start()
    sitting.do(0, Resign())
    assert sitting.frame(0).outcome.reason == "Ada resigned."


def test_ending_now_gives_standings_a_record_and_the_secrets():
    sitting = Sitting("gotham", ["human", "human"]).start()
    sitting.act(0, "mission:joker")
    sitting.do("host", End())
    frame = sitting.frame(1)
    assert (frame.status, frame.view["mission"], len(frame.standings)) == ("over", "joker", 2)
    assert sitting.table.record().names == ["Ada", "Ben"]


@pytest.mark.parametrize(
    ("who", "saying"), [(None, Say("hi")), (0, Say(" ")), (0, Say("x" * 301)), (0, Say(space="?"))]
)
def test_bad_chat_is_refused(who, saying):
    with pytest.raises(Refusal):
        people(2).do(who, saying)


def test_chat_reaches_everyone_until_the_host_turns_it_off():
    sitting = people(2)
    sitting.do(0, Say("<i>Hello</i>"))
    assert sitting.log(None)[-1] == "<i>Hello</i>"
    sitting.do("host", Configure(Settings(chat=False)))
    with pytest.raises(Refusal, match="chat off"):
        sitting.do(0, Say("Hello?"))
