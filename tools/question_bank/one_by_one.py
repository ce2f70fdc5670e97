"""The model-written questions, kept in `written/` with a file to a topic."""

import re
from collections.abc import Iterator
from pathlib import Path

from caseboard.quiz import Question
from tools.question_bank.asking import ask, nearby_names
from tools.question_bank.facts import countries, read_rows


def written_questions() -> Iterator[tuple[Question, str]]:
    """Each question, and its subject: the words by which it can be looked up."""
    by_name = {country.name: country for country in countries().values()}
    for path in sorted((Path(__file__).parent / "written").glob("*.txt")):
        topic = path.stem.replace("-", " ")
        for level, marked, answers, *given in read_rows(path):
            before, subject, after = re.split(r"[\[\]]", marked)
            answer, *aliases = answers.split("; ")
            wrong = given[0].split("; ") if given else nearby_names(by_name[answer])
            text = before + subject + after
            yield ask(topic, text, answer, wrong, *aliases, easy=level == "easy"), subject
