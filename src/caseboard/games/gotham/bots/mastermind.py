"""A Villain who plants decoys, finishes every bluff, and plans each robbery round its cards."""

from typing import ClassVar

from caseboard.engine import View
from caseboard.engine.bot import Advice
from caseboard.games.gotham.bots.player import free_heroes
from caseboard.games.gotham.bots.villain import Villain
from caseboard.games.gotham.content import HERRING


class Mastermind(Villain):
    decoys: ClassVar = 0.9
    """How often it sends out a herring in place of an item that might be caught."""
    decoy_at: ClassVar = 0.03

    def take(self, view: View) -> Advice:
        place = view["positions"][view["mover"]]
        job = self.jobs(view).get(place)
        if job and job.card != HERRING and self.has_decoy(view, place):
            risk = self.risks(view, free_heroes(view)).getaway(place, view["steps"])
            if job.secret * risk > self.decoy_at and self.rng.random() < self.decoys:
                return Advice("take:herring", "A decoy now may draw the guards off this building.")
        return super().take(view)

    def has_decoy(self, view: View, place: str) -> bool:
        robbed = any(line["place"] == place for line in view["ledger"])
        return (
            not robbed and not self.is_late(view) and self.game.content.places[place].herrings > 0
        )
