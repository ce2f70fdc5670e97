"""What the ledger says about the mission, and about how near the Villain is to winning.

Every way to read the hidden cards is counted exactly. The weights assume no one Villain: they mix
several kinds, and the ledger itself shifts the mix. Whatever the rules allow keeps some chance.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import prod
from statistics import fmean
from typing import Final, NamedTuple

from caseboard.games.gotham.content import HERRING, Content, load_content
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.view import GothamView, counted_lines

# The odds that a building's item is each line of the ledger. None: it is still on the shelf.
Whereabouts = dict[int | None, float]
# The cards taken from one building, by their line of the ledger. None: it has not been seen.
Cards = dict[int, str | None]


class Habits(NamedTuple):
    """One kind of Villain, by its herrings. A decoy is one taken in place of an item."""

    share: float
    """Of all Villains."""
    seen_decoy: float
    """How often a card that is captured is a decoy, where it could be."""
    unseen_decoy: float
    """The same for a card that is not."""
    spare: float
    """How likely it is to go back for a herring, against 1 for going back for an item."""
    delay: float
    """How likely it is to rob one more other building before it goes back for an item."""


HABITS: Final = (
    Habits(share=0.45, seen_decoy=0.02, unseen_decoy=0.01, spare=0.03, delay=0.9),
    Habits(share=0.25, seen_decoy=0.5, unseen_decoy=0.04, spare=0.1, delay=0.9),
    Habits(share=0.2, seen_decoy=0.6, unseen_decoy=0.35, spare=0.1, delay=0.8),
    Habits(share=0.1, seen_decoy=0.9, unseen_decoy=0.7, spare=0.1, delay=0.95),
)
# The shares of Villains that go to their own doors, act out a suspect's list, or try every door.
DIRECT, DISGUISED, THOROUGH = 0.15, 0.6, 0.25
STRAY = 0.05
"""How likely one that follows a list is to rob a door off it, against 1 for a door on it."""


class Reading(NamedTuple):
    """The ledger as one kind of Villain would have written it."""

    whereabouts: dict[str, Whereabouts]
    """For each building, if the mission has an item there."""
    weights: dict[str, float]
    """For each mission, whether or not it would have ended the game by now."""


class Beliefs:
    def __init__(
        self,
        version: int,
        suspects: Sequence[str],
        ledger: Sequence[tuple[str, str | None]],
        counted: frozenset[int],
    ) -> None:
        """`ledger` gives each line's building and card. Ten items in `counted` would have won."""
        content = load_content(version)
        self._targets = content.targets
        robbed: dict[str, Cards] = defaultdict(dict)
        for at, (place, card) in enumerate(ledger):
            robbed[place][at] = card
        doors = _weigh_doors(content, suspects, list(robbed))
        self._readings = [_read(content, robbed, doors, habits) for habits in HABITS]

        self._over = self._all_ten(lambda place, at: at in counted)
        whole = self._all_ten(lambda place, at: True)
        self._weights = {mission: whole[mission] - self._over[mission] for mission in suspects}
        total = sum(self._weights.values())
        self.odds = {mission: each / total for mission, each in self._weights.items() if each > 0}
        """The chance of each mission that is still possible."""
        self._chances: dict[tuple[str, int | None], float] = defaultdict(float)
        for whereabouts, weights in self._readings:
            for place, ways in whereabouts.items():
                needed = sum([weights[each] for each in self.odds if place in self._targets[each]])
                for line, odds in ways.items():
                    self._chances[place, line] += needed * odds / total
        self.on_shelf = {
            place: chance for place in content.stocked if (chance := self._chances[place, None])
        }
        """The chance that each building still holds an item of the mission, where there is one."""
        kinds = [sum(reading.weights.values()) for reading in self._readings]
        self.decoys = fmean([habits.unseen_decoy for habits in HABITS], kinds)
        """The chance that the next first card from a building is a decoy."""
        self.telling = {place: self._telling(place) for place in content.stocked}
        """How much of the doubt a look at the item from each building can be expected to settle."""

    def finishes(self, collects: Callable[[str, int | None], bool]) -> dict[str, float]:
        """For each mission, the chance that it is complete once the items so picked out are in."""
        done = self._all_ten(collects)
        return {each: (done[each] - self._over[each]) / self._weights[each] for each in self.odds}

    def worth_a_look(self, place: str, line: int) -> float:
        """How much a card that is being carried would tell. A decoy tells nothing."""
        needed = sum([odds for each, odds in self.odds.items() if place in self._targets[each]])
        return self.telling[place] * (1 - needed + self._chances[place, line])

    def _telling(self, place: str) -> float:
        groups: dict[str | None, float] = defaultdict(float)
        for mission, odds in self.odds.items():
            groups[self._targets[mission].get(place)] += odds
        return max(0.0, 1 - sum([odds * odds for odds in groups.values()]))

    def _all_ten(self, collects: Callable[[str, int | None], bool]) -> dict[str, float]:
        """For each mission, the weight of the readings in which all its items are picked out."""
        done: dict[str, float] = defaultdict(float)
        for whereabouts, weights in self._readings:
            # Subtracting what is left out keeps a certainty at exactly 1.
            chances = {
                place: 1 - sum([odds for at, odds in ways.items() if not collects(place, at)])
                for place, ways in whereabouts.items()
            }
            for mission, weight in weights.items():
                done[mission] += weight * prod(map(chances.__getitem__, self._targets[mission]))
        return done


_remembered = lru_cache(maxsize=256)(Beliefs)


def believe(game: Gotham, view: GothamView) -> Beliefs:
    """The beliefs that a Hero's or a spectator's view supports. Team-mates share the work."""
    ledger = tuple([(line["place"], line["card"]) for line in view["ledger"]])
    return _remembered(
        game.content_version, tuple(view["suspects"]), ledger, counted_lines(game, view)
    )


def _weigh_doors(content: Content, suspects: Sequence[str], robbed: list[str]) -> dict[str, float]:
    """How likely each suspect was to rob these doors in this order, and leave the rest alone."""

    def following(mission: str, stray: float) -> float:
        appeal = {
            door: 1 if door in content.targets[mission] else stray for door in content.stocked
        }
        chance, left = 1.0, sum(appeal.values())
        for door in robbed:
            chance *= appeal[door] / left
            left -= appeal[door]
        return chance

    own = {mission: following(mission, STRAY) for mission in suspects}
    bluffing = DISGUISED * fmean(own.values()) + THOROUGH * following(suspects[0], 1)
    return {mission: DIRECT * chance + bluffing for mission, chance in own.items()}


def _read(
    content: Content, robbed: dict[str, Cards], doors: dict[str, float], habits: Habits
) -> Reading:
    whereabouts: dict[str, Whereabouts] = {place: {None: 1.0} for place in content.stocked}
    weights = {mission: habits.share * weight for mission, weight in doors.items()}
    thefts = sum(map(len, robbed.values()))
    for place, cards in robbed.items():
        herrings = content.places[place].herrings
        ways = _ways(cards, herrings, thefts, habits)
        needed = sum(ways.values())
        unneeded = (len(cards) <= herrings) * habits.spare ** (len(cards) - 1)
        whereabouts[place] = {at: weight / needed for at, weight in ways.items()}
        for mission in weights:
            weights[mission] *= needed if place in content.targets[mission] else unneeded
    return Reading(whereabouts, weights)


def _ways(cards: Cards, herrings: int, thefts: int, habits: Habits) -> Whereabouts:
    """Weighs each place that the item could have among the cards taken from one building."""
    ways: Whereabouts = {}
    only_decoys, first = 1.0, min(cards)
    for earlier, (at, card) in enumerate(cards.items()):
        decoy = (earlier < herrings) * (habits.seen_decoy if card else habits.unseen_decoy)
        weight = only_decoys * (1 - decoy) * habits.spare ** (len(cards) - 1 - earlier)
        weight *= habits.delay ** (at - first - earlier)
        if card is None:
            ways[at] = weight
        elif card != HERRING:
            return {at: weight}
        only_decoys *= decoy
    if len(cards) <= herrings:
        ways[None] = only_decoys * habits.delay ** (thefts - first - len(cards))
    return ways
