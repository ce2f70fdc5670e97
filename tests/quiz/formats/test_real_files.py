"""Other people's question files, which are not ours to ship. See conftest.py."""

import csv

import pytest

from caseboard.quiz import formats
from tests.quiz.formats.conftest import REAL

LINES = (REAL / "SOURCES.tsv").read_text(encoding="utf-8").splitlines()
SOURCES = list(csv.DictReader(LINES, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source["file"])
def test_a_real_file_gives_the_questions_counted_in_it(source):
    questions = formats.read((REAL / source["file"]).read_bytes()).questions
    assert len(questions) == int(source["usable_questions"])
    sample = source["sample_question"], source["sample_answer"]
    assert sample in [(question.text, question.answer) for question in questions]
