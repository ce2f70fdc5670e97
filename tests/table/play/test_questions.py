import msgspec
import pytest

from caseboard.casefile import Case
from caseboard.quiz import Question, bank
from caseboard.table import Refusal
from caseboard.table.commands import End, Resign, Return, StandIn
from caseboard.table.entries import PackSnapshot
from caseboard.table.output import hints
from caseboard.table.play import timers
from caseboard.table.protocol import Curriculum, Settings
from tests.table.sitting import Sitting

PERU = Question("Capital of Peru?", "Lima", wrong=("Quito", "Bogotá", "Santiago"))
SUMS = [Question(f"What is {n} + {n}?", str(2 * n), wrong=("-1", "-2")) for n in range(4)]


def quiz(*questions, seats=("human", "human"), **setup):
    pack = PackSnapshot("secret-edition", "Week 1") if questions else None
    return at_question(Sitting("carmen", seats, questions=questions, pack=pack, **setup).start())


def at_question(sitting):
    return sitting.play_until(lambda table: table.question)


def last_answer(sitting):
    return [a for a in sitting.table.position.history if a.startswith(("answer", "verdict"))][-2:]


def pick(sitting, choice):
    seat = sitting.table.decider
    sitting.act(seat, f"choice:{sitting.frame(seat).question.choices.index(choice)}")


def asked_in_turn(sitting, count, right=lambda question: False):
    asked = []
    for _ in range(count):
        question = at_question(sitting).table.question.question
        asked.append(question)
        if sitting.table.question.stage == "choices":
            pick(sitting, question.answer if right(question) else question.wrong[0])
        else:
            sitting.act(sitting.table.decider, "answer:open", question.answer * right(question))
    return asked


def test_no_frame_shows_the_answer_the_choices_or_the_packs_link():
    sitting = quiz(PERU)
    for who in (0, 1, "host", None):
        sent = msgspec.json.encode(sitting.frame(who)).decode()
        assert PERU.text in sent
        assert not any(word in sent for word in ("Lima", "Quito", "secret-edition"))


@pytest.mark.parametrize(
    ("choices_only", "prompt", "steps"),
    [
        (False, "Pick the right answer to move 3.", 3),
        (True, "Free choices! Pick the right answer to move 5.", 5),
    ],
)
def test_the_choices_come_with_what_a_right_one_earns(choices_only, prompt, steps):
    sitting = quiz(msgspec.structs.replace(PERU, choices_only=choices_only))
    if not choices_only:
        sitting.act(0, "answer:choices")
    assert sitting.frame(0).prompt == prompt
    pick(sitting, "Lima")
    assert sitting.frame(0).view["steps"] == steps


def test_no_frame_holds_a_later_question():
    sitting, asked = quiz(*SUMS), []
    for _ in SUMS:
        asked.append(at_question(sitting).table.question.question)
        sent = msgspec.json.encode([sitting.frame(who) for who in (0, 1, "host", None)]).decode()
        assert {question for question in SUMS if question.text in sent} == set(asked)
        sitting.act(sitting.table.decider, "answer:open")


def test_a_typed_answer_pays_in_full():
    sitting = quiz(PERU)
    sitting.act(0, "answer:open", " lima ")
    assert last_answer(sitting) == ["answer:open", "verdict:right"]
    assert sitting.table.answers[-1].result == "right"


def test_asking_for_choices_pays_less_and_cannot_be_taken_back():
    sitting = quiz(PERU)
    sitting.act(0, "answer:choices")
    assert sorted(sitting.frame(None).question.choices) == sorted([PERU.answer, *PERU.wrong])
    assert sitting.frame(None).question.answer is None
    with pytest.raises(Refusal, match="not one of the answers"):
        sitting.act(0, "answer:open", "Lima")
    pick(sitting, "Lima")
    assert last_answer(sitting) == ["answer:choices", "verdict:right"]
    assert sitting.table.answers[-1].result == "right_with_choices"


def test_choices_are_shuffled():
    assert len({quiz(PERU, seed=seed).table.question.choices[0] for seed in range(8)}) > 1


def test_a_question_that_needs_its_choices_shows_them_and_pays_in_full():
    sitting = quiz(msgspec.structs.replace(PERU, choices_only=True))
    pick(sitting, "Lima")
    assert last_answer(sitting) == ["answer:open", "verdict:right"]


def test_a_question_with_no_wrong_choices_is_typed():
    sitting = quiz(Question("2 + 2?", "4"))
    assert sitting.frame(0).legal == ["answer:open"]


def test_no_answer_is_a_miss_and_everyone_learns_the_answer():
    sitting = quiz(PERU)
    sitting.act(0, "answer:open")
    assert last_answer(sitting) == ["answer:open", "verdict:wrong"]
    assert any("Lima" in line for line in sitting.log(None))


@pytest.mark.parametrize(("ruling", "verdict"), [("grant", "right"), ("deny", "wrong")])
def test_the_host_rules_on_an_appeal_before_the_rules_hear_of_it(ruling, verdict):
    sitting = quiz(PERU)
    sitting.act(0, "answer:open", "City of Kings")
    assert sitting.frame(0).question.answer == "Lima"
    assert sitting.frame(0).legal == ["appeal:no", "appeal:yes"]
    sitting.act(0, "appeal:yes")
    assert last_answer(sitting) == []
    assert (sitting.frame(0).legal, sitting.frame(1).legal) == (["appeal:no"], [])
    sitting.act("host", f"appeal:{ruling}")
    assert last_answer(sitting) == ["answer:open", f"verdict:{verdict}"]
    assert sitting.table.answers[-1].typed == "City of Kings"


def test_another_player_rules_on_the_hosts_own_appeal():
    sitting = quiz(PERU, host_sits=True)
    sitting.act(0, "answer:open", "Cusco")
    sitting.act(0, "appeal:yes")
    assert "appeal:grant" not in sitting.frame(0).legal + sitting.frame("host").legal
    assert "appeal:grant" in sitting.frame(1).legal


def test_a_host_alone_with_bots_is_taken_at_their_word():
    sitting = quiz(PERU, seats=("human", "easy"), host_sits=True)
    sitting.act(0, "answer:open", "City of Kings")
    sitting.act(0, "appeal:yes")
    assert last_answer(sitting)[1] == "verdict:right"


def test_a_host_whose_judge_has_gone_settles_their_own_appeal():
    sitting = quiz(PERU, host_sits=True)
    sitting.act(0, "answer:open", "City of Kings")
    sitting.act(0, "appeal:yes")
    sitting.do(0, StandIn(1))
    sitting.act(0, "appeal:grant")
    assert last_answer(sitting)[1] == "verdict:right"


def test_nobody_is_said_to_be_out_of_time_when_their_judge_is():
    sitting = quiz(PERU, settings=Settings(turn_seconds=10))
    sitting.act(0, "answer:open", "Cusco")
    sitting.act(0, "appeal:yes")
    sitting.make_automatic_move()
    assert any(line.startswith("Nobody ruled on Ada’s answer.") for line in sitting.log(None))
    assert "Ada ran out of time." not in sitting.log(None)


def test_a_room_may_answer_aloud_and_judge_for_itself():
    assert "answer:reveal" not in quiz(PERU).frame(0).legal
    sitting = quiz(PERU, settings=Settings(answer_aloud=True))
    sitting.act(0, "answer:reveal")
    assert sitting.frame(None).question.answer == "Lima"
    sitting.act(1, "judge:right")
    assert last_answer(sitting) == ["answer:open", "verdict:right"]


def test_the_same_question_is_up_after_a_restart():
    sitting = quiz()
    before = sitting.frame(0).question
    sitting.restart()
    assert sitting.frame(0).question == before


@pytest.mark.parametrize("by_timer", [True, False])
def test_a_question_left_to_the_clock_or_a_stand_in_is_missed(by_timer):
    sitting = quiz(PERU, options={"knowledge": 0.95}, settings=Settings(turn_seconds=30))
    if not by_timer:
        sitting.do(0, StandIn(0))
    sitting.make_automatic_move()
    assert last_answer(sitting)[1] == "verdict:wrong"


def test_a_player_who_returns_on_their_turn_gets_a_question():
    sitting = quiz(PERU)
    sitting.do(1, StandIn(1))
    sitting.act(0, "answer:open")
    sitting.play_until(lambda table: table.decider == 1)
    assert sitting.table.question is None
    sitting.do(1, Return())
    assert sitting.frame(1).question.text == PERU.text


def test_there_is_no_hint_for_a_question():
    sitting = quiz(PERU, settings=Settings(hints=True))
    with pytest.raises(Refusal, match="no hint"):
        hints.adviser(sitting.table, sitting.viewer(0), sitting.context)


def test_an_appeal_waits_longer_than_a_short_timer():
    sitting = quiz(PERU, settings=Settings(turn_seconds=10))
    sitting.act(0, "answer:open", "Cusco")
    sitting.act(0, "appeal:yes")
    assert sitting.frame(0).timer == timers.SECONDS_TO_JUDGE


def test_questions_come_from_the_games_set_and_none_repeats_until_it_is_used_up():
    in_set = [question for question in bank.questions() if question.set == "black"]
    options = {"question_set": "black", "house_rules": False, "max_rounds": 1000}
    asked = asked_in_turn(quiz(options=options), len(in_set))
    assert set(asked) == set(in_set)


def test_a_seat_may_have_easy_questions_and_a_table_its_own_topics():
    topics = tuple(bank.TOPICS)[:1]
    sitting = quiz(options={"easy_questions": [True, False]}, curriculum=Curriculum(topics=topics))
    asked = asked_in_turn(sitting, 12)
    assert {question.topic for question in asked} == set(topics)
    assert all(question.easy for question in asked[::2])
    assert not all(question.easy for question in asked[1::2])


def test_a_small_pack_repeats_missed_questions_first():
    sitting = quiz(*SUMS)
    assert set(asked_in_turn(sitting, 4, lambda question: question in SUMS[:2])) == set(SUMS)
    assert set(asked_in_turn(sitting, 2)) == set(SUMS[2:])


def test_a_mix_asks_from_both():
    asked = asked_in_turn(quiz(*SUMS, curriculum=Curriculum(built_in=True)), 12)
    assert {question in SUMS for question in asked} == {True, False}


def test_each_player_gets_their_own_missed_questions_at_the_end():
    sitting = quiz(PERU, options={"max_rounds": 1})
    sitting.act(0, "answer:open", "Lima")
    at_question(sitting).act(1, "answer:open", "Cusco")
    sitting.act(1, "appeal:no")
    sitting.play_until(lambda table: table.status == "over")
    assert sitting.frame(0).missed == sitting.frame(None).missed == []
    assert [(miss.answer, miss.typed) for miss in sitting.frame(1).missed] == [("Lima", "Cusco")]


@pytest.mark.parametrize(("who", "ending"), [("host", End()), (1, Resign())])
def test_a_miss_that_is_on_show_when_the_game_is_ended_still_counts(who, ending):
    sitting = quiz(PERU)
    sitting.act(0, "answer:open", "Cusco")
    sitting.do(who, ending)
    assert [(miss.answer, miss.typed) for miss in sitting.frame(0).missed] == [("Lima", "Cusco")]
    case = Case(sitting.table)
    assert case.reel(0, None).stills[-1].frame.status == "over"
    assert case.debrief().chapters
