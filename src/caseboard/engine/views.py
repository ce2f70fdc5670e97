"""The keys that the views of all games share."""

from typing import Any, TypedDict

from typing_extensions import TypeVar


class Ending(TypedDict):
    """An Outcome, ready for JSON."""

    winners: list[int]
    reason: str
    code: str


class View(TypedDict):
    """All that one seat may know. Each game's view adds its own keys to these."""

    seat: int | None
    actor: int | None
    phase: str
    round: int
    outcome: Ending | None


ViewT = TypeVar("ViewT", bound=View, default=Any)
"""One game's view. Code that serves every game leaves it out."""
