"""What was really going on, for after the game: one shape of words and pictures for every game.

Unlike a narrator or an artist, a debriefer sees the state. Nothing of it may leave a table before
the game is over.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, Literal, NamedTuple

import msgspec

from caseboard.engine.events import EventT
from caseboard.engine.game import Game
from caseboard.engine.presentation.words import bot_for
from caseboard.engine.record import Record
from caseboard.engine.state import State
from caseboard.engine.views import ViewT

Mark = Literal["", "right", "wrong"]


class Figure(msgspec.Struct, frozen=True, omit_defaults=True):
    """A picture of the gallery, one drawn for the occasion, or the second laid over the first."""

    caption: str
    art: str = ""
    svg: str = ""
    description: str = ""
    """For someone who cannot see it, where the caption does not say enough."""
    mark: Mark = ""
    wide: bool = False
    """A map or a chart, which needs the whole width."""
    lead: bool = False
    """The one whom the other figures are about, who is drawn larger."""


class Remark(msgspec.Struct, frozen=True, omit_defaults=True):
    text: str
    step: int
    mark: Mark = ""


class Exhibit(msgspec.Struct, frozen=True, omit_defaults=True):
    title: str
    text: str = ""
    figures: Sequence[Figure] = ()
    remarks: Sequence[Remark] = ()
    seat: int | None = None
    """Whose it is."""
    step: int | None = None
    """Where the replay shows it: after this many of the record's actions."""


class Chapter(msgspec.Struct, frozen=True):
    title: str
    text: str
    exhibits: Sequence[Exhibit]


class Answer(NamedTuple):
    """A real question, and what a person made of it."""

    question: str
    answer: str
    typed: str


class Story(NamedTuple, Generic[ViewT, EventT]):
    """A finished game, whose record is known to be legal."""

    game: Game[ViewT, EventT]
    record: Record
    colours: Sequence[str]
    """By seat, for drawing."""
    answers: Mapping[int, Answer]
    """By the step of the verdict. Only the table that asked the questions has them."""
    bot_steps: Mapping[int, int] = {}
    """The steps that a bot or the timer took for a person, with that person's seat."""
    pupil: int | None = None
    """If set, the reader may see the marks of this seat alone."""

    def names_at(self, step: int) -> list[str]:
        """Of whoever really played each seat."""
        stood_in_for = self.bot_steps.get(step)
        names = enumerate(self.record.names)
        return [bot_for(name) if seat == stood_in_for else name for seat, name in names]

    def steps(self) -> Iterator[tuple[int, State[ViewT, EventT], list[EventT]]]:
        """Each step's number, the one state as it moves on, and the step's events."""
        for step, (state, events) in enumerate(self.record.replay(self.game), 1):
            yield step, state, events

    def events(self) -> Iterator[tuple[int, int, EventT]]:
        """Every event, secret or not, after its step and the round in which that step began."""
        round_number = 1
        for step, state, events in self.steps():
            for event in events:
                yield step, round_number, event
            round_number = state.round


class Debriefer(ABC, Generic[ViewT, EventT]):
    @abstractmethod
    def secrets(self, state: State, names: Sequence[str]) -> list[Exhibit]:
        """All that a spectator cannot see in this position."""

    def solution(self, state: State, names: Sequence[str]) -> list[Exhibit]:
        """For the result, however the game ended: who did it, if the last views do not say."""
        return []

    @abstractmethod
    def chapters(self, story: Story[ViewT, EventT]) -> list[Chapter]:
        """The game looked back on. It may have been ended early, at any decision."""

    def reason(self, before: State, after: State, gainer: tuple[int, ...]) -> str:
        """Why a step was good for the side of these seats, if the step itself does not show it."""
        return ""

    def moment(self, step: int, events: Sequence[EventT]) -> int:
        """The step after which a replay best shows this one: itself, unless it clears the scene."""
        return step
