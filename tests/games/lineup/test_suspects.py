from random import Random

import pytest

from caseboard.engine.play import draw
from caseboard.engine.table_rules import Countdown
from tests.games.lineup.positions import line_up, offered, pass_turn, position, refusal
from tests.games.playing import play

TO_THE_BAKERY = "roll die:1 move:bakery"
TWO_SUSPECTS = {"bakery": 9, "bank": 3}


def faces_shown(state, seat):
    return state.game.artist.glimpses(state.view(seat))


@pytest.mark.rule(2)
@pytest.mark.parametrize(
    ("marker", "pick", "after"), [(None, 0, 5), (None, 1, 3), (3, 1, 3), (10, 0, 10)]
)
def test_a_marker_starts_at_4_and_stays_within_3_to_10(marker, pick, after):
    state = position(face_down={"bank": 3}, marker=marker)
    line_up(state, "bank")
    play(state, f"pick:{pick}")
    assert state.view(None)["markers"] == [after, 4]


@pytest.mark.rule(9)
def test_only_the_finder_sees_the_face_and_only_during_the_look():
    state = position(at="d4")
    play(state, f"{TO_THE_BAKERY} suspect:9")
    assert state.legal() == ["look:start"]
    assert not faces_shown(state, 0)
    lasting, fleeting = play(state, "look:start")
    assert "face" not in lasting.data
    assert (fleeting.audience, fleeting.fleeting, fleeting.data["face"]) == ((0,), True, 9)
    assert faces_shown(state, 0) == [state.game.artist.face("bakery", 9)]
    assert state.view(1)["look"]["face"] is state.view(None)["look"]["face"] is None
    play(state, "look:done")
    assert state.actor == 1
    other = position(at="d4")
    play(other, f"{TO_THE_BAKERY} suspect:2 look:start look:done")
    assert state.view(0) == other.view(0)


@pytest.mark.rule(9)
def test_the_look_ends_the_turn_even_with_a_card_in_hand():
    state = position(at="d4", hand=["squad-car"])
    play(state, f"{TO_THE_BAKERY} suspect:9 look:start look:done")
    assert state.actor == 1


@pytest.mark.rule(9)
@pytest.mark.parametrize(("options", "seconds"), [({}, 5), ({"look_seconds": [12, 3]}, 12)])
def test_the_clock_runs_only_during_the_look(options, seconds):
    state = position(at="d4", **options)
    play(state, f"{TO_THE_BAKERY} suspect:9")
    assert state.game.table_rules.countdown(state) is None
    play(state, "look:start")
    assert state.game.table_rules.countdown(state) == Countdown(seconds, "look:done")


@pytest.mark.rule(9)
def test_each_seat_looks_for_its_own_time():
    state = position(look_seconds=[12, 3])
    state.spaces[1] = "d4"
    pass_turn(state)
    play(state, f"{TO_THE_BAKERY} suspect:9 look:start")
    assert state.game.table_rules.countdown(state).seconds == state.view(1)["look"]["seconds"] == 3


@pytest.mark.rule(10)
@pytest.mark.parametrize("pile", ["face_down", "solved"])
def test_a_scene_gives_nothing_to_one_who_holds_its_card(pile):
    state = position(at="d4", **{pile: {"bakery": 9}})
    play(state, TO_THE_BAKERY)
    assert state.actor == 1
    assert getattr(state, pile)[0] == {"bakery": 9}


@pytest.mark.rule(10)
@pytest.mark.parametrize("pile", ["face_down", "solved"])
def test_a_rivals_card_closes_no_scene(pile):
    state = position(at="d4")
    getattr(state, pile)[1]["bakery"] = 9
    play(state, f"{TO_THE_BAKERY} suspect:2")
    assert state.view(None)["face_down"][0] == ["bakery"]


@pytest.mark.rule(11)
def test_several_suspects_can_be_carried():
    state = position(at="d4", face_down={"bank": 3, "pier": 0})
    play(state, f"{TO_THE_BAKERY} suspect:9 look:start look:done")
    assert state.view(1)["face_down"][0] == ["bank", "pier", "bakery"]


@pytest.mark.rule(12)
def test_a_lineup_is_held_on_arrival_or_in_place_of_a_later_roll():
    state = position(at="h5", face_down=TWO_SUSPECTS)
    assert "at the Police Station" in refusal(state, "lineup:bank")
    play(state, "roll die:4 move:station")
    assert state.legal() == ["lineup:bakery", "lineup:bank", "end"]
    assert "no face-down suspect from the Pier" in refusal(state, "lineup:pier")
    play(state, "end")
    pass_turn(state)
    assert state.legal() == ["lineup:bakery", "lineup:bank", "roll"]
    line_up(state, "bank")
    play(state, "pick:0")
    assert "no move left" in refusal(state, "roll")


@pytest.mark.rule(13)
@pytest.mark.parametrize("marker", [3, 4, 10])
def test_a_lineup_has_the_culprit_at_a_random_place_among_random_innocents(marker):
    state = position(face_down={"bank": 3}, marker=marker, innocents="random")
    play(state, "lineup:bank")
    for drawn in range(marker - 1):
        assert "innocent:3" not in state.legal()
        assert [odds for _, odds in state.odds()] == [1 / (15 - drawn)] * (15 - drawn)
        assert not faces_shown(state, 0)
        play(state, state.legal()[-1])
    assert dict(state.odds()) == {f"place:{place}": 1 / marker for place in range(marker)}
    play(state, "place:2")
    lineup = state.view(None)["lineup"]
    assert (lineup["faces"].index(3), len(set(lineup["faces"]))) == (2, marker)
    assert state.view(0)["lineup"] == state.view(1)["lineup"] == lineup
    assert lineup["culprit"] is None
    assert state.legal() == [f"pick:{place}" for place in range(marker)]
    assert state.game.table_rules.tests_memory(state)
    assert not state.game.table_rules.allows_hint(state)


@pytest.mark.rule(13, 18)
def test_a_later_seat_has_its_own_marker_and_floor():
    state = position(difficulty=["standard", "hard"])
    state.face_down[1]["bank"] = 3
    pass_turn(state)
    line_up(state, "bank")
    assert len(state.legal()) == 6
    play(state, "pick:1")
    assert state.view(None)["markers"] == [4, 6]


@pytest.mark.parametrize("size", [4, 10])
def test_picking_the_most_average_face_is_no_better_than_chance(size):
    rng, lineups, right = Random(size), 1500, 0
    start = position(marker=size, innocents="random")
    for _ in range(lineups):
        state = start.clone()
        state.face_down[0]["bank"] = rng.randrange(16)
        play(state, "lineup:bank")
        while state.phase != "pick":
            play(state, draw(state, rng))
        faces = state.view(0)["lineup"]["faces"]
        average = min(faces, key=lambda face: sum((face ^ other).bit_count() for other in faces))
        right += play(state, f"pick:{faces.index(average)}")[0].kind == "right"
    three_deviations = 3 * (1 / size * (1 - 1 / size) / lineups) ** 0.5
    assert right / lineups < 1 / size + three_deviations


@pytest.mark.rule(14)
def test_a_right_pick_solves_the_card_and_the_player_may_go_on_or_stop():
    state = position(face_down=TWO_SUSPECTS)
    line_up(state, "bank")
    play(state, "pick:0")
    view = state.view(None)
    assert (view["solved"][0], view["face_down"][0], view["markers"][0]) == (
        ["bank"],
        ["bakery"],
        5,
    )
    assert not faces_shown(state, 0)
    assert state.legal() == ["lineup:bakery", "end"]
    line_up(state, "bakery")
    assert len(state.legal()) == 5
    play(state, "pick:0")
    state.spaces[1] = "k4"
    play(state, "roll die:1 move:bank")
    assert offered(state, "suspect") == {str(face) for face in range(16) if face != 3}


@pytest.mark.rule(15)
def test_a_wrong_pick_shows_the_culprit_once_and_frees_the_scene():
    state = position(face_down=TWO_SUSPECTS)
    line_up(state, "bank")
    (wrong,) = play(state, "pick:2")
    assert (wrong.data["position"], wrong.data["culprit"], wrong.data["marker"]) == (2, 0, 3)
    assert state.view(1)["lineup"]["culprit"] == 0
    assert len(faces_shown(state, None)) == 4
    assert "turn is over" in refusal(state, "lineup:bakery")
    play(state, "reveal:done")
    assert (state.actor, state.view(0)["lineup"]) == (1, None)
    assert state.view(0)["face_down"][0] == ["bakery"]
    pass_turn(state)
    state.spaces[0] = "k4"
    play(state, "roll die:1 move:bank")
    assert len(offered(state, "suspect")) == 16


@pytest.mark.rule(13, 15)
def test_the_lineup_after_a_miss_marks_no_face():
    state = position(face_down=TWO_SUSPECTS)
    line_up(state, "bank")
    play(state, "pick:2 reveal:done")
    pass_turn(state)
    line_up(state, "bakery")
    assert state.view(0)["lineup"]["picked"] is state.view(0)["lineup"]["culprit"] is None


@pytest.mark.rule(15)
def test_the_harsher_reading_returns_every_face_down_suspect():
    state = position(face_down=TWO_SUSPECTS, solved={"pier": 1}, miss_returns="all")
    line_up(state, "bank")
    play(state, "pick:1")
    assert (state.view(0)["face_down"][0], state.view(0)["solved"][0]) == ([], ["pier"])


@pytest.mark.rule(16)
def test_a_deck_is_shuffled_for_each_draw_and_cannot_run_out():
    state = position(6, at="d4", marker=10)
    for rival in range(1, 6):
        (state.solved if rival % 2 else state.face_down)[rival]["bakery"] = rival - 1
    play(state, TO_THE_BAKERY)
    assert dict(state.odds()) == {f"suspect:{face}": 1 / 11 for face in range(5, 16)}
    play(state, "suspect:5 look:start look:done")
    for _ in range(5):
        pass_turn(state)
    state.spaces[0] = "station"
    line_up(state, "bakery")
    assert state.view(0)["lineup"]["faces"] == list(range(5, 15))


@pytest.mark.rule(17)
def test_the_fourth_solved_scene_wins():
    state = position(face_down=TWO_SUSPECTS, solved={"pier": 0, "warehouse": 0})
    line_up(state, "bank")
    play(state, "pick:0")
    assert state.outcome is None
    line_up(state, "bakery")
    play(state, "pick:0")
    assert state.outcome.winners == (0,)
    assert not faces_shown(state, 0)


@pytest.mark.rule(17, 18)
def test_a_later_seat_wins_by_its_own_goal():
    state = position(difficulty=["hard", "standard"])
    state.face_down[1]["bank"] = 3
    state.solved[1] = dict.fromkeys(("pier", "warehouse", "car-shop"), 0)
    pass_turn(state)
    line_up(state, "bank")
    play(state, "pick:0")
    assert state.outcome.winners == (1,)


@pytest.mark.rule(18)
@pytest.mark.parametrize(("own", "rival"), [("standard", "hard"), ("hard", "standard")])
def test_a_fourth_scene_wins_by_ones_own_difficulty(own, rival):
    solved = dict.fromkeys(("pier", "warehouse", "car-shop"), 0)
    state = position(face_down={"bank": 3}, solved=solved, difficulty=[own, rival])
    line_up(state, "bank")
    play(state, "pick:0")
    assert (state.outcome is not None) == (own == "standard")


@pytest.mark.rule(18)
def test_hard_keeps_the_marker_at_6_or_more_for_that_seat_alone():
    state = position(face_down={"bank": 3}, difficulty=["hard", "standard"])
    assert (state.view(0)["markers"], state.view(0)["goals"]) == ([6, 4], [6, 4])
    assert [state.game.pool(seat) for seat in (0, 1)] == ["subtle", "plain"]
    line_up(state, "bank")
    play(state, "pick:1")
    assert state.view(0)["markers"] == [6, 4]


@pytest.mark.rule(18)
def test_hard_needs_all_six_scenes():
    solved = dict.fromkeys(("pier", "warehouse", "car-shop", "pet-shop"), 0)
    state = position(face_down=TWO_SUSPECTS, solved=solved, difficulty="hard")
    for scene in TWO_SUSPECTS:
        assert state.outcome is None
        line_up(state, scene)
        play(state, "pick:0")
    assert state.outcome.winners == (0,)
