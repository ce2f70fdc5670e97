"""Each kind of event, with its data. docs/games/lineup.md describes them."""

from typing import Literal, NotRequired, TypedDict

from caseboard.engine.events import Event, Over


class Who(TypedDict):
    seat: int


class Roll(TypedDict):
    seat: int
    value: int


class Move(TypedDict):
    seat: int
    piece: str
    path: list[str]


class Drawn(TypedDict):
    seat: int
    card: str


class Target(TypedDict):
    """What a card is played on, if anything."""

    scene: NotRequired[str]
    rival: NotRequired[int]


class Play(Target):
    seat: int
    card: str


class Search(TypedDict):
    seat: int
    scene: str


class Look(TypedDict):
    seat: int
    scene: str
    round: int


class Face(TypedDict):
    seat: int
    scene: str
    face: int


class Lineup(TypedDict):
    seat: int
    scene: str
    size: int


class Faces(TypedDict):
    seat: int
    scene: str
    faces: list[int]


class Shortlist(Face):
    """The culprit's `face`, and the `faces` from which to choose its innocents."""

    faces: list[int]


class RightPick(TypedDict):
    seat: int
    scene: str
    position: int
    marker: int


class WrongPick(TypedDict):
    seat: int
    scene: str
    position: int
    culprit: int
    marker: int
    returned: list[str]


LineUpEvent = (
    Event[Literal["draw", "stuck", "extra-turn"], Who]
    | Event[Literal["roll"], Roll]
    | Event[Literal["move"], Move]
    | Event[Literal["card"], Drawn]
    | Event[Literal["play"], Play]
    | Event[Literal["suspect", "nothing-new"], Search]
    | Event[Literal["look"], Look]
    | Event[Literal["face"], Face]
    | Event[Literal["lineup"], Lineup]
    | Event[Literal["shortlist"], Shortlist]
    | Event[Literal["faces"], Faces]
    | Event[Literal["right"], RightPick]
    | Event[Literal["wrong"], WrongPick]
    | Over
)
