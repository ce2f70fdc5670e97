"""The built-in geography questions. `tools/question_bank` writes the files that hold them."""

from functools import cache
from importlib.resources import files
from typing import Generic, Literal, TypeVar

import msgspec

from caseboard.quiz.question import Question

__all__ = ["SETS", "TOPICS", "places", "questions"]

SETS = ("red", "green", "black")
TOPICS = (
    "capitals",
    "cities",
    "continents",
    "flags",
    "landmarks",
    "languages and money",
    "mountains and deserts",
    "neighbours",
    "rivers and lakes",
    "seas and islands",
)

_Row = TypeVar("_Row")


class _File(msgspec.Struct, Generic[_Row]):
    format: Literal[1]
    rows: tuple[_Row, ...]


@cache
def questions() -> tuple[Question, ...]:
    """Every question, in a stable order. Shuffle them, and their choices, before asking."""
    return msgspec.json.decode(_read("questions.json"), type=_File[Question]).rows


@cache
def places() -> tuple[tuple[str, ...], ...]:
    """The names of each place, language and currency that the judge knows."""
    return msgspec.json.decode(_read("places.json"), type=_File[tuple[str, ...]]).rows


def _read(name: str) -> bytes:
    return files(__name__).joinpath(name).read_bytes()
