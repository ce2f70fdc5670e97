"""The bodies of requests and replies, beside the table's own frames and commands."""

from typing import Any

import msgspec

from caseboard.engine import Option
from caseboard.engine.presentation.artist import Layout
from caseboard.engine.presentation.narrator import Section
from caseboard.i18n.grammar import Grammar
from caseboard.server.stored.retention import Retention
from caseboard.table.protocol import BotDelay, Frame, TurnSeconds
from caseboard.table.refusal import Refusal, SeatMoved


class NewTable(msgspec.Struct, frozen=True, omit_defaults=True):
    game: str
    seats: list[str]
    options: dict[str, Any] | None = None
    bot_delay: BotDelay | None = None
    turn_seconds: TurnSeconds | None = None
    answer_ahead: bool = False


class TableOpened(msgspec.Struct, frozen=True):
    code: str
    host_token: str


class Join(msgspec.Struct, frozen=True):
    name: str


class SeatTaken(msgspec.Struct, frozen=True):
    seat: int
    token: str


class Hello(msgspec.Struct, frozen=True, omit_defaults=True):
    """A socket's first message."""

    token: str | None
    keep_stand_in: bool = False
    """A stand-in that the player chose stays. Otherwise connecting takes the seat back."""
    shared: bool = False
    """Several players use this device, so frames with no seat are to have `sharing`."""


class SeatRequested(msgspec.Struct, frozen=True):
    table: str
    """The code of the table that has the seat now, which may be a rematch."""
    token: str
    """It opens the seat once the request is granted."""
    number: str


class NewRematch(msgspec.Struct, frozen=True, omit_defaults=True):
    game: str | None = None
    """By default, the same again."""


class Rematch(msgspec.Struct, frozen=True):
    code: str
    game: str
    """That of whoever asked first."""


class Refused(msgspec.Struct, frozen=True, omit_defaults=True):
    error: str
    message: str
    frame: Frame | None = None
    """With a refused action: how things stand."""
    table: str | None = None
    """With `moved`: the code of the table where the token now has its seat."""

    @classmethod
    def of(cls, refusal: Refusal, frame: Frame | None = None) -> "Refused":
        table = refusal.table if isinstance(refusal, SeatMoved) else None
        return cls(refusal.code, refusal.message, frame, table)


class GameInfo(msgspec.Struct, frozen=True):
    name: str
    title: str
    blurb: str
    content: int
    least: int
    most: int
    roles: dict[int, list[str]]
    """Those of the seats, by the number of players."""
    levels: list[str]
    has_questions: bool
    options: tuple[Option, ...]
    aim: tuple[str, ...]
    """What the game is about, in a paragraph or two."""
    tips: dict[str, str]
    """By the `phase` of a view."""


class RulesWanted(msgspec.Struct, frozen=True):
    """A game as a table has set it up. A replay may have no table to ask."""

    game: str
    content: int
    players: int
    options: dict[str, Any]


class Rules(msgspec.Struct, frozen=True):
    sections: list[Section]


class SiteInfo(msgspec.Struct, frozen=True):
    games: list[GameInfo]
    topics: list[str]
    topic_names: dict[str, str]
    """What each of `topics` is called in the reader's language."""
    colours: dict[str, str]
    address: str | None
    """Where other devices reach this server, if the page's own address will not do for them."""
    needs_host_key: bool
    pack: str | None
    """The title of the server's own pack."""
    retention: Retention | None


class LanguageInfo(msgspec.Struct, frozen=True):
    code: str
    grammar: Grammar
    phrases: dict[str, str]
    """The client's, by their English. A context goes before it, and then U+0004, as in gettext."""
    offered: dict[str, str]
    """What each language calls itself, by its code."""


class BoardInfo(msgspec.Struct, frozen=True):
    layout: Layout
    catalogue: dict[str, Any]
