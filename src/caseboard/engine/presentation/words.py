"""Counts and lists, as a sentence has them."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    """For example "1 step" or "3 steps"."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def listed(words: Iterable[str]) -> str:
    """For example "red, green and black". With no words, it is empty."""
    *most, last = tuple(words) or ("",)
    return f"{', '.join(most)} and {last}" if most else last


def bot_for(name: str) -> str:
    """What to call the bot that plays a person's seat."""
    return f"{name}’s bot"
