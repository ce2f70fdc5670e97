from collections import Counter

import pytest

import caseboard
from caseboard.games.lineup.content.town import routes
from tests.games.lineup.positions import offered, pass_turn, position, refusal
from tests.games.playing import play


@pytest.mark.rule(1)
@pytest.mark.parametrize("players", range(2, 7))
def test_everyone_starts_at_the_station_and_turns_go_in_seat_order(players):
    state = caseboard.load("lineup", players=players).new_state()
    assert state.view(None)["spaces"] == ["station"] * players
    for seat in range(players):
        assert (state.actor, state.round) == (seat, 1)
        pass_turn(state)
    assert (state.actor, state.round) == (0, 2)


@pytest.mark.rule(1)
def test_the_box_holds_six_decks_of_sixteen_and_26_cards():
    content = position().game.content
    assert content.scenes == ("bakery", "bank", "car-shop", "pet-shop", "warehouse", "pier")
    assert sum(card.copies for card in content.cards.values()) == 26
    for scene in content.scenes:
        state = position(hand=["hot-tip"])
        play(state, f"play:hot-tip:{scene}")
        assert len(state.odds()) == 16


def test_each_scene_is_six_to_eight_steps_from_the_station():
    game = position().game
    ways = routes(game.town, "station")
    assert {len(ways[scene]) - 1 for scene in game.content.scenes} <= {6, 7, 8}


@pytest.mark.rule(3)
@pytest.mark.parametrize("pips", [3, 5])
def test_a_pawn_cannot_double_back_to_stop_next_door(pips):
    state = position(at="g10")
    play(state, f"roll die:{pips}")
    assert offered(state, "move").isdisjoint({"f10", "h10"})


@pytest.mark.rule(3)
def test_a_fair_die_moves_a_pawn_exactly_either_way_without_turning_back():
    state = position(at="g10")
    play(state, "roll")
    assert dict(state.odds()) == {f"die:{pips}": pytest.approx(1 / 6) for pips in range(1, 7)}
    play(state, "die:2")
    assert offered(state, "move") == {"e10", "i10", "h9"}
    assert "exactly 2" in refusal(state, "move:f10")
    assert "has to leave" in refusal(state, "move:g10")
    assert "3 steps away" in refusal(state, "move:d10")
    moved = play(state, "move:h9")[0]
    assert moved.data == {"seat": 0, "piece": "pawn-0", "path": ["g10", "h10", "h9"]}


@pytest.mark.rule(3)
def test_up_to_allows_fewer_steps():
    state = position(at="g10", move="up_to")
    play(state, "roll die:2")
    assert offered(state, "move") == {"e10", "f10", "h10", "i10", "h9"}


@pytest.mark.rule(3)
def test_every_roll_from_every_space_has_a_move():
    for space in position().game.town.neighbours:
        for pips in range(1, 7):
            state = position(at=space)
            play(state, f"roll die:{pips}")
            assert offered(state, "move") - {space}


@pytest.mark.rule(4)
def test_a_building_needs_no_exact_count_and_ends_the_move():
    state = position(at="h9")
    play(state, "roll die:3")
    # Through the station, three steps would reach f7, h4 and j7.
    assert offered(state, "move") == {"station", "f10", "j10"}
    state = position(at="e4")
    play(state, "roll die:6")
    assert "bakery" in offered(state, "move")


@pytest.mark.rule(5)
def test_pawns_share_a_space_and_pass_each_other():
    state = position(6)
    state.spaces[5] = "h5"
    for _ in range(5):
        play(state, "roll die:2 move:h4")
    assert Counter(state.spaces) == {"h4": 5, "h5": 1}


@pytest.mark.rule(19)
def test_the_round_limit_ends_the_game_with_no_winner():
    assert position().game.options["max_rounds"] == 200
    state = position(max_rounds=2, house_rules=False)
    for _ in range(4):
        assert state.outcome is None
        pass_turn(state)
    assert (state.outcome.winners, state.round, state.actor) == ((), 2, None)


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"players": 7}, "2 to 6"),
        ({"move": "fly"}, "exact, up_to"),
        ({"look_seconds": 0}, "1 to 60"),
        ({"difficulty": ["hard"]}, "each of the 2 seats"),
        ({"memory": 1.5}, "0 to 1"),
        ({"cast": "7"}, "whole number"),
        ({"dice": 2}, "no option 'dice'"),
    ],
)
def test_a_bad_option_says_what_is_allowed(options, named):
    with pytest.raises(ValueError, match=named):
        caseboard.load("lineup", **options)
