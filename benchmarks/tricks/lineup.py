"""Cheap tricks for LineUp. Each is the `normal` bot, with its memory, and one habit changed."""

from collections.abc import Sequence

from caseboard.engine import View
from caseboard.engine.bot import Advice, Bot
from caseboard.games.lineup.bots.normal import Normal
from caseboard.games.lineup.view import OpenLineup


class AverageFace(Normal):
    """Remembers nothing, and picks the face most like the others."""

    def pick(self, lineup: OpenLineup, when: int, legal: Sequence[str]) -> Advice:
        faces = lineup["faces"]
        oddness = [sum((face ^ other).bit_count() for other in faces) for face in faces]
        return Advice(f"pick:{oddness.index(min(oddness))}", "It is the most average face.")


class OneAtATime(Normal):
    """Never risks carrying a second face."""

    def can_carry_more(self, view: View) -> bool:
        return False


class CarryEnough(Normal):
    """Gathers all the suspects that it needs before its first lineup."""

    def can_carry_more(self, view: View) -> bool:
        return len(self.carried(view)) < self.unsolved(view, self.seat)


class CarryEverything(Normal):
    """Visits every scene, so that it can afford to miss."""

    def can_carry_more(self, view: View) -> bool:
        return bool(self.open_scenes(view, self.seat))


class CardHunter(Normal):
    """Lands on a Lucky Break whenever it can, unless a building that it wants is in reach."""

    def move(self, view: View, spaces: Sequence[str]) -> Advice:
        wanted = {*self.goals(view), *self.game.town.lucky}
        return super().move(view, [space for space in spaces if space in wanted] or spaces)


class NoCards(Normal):
    """Never goes out of its way for a card, and plays none."""

    def move(self, view: View, spaces: Sequence[str]) -> Advice:
        ways = [(space, goal) for space in spaces for goal in self.goals(view)]
        space, goal = min(ways, key=lambda way: self.steps(*way))
        return self.toward(goal, space)

    def play(self, view: View, plays: Sequence[str]) -> Advice | None:
        return None


class Spoiler(Normal):
    """Spends its one card a turn on a rival whenever it can."""

    def play(self, view: View, plays: Sequence[str]) -> Advice | None:
        spiteful = [action for action in plays if action[-1].isdigit()]
        return super().play(view, spiteful or plays)


TRICKS: dict[str, type[Bot]] = {
    "average-face": AverageFace,
    "one-at-a-time": OneAtATime,
    "carry-enough": CarryEnough,
    "carry-everything": CarryEverything,
    "card-hunter": CardHunter,
    "no-cards": NoCards,
    "spoiler": Spoiler,
}
