"""Where a piece has reason to go, from what everyone at the table can see."""

from functools import partial
from typing import Literal, NamedTuple

from caseboard.games.carmen.content import TRAITS, Content
from caseboard.games.carmen.view import CarmenView, space_of

LeadKind = Literal["clue", "hideout", "police", "henchman"]


class Lead(NamedTuple):
    kind: LeadKind
    space: str
    seat: int | None = None
    """Whose henchman it is."""


def pieces_to_move(view: CarmenView) -> list[str]:
    """Those of the player whose turn it is, once a right answer has earned a move."""
    if view["phase"] != "move":
        return []
    return ["detective", "henchman"] if view["part"] == 1 else ["detective"]


def leads(view: CarmenView, piece: str, content: Content) -> list[Lead]:
    """For the `detective` or the `henchman` of the player whose turn it is."""
    player = view["players"][view["turn"]]
    unseen = TRAITS.keys() - player["seen"]
    if piece == "henchman":
        places = (place for trait, place in view["lying"].items() if trait in unseen)
        return [Lead("clue", content.landmarks[place].space) for place in places]
    if hideout := player["hideout"]:
        return [Lead("hideout", content.landmarks[hideout].space)]
    if view["part"] == 2 or not unseen:
        here = space_of(player, piece)
        return [Lead("police", min(content.stations, key=partial(content.grid.distance, here)))]
    return [
        Lead("henchman", space_of(rival, "henchman"), seat)
        for seat, rival in enumerate(view["players"])
        if unseen.intersection(rival["carries"])
    ]
