"""Each game's rules page and its tests keep step."""

import re
from pathlib import Path

import pytest

from caseboard.games import REGISTRY, game_type

HERE = Path(__file__).parent


def page(name):
    return (HERE.parents[1] / "docs" / "games" / f"{name}.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", REGISTRY)
def test_every_numbered_rule_has_a_test(name):
    numbered = [int(number) for number in re.findall(r"^(\d+)\. ", page(name), re.MULTILINE)]
    source = "".join(path.read_text(encoding="utf-8") for path in (HERE / name).glob("test_*.py"))
    marks = " ".join(re.findall(r"pytest\.mark\.rule\(([\d, ]+)\)", source))
    assert numbered == list(range(1, numbered[-1] + 1))
    assert {int(number) for number in re.findall(r"\d+", marks)} == set(numbered)


@pytest.mark.parametrize("name", REGISTRY)
def test_every_option_is_documented(name):
    for option in game_type(name).declared_options:
        assert f"| `{option.name}`" in page(name)
