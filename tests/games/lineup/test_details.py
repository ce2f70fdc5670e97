"""What the server works out for the screen."""

from random import Random

import pytest

import caseboard
from tests.games.lineup.positions import deal, line_up, offered, pass_turn, position
from tests.games.playing import play


def details(state, seat=0):
    return state.game.artist.details(state.view(seat))


def test_a_flat_tyre_shows_until_the_turn_that_it_spoils_is_over():
    state = position(hand=["flat-tyre"])
    play(state, "play:flat-tyre:1")
    assert details(state, None)["waiting"] == [[], ["flat-tyre"]]
    pass_turn(state)
    assert details(state, None)["waiting"] == [[], ["flat-tyre"]]
    play(state, "end")
    assert details(state, None)["waiting"] == [[], []]


def test_an_alibi_and_a_look_alike_show_until_the_lineup_is_called():
    state = position(face_down={"bank": 1}, marker=5)
    state.alibis[0], state.look_alikes[0] = 2, 1
    assert details(state, None)["waiting"][0] == ["look-alike", "alibi", "alibi"]
    assert details(state, None)["sizes"][0] == 4
    line_up(state, "bank")
    assert details(state, None)["waiting"][0] == []


def test_the_leader_is_whoever_has_the_fewest_cases_left():
    assert details(position())["leaders"] == []
    state = position(solved={"pier": 2})
    assert details(state)["leaders"] == [0]
    state.solved[1].update(pier=3, bank=1)
    assert details(state)["leaders"] == [1]


@pytest.mark.parametrize(
    ("alibis", "look_alikes", "note"),
    [
        (0, 0, ""),
        (1, 0, "4 faces, not 5, because of an Alibi."),
        (0, 1, "6 faces, not 5, because of a Look-alike."),
    ],
)
def test_a_lineup_of_another_size_says_why_until_the_pick(alibis, look_alikes, note):
    state = position(face_down={"bank": 1}, marker=5)
    state.alibis[0], state.look_alikes[0] = alibis, look_alikes
    line_up(state, "bank")
    assert details(state)["size_note"] == note
    play(state, "pick:1")
    assert details(state)["size_note"] == ""


@pytest.mark.parametrize(
    ("card", "where", "catch"),
    [
        ("alibi", {"marker": 3}, "wasted"),
        ("alibi", {"marker": 4}, None),
        ("squad-car", {"at": "e7"}, "wasted"),
        ("squad-car", {"at": "e7", "face_down": {"bank": 1}}, "roll"),
        ("hot-tip", {"solved": {"bank": 1}}, "roll"),
        ("flat-tyre", {}, None),
    ],
)
def test_only_its_holder_sees_the_catch_in_a_card(card, where, catch):
    state = position(hand=[card], **where)
    assert details(state)["catches"].get(card) == catch
    assert details(state, 1)["catches"] == details(state, None)["catches"] == {}


@pytest.mark.parametrize(("alibis", "look_alikes", "size"), [(1, 0, 4), (0, 1, 6)])
def test_the_size_is_that_of_the_lineup_for_as_long_as_it_is_up(alibis, look_alikes, size):
    state = position(face_down={"bank": 1}, marker=5)
    state.alibis[0], state.look_alikes[0] = alibis, look_alikes
    line_up(state, "bank")
    assert details(state, None)["sizes"][0] == size
    play(state, "pick:1")
    assert details(state, None)["sizes"][0] == size
    play(state, "reveal:done")
    assert details(state, None)["sizes"][0] == 4


@pytest.mark.parametrize("house_rules", [True, False])
@pytest.mark.parametrize("card", position().game.content.cards)
def test_a_card_has_an_obstacle_just_when_it_cannot_be_played(card, house_rules):
    state, rng = position(hand=[card], house_rules=house_rules), Random(1)
    deal(state, 1, "look-alike")
    for _ in range(300):
        playable = {use.partition(":")[0] for use in offered(state, "play")}
        for seat, hand in enumerate(state.hands):
            unplayable = set(hand) - (playable if seat == state.actor else set())
            assert details(state, seat)["obstacles"].keys() == unplayable
        # The first seat keeps its card, so that it meets every moment.
        kept = [a for a in state.legal() if state.actor != 0 or not a.startswith(f"play:{card}")]
        if not kept:
            break
        state.apply(rng.choice(kept))


def test_a_player_is_told_to_choose_only_where_there_is_a_choice():
    state, rng, forced = caseboard.load("lineup").new_state(), Random(1), set()
    while state.round < 30:
        if state.phase == "move":
            prompt = state.game.narrator.prompt(state.view(state.actor), ["Ann"] * 6)
            forced.add(is_forced := len(state.legal()) == 1)
            assert ("only one way" in prompt, "Choose" in prompt) == (is_forced, not is_forced)
        state.apply(rng.choice(state.legal()))
    assert forced == {True, False}
