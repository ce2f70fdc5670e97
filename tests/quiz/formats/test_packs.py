"""Checking, completing and exporting a pack."""

import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from caseboard.quiz.formats import BadQuestion, as_cell, check, complete, read, write
from caseboard.quiz.question import Question

AWKWARD = [
    *"\\~=#{}:%[]/'\",;|\t\n-+@<>&? ",
    *("->", "::", "//", "%50%", "[html]", "<b>", "</b>", "&amp;", "1.0", "\\n", "---", "####"),
    *(
        "True",
        "False",
        "Question",
        "Answer",
        "top",
        "$CATEGORY:",
        "[tag:easy]",
        "{{c1::a}}",
        "sep=",
    ),
]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), min_size=1, max_size=4).map(
    "".join
)
words = texts.map(lambda text: text if text.strip() and text.isprintable() else f"a{text}")


@st.composite
def questions(draw):
    answer, *others = draw(st.lists(words, min_size=1, max_size=5, unique=True))
    cut = draw(st.integers(0, 2))
    topic, flags = draw(st.just("") | texts), draw(st.tuples(st.booleans(), st.booleans()))
    question = Question(
        draw(words),
        answer,
        tuple(others[:cut]),
        tuple(others[cut:]),
        topic,
        flags[0],
        easy=flags[1],
    )
    try:
        return check(question)
    except BadQuestion:
        reject()


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.lists(questions(), min_size=1, max_size=3))
def test_export_then_import_gives_the_same_pack(pack):
    for kind in ("csv", "gift", "json"):
        reading = read(write(pack, kind))
        assert (reading.questions, reading.problems) == (pack, []), kind


def test_a_question_that_looks_like_the_header_survives():
    pack = [Question("Question", "Answer", topic="Topic"), Question("---", "---")]
    assert read(write(pack, "csv")).questions == pack


def test_version_1_still_opens():
    assert read((Path(__file__).parent / "samples" / "version-1.json").read_bytes()).questions == [
        Question(
            "Which river flows through Vienna?",
            "Danube",
            ("Donau",),
            ("Rhine", "Elbe"),
            "Rivers",
            choices_only=True,
            easy=True,
        ),
        Question("What is 6 × 7?", "42"),
    ]


def test_a_file_cannot_bring_a_picture():
    data = b'{"questions": [{"text": "a", "answer": "b", "wrong": [], "picture": "<svg/>"}]}'
    assert read(data).questions == [Question("a", "b")]


def test_no_exported_cell_is_a_formula():
    data = write([Question("=1+1", "+2", ("-3",), ("@SUM(A1)",), "plain")], "csv")
    _, row = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert row[:5] == ["'=1+1", "'+2", "'@SUM(A1)", "'-3", "plain"]
    assert [as_cell(text) for text in (" =1", "\tx", "it's")] == ["' =1", "'\tx", "it's"]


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
