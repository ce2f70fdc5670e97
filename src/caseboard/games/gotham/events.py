"""Each kind of event, with its data. docs/games/gotham.md describes them."""

from typing import Literal, TypedDict

from caseboard.engine.events import Event, Over
from caseboard.games.gotham.pieces import SideId


class NoData(TypedDict):
    pass


class Plan(TypedDict):
    mission: str


class Round(TypedDict):
    round: int


class Draw(TypedDict):
    side: SideId


class Drawn(TypedDict):
    side: SideId
    card: str


class Roll(TypedDict):
    value: int
    side: SideId
    hero: str | None


class Play(TypedDict):
    side: SideId
    card: str
    target: str | None


class Move(TypedDict):
    piece: str
    path: list[str]
    by: str


class Stay(TypedDict):
    piece: str
    space: str


class Skip(TypedDict):
    piece: str


class Errand(TypedDict):
    minion: str
    place: str


class Loot(TypedDict):
    minion: str
    card: str


class Rescue(TypedDict):
    hero: str
    hostages: list[str]


class Capture(TypedDict):
    hero: str
    space: str
    minions: list[str]
    carrying: list[str]


class Reveal(TypedDict):
    minion: str
    card: str
    place: str
    suspects: list[str]
    cleared: list[str]


class Guess(TypedDict):
    mission: str
    right: bool


GothamEvent = (
    Event[Literal["mission"], NoData]
    | Event[Literal["plan", "unmask"], Plan]
    | Event[Literal["round"], Round]
    | Event[Literal["draw"], Draw]
    | Event[Literal["drawn"], Drawn]
    | Event[Literal["roll"], Roll]
    | Event[Literal["card"], Play]
    | Event[Literal["move"], Move]
    | Event[Literal["stay"], Stay]
    | Event[Literal["skip"], Skip]
    | Event[Literal["take", "browse", "escape"], Errand]
    | Event[Literal["loot"], Loot]
    | Event[Literal["rescue"], Rescue]
    | Event[Literal["capture"], Capture]
    | Event[Literal["reveal"], Reveal]
    | Event[Literal["guess"], Guess]
    | Over
)
