"""Topics that differ only in their capitals are one topic."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from caseboard.quiz.question import Question


def merge_topics(questions: Sequence[Question], preferred: Iterable[str] = ()) -> list[Question]:
    """The questions, with each topic spelt as in `preferred`, or else as it first appears."""
    spellings: dict[str, str] = {}
    for topic in (*preferred, *(question.topic for question in questions)):
        spellings.setdefault(topic.casefold(), topic)
    return [
        question
        if (topic := spellings[question.topic.casefold()]) == question.topic
        else replace(question, topic=topic)
        for question in questions
    ]
