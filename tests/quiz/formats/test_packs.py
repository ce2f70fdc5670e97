"""Checking and completing a pack."""

import pytest

from caseboard.quiz.formats import BadQuestion, check, complete, read
from caseboard.quiz.question import Question


def test_check_tidies():
    edited = Question(" Peru?\x1b ", "Lima\n", ("Lima", ""), ("Quito", " Quito"))
    assert check(edited) == Question("Peru?", "Lima", wrong=("Quito",))


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (Question(" ", "a"), "no text"),
        (Question("a", ""), "no right answer"),
        (Question("a", "b", ("c",), ("c",)), "both right and wrong"),
        (Question("a" * 5001, "b"), "longer than"),
        (Question("a", "b", wrong=tuple(map(str, range(31)))), "more than 30"),
    ],
)
def test_check_names_the_cause(question, cause):
    with pytest.raises(BadQuestion, match=cause):
        check(question)


@pytest.mark.parametrize(
    ("row", "marked"),
    [
        ("Which of these is a river?,Nile,Alps", True),
        ("The sea is salty.,True,False", True),
        ("What is wet?,All of the above,Rain", True),
        ("Which city is not in Peru?,Quito,Lima", True),
        ("What is the capital of Peru?,Lima,Quito", False),
    ],
)
def test_choices_only(row, marked):
    assert read(f"Question,Answer,Wrong\n{row}".encode()).questions[0].choices_only is marked


def test_complete_takes_like_answers_and_never_a_right_one():
    cities = [Question(f"City {name}?", name) for name in ("Lima", "Quito", "Oslo", "Bern", "Rome")]
    years = [Question(f"Year {year}?", str(year)) for year in range(1990, 1994)]
    own = Question("Own?", "LIMA", wrong=("x",))
    pack = [*cities, Question("City Lima?", "Quito"), *years, own]
    done = complete(pack)
    assert done == complete(pack)
    assert set(done[0].wrong) == {"Oslo", "Bern", "Rome"}
    assert set(done[6].wrong) == {"1991", "1992", "1993"}
    assert done[-1] == own


def test_complete_with_little_to_go_on():
    alone, claim = complete([Question("Peru?", "Lima"), Question("The sea is dry.", "False")])
    assert (alone.wrong, alone.choices_only) == ((), False)
    assert (claim.wrong, claim.choices_only) == (("True",), True)


@pytest.mark.parametrize(
    "file",
    [
        "Question,Answer,Topic\nA?,1,Rivers\nB?,2,Peaks\nC?,3, RIVERS",
        "$CATEGORY: Rivers\nA? {=1}\n$CATEGORY: Peaks\nB? {=2}\n$CATEGORY: rivers\nC? {=3}",
    ],
)
def test_topics_that_differ_in_capitals_are_one(file):
    topics = [question.topic for question in read(file.encode()).questions]
    assert topics == ["Rivers", "Peaks", "Rivers"]
