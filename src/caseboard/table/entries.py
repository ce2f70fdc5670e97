"""What is stored of a table: a list of entries, each holding facts that came true together.

Stored tables must open for ever, so a fact may gain a field with a default and nothing else.
"""

from typing import Any, Literal

import msgspec

from caseboard.engine import Outcome
from caseboard.quiz.question import Question, QuestionImage
from caseboard.table.protocol import Curriculum, Settings, Stage

Result = Literal["right", "right_with_choices", "wrong", "not_answered", "not_ruled"]
"""`right_with_choices` is for a player who asked for them. The last two are outside any score."""

NoticeCode = Literal[
    "joined",
    "took_bots_seat",
    "left",
    "host_paused",
    "teacher_paused",
    "resumed",
    "host_ended",
    "bell",
    "homework_due",
    "resigned",
    "bot_plays_on",
    "removed",
    "stand_in_asked",
    "stand_in",
    "returned",
    "new_host",
    "timed_out",
    "appealed",
    "appeal_kept",
    "vote_carried",
    "vote_failed",
    "seat_given",
    "seat_given_by_host",
    "seat_given_with_host",
    "seat_given_by_teacher",
    "seat_given_unasked",
]


class SeatRequest(msgspec.Struct, frozen=True, omit_defaults=True):
    """The holder of `key` asks to have a seat back."""

    key: str
    number: str
    grants: tuple[str, ...] = ()


class Support(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a teacher has set for one pupil. No frame tells of it."""

    easy: bool = False
    choices_only: bool = False
    """The choices show at once, and a right one counts in full."""


History = dict[str, bool]
"""By `question_id`, the latest last: the questions that someone has met, and if still missed."""


class Seat(msgspec.Struct, frozen=True, omit_defaults=True):
    colour: str
    name: str = ""
    bot: str | None = None
    key: str | None = None
    host: bool = False
    stand_in: bool = False
    stand_in_votes: tuple[int, ...] = ()
    resigned: bool = False
    stand_in_chosen: bool = False
    """The player asked for the stand-in."""
    absent: bool = False
    """The stand-in came because a lesson's pupil had gone, and leaves when they are back."""
    id: int = 0
    """Tells the table's people and bots apart, wherever they are moved."""
    request: SeatRequest | None = None
    wins: int = 0
    """At the tables that this one is a rematch of."""
    options_by_game: dict[str, dict[str, Any]] = {}
    """This player's values of the options that go by seat, as each game was last played."""
    pupil: int | None = None
    """In a class: the id that its roster and its report know this player by."""
    support: Support = Support()
    history: History = {}
    """From this player's earlier tables. `question_picker.history_of` adds this one's."""

    @property
    def is_free(self) -> bool:
        return self.bot is None and self.key is None

    @property
    def is_person(self) -> bool:
        """Whether a person makes its decisions now."""
        return self.bot is None and not self.stand_in


class PackSnapshot(msgspec.Struct, frozen=True):
    """A pack as it stood at one time, so that editing the pack leaves a game as it was."""

    id: str
    title: str
    easy: int | None = None
    """How many of its questions are marked as easy."""


class _Fact(msgspec.Struct, frozen=True, omit_defaults=True, tag_field="is", tag=str.lower):
    pass


class Setup(_Fact, frozen=True):
    code: str
    game: str
    rules: int
    content: int
    options: dict[str, Any]
    settings: Settings
    curriculum: Curriculum
    host_key: str | None
    pack: PackSnapshot | None = None
    class_id: str | None = None
    closed: bool = False
    earlier: tuple[str, ...] = ()
    options_by_game: dict[str, dict[str, Any]] = {}
    """For each game of the earlier tables: the options for all, as it was last played."""
    question_count: int | None = None
    """The size of the common set that a lesson's tables ask from. None for every question."""
    question_seed: int = 0
    """Tables with the same seed, count, pack and curriculum draw the same set."""
    lesson: int = 1
    """In a class: the number of its lesson or homework."""
    due: float | None = None
    """When homework closes. It is a date, and so by the system's clock."""


class Seated(_Fact, frozen=True):
    seats: tuple[Seat, ...]


class Started(_Fact, frozen=True):
    options: dict[str, Any]
    """All of them, with the bots' traits and those drawn for this table."""


class Played(_Fact, frozen=True):
    actions: list[str]


class Asked(_Fact, frozen=True):
    seat: int
    question: Question
    choices: tuple[str, ...]
    stage: Stage
    typed: str = ""
    unruled: Result | None = None
    helped: bool = False
    """The choices were asked for, and not shown at once."""
    practice: bool = False
    private: bool = False
    """It goes to its own seat alone, and to whoever must judge its answer."""

    def graded(self, result: Result) -> "Graded":
        text, answer, topic = self.question.text, self.question.answer, self.question.topic
        image = self.question.image
        graded = Graded(self.seat, text, answer, topic, self.typed, result, self.unruled, image)
        return msgspec.structs.replace(graded, practice=self.practice, private=self.private)


class Staged(_Fact, frozen=True):
    stage: Stage
    typed: str = ""
    unruled: Result | None = None
    seat: int | None = None
    """The one seat that is told. If None, it is of the question that the table waits for."""
    practice: bool = False


class Graded(_Fact, frozen=True):
    seat: int
    text: str
    answer: str
    topic: str
    typed: str
    result: Result
    unruled: Result | None = None
    """What it would have been, where a ruling of the class decided it. A ruling can be undone."""
    image: QuestionImage | None = None
    by_teacher: bool = False
    """The teacher ruled on its appeal."""
    practice: bool = False
    """It counts in a report, and not in the game."""
    private: bool = False


class Vote(_Fact, frozen=True):
    """A vote as it stands. It has failed if nobody is waited for."""

    action: str
    proposer: int
    yes: tuple[int, ...]
    no: tuple[int, ...]
    waiting: tuple[int, ...]


class TimedOut(_Fact, frozen=True):
    seat: int


class TookOver(_Fact, frozen=True):
    """A player whose time ran out finishes the turn after all."""


class Paused(_Fact, frozen=True):
    paused: bool
    waited: float | None = None
    """How much of the turn timer had run, which after a restart the entries do not tell."""


class Notice(_Fact, frozen=True):
    code: NoticeCode | None = None
    args: dict[str, Any] = {}
    audience: tuple[int, ...] | None = None
    text: str = ""
    """Version 1 stored a sentence, and no code."""


class Ended(_Fact, frozen=True):
    outcome: Outcome
    """It has a `reason` only if it is of version 1, or from an uploaded record."""
    why: Notice | None = None


class SeatGiven(_Fact, frozen=True):
    old_keys: tuple[str, ...]
    notice: Notice
    """Everyone is told, and so is whoever shows one of these keys."""


class Said(_Fact, frozen=True):
    seat: int | None
    text: str
    """Empty if they only pointed at `space`."""
    audience: tuple[int, ...] | None = None
    space: str | None = None


class Rematched(_Fact, frozen=True):
    code: str
    game: str | None = None
    """Version 1 had rematches only of the same game, and did not store it."""


class Moved(_Fact, frozen=True):
    """The holder of `key` has a seat at another table of the class, in place of one here."""

    key: str
    code: str


class LessonTime(_Fact, frozen=True):
    """The clock of a lesson with minutes, in seconds, as it reads at the time of its entry."""

    length: float
    spent: float
    running: bool

    @property
    def left(self) -> float:
        return max(0.0, self.length - self.spent)


class Erased(_Fact, frozen=True):
    """In place of a fact about a pupil who has been erased.

    One is appended too, which tells a server that holds the table as it was to read it afresh.
    """

    step: bool = False
    """The fact was a step of the table's, and the later ones must keep their numbers."""


class Weighed(_Fact, frozen=True):
    """Version 1 stored a finished game's chances in this. It is read and ignored."""


Fact = (
    Setup
    | Seated
    | Started
    | Played
    | Asked
    | Staged
    | Graded
    | Vote
    | TimedOut
    | TookOver
    | SeatGiven
    | Paused
    | Ended
    | Notice
    | Said
    | Rematched
    | Moved
    | LessonTime
    | Erased
    | Weighed
)


_STEPS = (Played, Asked, Staged, Vote, Started, Ended)


def owner_of(fact: Fact) -> int | None:
    """For a fact about a question that only one seat is told of: that seat."""
    match fact:
        case Staged() | Asked(private=True) | Graded(private=True):
            return fact.seat
    return None


def is_tables_step(fact: Fact) -> bool:
    """Whether it changes what may be done, so that an action sent before it is stale.

    If only one seat is told of it, it is a step of that seat's alone.
    """
    if isinstance(fact, _STEPS):
        return owner_of(fact) is None
    return isinstance(fact, Erased) and fact.step


class Entry(msgspec.Struct, frozen=True, gc=False):
    at: float
    facts: list[Fact]

    def concerns(self, seat: int | None) -> bool:
        """False for another team's talk or seat's question, which must not even cause a frame."""
        if isinstance(first := self.facts[0], Said):
            return first.audience is None or seat in first.audience
        return not {None, seat}.isdisjoint(map(owner_of, self.facts))


encode_entry = msgspec.json.Encoder().encode
decode_entry = msgspec.json.Decoder(Entry).decode
