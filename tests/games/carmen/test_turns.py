import pytest

from caseboard import IllegalAction
from tests.games.carmen.positions import (
    BIG_BEN,
    GRID,
    START,
    in_part_two,
    miss,
    move,
    player,
    started,
)
from tests.games.playing import play


def targets(state, piece):
    return {action.partition(":")[2] for action in state.legal() if action.startswith(piece)}


@pytest.mark.rule(7)
def test_turns_go_in_seat_order():
    state, order = started(3), []
    for _ in range(4):
        order.append((state.round, state.actor))
        miss(state)
    assert order == [(1, 0), (1, 1), (1, 2), (2, 0)]


@pytest.mark.rule(7, 8)
@pytest.mark.parametrize(("answer", "steps"), [("answer:open", 5), ("answer:choices", 3)])
def test_the_choices_cost_two_steps(answer, steps):
    state = started()
    assert state.legal() == ["answer:open", "answer:choices"]
    play(state, answer, "verdict:right")
    for piece, start in (("detective", START), ("henchman", BIG_BEN)):
        assert {GRID.distance(start, space) for space in targets(state, piece)} == {
            *range(1, steps + 1)
        }


@pytest.mark.rule(7)
@pytest.mark.parametrize("answer", ["answer:open", "answer:choices"])
def test_a_wrong_answer_ends_the_turn_with_no_move_and_no_choices(answer):
    state = started()
    play(state, answer, "verdict:wrong")
    assert (state.actor, state.phase, player(state, 0)["detective"]) == (1, "question", START)


@pytest.mark.parametrize(("answer", "right"), [("answer:open", 0.4), ("answer:choices", 0.7)])
def test_the_verdict_follows_the_seats_own_knowledge(answer, right):
    state = started(2, knowledge=[0.9, 0.4])
    miss(state)
    state.apply(answer)
    assert dict(state.odds()) == pytest.approx({"verdict:right": right, "verdict:wrong": 1 - right})


@pytest.mark.rule(8)
@pytest.mark.parametrize(
    ("action", "detective", "henchman"),
    [
        ("detective:r14c27", "r14c27", BIG_BEN),
        ("henchman:r6c18", START, "r6c18"),
        ("stay", START, BIG_BEN),
    ],
)
def test_a_turn_moves_one_piece_or_none(action, detective, henchman):
    state = started()
    move(state, action)
    assert (player(state, 0)["detective"], player(state, 0)["henchman"]) == (detective, henchman)
    assert state.actor == 1


@pytest.mark.rule(8)
def test_a_detective_may_stay_put_in_part_two():
    state = in_part_two()
    move(state, "stay")
    assert (state.actor, player(state, 1)["detective"]) == (0, START)


@pytest.mark.rule(8)
def test_each_piece_reaches_a_whole_square():
    state = started()
    play(state, "answer:open", "verdict:right")
    assert len(targets(state, "detective")) == len(targets(state, "henchman")) == 11 * 11 - 1
    with pytest.raises(IllegalAction, match="6 steps from your detective, and you may move 5"):
        state.apply("detective:r9c28")


@pytest.mark.rule(9)
def test_left_and_right_join_but_top_and_bottom_do_not():
    state = started(detectives={0: "r19c1"})
    play(state, "answer:choices", "verdict:right")
    rows, columns = range(16, 21), (34, 35, 36, 1, 2, 3, 4)
    square = {f"r{row}c{column}" for row in rows for column in columns}
    assert targets(state, "detective") == square - {"r19c1"}
    assert state.apply("detective:r17c35")[0].data["path"] == ["r19c1", "r18c36", "r17c35"]


@pytest.mark.rule(9)
def test_no_step_leads_off_the_top():
    state = started(detectives={0: "r1c9"})
    play(state, "answer:choices", "verdict:right")
    assert {space.partition("c")[0] for space in targets(state, "detective")} == {
        f"r{row}" for row in range(1, 5)
    }


@pytest.mark.rule(10)
def test_pieces_pass_and_share_spaces_at_sea_as_on_land():
    state = started(detectives={0: "r17c15", 1: "r17c16", 2: "r17c17"}, henchmen={0: "r17c16"})
    moved = move(state, "detective:r17c17")[1]
    assert moved.data == {"seat": 0, "piece": "detective-0", "path": ["r17c15", "r17c16", "r17c17"]}
    assert player(state, 0)["detective"] == player(state, 2)["detective"]


@pytest.mark.rule(23)
@pytest.mark.parametrize("house_rules", [True, False])
def test_the_round_limit_ends_the_game_with_no_winner(house_rules):
    state = started(2, max_rounds=3, house_rules=house_rules)
    miss(state, 5)
    assert state.outcome is None
    miss(state)
    assert (state.outcome.winners, state.round) == ((), 3)
    assert started().game.options["max_rounds"] == 200
