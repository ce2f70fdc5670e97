"""Cheap tricks for Gotham. Each is the normal bot with one habit put in place of its judgement."""

from caseboard.engine import View
from caseboard.engine.bot import Advice, Bot
from caseboard.games.gotham.bots import Normal
from caseboard.games.gotham.bots.heroes import Heroes
from caseboard.games.gotham.bots.villain import Job, Villain
from caseboard.games.gotham.content import HEROES


class _Guards(Heroes):
    """Each keeps to one door, and leaves it only to capture."""

    def doors(self) -> list[str]:
        return sorted(self.game.stocked, key=self.atlas.to_exit.__getitem__, reverse=True)

    def post(self, view: View) -> str:
        starts = dict(zip(HEROES, self.atlas.city.corners, strict=True))
        doors = self.doors()[: len(HEROES)]
        for hero, start in starts.items():
            door = min(doors, key=self.atlas.hero[start].__getitem__)
            if hero == view["mover"]:
                break
            doors.remove(door)
        return door


class _TellingGuards(_Guards):
    def doors(self) -> list[str]:
        wanted = self.game.targets.values()
        return [door for door in super().doors() if all(door in targets for targets in wanted)]


class _Hasty(Heroes):
    sure = 0.0


class _Certain(Heroes):
    nerve = 1.0


class _Sixes(Villain):
    def is_worth_it(self, view: View, job: Job, risk: float, risk_on_a_six: float) -> bool:
        return view["roll"] == 6 or self.is_late(view)


class _Rusher(Villain):
    daring = 1.0


class _Honest(Villain):
    def bluffs(self, view: View) -> list[str]:
        return []


class _Runner(Villain):
    def jobs(self, view: View) -> dict[str, Job]:
        return {}

    def play_card(self, *_: object) -> Advice | None:
        return None


class DeepDoors(Normal):
    """Heroes who camp on the four buildings farthest from an exit."""

    heroes = _Guards


class TellingDoors(Normal):
    """Heroes who camp on the deepest four of the buildings that every mission needs."""

    heroes = _TellingGuards


class FirstCapture(Normal):
    """Heroes who guess as soon as they may."""

    heroes = _Hasty


class OnlyWhenSure(Normal):
    """Heroes who never risk a guess."""

    heroes = _Certain


class WaitForSixes(Normal):
    """A Villain who robs only on a six, until the round limit presses."""

    villain = _Sixes


class NeverWait(Normal):
    """A Villain who robs whatever is in reach."""

    villain = _Rusher


class NoHerrings(Normal):
    """A Villain who never bluffs."""

    villain = _Honest


class RunForEver(Normal):
    """A Villain who never robs."""

    villain = _Runner


HERO_TRICKS: dict[str, type[Bot]] = {
    "guard the four deepest doors": DeepDoors,
    "guard four doors that every mission needs": TellingDoors,
    "guess at the first capture": FirstCapture,
    "guess only when sure": OnlyWhenSure,
}
VILLAIN_TRICKS: dict[str, type[Bot]] = {
    "wait for sixes": WaitForSixes,
    "never wait": NeverWait,
    "never take a herring": NoHerrings,
    "run for ever": RunForEver,
}
TRICKS = HERO_TRICKS | VILLAIN_TRICKS
