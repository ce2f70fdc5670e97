"""Beginners: they go straight for what they want, and think little about the other side."""

from collections.abc import Sequence

from caseboard.engine import View
from caseboard.engine.bot import Advice
from caseboard.games.gotham.bots.heroes import WAIT
from caseboard.games.gotham.bots.player import Player, walks
from caseboard.games.gotham.bots.villain import Job, Risks, Villain
from caseboard.games.gotham.content import MINIONS
from caseboard.games.gotham.ledger import ITEMS_TO_WIN


class Thug(Villain):
    """Robs whatever is in reach, and never thinks to bluff."""

    def is_worth_it(self, view: View, job: Job, risk: float, risk_on_a_six: float) -> bool:
        return True

    def bluffs(self, view: View) -> list[str]:
        return []

    def play_card(self, view: View, legal: Sequence[str], risks: Risks) -> Advice | None:
        if view["phase"] == "getaway" and "card:jetpack" in legal:
            return Advice("card:jetpack", "Twice the roll takes the loot farther.")
        return None


class Rookies(Player):
    """Run after the nearest Minion, and go by the Bat-computer alone."""

    def advise(self, view: View, legal: Sequence[str]) -> Advice:
        suspect = self.rng.choice(view["suspects"])
        if f"guess:{suspect}" in legal:
            name = self.names.villains([suspect])
            if len(view["suspects"]) == 1:
                return Advice(f"guess:{suspect}", f"{name} is the only suspect left.")
            if len(view["ledger"]) >= ITEMS_TO_WIN and view["phase"] == "hero":
                return Advice(f"guess:{suspect}", f"Ten cards are gone, and {name} is a suspect.")
        return WAIT if view["phase"] == "guess" else self.chase(view, legal)

    def chase(self, view: View, legal: Sequence[str]) -> Advice:
        positions, ends = view["positions"], walks(view, legal)
        from_here = self.atlas.hero[positions[view["mover"]]]
        quarry = min(view["backpacks"] or MINIONS, key=lambda each: from_here[positions[each]])
        space = positions[quarry]
        if space not in ends and view["backpacks"]:
            for action in (f"card:batwing:{space}", "card:rooftop"):
                if action in legal:
                    return Advice(action, f"It helps to catch {MINIONS[quarry]}, who has loot.")
        closest = min(ends, key=self.atlas.hero[space].__getitem__)
        return Advice(ends[closest], f"{MINIONS[quarry]} is the nearest Minion worth chasing.")
