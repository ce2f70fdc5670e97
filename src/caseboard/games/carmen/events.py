"""Each kind of event, with its data. docs/games/carmen.md describes them."""

from typing import Literal, TypedDict

from caseboard.engine.events import Event, Over


class NoData(TypedDict):
    pass


class Who(TypedDict):
    seat: int


class Deal(TypedDict):
    seat: int
    trait: str


class Clue(TypedDict):
    seat: int
    trait: str
    value: str


class Hide(TypedDict):
    trait: str
    landmark: str


class Crime(TypedDict):
    landmark: str


class Spin(TypedDict):
    seat: int
    landmark: str


class Arrival(TypedDict):
    seat: int
    space: str


class Verdict(TypedDict):
    seat: int
    right: bool
    choices: bool
    steps: int


class Move(TypedDict):
    seat: int
    piece: str
    path: list[str]


class Pickup(TypedDict):
    seat: int
    trait: str
    landmark: str


class Catch(TypedDict):
    seat: int
    victim: int


class Escape(TypedDict):
    seat: int
    captor: int


class Capture(TypedDict):
    seat: int
    victim: int
    traits: list[str]


class Accusation(TypedDict):
    seat: int
    suspect: str
    right: bool


class Skip(TypedDict):
    seat: int
    left: int


CarmenEvent = (
    Event[Literal["deal"], Deal]
    | Event[Literal["clue"], Clue]
    | Event[Literal["hide"], Hide]
    | Event[Literal["crime"], Crime]
    | Event[Literal["start", "flee", "hideout"], Spin]
    | Event[Literal["place", "report"], Arrival]
    | Event[Literal["verdict"], Verdict]
    | Event[Literal["move"], Move]
    | Event[Literal["pickup"], Pickup]
    | Event[Literal["catch"], Catch]
    | Event[Literal["escape"], Escape]
    | Event[Literal["capture"], Capture]
    | Event[Literal["accusation"], Accusation]
    | Event[Literal["skip"], Skip]
    | Event[Literal["stay", "warrant"], Who]
    | Event[Literal["guessing"], NoData]
    | Over
)
