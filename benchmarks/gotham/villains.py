"""A family of simple Villains. Each has a shipped bot's footwork, under a few fixed habits."""

from collections.abc import Sequence
from random import Random
from statistics import mean
from typing import Final, Literal, NamedTuple

from caseboard.engine.bot import Advice
from caseboard.games.gotham import Gotham
from caseboard.games.gotham.bots.mastermind import Mastermind
from caseboard.games.gotham.bots.risks import Fear
from caseboard.games.gotham.bots.villain import BEST_GETAWAY, Job, Villain
from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.view import GothamView, mission_of

SAVED = 2
"""How many buildings it leaves for last, where many would do."""


class Scheme(NamedTuple):
    """Every value in each annotation is searched. The defaults are near to `hard`'s own."""

    missions: Literal["any", "near exits", "far from exits"] = "any"
    last: Literal["any", "near exits", "far from exits", "telltale doors", "common doors"] = "any"
    """The buildings that it saves. A telltale door is one that only some missions need."""
    bluffs: Literal[0, 50, 100] = 100
    """How often, in a hundred, it robs a building that it does not need."""
    decoys: Literal["never", "once", "if guarded", "mostly", "always"] = "if guarded"
    """When it takes a herring before the item, in a building that every suspect needs."""
    least_roll: Literal[1, 4, 5, 6] = 1
    """For a theft that could be caught."""
    gang: Literal[1, 3, 4] = 1
    """How many Minions must be at doors for such a theft."""
    daring: Literal[0, 4, 15, 100] = 4
    """How many hundredths of the secret it will risk now, beyond what a six would."""
    most_risk: Literal[20, 40, 100] = 100
    """The chance of a capture, in a hundred, above which it waits for the Heroes to move."""
    fear: Literal[50, 70, 90] = 70
    """The risk, in a hundred, that it sees for a chased Minion that is far from an exit."""
    first_round: Literal[1, 6] = 1
    """It robs nothing sooner, and draws cards meanwhile."""
    hurry: Literal[4, 10, 16] = 10
    """With this many rounds to spare, it waits for nothing any more."""
    cards: Literal["at once", "for a raid"] = "for a raid"

    def bot(self, game: Gotham, seat: int, rng: Random) -> Villain:
        return Schemer(game, seat, rng, self)


KNOWN: Final = {
    "A mission near the exits, no bluffs, and the buildings by the exits last": Scheme(
        missions="near exits", last="near exits", bluffs=0, decoys="never", fear=50, cards="at once"
    ),
    "Wait for sixes": Scheme(least_roll=6, daring=100),
}


class Schemer(Mastermind):
    def __init__(self, game: Gotham, seat: int, rng: Random, scheme: Scheme) -> None:
        super().__init__(game, seat, rng)
        self.scheme = scheme
        self.daring, self.spare_rounds = scheme.daring / 100, scheme.hurry
        self.decoys = {"never": 0.0, "mostly": 0.7}.get(scheme.decoys, 1.0)
        self.decoy_at = 0.0 if scheme.decoys in ("mostly", "always") else self.decoy_at
        self.fear = Fear(chased=scheme.fear / 100, alone=scheme.fear / 100 - 0.2)
        self._bluffs = {door for door in game.stocked if rng.randrange(100) < scheme.bluffs}

    def choose_mission(self, legal: Sequence[str]) -> Advice:
        def depth(action: str) -> float:
            doors = self.game.targets[action.removeprefix("mission:")]
            return mean(self.atlas.to_exit[door] for door in doors)

        ranked = sorted(legal, key=depth)
        choices = {"any": ranked, "near exits": ranked[:3], "far from exits": ranked[-3:]}
        return super().choose_mission(choices[self.scheme.missions])

    def bluffs(self, view: GothamView) -> list[str]:
        return [door for door in super().bluffs(view) if door in self._bluffs]

    def jobs(self, view: GothamView) -> dict[str, Job]:
        jobs = super().jobs(view)
        if self.scheme.last == "any" or self.is_late(view):
            return jobs
        saved = self.saved(view)
        return {door: job for door, job in jobs.items() if door not in saved} or jobs

    def saved(self, view: GothamView) -> list[str]:
        doors, lists = self.game.targets[mission_of(view)], self.game.targets.values()
        match self.scheme.last:
            case "near exits":
                return [door for door in doors if self.atlas.to_exit[door] <= BEST_GETAWAY]
            case "far from exits":
                return sorted(doors, key=self.atlas.to_exit.__getitem__)[-SAVED:]
            case "telltale doors":
                return [door for door in doors if not all(door in each for each in lists)]
            case "common doors":
                return [door for door in doors if all(door in each for each in lists)][:SAVED]
        return []

    def is_worth_it(self, view: GothamView, job: Job, risk: float, risk_on_a_six: float) -> bool:
        scheme = self.scheme
        if view["round"] < scheme.first_round:
            return False
        must_wait = risk * job.secret > 0.05 and not self.is_late(view)
        if must_wait and not (
            view["roll"] >= scheme.least_roll
            and risk <= scheme.most_risk / 100
            and self.has_gang(view)
        ):
            return False
        return super().is_worth_it(view, job, risk, risk_on_a_six)

    def has_gang(self, view: GothamView) -> bool:
        jobs = self.jobs(view)
        under_way = any(line["round"] == view["round"] for line in view["ledger"])
        return under_way or len(self.within_reach(view, jobs)) >= min(self.scheme.gang, len(jobs))

    def has_decoy(self, view: GothamView, place: str) -> bool:
        doors = self.game.targets[mission_of(view)]
        used = any(line["card"] == HERRING and line["place"] in doors for line in view["ledger"])
        return super().has_decoy(view, place) and not (used and self.scheme.decoys == "once")

    def guard_to_remove(self, view: GothamView, jobs: dict[str, Job]) -> str | None:
        kind = Villain if self.scheme.cards == "at once" else Mastermind
        return kind.guard_to_remove(self, view, jobs)
