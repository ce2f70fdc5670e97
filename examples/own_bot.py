"""A bot of one's own, for LineUp. From the repository's root:

caseboard simulate lineup --seats examples.own_bot:Plodder,easy --games 200 --rotate
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from caseboard import Bot, Event
from caseboard.games.lineup import LineUp


class Plodder(Bot):
    """Fetches one suspect at a time, never forgets a face, and ignores the cards."""

    for_games = ("lineup",)
    game: LineUp

    def __init__(self, game: LineUp, seat: int, rng: Random) -> None:
        super().__init__(game, seat, rng)
        self.faces: dict[str, int] = {}

    def observe(self, event: Event) -> None:
        # Only this seat's own looks reach it, and no later view shows the face again.
        if event.kind == "face":
            self.faces[event.data["scene"]] = event.data["face"]

    def choose(self, view: dict[str, Any], legal: Sequence[str]) -> str:
        if view["phase"] == "pick":
            faces, face = view["lineup"]["faces"], self.faces.get(view["lineup"]["scene"])
            return f"pick:{faces.index(face)}" if face in faces else self.rng.choice(legal)
        if view["phase"] == "move":
            return min(legal, key=lambda move: self.distance(view, move.removeprefix("move:")))
        return legal[0]  # A lineup if there is one to hold, and otherwise the roll.

    def distance(self, view: dict[str, Any], space: str) -> int:
        """How far it is from `space` to the nearest building that is worth a visit."""
        if view["face_down"][self.seat]:
            wanted = {"station"}
        else:
            wanted = set(self.game.scenes) - set(view["solved"][self.seat])
        return min(self.game.town.distance(space, building) for building in wanted)
