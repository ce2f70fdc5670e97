"""What a front end draws of the seats, and of the Villain's errands."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from caseboard.games.gotham.narrator.refusals import obstacle
from caseboard.games.gotham.pieces import SIDE_IDS, SideId, side_of
from caseboard.games.gotham.view import GothamView

if TYPE_CHECKING:
    from caseboard.games.gotham.game import Gotham


class Role(TypedDict):
    side: SideId
    heroes: list[str]
    """Those that this seat alone moves."""


class Details(TypedDict):
    roles: list[Role]
    """By seat."""
    wanted: dict[str, str]
    """By building: the mission's item that still lies there, for those who know the mission."""
    laden: bool
    """The piece to move has a full backpack, and so can take nothing."""
    obstacles: dict[str, str]
    """The cards of the hand that cannot be played now, and why."""


def details(view: GothamView, game: Gotham) -> Details:
    targets = game.targets[view["mission"]] if view["mission"] else {}
    taken = {line["card"] for line in view["ledger"]}
    return {
        "roles": [
            {"side": SIDE_IDS[side_of(seat)], "heroes": [*heroes]}
            for seat, heroes in enumerate(game.own_heroes)
        ],
        "wanted": {place: item for place, item in targets.items() if item not in taken},
        "laden": view["mover"] in view["backpacks"],
        "obstacles": {
            card: reason for card in view["hand"] or () if (reason := obstacle(game, view, card))
        },
    }
