"""Hunt the Thimble in words and pictures."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.artist import Artist, Layout, Piece, Space
from caseboard.engine.presentation.narrator import Narrator, Offer, Section, Standing
from tests.games.thimble.shapes import ThimbleEvent, ThimbleView

CUPS = {letter: letter for letter in "ABCDE"}


class ThimbleNarrator(Narrator[ThimbleView, ThimbleEvent]):
    how_to_play = (Section("Goal", ("Lift the cup that hides the thimble.",)),)
    tips: ClassVar = {"search": "Only you see what a peek shows."}

    def tell(self, event: ThimbleEvent, names: Sequence[str]) -> str:
        if event.kind == "over":
            return event.data["reason"]
        return (
            f"Cup {event.data['cup']} {'has the thimble' if event.data['there'] else 'is empty'}."
        )

    def prompt(self, view: ThimbleView, names: Sequence[str]) -> str:
        if view["outcome"]:
            return view["outcome"]["reason"]
        return "Peek or lift." if view["actor"] == view["seat"] else "Wait for your turn."

    def offers(self, view: ThimbleView, legal: Sequence[str], names: Sequence[str]) -> list[Offer]:
        return [Offer(action, action.replace(":", " cup ").title()) for action in legal]

    def refusal(self, view: ThimbleView, action: str) -> str:
        return "The thimble is already hidden."

    def summary(self, view: ThimbleView, names: Sequence[str]) -> list[str]:
        return [
            f"{name} has seen {cups}." for name, cups in zip(names, view["peeked"], strict=True)
        ]

    def standings(self, view: ThimbleView) -> list[Standing]:
        return [Standing(seat, len(set(cups)) / 5, "") for seat, cups in enumerate(view["peeked"])]


class ThimbleArtist(Artist[ThimbleView]):
    @cached_property
    def layout(self) -> Layout:
        cups = {
            cup: Space(f"Cup {cup}", "cup", 20 + 40 * n, 20, 36, 36) for n, cup in enumerate(CUPS)
        }
        return Layout(200, 40, 40, cups)

    @cached_property
    def gallery(self) -> Mapping[str, Callable[[], str]]:
        return {"board": self._cups, "cover": self._cups}

    def pieces(self, view: ThimbleView) -> list[Piece]:
        return []

    def _cups(self) -> str:
        letters = (svg.text(cup, at.x, 28, 24) for cup, at in self.layout.spaces.items())
        return svg.document(200, 40, *letters)
