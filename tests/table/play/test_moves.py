import msgspec
import pytest

from caseboard.table import Refusal, act
from caseboard.table.commands import Act, Pause, Remove, Say
from tests.table.sitting import Sitting


def gotham():
    return Sitting("gotham", ["human", "human", "human"], host_sits=True).start()


@pytest.mark.parametrize(
    ("who", "late", "action", "code"),
    [
        (0, 1, "mission:joker", "stale"),
        (1, 0, "mission:joker", "not_your_turn"),
        ("host", 0, "mission:joker", "not_your_turn"),
        (None, 0, "mission:joker", "bad_token"),
        (0, 0, "guess:joker", "illegal"),
        (0, 0, "dance", "illegal"),
    ],
)
def test_a_refused_action_gets_a_reason_and_changes_nothing(who, late, action, code):
    sitting = gotham()
    before = sitting.frame(0)
    with pytest.raises(Refusal, match=r"\w+ \w+") as refused:
        act(sitting.table, sitting.viewer(who), Act(before.step - late, action), sitting.context)
    assert refused.value.code == code
    assert sitting.frame(0) == before


def test_a_repeated_action_counts_once():
    sitting = gotham()
    move = Act(sitting.table.step, "mission:joker")
    sitting.commit(act(sitting.table, sitting.viewer(0), move, sitting.context))
    with pytest.raises(Refusal, match="moved on"):
        act(sitting.table, sitting.viewer(0), move, sitting.context)


def test_talk_does_not_make_a_move_stale():
    sitting = gotham()
    step = sitting.table.step
    sitting.do(1, Say("Good luck!"))
    assert sitting.table.step == step


def test_nothing_is_legal_in_a_pause():
    sitting = gotham()
    sitting.do("host", Pause(True))
    assert sitting.frame(0).legal == []
    with pytest.raises(Refusal, match="paused"):
        sitting.act(0, "mission:joker")
    sitting.do("host", Pause(False))
    sitting.act(0, "mission:joker")


def test_the_host_and_a_spectator_see_no_seats_secret_and_the_record_waits():
    sitting = gotham()
    sitting.act(0, "mission:joker")
    assert sitting.frame(0).view["mission"] == "joker"
    assert sitting.frame(1).view["mission"] is sitting.frame(None).view["mission"] is None
    as_guest = msgspec.structs.replace(sitting.frame("host"), host=False)
    assert as_guest == sitting.frame(None)
    with pytest.raises(Refusal, match="waits for the end"):
        sitting.table.record()


def test_a_spectator_hears_nothing_that_a_seat_does_not():
    sitting = gotham().play_until(lambda table: table.position.round == 2)
    for seat in range(3):
        assert set(sitting.log(None)) <= set(sitting.log(seat))


def test_a_private_event_is_logged_for_its_audience_alone():
    sitting = gotham()
    sitting.act(0, "mission:joker")
    told = [who for who in (0, 1, 2, "host", None) if "Joker" in " ".join(sitting.log(who))]
    assert told == [0]


def test_no_frame_depends_on_the_tables_seed():
    frames = [
        [sitting.frame(who) for who in (0, 1, "host", None)]
        for sitting in (Sitting("gotham", ["human"] * 2, seed=seed).start() for seed in (1, 2))
    ]
    assert frames[0] == frames[1]


def test_no_frame_holds_a_key():
    sitting = Sitting("lineup", ["human", "human", "human"])
    sitting.do(1, Remove(1))
    sitting.join("Zoe", "key-of-zoe")
    assert b"key-of-zoe" not in msgspec.json.encode(sitting.start().frame("key-of-zoe"))
