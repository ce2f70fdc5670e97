"""What people may ask of a table."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta

from caseboard.table.protocol import Curriculum, Settings


class Act(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """One entry of a frame's `legal`, with the step of that frame."""

    step: int
    action: str
    answer: Annotated[str, Meta(max_length=1000)] | None = None


class _Command(
    msgspec.Struct,
    frozen=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="do",
    tag=str.lower,
):
    pass


class Arrange(_Command, frozen=True):
    """The host changes the lobby. What is left out stays as it is."""

    seats: list[int | str] | None = None
    """The seats in their new order: a seat's present number, or `human` or a level to add one."""
    options: dict[str, Any] | None = None
    curriculum: Curriculum | None = None


class Configure(_Command, frozen=True):
    """The host changes the table's settings."""

    settings: Settings


class Restyle(_Command, frozen=True):
    """In the lobby, a player changes their name or colour. The host may change any seat's."""

    seat: int
    name: str | None = None
    colour: str | None = None
    level: str | None = None
    """For a bot, which keeps its name and colour."""


class Start(_Command, frozen=True):
    pass


class Pause(_Command, frozen=True):
    paused: bool


class End(_Command, frozen=True):
    """The host ends the game where it stands."""


class Resign(_Command, frozen=True):
    pass


class Remove(_Command, frozen=True):
    """The host removes a player, or a player leaves the lobby."""

    seat: int


class StandIn(_Command, frozen=True):
    """A bot is to play for `seat`: at once for the host or that player, and else by a vote."""

    seat: int


class Return(_Command, frozen=True):
    """A player takes their seat back from a stand-in, or their turn back after a time-out."""


class MakeHost(_Command, frozen=True):
    """The host hands over, or a player takes over from a host who has gone."""

    seat: int


class AnswerRequest(_Command, frozen=True):
    """Grants or refuses the request for `seat` that has this number."""

    seat: int
    number: str
    grant: bool


class Say(_Command, frozen=True):
    text: str = ""
    team: bool = False
    space: str | None = None
    """A place on the board to point at."""


Command = (
    Arrange
    | Configure
    | Restyle
    | Start
    | Pause
    | End
    | Resign
    | Remove
    | StandIn
    | Return
    | MakeHost
    | AnswerRequest
    | Say
)
