"""A Villain who robs where the getaway is good, bluffs at other doors, and hides what tells."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from caseboard.engine.bot import Advice
from caseboard.games.gotham.bots.atlas import REACH
from caseboard.games.gotham.bots.player import Player, assign, empty_handed, free_heroes, walks
from caseboard.games.gotham.content import HEROES, HERRING
from caseboard.games.gotham.rules.phases import FACES
from caseboard.games.gotham.view import GothamView, mission_of, mover_of, mover_space

BEST_GETAWAY = len(FACES) - 1


class Job(NamedTuple):
    """A card to take, and how much it would tell the Heroes."""

    card: str
    secret: float


class Risks(dict[str, float]):
    """For each space, the chance that a Minion who stops there loses its card to the Heroes."""

    def __init__(self, villain: "Villain", heroes: list[str]) -> None:
        self.atlas = villain.atlas
        self.heroes = [self.atlas.hero[space] for space in heroes]

    def __missing__(self, space: str) -> float:
        distances = [hero[space] for hero in self.heroes]
        safe_now = 1.0
        for distance in distances:
            safe_now *= 1 - REACH[distance]
        stuck = 1 - REACH[self.atlas.to_exit[space]]
        later = stuck * (0.5 if min(distances) <= 10 else 0.2)
        risk = self[space] = 1 - safe_now * (1 - later)
        return risk

    def getaway(self, start: str, steps: int) -> float:
        """The risk of the best place to run to."""
        if self.atlas.to_exit[start] <= steps:
            return 0.0
        return min(map(self.__getitem__, self.atlas.ends(start, steps)))


class Villain(Player):
    daring: ClassVar = 0.02
    """How much more of the secret it will risk now than a six would."""
    haste: ClassVar = 0.003
    """How much that grows with each round."""
    card_price: ClassVar = 0.15
    """How much of the secret a card must save."""

    def advise(self, view: GothamView, legal: Sequence[str]) -> Advice:
        match view["phase"]:
            case "mission":
                return Advice(
                    self.rng.choice(legal), "A mission picked at random is hard to guess."
                )
            case "take":
                return self.take(view)
            case "smoke":
                return self.smoke(view, legal)
        risks = self.risks(view, free_heroes(view))
        ends = walks(view, legal)
        if view["mover"] in view["backpacks"]:
            return self.play_card(view, legal, risks) or self.flee(ends, risks)
        jobs = self.jobs(view)
        return (
            self.play_card(view, legal, risks)
            or self.rob(view, ends, jobs, risks)
            or self.lurk(view, ends, jobs)
        )

    def risks(self, view: GothamView, heroes: list[str]) -> Risks:
        return Risks(self, [view["positions"][hero] for hero in heroes])

    def secret(self, view: GothamView, card: str, place: str) -> float:
        """The share of the suspects that a look at the card from `place` would clear."""
        if card == HERRING:
            return 0.1
        missions = self.game.content.missions
        cleared = sum(card not in missions[suspect].items for suspect in view["suspects"])
        return cleared / len(view["suspects"])

    def jobs(self, view: GothamView) -> dict[str, Job]:
        """The items still to take, and a herring from each other building not yet robbed."""
        targets = self.game.targets[mission_of(view)]
        taken = {line["card"] for line in view["ledger"]}
        cards = {place: item for place, item in targets.items() if item not in taken}
        if cards:
            cards |= dict.fromkeys(self.bluffs(view), HERRING)
        return {place: Job(card, self.secret(view, card, place)) for place, card in cards.items()}

    def bluffs(self, view: GothamView) -> list[str]:
        done = {*self.game.targets[mission_of(view)], *(line["place"] for line in view["ledger"])}
        return [place for place in self.game.stocked if place not in done]

    def take(self, view: GothamView) -> Advice:
        job = self.jobs(view).get(mover_space(view))
        if not job:
            return Advice("take:nothing", "Nothing here is worth filling the backpack.")
        if job.card == HERRING:
            return Advice("take:herring", "A herring from here will mislead the Heroes.")
        return Advice(f"take:{job.card}", f"The mission needs {self.names.loot(job.card)}.")

    def loot(self, view: GothamView, minion: str) -> Job:
        """The card that a Minion carries."""
        line = next(line for line in reversed(view["ledger"]) if line["minion"] == minion)
        assert line["card"], "The Villain sees every card."
        return Job(line["card"], self.secret(view, line["card"], line["place"]))

    def smoke(self, view: GothamView, legal: Sequence[str]) -> Advice:
        bombs = {
            action: self.loot(view, minion)
            for minion in view["backpacks"]
            if (action := f"card:smoke-bomb:{minion}") in legal
        }
        if not bombs:
            return Advice("reveal", "There is no Smoke Bomb in your hand.")
        action = max(bombs, key=lambda each: bombs[each].secret)
        if bombs[action].secret > self.card_price:
            hidden = self.names.loot(bombs[action].card)
            return Advice(action, f"A look at {hidden} would tell the Heroes too much.")
        return Advice("reveal", "This card tells too little to be worth a Smoke Bomb.")

    def flee(self, ends: dict[str, str], risks: Risks) -> Advice:
        to_exit = self.atlas.to_exit
        space = min(ends, key=lambda end: (risks[end], to_exit[end]))
        if not to_exit[space]:
            return Advice(ends[space], "Out of the city, the card is safe from the Heroes.")
        return Advice(ends[space], "It is the safest place on the way to an exit.")

    def rob(
        self, view: GothamView, ends: dict[str, str], jobs: dict[str, Job], risks: Risks
    ) -> Advice | None:
        distances = self.atlas.minion[mover_space(view)]
        gains = {}
        for place, job in jobs.items():
            if place in ends:
                risk = risks.getaway(place, view["steps"] - distances[place])
                if self.is_worth_it(view, job, risk, risks.getaway(place, BEST_GETAWAY)):
                    gains[place] = job.secret * (1 / 2 - risk)
        if not gains:
            return None
        place = max(gains, key=gains.__getitem__)
        return Advice(ends[place], f"Now is a good time to rob {self.names.place(place)}.")

    def is_worth_it(self, view: GothamView, job: Job, risk: float, risk_on_a_six: float) -> bool:
        patience = self.daring + self.haste * view["round"]
        return job.secret * (risk - risk_on_a_six) <= patience or self.is_late(view)

    def is_late(self, view: GothamView) -> bool:
        """Whether the round limit leaves no time to be choosy."""
        missing = len(self.game.targets[mission_of(view)]) - len(view["collected"] or ())
        return bool(self.game.options["max_rounds"] - view["round"] < 10 + missing)

    def lurk(self, view: GothamView, ends: dict[str, str], jobs: dict[str, Job]) -> Advice:
        """Get as near as can be to this Minion's job without going in."""
        if not jobs:
            space = min(ends, key=self.atlas.to_exit.__getitem__)
            return Advice(ends[space], "Every item has been taken, so it is time to leave.")
        place = self.target(view, jobs)
        distances = self.atlas.minion[place]
        outside = [space for space in ends if space not in jobs] or list(ends)
        space = min(outside, key=distances.__getitem__)
        return Advice(ends[space], f"It sets up a run at {self.names.place(place)}.")

    def target(self, view: GothamView, jobs: dict[str, Job]) -> str:
        positions, distances = view["positions"], self.atlas.minion
        matches = [
            (distances[positions[minion]][place], minion, place)
            for minion in empty_handed(view)
            for place in jobs
        ]
        nearest = min(jobs, key=distances[mover_space(view)].__getitem__)
        return assign(matches, mover_of(view)) or nearest

    def play_card(self, view: GothamView, legal: Sequence[str], risks: Risks) -> Advice | None:
        if not legal[-1].startswith("card:"):
            return None
        if view["mover"] in view["backpacks"]:
            here, secret = mover_space(view), self.loot(view, mover_of(view)).secret
            risk = risks.getaway(here, view["steps"])
            by_air = risks.getaway(here, view["steps"] + view["roll"])
            if "card:jetpack" in legal and secret * (risk - by_air) > self.card_price:
                return Advice("card:jetpack", "Twice the roll takes the loot out of danger.")
        if "card:reroll" in legal and view["roll"] == 1:
            return Advice("card:reroll", "Five Minions will get nowhere on a 1.")
        return self.sideline(view, legal) if view["fresh_roll"] else None

    def sideline(self, view: GothamView, legal: Sequence[str]) -> Advice | None:
        """Send away a Hero who is standing guard over a job."""
        if not (jobs := self.jobs(view)) or {"hostage", "alarm"}.isdisjoint(view["hand"] or ()):
            return None
        positions, distances = view["positions"], self.atlas.hero

        def from_jobs(space: str) -> int:
            return min(distances[space][place] for place in jobs)

        hero = min(free_heroes(view), key=lambda each: from_jobs(positions[each]))
        if from_jobs(positions[hero]) > 2:
            return None
        far_off = max(self.game.buildings, key=from_jobs)
        for action in (f"card:hostage:{hero}", f"card:alarm:{hero}:{far_off}"):
            if action in legal:
                return Advice(action, f"{HEROES[hero]} is guarding a building on your list.")
        return None
