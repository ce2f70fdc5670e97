"""Heroes who cover getaways as a team, ride and then run, and price the wait before a guess."""

from collections import defaultdict
from collections.abc import Sequence
from math import comb
from typing import ClassVar

from caseboard.engine.bot import Advice
from caseboard.games.gotham.bots.dragnet import Dragnet
from caseboard.games.gotham.bots.heroes import Heroes
from caseboard.games.gotham.bots.player import empty_handed, free_heroes
from caseboard.games.gotham.bots.villain import BEST_GETAWAY
from caseboard.games.gotham.content import MINIONS
from caseboard.games.gotham.ledger import CARRIED, ITEMS_TO_WIN
from caseboard.games.gotham.rules.phases import FACES
from caseboard.games.gotham.view import GothamView


class Detectives(Heroes):
    hope: ClassVar = 0.15
    """The share of their doubt that they expect another round to settle."""
    runs: ClassVar = {3: 0.2, 4: 0.3, 5: 0.5}
    """The steps that a thief leaves a building with, and how often."""

    def rides(self, view: GothamView, legal: Sequence[str], space: str) -> list[str]:
        """The rides that end on `space`, or on a clear space within the roll of it."""
        distances, minions = self.atlas.hero[space], [view["positions"][each] for each in MINIONS]
        return [
            action
            for action, stop in self.stops(view, legal).items()
            if stop == space or (distances[stop] <= view["steps"] and stop not in minions)
        ]

    def patrol(self, view: GothamView, ends: dict[str, str]) -> Advice:
        if not (getaways := self.getaways(view)):
            return super().patrol(view, ends)
        others = [view["positions"][hero] for hero in free_heroes(view) if hero != view["mover"]]
        space = min(ends, key=Dragnet(self.atlas, getaways, others).leak)
        return Advice(ends[space], "It covers the Minions' best ways to get clear with a card.")

    def getaways(self, view: GothamView) -> dict[tuple[str, int], float]:
        """Each run that loot may make next round inside the city, and what it could tell."""
        positions, atlas, beliefs = view["positions"], self.atlas, self.beliefs(view)
        stakes: dict[tuple[str, int], float] = defaultdict(float)
        for line in view["ledger"]:
            if line["fate"] == CARRIED:
                for face in FACES:
                    stakes[positions[line["minion"]], face] += beliefs.telling(line["place"]) / 6
        thieves = [atlas.minion[positions[minion]] for minion in empty_handed(view)]
        for place, need in self.unrobbed(view).items():
            distance = min([thief[place] for thief in thieves], default=BEST_GETAWAY)
            stake = need * beliefs.telling(place) / (1 + distance)
            for steps, often in self.runs.items():
                stakes[place, steps] += stake * often
        return {
            (start, steps): stake
            for (start, steps), stake in stakes.items()
            if stake > 0.002 and steps < atlas.to_exit[start]
        }

    def is_pressed(self, view: GothamView, last: bool) -> bool:
        """Whether a guess now is worth more than a guess later, if there is a later."""
        if len(view["ledger"]) < ITEMS_TO_WIN - len(MINIONS):
            return False
        odds, danger = self.beliefs(view).odds, self.danger(view, last)
        survivors = [odds[mission] * (1 - danger[mission]) for mission in odds]
        later = max(survivors) + self.hope * (sum(survivors) - max(survivors))
        return max(odds.values()) > later + 1e-9

    def fears_jetpack(self, view: GothamView) -> float:
        """The chance that the Villain holds one after the next draw."""
        side = view["sides"]["villain"]
        left = self.game.content.villain_deck["jetpack"] - side["discards"].count("jetpack")
        unseen, undrawn = side["hand"] + side["deck"], max(0, side["deck"] - 1)
        return 1 - comb(undrawn, left) / comb(unseen, left)
