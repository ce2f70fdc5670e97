from random import Random

import pytest

from caseboard import CHANCE
from caseboard.engine.events import seen_by
from tests.games.carmen.positions import (
    LIBERTY,
    MOAI,
    START,
    TAJ_MAHAL,
    miss,
    move,
    player,
    spins,
    started,
)
from tests.games.playing import kinds, play

CATCH = f"detective:{TAJ_MAHAL}"


@pytest.mark.rule(11)
def test_a_detective_takes_every_clue_and_the_henchman_stays():
    state = started()
    state.carried[1], state.carried[2] = ("gender", "food"), ()
    move(state, CATCH)
    state.apply("surrender")
    assert state.view(0)["clues"] == {"eyes": "blue", "gender": "woman", "food": "pizza"}
    assert (player(state, 1)["carries"], player(state, 1)["henchman"]) == ([], TAJ_MAHAL)


@pytest.mark.rule(11)
def test_passing_over_a_henchman_catches_nothing():
    state = started()
    assert TAJ_MAHAL in move(state, "detective:r9c26")[1].data["path"]
    assert (state.phase, player(state, 1)["carries"]) == ("question", ["gender"])


@pytest.mark.rule(11)
def test_a_wrong_answer_still_catches_every_rival_there():
    state = started(henchmen={0: START, 1: START, 3: START})
    miss(state)
    assert state.actor == 1
    state.apply("surrender")
    assert state.actor == 3
    state.apply("surrender")
    assert player(state, 0)["carries"] == ["eyes", "gender", "shoes"]


@pytest.mark.rule(11)
def test_a_henchman_who_walks_onto_a_detective_is_caught_when_that_turn_ends():
    state = started(2, detectives={1: "r6c18"})
    move(state, "henchman:r6c18")
    assert (state.actor, state.phase) == (1, "question")
    move(state, "stay")
    assert (state.actor, state.phase) == (0, "caught")


@pytest.mark.rule(11)
def test_a_turn_spent_on_the_henchman_still_ends_with_the_detectives_catch():
    state = started(henchmen={1: START})
    move(state, "henchman:r6c18")
    assert (state.actor, state.phase) == (1, "caught")


@pytest.mark.rule(12)
def test_the_captor_carries_the_clues_and_only_their_values_are_secret():
    state = started()
    move(state, CATCH)
    events = state.apply("surrender")
    assert (player(state, 0)["carries"], player(state, 0)["seen"]) == (["eyes", "gender"],) * 2
    assert (player(state, 1)["seen"], state.view(1)["clues"]) == (["gender"], {"gender": "woman"})
    for outsider in (2, None):
        assert "woman" not in repr((state.view(outsider), seen_by(outsider, events)))


@pytest.mark.rule(13)
def test_an_escape_keeps_the_clues_and_works_once():
    state = started(2)
    events = move(state, CATCH)
    assert (state.actor, state.legal()) == (1, ["escape", "surrender"])
    events += state.apply("escape")
    assert (state.actor, len(spins(state))) == (CHANCE, 12)
    events += state.apply("flee:pyramids")
    assert "clue" not in kinds(events)
    assert (player(state, 1)["henchman"], player(state, 1)["carries"]) == ("r9c21", ["gender"])
    miss(state)
    assert "capture" in kinds(move(state, "detective:r9c21"))


@pytest.mark.rule(13)
def test_an_escape_to_the_same_landmark_is_not_caught_twice_in_one_turn():
    state = started(2)
    move(state, CATCH)
    play(state, "escape", "flee:taj-mahal")
    assert (state.actor, state.phase, player(state, 1)["carries"]) == (1, "question", ["gender"])


@pytest.mark.rule(11, 13)
def test_one_rivals_escape_does_not_save_the_next():
    state = started(henchmen={1: START, 3: START})
    miss(state)
    play(state, "escape", "flee:moai")
    assert (state.actor, state.phase) == (3, "caught")


@pytest.mark.rule(13)
def test_a_henchman_with_no_clues_is_not_asked():
    state = started(5)
    move(state, CATCH)
    assert (state.actor, state.phase, player(state, 1)["escape"]) == (1, "question", True)


@pytest.mark.rule(14)
def test_only_the_first_henchman_to_stop_at_a_landmark_takes_its_clue():
    state = started(2, detectives={0: "r14c5"}, henchmen={0: "r14c5", 1: "r14c5"})
    move(state, f"detective:{MOAI}")
    move(state, "henchman:r14c7")
    assert state.view(None)["lying"]["food"] == "moai"
    move(state, f"henchman:{MOAI}")
    move(state, f"henchman:{MOAI}")
    assert [player(state, seat)["carries"] for seat in (0, 1)] == [["eyes", "food"], ["gender"]]
    assert "food" not in state.view(None)["lying"]


@pytest.mark.rule(14)
def test_an_escape_picks_up_a_clue():
    state = started(2)
    move(state, CATCH)
    play(state, "escape", "flee:liberty")
    assert (player(state, 1)["henchman"], state.view(1)["clues"]["shoes"]) == (LIBERTY, "boots")


@pytest.mark.rule(17)
@pytest.mark.parametrize(("notebook", "kept"), [(True, {"gender": "woman"}), (False, {})])
def test_without_a_notebook_a_lost_clue_must_be_remembered(notebook, kept):
    state = started(notebook=notebook)
    move(state, CATCH)
    shown = [event for event in state.apply("surrender") if event.kind == "clue"]
    assert [event.fleeting for event in shown] == [not notebook]
    assert (state.view(1)["clues"], player(state, 1)["seen"]) == (kept, ["gender"])
    assert len(state.view(1)["suspects"]) == (8 if notebook else 16)
    assert state.view(0)["clues"] == {"eyes": "blue", "gender": "woman"}


def test_an_imagined_game_keeps_to_remembered_clues_only_if_given_them():
    state = started(notebook=False)
    move(state, CATCH)
    memory = seen_by(0, state.apply("surrender"))
    state.carried[0], state.carried[2] = (), ("food", "eyes", "gender")

    def genders(events):
        worlds = (state.game.imagine(state.view(0), Random(seed), events) for seed in range(20))
        return {world.solution["gender"] for world in worlds}

    assert (genders(memory), genders(())) == ({"woman"}, {"woman", "man"})
