"""What a front end says of the viewer's cases, and of a lineup."""

from typing import Literal, TypedDict

from caseboard.games.lineup.content import STATION
from caseboard.games.lineup.view import LineUpView

Ribbon = Literal["solved", "seen", "lineup"]


class Details(TypedDict):
    ribbons: dict[str, Ribbon]
    """By building: what the viewer has done there, or has to do."""
    size_note: str
    """Why the lineup in hand is not the size that the marker shows."""


def details(view: LineUpView) -> Details:
    return {"ribbons": _ribbons(view), "size_note": _size_note(view)}


def _ribbons(view: LineUpView) -> dict[str, Ribbon]:
    ribbons: dict[str, Ribbon] = {}
    if (seat := view["seat"]) is not None:
        ribbons.update((scene, "solved") for scene in view["solved"][seat])
        ribbons.update((scene, "seen") for scene in view["face_down"][seat])
        if view["face_down"][seat] and not view["outcome"]:
            ribbons[STATION] = "lineup"
    return ribbons


def _size_note(view: LineUpView) -> str:
    lineup, marker = view["lineup"], view["markers"][view["turn"]]
    # After a miss the marker has moved already.
    if not lineup or lineup["culprit"] is not None or lineup["size"] == marker:
        return ""
    card = "a Look-alike" if lineup["size"] > marker else "an Alibi"
    return f"{lineup['size']} faces, not {marker}, because of {card}."
