import pytest

import caseboard
from caseboard.engine.table_rules import Syllabus
from caseboard.games.carmen.content import TRAITS, load_content
from tests.games.carmen.positions import (
    BIG_BEN,
    GRID,
    PYRAMIDS,
    SOLUTION,
    TAJ_MAHAL,
    dealt,
    new_state,
    player,
    spins,
    started,
)
from tests.games.playing import play

CONTENT = load_content(1, "full")
LANDMARKS = set(CONTENT.landmarks)


@pytest.mark.rule(1)
def test_each_mix_of_traits_is_one_suspect():
    mixes = {tuple(suspect.traits.items()) for suspect in CONTENT.suspects.values()}
    assert len(mixes) == len(CONTENT.suspects) == 16
    assert [len(trait.values) for trait in TRAITS.values()] == [2, 2, 2, 2]


@pytest.mark.rule(1)
def test_one_value_of_each_trait_is_drawn_in_secret():
    state = caseboard.load("carmen", 4).new_state()
    assert [odds for _, odds in state.odds()] == [1 / 8] * 8
    events = state.apply("deal:food:pizza")
    assert not any(action.startswith("deal:food") for action in state.legal())
    assert [state.view(seat)["clues"] for seat in (0, 1, None)] == [{"food": "pizza"}, {}, {}]
    assert [event.audience for event in events if "value" in event.data] == [(0,)]


@pytest.mark.rule(2)
@pytest.mark.parametrize(("players", "in_hand"), [(2, 2), (3, 3), (4, 4), (5, 0), (6, 0)])
def test_clues_go_to_players_and_the_rest_to_landmarks(players, in_hand):
    view = dealt(players).view(None)
    carried = [seat["carries"] for seat in view["players"] if seat["carries"]]
    assert carried == [[trait] for trait in list(SOLUTION)[:in_hand]]
    assert list(view["lying"]) == list(SOLUTION)[in_hand:]
    assert set(view["lying"].values()) <= LANDMARKS
    assert view["clues"] == {}


@pytest.mark.rule(3)
def test_each_player_has_an_escape_card_and_a_henchman_on_a_spun_landmark():
    assert spins(dealt(4)) == LANDMARKS
    players = started(2).view(None)["players"]
    assert [(seat["henchman"], seat["escape"]) for seat in players] == [
        (BIG_BEN, True),
        (TAJ_MAHAL, True),
    ]


@pytest.mark.rule(4)
def test_detectives_start_next_to_the_stolen_landmark():
    state = dealt(2)
    play(state, "start:big-ben", "start:big-ben", "crime:pyramids")
    assert state.view(None)["crime"] == "pyramids"
    assert [GRID.distance(space, PYRAMIDS) for space in spins(state)] == [1] * 8
    play(state, "place:r8c20", "place:r10c22")
    assert [player(state, seat)["detective"] for seat in (0, 1)] == ["r8c20", "r10c22"]


@pytest.mark.rule(5)
def test_the_house_spins_again_rather_than_hand_out_clues():
    state = new_state(5)
    play(state, "deal:eyes:blue", "hide:moai", "deal:food:pizza")
    assert spins(state) == LANDMARKS - {"moai"}
    state = dealt(2)
    assert spins(state) == LANDMARKS - {"moai", "liberty"}
    play(state, "start:big-ben", "start:djenne")
    assert spins(state) == LANDMARKS - {"big-ben", "djenne"}


@pytest.mark.rule(5)
def test_without_house_rules_luck_hands_out_clues():
    state = new_state(2, house_rules=False)
    play(state, "deal:eyes:blue", "deal:gender:man", "deal:food:pizza", "hide:moai")
    play(state, "deal:shoes:boots", "hide:moai", "start:moai", "start:moai", "crime:moai")
    assert player(state, 0)["carries"] == ["eyes", "food", "shoes"]
    assert player(state, 1)["carries"] == ["gender"]


@pytest.mark.rule(6)
def test_one_question_set_serves_the_whole_game():
    game = caseboard.load("carmen", 2, question_set="black", easy_questions=[False, True])
    asked = [game.table_rules.syllabus(seat) for seat in game.seats]
    assert asked == [Syllabus("black", easy=False), Syllabus("black", easy=True)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 7}, "2 to 6 players"),
        ({"map": "tiny"}, "one of full, quick"),
        ({"question_set": "blue"}, "one of red, green, black"),
        ({"knowledge": 1}, "from 0.01 to 0.99"),
        ({"knowledge": 0}, "from 0.01 to 0.99"),
        ({"easy_questions": [True]}, "each of the 2 seats"),
        ({"notebook": "no"}, "true or false"),
        ({"max_rounds": 0}, "from 1 to 1000"),
    ],
)
def test_a_bad_option_says_what_is_allowed(options, message):
    with pytest.raises(ValueError, match=message):
        caseboard.load("carmen", **options)
