"""A game in plain words, shared by the browser, screen readers, the terminal and print.

A narrator works from views and events alone, so it cannot give away a secret. It speaks the
current language.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, Self

import msgspec

from caseboard.engine.events import EventT
from caseboard.engine.state import Outcome
from caseboard.engine.views import ViewT
from caseboard.i18n import tr


class Offer(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """A legal action as a person meets it."""

    action: str
    label: str
    """Makes sense with no board in sight: "Museum, 3 steps"."""
    space: str | None = None
    """The space to click for it, if it is chosen on the board."""
    piece: str | None = None
    """The piece that it moves. An offer with a space and none moves the one that is `to_move`."""
    path: tuple[str, ...] = ()
    """The spaces on the way, first to last, to preview the move."""
    group: str | None = None
    """Names the offers that belong together, such as all the uses of one card."""
    reason: str = ""
    """Why it is worth listing first, among many that are alike."""
    warning: str | None = None
    """To be read before it is taken: it would do nothing, cost the roll, or risk the game."""
    fruitless: bool = False
    """Its space is no prize, whatever it looks like: ending there gives this player nothing."""
    towards: tuple[str, ...] = ()
    """The places out of reach to which no other offer comes nearer."""
    wins: bool = False
    """It wins what is on its space, so a tap there means it, unless another piece was picked."""
    short: str = ""
    """For a button beside the board, where the label is too long: "Stay put"."""


class Standing(msgspec.Struct, frozen=True):
    """How near a seat is to winning. The higher `progress`, from 0 to 1, the nearer."""

    seat: int
    progress: float
    note: str


class Section(msgspec.Struct, frozen=True):
    heading: str
    paragraphs: tuple[str, ...]

    @classmethod
    def of(cls, heading: str, *paragraphs: str) -> Self:
        """Leaves out empty paragraphs, which stand for rules that are not in force."""
        return cls(heading, tuple(filter(None, paragraphs)))


def with_marks_explained(sections: Sequence[Section]) -> list[Section]:
    """The rules, whose first section ends by saying what their two marks mean."""
    first, *rest = sections
    note = tr(
        "“Ruling” marks our answer where the original rulebook has none, and “House rule” marks "
        "what we have added. Both count like any other rule."
    )
    return [Section.of(first.heading, *first.paragraphs, note), *rest]


class Notable(msgspec.Struct, frozen=True):
    """A card or mission that came to a seat, whose worth self-play can measure.

    Only a side's first of each kind counts: most games deal most cards sooner or later.
    """

    seat: int
    kind: str
    """Heads a plot: "Missions"."""
    name: str


class Narrator(ABC, Generic[ViewT, EventT]):
    """`names` holds the players' names by seat."""

    tips: ClassVar[Mapping[str, str]]
    """By phase: what to tell someone who meets that decision for the first time.

    Each holds under any options, and is marked with `marktr`.
    """

    @property
    @abstractmethod
    def how_to_play(self) -> tuple[Section, ...]:
        """The rules for a player, under this game's options. The first section is the aim."""

    @abstractmethod
    def tell(self, event: EventT, names: Sequence[str]) -> str:
        """The event as a line of the log; empty if it needs none."""

    @abstractmethod
    def prompt(self, view: ViewT, names: Sequence[str]) -> str:
        """Whose turn it is and what to do. It says "you" if the view's seat is the actor."""

    @abstractmethod
    def offers(self, view: ViewT, legal: Sequence[str], names: Sequence[str]) -> list[Offer]:
        """One offer for each of `legal`, in the same order."""

    @abstractmethod
    def refusal(self, view: ViewT, action: str) -> str:
        """Why the actor, whose view this is, cannot take this action of the game now."""

    @abstractmethod
    def summary(self, view: ViewT, names: Sequence[str]) -> list[str]:
        """The whole view in a few short lines, for someone who cannot see the table."""

    @abstractmethod
    def standings(self, view: ViewT) -> list[Standing]:
        """One for each seat, in seat order."""

    def choices_prompt(self, *, asked_for: bool) -> str:
        """For a player who has a question's choices before them, asked for or not."""
        return tr("Pick an answer.")

    def secret(self, view: ViewT) -> str:
        """Once the game is over, however it ended: a sentence that tells what all were after."""
        return ""

    def reason(self, view: ViewT, outcome: Outcome) -> str:
        """Why the rules ended the game. The outcome's own words are English, for programs."""
        return tr(outcome.reason)

    def ending(self, view: ViewT, reason: str) -> str:
        """Why the game ended, and then its secret."""
        return f"{reason} {self.secret(view)}".rstrip()

    def notable(self, event: EventT) -> Notable | None:
        return None
