"""What a seat of Hunt the Thimble sees, and what happens in it."""

from typing import Literal, TypedDict

from caseboard.engine import Event, View
from caseboard.engine.events import Over


class ThimbleView(View):
    peeked: list[list[str]]
    cup: str | None


class Look(TypedDict):
    cup: str
    there: bool


ThimbleEvent = Event[Literal["peek", "lift"], Look] | Over
