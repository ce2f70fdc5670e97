"""What the ledger says about the mission, and about how near the Villain is to winning.

Every way to read the hidden cards is counted exactly. Only the weights rest on a guess at how a
Villain behaves, which is a `Habits`.
"""

from collections import defaultdict
from collections.abc import Callable
from math import prod
from typing import NamedTuple

from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.view import GothamView, counted_lines

# The odds that a building's item is each line of the ledger. None: it is still on the shelf.
Whereabouts = dict[int | None, float]


class Habits(NamedTuple):
    """How likely a Villain is to take a herring, against 1 for taking an item that it needs."""

    bluff: float
    """From a building that it does not need."""
    decoy: float
    """From one that it needs, leaving the item for later."""
    spare: float
    """From one where it has nothing more to gain."""


class Beliefs:
    def __init__(self, game: Gotham, view: GothamView, habits: Habits) -> None:
        self._targets = game.targets
        self._ledger = view["ledger"]
        robbed: dict[str, dict[int, str | None]] = defaultdict(dict)
        for at, line in enumerate(self._ledger):
            robbed[line["place"]][at] = line["card"]

        self.whereabouts: dict[str, Whereabouts] = {place: {None: 1.0} for place in game.stocked}
        """For each building, if the mission has an item there."""
        weights = dict.fromkeys(view["suspects"], 1.0)
        for place, cards in robbed.items():
            all_herrings = len(cards) <= game.content.places[place].herrings
            ways = _ways(cards, all_herrings, habits)
            needed = sum(ways.values())
            unneeded = all_herrings * habits.bluff * habits.spare ** (len(cards) - 1)
            self.whereabouts[place] = {at: weight / needed for at, weight in ways.items()}
            for mission in weights:
                weights[mission] *= needed if place in self._targets[mission] else unneeded

        # The game would be over if all ten items had left play before the capture in hand.
        gone = counted_lines(game, view)
        self._over = self._all_ten(list(weights), lambda place, at: at in gone)
        weights = {mission: weights[mission] * (1 - self._over[mission]) for mission in weights}
        total = sum(weights.values())
        self.odds = {mission: weight / total for mission, weight in weights.items() if weight > 0}
        """The chance of each mission that is still possible."""

    def finishes(self, collects: Callable[[str, int | None], bool]) -> dict[str, float]:
        """For each mission, the chance that it is complete once the items so picked out are in."""
        done = self._all_ten(list(self.odds), collects)
        return {
            mission: (chance - self._over[mission]) / (1 - self._over[mission])
            for mission, chance in done.items()
        }

    def chance_of(self, place: str, line: int | None) -> float:
        """That the mission's item from `place` is that line of the ledger, or (None) is there."""
        needed = sum(odds for mission, odds in self.odds.items() if place in self._targets[mission])
        return needed * self.whereabouts[place].get(line, 0.0)

    def telling(self, place: str) -> float:
        """How much of the doubt a look at a card from `place` can be expected to settle."""
        groups: dict[str | None, float] = defaultdict(float)
        for mission, odds in self.odds.items():
            groups[self._targets[mission].get(place)] += odds
        return 1 - sum(odds * odds for odds in groups.values())

    def _all_ten(
        self, missions: list[str], collects: Callable[[str, int | None], bool]
    ) -> dict[str, float]:
        # Subtracting what is left out keeps a certainty at exactly 1.
        chances = {
            place: 1 - sum([odds for at, odds in ways.items() if not collects(place, at)])
            for place, ways in self.whereabouts.items()
        }
        return {
            mission: prod(map(chances.__getitem__, self._targets[mission])) for mission in missions
        }


def _ways(cards: dict[int, str | None], all_herrings: bool, habits: Habits) -> Whereabouts:
    """Weighs each place that the item could have among the cards taken from one building."""
    ways: Whereabouts = {}
    for earlier, (at, card) in enumerate(cards.items()):
        weight = habits.decoy**earlier * habits.spare ** (len(cards) - 1 - earlier)
        if card is None:
            ways[at] = weight
        elif card != HERRING:
            return {at: weight}
    if all_herrings:
        ways[None] = habits.decoy ** len(cards)
    return ways
