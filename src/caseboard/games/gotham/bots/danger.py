"""How likely the Villain is to win before the Heroes are next asked for their guess."""

from caseboard.games.gotham.bots.atlas import Atlas
from caseboard.games.gotham.bots.beliefs import Beliefs
from caseboard.games.gotham.bots.player import empty_handed
from caseboard.games.gotham.content import MINIONS
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.ledger import CARRIED
from caseboard.games.gotham.rules.phases import FACES
from caseboard.games.gotham.view import GothamView

Chances = dict[str, float]


class Danger:
    """Each answer gives, for every possible mission, the chance that it is complete by then."""

    def __init__(self, game: Gotham, atlas: Atlas, view: GothamView, beliefs: Beliefs) -> None:
        self._game = game
        self._atlas = atlas
        self._view = view
        self._beliefs = beliefs

    def now(self) -> Chances:
        """By the capture in hand, or the Minion that is leaving."""
        if not self._game.have_escaped(self._view["positions"][minion] for minion in MINIONS):
            return dict.fromkeys(self._beliefs.odds, 0.0)
        return self._after(dict.fromkeys(MINIONS, 0))

    def next_round(self, jetpack: float) -> Chances:
        """By the Minions' next move, given the chance that one of them has a Jetpack."""
        by_roll = [self._on_a_roll(face, jetpack) for face in FACES]
        return {each: sum(done[each] for done in by_roll) / len(FACES) for each in by_roll[0]}

    def _on_a_roll(self, roll: int, jetpack: float) -> Chances:
        steps = dict.fromkeys(MINIONS, roll)
        on_foot = self._after(steps)
        if not jetpack:
            return on_foot
        by_air = [self._after(steps | {flier: 2 * roll}) for flier in MINIONS]
        return {
            mission: (1 - jetpack) * chance + jetpack * max(done[mission] for done in by_air)
            for mission, chance in on_foot.items()
        }

    def _after(self, steps: dict[str, int]) -> Chances:
        positions, ledger = self._view["positions"], self._view["ledger"]
        to_exit, thieves = self._atlas.to_exit, self._thieves(steps)

        def collects(place: str, at: int | None) -> bool:
            if at is None:
                return bool(thieves[place])
            minion = ledger[at]["minion"]
            return ledger[at]["fate"] != CARRIED or to_exit[positions[minion]] <= steps[minion]

        robbed = {line["place"] for line in ledger}
        chances = self._beliefs.finishes(collects)
        for mission, chance in chances.items():
            untouched = (place for place in self._game.targets[mission] if place not in robbed)
            if chance and not _one_each([thieves[place] for place in untouched]):
                chances[mission] = 0.0
        return chances

    def _thieves(self, steps: dict[str, int]) -> dict[str, list[str]]:
        """For each building, the Minions that could rob it and leave the city in one move."""
        atlas, positions = self._atlas, self._view["positions"]
        ways = {minion: atlas.minion[positions[minion]] for minion in empty_handed(self._view)}
        return {
            place: [
                each for each in ways if ways[each][place] + atlas.to_exit[place] <= steps[each]
            ]
            for place in self._game.stocked
        }


def _one_each(choices: list[list[str]], busy: tuple[str, ...] = ()) -> bool:
    """Whether a different Minion can be picked from each list."""
    return not choices or any(
        _one_each(choices[1:], (*busy, minion)) for minion in choices[0] if minion not in busy
    )
