"""What a table of people adds to a game's rules: clocks, questions and team decisions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, Generic, NamedTuple

from caseboard.engine.views import ViewT

if TYPE_CHECKING:
    from caseboard.engine.state import State

# A game asks a quiz question by offering either of the first two. Chance then gives the verdict.
ANSWER_OPEN: Final = "answer:open"
ANSWER_CHOICES: Final = "answer:choices"
VERDICT_RIGHT: Final = "verdict:right"
VERDICT_WRONG: Final = "verdict:wrong"
VERDICT_EVENT: Final = "verdict"
"""The kind of event that tells of it, with the `seat` that answered."""


class Countdown(NamedTuple):
    """The table takes `action` for the actor once `seconds` have passed."""

    seconds: float
    action: str


class Syllabus(NamedTuple):
    """Which of the built-in questions a seat is asked."""

    question_set: str
    easy: bool


class TableRules(Generic[ViewT]):
    """The defaults suit a game with no quiz, no countdown and no teams."""

    def syllabus(self, seat: int) -> Syllabus | None:
        """None in a game without questions."""
        return None

    def countdown(self, state: State) -> Countdown | None:
        return None

    def covered(self, view: ViewT) -> ViewT:
        """The view without what a countdown is showing, for while its clock is not running."""
        return view

    def tests_memory(self, state: State) -> bool:
        """Whether the decision is a person's own to recall or work out, and never a bot's."""
        return False

    def on_timeout(self, state: State) -> Sequence[str]:
        """If the clock runs out on such a decision, one of these is taken at random."""
        return state.legal()

    def allows_hint(self, state: State) -> bool:
        return not self.tests_memory(state)

    def needs_vote(self, action: str) -> bool:
        """Whether the action binds a whole team. Its people vote, and its bots never take it."""
        return False

    def spends_team_card(self, action: str) -> bool:
        """Whether bots leave the action to the people on their team, unless told otherwise."""
        return False

    def is_for_a_person(self, state: State) -> bool:
        """Whether the decision passes from a bot to a person on its team, if there is one."""
        return False
