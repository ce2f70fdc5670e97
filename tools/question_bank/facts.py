"""The table of facts, the names that places go by, and what was chosen to be asked."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import msgspec

from caseboard.quiz.judge.folding import words_of
from caseboard.quiz.judge.words.places import place_name

DATA = Path(__file__).parent / "data"
FACTS = DATA / "facts.json"


class Country(msgspec.Struct, frozen=True, omit_defaults=True):
    """A fact is empty where the two sources differ."""

    code: str
    name: str
    position: tuple[float, float]
    """Its capital's latitude and longitude, by which wrong choices are drawn from nearby."""
    capital: str = ""
    continent: str = ""
    neighbours: tuple[str, ...] = ()
    currency: str = ""
    currency_name: str = ""
    language: str = ""
    cities: tuple[str, ...] = ()
    other_places: tuple[str, ...] = ()
    """Its capital and big cities by one source alone: for the judge to refuse, never to ask."""


class Facts(msgspec.Struct):
    format: int
    rows: tuple[Country, ...]


class Choices(msgspec.Struct):
    famous: str
    familiar: str
    left_out: dict[str, str]
    regions: dict[str, str]
    currencies: dict[str, list[str]]
    cities: dict[str, dict[str, list[str]]]


CHOICES = msgspec.toml.decode((DATA / "choices.toml").read_bytes(), type=Choices)
FAMOUS = frozenset(CHOICES.famous.split())
KNOWN = FAMOUS | frozenset(CHOICES.familiar.split())


@cache
def countries() -> dict[str, Country]:
    return {row.code: row for row in msgspec.json.decode(FACTS.read_bytes(), type=Facts).rows}


def read_rows(path: Path) -> Iterator[list[str]]:
    """The cells between the bars of each line that is not blank or a comment."""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            yield [cell.strip() for cell in line.split("|")]


def write_rows(path: Path, rows: Iterable[object]) -> None:
    """JSON with a row to a line, so that a change reads well in a diff."""
    lines = b",\n".join(map(msgspec.json.encode, rows))
    path.write_bytes(b'{"format":1,"rows":[\n' + lines + b"\n]}\n")


ALIASES = {place_name(name).whole: row for row in read_rows(DATA / "aliases.txt") for name in row}


def names_of(name: str) -> list[str]:
    """The bank's own name for a place, then its others."""
    return ALIASES.get(place_name(name).whole, [name])


@cache
def _padded(text: str) -> str:
    return " ".join(("", *words_of(re.sub(r"'s\b", "", text)), ""))


def mentions(text: str, name: str) -> bool:
    """Whether the name stands in the text as whole words."""
    return _padded(name) in _padded(text)
