from random import Random

import pytest

from caseboard import CHANCE, IllegalAction
from caseboard.games.carmen import Carmen
from tests.games.carmen.positions import (
    BY_STATION,
    INNOCENT,
    MOAI,
    PYRAMIDS,
    SOLUTION,
    STATION,
    TAJ_MAHAL,
    THIEF,
    at_the_station,
    in_part_two,
    miss,
    move,
    player,
    spins,
    started,
)
from tests.games.playing import data_of, kinds, play

ACCUSE = f"accuse:{THIEF}"


@pytest.mark.rule(15)
def test_a_player_who_has_seen_all_four_may_accuse_on_arrival():
    state = at_the_station()
    assert player(state, 0)["carries"] == ["eyes"]
    assert (state.actor, len(state.legal()), ACCUSE in state.legal()) == (0, 17, True)


@pytest.mark.rule(15)
@pytest.mark.parametrize(
    ("seen", "space", "reason"),
    [(3, STATION, "not seen the shoes clue"), (4, "r12c20", "must be in a Police Station")],
)
def test_an_accusation_needs_four_clues_and_a_station(seen, space, reason):
    state = started(2, detectives={0: BY_STATION})
    state.seen[0] = tuple(SOLUTION)[:seen]
    move(state, f"detective:{space}")
    miss(state)
    with pytest.raises(IllegalAction, match=reason):
        state.apply(ACCUSE)


@pytest.mark.rule(15)
def test_on_a_later_turn_accusing_replaces_the_question():
    state = at_the_station(2)
    state.apply("wait")
    miss(state)
    accuser = state.clone()
    accuser.apply(f"accuse:{INNOCENT}")
    assert accuser.actor == 1
    state.apply("wait")
    assert (state.actor, state.phase) == (0, "question")
    move(state, "stay")
    assert state.actor == 1


@pytest.mark.rule(11, 15)
def test_a_catch_in_the_station_counts_towards_accusing_on_arrival():
    state = started(2, detectives={0: BY_STATION}, henchmen={1: STATION})
    state.seen[0] = ("eyes", "food", "shoes")
    move(state, f"detective:{STATION}")
    state.apply("surrender")
    assert (state.actor, state.phase) == (0, "accuse")


@pytest.mark.rule(11)
def test_a_turn_spent_on_a_false_accusation_still_ends_with_a_catch():
    state = at_the_station(2)
    state.apply("wait")
    state.henchmen[1] = BY_STATION
    move(state, f"henchman:{STATION}")
    state.apply(f"accuse:{INNOCENT}")
    assert (state.actor, state.phase) == (1, "caught")


@pytest.mark.rule(11, 13)
def test_a_false_accusation_on_arrival_makes_no_second_catch():
    state = at_the_station(2)
    state.henchmen[1] = STATION
    state.apply(f"accuse:{INNOCENT}")
    assert (state.actor, state.phase) == (1, "question")


@pytest.mark.rule(15, 19)
def test_nobody_accuses_in_part_two():
    state = in_part_two()
    miss(state)
    assert (player(state, 0)["detective"], state.actor, state.phase) == (STATION, 0, "question")


@pytest.mark.rule(16, 19)
def test_an_accusation_is_false_if_even_one_clue_is_wrong():
    state = at_the_station()
    verdicts = {
        suspect: state.clone().apply(f"accuse:{suspect}")[0].data["right"]
        for suspect in state.game.content.suspects
    }
    assert [suspect for suspect, right in verdicts.items() if right] == [THIEF]


@pytest.mark.rule(16)
def test_a_false_accusation_costs_three_turns():
    state = at_the_station(2)
    state.apply(f"accuse:{INNOCENT}")
    actors = []
    for _ in range(4):
        actors.append(state.actor)
        miss(state)
    assert [*actors, state.actor] == [1, 1, 1, 1, 0]


@pytest.mark.rule(15, 16)
def test_a_later_seat_accuses_on_its_own_clues_and_loses_its_own_turns():
    state = started(2, detectives={1: STATION})
    state.seen[1] = tuple(SOLUTION)
    miss(state)
    state.apply(f"accuse:{INNOCENT}")
    skips = data_of(miss(state, 4), "skip")
    assert skips == [{"seat": 1, "left": left} for left in (2, 1, 0)]
    assert (state.actor, state.phase) == (1, "accuse")


@pytest.mark.rule(16)
def test_a_false_accusation_shows_only_that_the_suspect_is_innocent():
    state = at_the_station()
    events = state.apply(f"accuse:{INNOCENT}")
    assert [(event.audience, event.data) for event in events] == [
        (None, {"seat": 0, "suspect": INNOCENT, "right": False})
    ]
    view = state.view(None)
    assert (view["clues"], view["cleared"], len(view["suspects"])) == ({}, [INNOCENT], 15)
    innocent = state.game.content.suspects[INNOCENT].traits
    assert all(state.game.imagine(view, Random(n)).solution != innocent for n in range(100))


@pytest.mark.rule(16)
def test_a_player_who_is_missing_turns_can_be_caught_and_misses_them_in_part_two():
    state = at_the_station(2, detectives={1: BY_STATION}, henchmen={0: STATION})
    state.seen[1] = ("gender", "food", "shoes")
    state.apply(f"accuse:{INNOCENT}")
    move(state, f"detective:{STATION}")
    events = play(state, "surrender", ACCUSE, "hideout:moai") + miss(state, 3)
    assert [kind for kind in kinds(events) if kind in ("capture", "skip", "report")] == [
        "capture",
        *["skip"] * 3,
        "report",
    ]


@pytest.mark.rule(17)
@pytest.mark.parametrize("notebook", [True, False])
@pytest.mark.parametrize("helped", [True, False])
def test_no_hint_answers_a_question_or_does_a_players_own_thinking(notebook, helped):
    state = at_the_station(2, notebook=notebook, key_help=[helped, not helped])
    assert state.game.table_rules.allows_hint(state) is (notebook and helped)
    state.apply("wait")
    assert not state.game.table_rules.allows_hint(state)
    play(state, "answer:open", "verdict:right")
    assert state.game.table_rules.allows_hint(state)


@pytest.mark.rule(18)
@pytest.mark.parametrize(("house_rules", "phase"), [(True, "accuse"), (False, "question")])
def test_ten_quiet_rounds_let_anyone_in_a_station_accuse(house_rules, phase):
    state = started(2, detectives={0: STATION}, house_rules=house_rules)
    miss(state, 18)
    assert state.phase == "question"
    miss(state, 2)
    assert (state.round, state.phase) == (11, phase)


@pytest.mark.rule(18)
def test_only_a_new_clue_restarts_the_count_and_none_undoes_it():
    state = started(2, henchmen={0: "r14c5", 1: "r7c9"})
    move(state, f"henchman:{MOAI}")
    state.seen[1] += ("eyes", "food")
    state.detectives[1] = MOAI
    miss(state, 1)
    state.apply("surrender")
    miss(state, 18)
    assert not state.view(None)["guessing"]
    miss(state, 3)
    move(state, "henchman:r7c10")
    assert state.view(None)["guessing"]


@pytest.mark.rule(18)
def test_taking_a_clue_that_one_has_seen_before_is_no_news():
    state = started(2)
    state.seen[0] += ("gender",)
    miss(state, 4)
    move(state, f"detective:{TAJ_MAHAL}")
    assert "capture" in kinds(state.apply("surrender"))
    miss(state, 15)
    assert (state.round, state.view(None)["guessing"]) == (11, True)


@pytest.mark.rule(19)
def test_a_right_accusation_clears_the_henchmen_and_spins_a_hideout():
    state = at_the_station(2)
    assert kinds(state.apply(ACCUSE)) == ["accusation", "warrant"]
    assert (state.actor, len(spins(state))) == (CHANCE, 12)
    state.apply("hideout:moai")
    view = state.view(None)
    assert (view["part"], view["clues"], state.actor) == (2, SOLUTION, 1)
    assert (view["lying"], player(state, 1)["carries"]) == ({}, [])
    assert [(seat["henchman"], seat["hideout"]) for seat in view["players"]] == [
        (None, "moai"),
        (None, None),
    ]
    play(state, "answer:open", "verdict:right")
    with pytest.raises(IllegalAction, match="henchmen have left"):
        state.apply("henchman:r9c26")


@pytest.mark.rule(20)
def test_reaching_a_station_ends_the_turn():
    state = in_part_two()
    assert kinds(move(state, f"detective:{STATION}")) == ["verdict", "move", "report"]
    assert (state.actor, player(state, 1)["hideout"]) == (0, None)


@pytest.mark.rule(20)
@pytest.mark.parametrize("options", [{}, Carmen.options_under(1) | {"house_rules": False}])
def test_a_detective_already_in_a_station_spends_a_turn_reporting_in(options):
    state = in_part_two(detectives={1: STATION}, **options)
    assert (state.actor, player(state, 1)["reported"]) == (0, True)
    miss(state)
    assert (state.actor, state.phase) == (1, "warrant")


@pytest.mark.rule(20)
def test_without_house_rules_only_one_who_is_there_already_gets_the_question_at_once():
    state = in_part_two(3, detectives={1: STATION}, house_rules=False)
    assert (state.actor, state.phase) == (1, "warrant")
    assert [player(state, seat)["reported"] for seat in range(3)] == [False, True, False]
    play(state, "answer:choices", "verdict:wrong")
    assert kinds(move(state, f"detective:{STATION}")) == ["verdict", "move", "report"]
    assert (state.actor, state.phase) == (0, "question")


@pytest.mark.rule(20, 16)
def test_without_house_rules_lost_turns_still_come_before_the_question():
    state = at_the_station(2, detectives={1: STATION}, house_rules=False)
    state.lost_turns[1] = 1
    play(state, f"accuse:{THIEF}", "hideout:pyramids")
    assert state.actor == 0
    miss(state)
    assert (state.actor, state.phase) == (1, "warrant")


@pytest.mark.rule(21)
def test_a_warrant_takes_a_right_answer_with_choices_and_gives_no_move():
    state = in_part_two(detectives={1: STATION})
    for verdict in ("verdict:wrong", "verdict:right"):
        miss(state)
        assert (state.legal(), player(state, 1)["hideout"]) == (["answer:choices"], None)
        (judged,) = data_of(play(state, "answer:choices", verdict), "verdict")
        assert judged["steps"] == 0
    state.apply("hideout:moai")
    assert (state.actor, player(state, 1)["hideout"]) == (0, "moai")
    assert player(state, 1)["detective"] == STATION
    miss(state)
    assert state.phase == "question"


@pytest.mark.rule(22)
def test_the_first_to_their_own_hideout_wins_with_steps_to_spare():
    state = in_part_two(detectives={1: STATION})
    miss(state)
    play(state, "answer:choices", "verdict:right", "hideout:moai")
    miss(state)
    move(state, f"detective:{PYRAMIDS}")
    assert state.outcome is None
    move(state, f"detective:{PYRAMIDS}")
    assert state.outcome.winners == (0,)


@pytest.mark.rule(22)
def test_a_later_warrant_can_beat_the_accusers():
    state = in_part_two(detectives={1: STATION})
    miss(state)
    play(state, "answer:choices", "verdict:right", "hideout:pyramids")
    miss(state)
    move(state, f"detective:{PYRAMIDS}")
    assert state.outcome.winners == (1,)
