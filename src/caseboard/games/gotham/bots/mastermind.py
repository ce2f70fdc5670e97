"""A Villain who guards its bluffs like loot, makes every one of them, and plants decoys."""

from typing import ClassVar

from caseboard.engine.bot import Advice
from caseboard.games.gotham.bots.player import free_heroes
from caseboard.games.gotham.bots.villain import Job, Villain
from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.view import GothamView, mission_of, mover_space


class Mastermind(Villain):
    decoys: ClassVar = 0.9
    """How often it sends out a herring in place of an item that might be caught."""
    decoy_at: ClassVar = 0.03
    """How much of the secret must be at risk for that."""

    def secret(self, view: GothamView, card: str, place: str) -> float:
        """A herring tells as much as an item, if it shows that the building is not needed."""
        if card != HERRING:
            return super().secret(view, card, place)
        if place in self.game.targets[mission_of(view)]:
            return 0.0
        needing = sum(place in self.game.targets[suspect] for suspect in view["suspects"])
        return needing / len(view["suspects"])

    def jobs(self, view: GothamView) -> dict[str, Job]:
        """Leaves the last item until every bluff that would fool anyone is made."""
        jobs = super().jobs(view)
        bluffs = {place: job for place, job in jobs.items() if job.card == HERRING and job.secret}
        items = {place: job for place, job in jobs.items() if job.card != HERRING}
        if bluffs and len(items) == 1 and not self.is_late(view):
            return bluffs
        return items | bluffs

    def take(self, view: GothamView) -> Advice:
        place = mover_space(view)
        job = self.jobs(view).get(place)
        if job and job.card != HERRING and self.has_decoy(view, place):
            risk = self.risks(view, free_heroes(view)).getaway(place, view["steps"])
            if job.secret * risk > self.decoy_at and self.rng.random() < self.decoys:
                return Advice("take:herring", "A decoy now may draw the guards off this building.")
        return super().take(view)

    def has_decoy(self, view: GothamView, place: str) -> bool:
        """A second visit would show that the building is needed, so every suspect must need it."""
        return (
            self.game.content.places[place].herrings > 0
            and all(place in self.game.targets[suspect] for suspect in view["suspects"])
            and all(line["place"] != place for line in view["ledger"])
            and not self.is_late(view)
        )
