"""Quiz questions, and the judge of typed answers."""

from caseboard.quiz.judge import is_correct
from caseboard.quiz.question import Question

__all__ = ["Question", "is_correct"]
