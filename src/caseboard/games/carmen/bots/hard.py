"""A sharp player, who counts turns rather than steps and watches what each rival knows."""

from functools import lru_cache
from random import Random
from statistics import fmean
from typing import ClassVar, Final

from caseboard.engine import Event
from caseboard.games.carmen.bots.case import Case, Errand, missing, nearest
from caseboard.games.carmen.bots.normal import NormalBot
from caseboard.games.carmen.content.grid import distance
from caseboard.games.carmen.game import Carmen
from caseboard.games.carmen.rules.questions import LONG_MOVE, SHORT_MOVE, chance_right

# A catch takes a move however near it is, and an Escape card means starting the chase again.
_STEPS_TO_CATCH: Final = 3
_STEPS_AFTER_ESCAPE: Final = 5


@lru_cache(maxsize=1024)
def turns_for(steps: int, knowledge: float) -> float:
    """The mean number of turns that a journey takes, asking for choices when that is quicker."""
    if steps <= 0:
        return 0
    return min(_turns_after(first, steps, knowledge) for first in (SHORT_MOVE, LONG_MOVE))


def _turns_after(first: int, steps: int, knowledge: float) -> float:
    return 1 / chance_right(knowledge, first) + turns_for(steps - first, knowledge)


class HardBot(NormalBot):
    traits: ClassVar = {"knowledge": 0.85}

    def __init__(self, game: Carmen, seat: int, rng: Random) -> None:
        super().__init__(game, seat, rng)
        self.knowledge: float = game.options["knowledge"][seat]
        self.seen_by: list[set[str]] = [set() for _ in game.seats]
        self.betrayed: dict[str, str] = {}
        """The values that rivals' false accusations gave away."""

    def observe(self, event: Event) -> None:
        super().observe(event)
        data = event.data
        if event.kind in ("deal", "pickup", "capture"):
            self.seen_by[data["seat"]].update(data.get("traits") or [data["trait"]])
        elif event.kind == "accusation" and data["seat"] != self.seat:
            # Even a wrong guess fits the clues that its maker has seen.
            named = self.game.content.suspects[data["suspect"]].traits
            self.betrayed |= {trait: named[trait] for trait in self.seen_by[data["seat"]]}

    def suspects(self, case: Case) -> list[str]:
        possible = super().suspects(case)
        likely = case.content.matching(self.betrayed)
        return [suspect for suspect in possible if suspect in likely] or possible

    def wants_choices(self, case: Case) -> bool:
        errand = self.errand(case)
        if errand.rival and errand.steps > LONG_MOVE:
            return False  # A henchman will not wait for a slow approach.
        short, long = (
            _turns_after(n, errand.steps, self.knowledge) for n in (SHORT_MOVE, LONG_MOVE)
        )
        return short <= long

    def station(self, case: Case, purpose: str) -> Errand:
        """The quickest way to a hideout, wherever the spinner may put it."""
        hideouts = [place.space for place in case.content.landmarks.values()]

        def turns(errand: Errand) -> float:
            onward = (turns_for(distance(errand.target, end), self.knowledge) for end in hideouts)
            return turns_for(errand.steps - case.view["steps"], self.knowledge) + fmean(onward)

        errands = case.stations(purpose)
        return min(errands, key=turns) if nearest(errands).steps else nearest(errands)

    def investigate(self, case: Case) -> Errand:
        chases, pickups = case.chases(), case.pickups()
        for errand in chases + pickups:
            certain = not (errand.rival and errand.rival["escape"])
            if errand.steps <= case.steps and certain and errand.clues == missing(case.me):
                return errand
        if not all(map(missing, case.rivals)):
            return self.station(
                case, "now: a rival is about to accuse, and you will need a Warrant"
            )

        # With one rival, a chase decides the game, and the Escape card buys the time for it.
        wary = len(case.rivals) > 1 or not case.me["escape"]
        if wary and (flight := self.flight(case)):
            return flight
        # Chases come first: whatever a rival picks up meanwhile comes free with the catch.
        if in_reach := [chase for chase in chases if chase.steps <= case.steps]:
            return min(in_reach, key=lambda chase: _cost(chase._replace(steps=0)))
        return min(chases, key=_cost) if chases else nearest(pickups)

    def stop_on_the_way(self, case: Case, errand: Errand, spaces: list[str]) -> str:
        """Of the stops that lose no time in a chase, the one that best threatens the others too."""
        chases = case.chases() if errand.rival else []
        if len(chases) < 2:
            return super().stop_on_the_way(case, errand, spaces)

        def turns(space: str, target: str) -> float:
            return turns_for(distance(space, target), self.knowledge)

        least = min(turns(space, errand.target) for space in spaces)
        return min(
            (space for space in spaces if turns(space, errand.target) == least),
            key=lambda space: (
                sum(chase.clues * turns(space, chase.target) for chase in chases),
                distance(space, errand.target),
            ),
        )


def _cost(chase: Errand) -> float:
    """Steps for each new clue."""
    may_escape = bool(chase.rival and chase.rival["escape"])
    return (chase.steps + _STEPS_TO_CATCH + may_escape * _STEPS_AFTER_ESCAPE) / chase.clues
