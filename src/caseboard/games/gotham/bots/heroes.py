"""Heroes who chase loot, guard the doors that Minions are nearing, and guess when they must."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from caseboard.engine.bot import Advice
from caseboard.games.gotham.bots.atlas import REACH
from caseboard.games.gotham.bots.beliefs import Beliefs, Habits
from caseboard.games.gotham.bots.danger import Chances, Danger
from caseboard.games.gotham.bots.player import Player, assign, empty_handed, free_heroes, walks
from caseboard.games.gotham.content import CRIME_ALLEY, HERRING, MINIONS
from caseboard.games.gotham.content.city import SIDES
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.ledger import CARRIED, ITEMS_TO_WIN
from caseboard.games.gotham.narrator.names import pieces
from caseboard.games.gotham.rules.phases import FACES
from caseboard.games.gotham.view import GothamView, counted_lines, mover_of, mover_space

WAIT = Advice("wait", "There is still time to learn more before the one guess.")


class Heroes(Player):
    straight: ClassVar = Habits(bluff=0.6, decoy=0.02, spare=0.02)
    """What they expect of a Villain, until it takes a herring from a building that it needs."""
    tricky: ClassVar = Habits(bluff=0.5, decoy=0.25, spare=0.25)
    sure: ClassVar = 0.95
    """The odds at which they guess without being pressed."""
    nerve: ClassVar = 0.08
    """The chance of the Villain winning first that they put up with."""

    def __init__(self, game: Gotham, seat: int, rng: Random) -> None:
        super().__init__(game, seat, rng)
        self._believed: tuple[object, Beliefs] | None = None

    def advise(self, view: GothamView, legal: Sequence[str]) -> Advice:
        advice = WAIT if view["phase"] == "guess" else self.take_turn(view, legal)
        if view["captures"] and (guess := self.guess(view, advice)) and guess.action in legal:
            return guess
        return advice

    def beliefs(self, view: GothamView) -> Beliefs:
        evidence = (view["ledger"], counted_lines(self.game, view))
        if not self._believed or self._believed[0] != evidence:
            habits = self.tricky if self.smells_decoys(view) else self.straight
            self._believed = (evidence, Beliefs(self.game, view, habits))
        return self._believed[1]

    def smells_decoys(self, view: GothamView) -> bool:
        """Whether a building was robbed twice, or one that every suspect needs gave a herring."""
        ledger, lists = view["ledger"], [self.game.targets[each] for each in view["suspects"]]
        return len({line["place"] for line in ledger}) < len(ledger) or any(
            line["card"] == HERRING and all(line["place"] in places for places in lists)
            for line in ledger
        )

    def take_turn(self, view: GothamView, legal: Sequence[str]) -> Advice:
        ends, prizes = walks(view, legal), self.prizes(view)
        if within := [space for space in prizes if space in ends]:
            space = max(within, key=prizes.__getitem__)
            caught = [minion for minion in MINIONS if view["positions"][minion] == space]
            gain = "shows us a stolen card" if prizes[space] else "earns us our guess"
            return Advice(ends[space], f"Capturing {pieces(caught)} {gain}.")
        return (
            self.pounce(view, legal, prizes)
            or self.rescue(view, ends)
            or self.interrogate(view, legal)
            or self.patrol(view, ends)
        )

    def prizes(self, view: GothamView) -> dict[str, float]:
        """The spaces where a capture would be of use, and how much."""
        positions, beliefs = view["positions"], self.beliefs(view)
        prizes = {} if view["captures"] else {positions[minion]: 0.0 for minion in MINIONS}
        for line in view["ledger"]:
            if line["fate"] == CARRIED:
                space = positions[line["minion"]]
                prizes[space] = prizes.get(space, 0.0) + 0.01 + beliefs.telling(line["place"])
        return prizes

    def pounce(
        self, view: GothamView, legal: Sequence[str], prizes: dict[str, float]
    ) -> Advice | None:
        """A card that brings a Minion with loot within reach."""
        here = mover_space(view)
        for space in sorted(filter(prizes.get, prizes), key=prizes.__getitem__, reverse=True):
            distance = self.atlas.hero[here][space]
            if rides := self.rides(view, legal, space):
                return Advice(rides[0], f"It brings the loot {self.names.at(space)} within reach.")
            if "card:rooftop" in legal and distance <= view["steps"] + view["roll"]:
                return Advice("card:rooftop", "Twice the roll reaches a Minion with loot.")
            if "card:reroll" in legal and REACH[distance] >= 1 / 2:
                return Advice("card:reroll", "A better roll would reach a Minion with loot.")
        return None

    def rides(self, view: GothamView, legal: Sequence[str], space: str) -> list[str]:
        """The rides that end on `space`."""
        return [action for action, stop in self.stops(view, legal).items() if stop == space]

    def stops(self, view: GothamView, legal: Sequence[str]) -> dict[str, str]:
        """Where each ride on offer ends, the Batmobile's first."""
        positions = view["positions"]
        here, minions = mover_space(view), [positions[minion] for minion in MINIONS]
        drives = {
            action: self.game.roads.drive(here, way, minions)[-1]
            for way in SIDES
            if (action := f"card:batmobile:{way}") in legal
        }
        flights = (action for action in legal if action.startswith("card:batwing:"))
        return drives | {action: action.removeprefix("card:batwing:") for action in flights}

    def rescue(self, view: GothamView, ends: dict[str, str]) -> Advice | None:
        if not view["held"]:
            return None
        to_alley, positions = self.atlas.hero[CRIME_ALLEY], view["positions"]
        nearest = min(free_heroes(view), key=lambda hero: to_alley[positions[hero]])
        if nearest != view["mover"]:
            return None
        space = min(ends, key=to_alley.__getitem__)
        return Advice(ends[space], f"A turn spent in Crime Alley frees {pieces(view['held'])}.")

    def interrogate(self, view: GothamView, legal: Sequence[str]) -> Advice | None:
        """Stop a Minion at a door that no Hero can get to in time."""
        if "interrogation" not in (view["hand"] or ()) or view["mover"] != free_heroes(view)[-1]:
            return None
        positions, atlas = view["positions"], self.atlas
        for place, need in self.unrobbed(view).items():
            guard = min(atlas.hero[place][positions[hero]] for hero in free_heroes(view))
            for minion in empty_handed(view):
                action = f"card:interrogation:{minion}"
                close = atlas.minion[place][positions[minion]] <= 2
                if close and need > 1 / 2 and guard > len(FACES) and action in legal:
                    return Advice(action, f"Nobody is guarding {self.names.place(place)}.")
        return None

    def unrobbed(self, view: GothamView) -> dict[str, float]:
        """The chance that each building still holds an item of the mission, where there is one."""
        beliefs = self.beliefs(view)
        chances = {place: beliefs.chance_of(place, None) for place in self.game.stocked}
        return {place: chance for place, chance in chances.items() if chance}

    def patrol(self, view: GothamView, ends: dict[str, str]) -> Advice:
        post = self.post(view)
        space = min(ends, key=self.atlas.hero[post].__getitem__)
        if post in (view["positions"][minion] for minion in view["backpacks"]):
            return Advice(ends[space], f"It closes in on the loot {self.names.at(post)}.")
        return Advice(ends[space], f"A Minion may soon strike {self.names.at(post)}.")

    def post(self, view: GothamView) -> str:
        """Shares the places that need watching among the Heroes, best match first."""
        positions, atlas = view["positions"], self.atlas
        thieves = [atlas.minion[positions[minion]] for minion in empty_handed(view)]
        worth = {
            place: need / (3 + min([thief[place] for thief in thieves], default=len(FACES)))
            for place, need in self.unrobbed(view).items()
        }
        for minion in view["backpacks"]:
            if lingers := 1 - REACH[atlas.to_exit[positions[minion]]]:
                worth[positions[minion]] = lingers / 3
        matches = sorted(
            (-value / (4 + atlas.hero[positions[hero]][post]), hero, post)
            for hero in free_heroes(view)
            for post, value in worth.items()
        )
        own = [post for _, hero, post in matches if hero == view["mover"]]
        return assign(matches, mover_of(view)) or (own[0] if own else CRIME_ALLEY)

    def guess(self, view: GothamView, instead: Advice) -> Advice | None:
        odds = self.beliefs(view).odds
        best = max(odds.values())
        last = self.is_last_chance(view, instead)
        if best >= self.sure:
            reason = "The evidence points to {}."
        elif last and view["round"] == self.game.options["max_rounds"] and best >= 1 / 2:
            # The round limit would win it, but they are here to name the Villain.
            reason = "This is the last chance to solve the case, and {} is the likeliest."
        elif (last or view["phase"] == "guess") and self.is_pressed(view, last):
            reason = "The Villain may be about to win, and {} is the likeliest."
        else:
            return None
        return self.name_one([each for each in odds if odds[each] > best - 1e-9], reason)

    def name_one(self, missions: list[str], reason: str) -> Advice:
        mission = self.rng.choice(missions)
        return Advice(f"guess:{mission}", reason.format(self.names.villains([mission])))

    def is_last_chance(self, view: GothamView, instead: Advice) -> bool:
        """Whether, after this action, the Villain moves before the Heroes are asked again."""
        if view["mover"] != free_heroes(view)[-1] or instead.action.startswith("card:"):
            return False
        ends = walks(view, [instead.action])
        return not any(view["positions"][minion] in ends for minion in MINIONS)

    def is_pressed(self, view: GothamView, last: bool) -> bool:
        if len(view["ledger"]) < ITEMS_TO_WIN - 2:
            return False
        odds, danger = self.beliefs(view).odds, self.danger(view, last)
        return sum(odds[mission] * danger[mission] for mission in odds) > self.nerve

    def danger(self, view: GothamView, last: bool) -> Chances:
        danger = Danger(self.game, self.atlas, view, self.beliefs(view))
        return danger.next_round(self.fears_jetpack(view)) if last else danger.now()

    def fears_jetpack(self, view: GothamView) -> float:
        """They go by what they can see, and so forget the Villain's hand."""
        return 0.0
