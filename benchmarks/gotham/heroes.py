"""A family of simple Heroes. Each has a shipped bot's footwork, under a few fixed habits."""

from random import Random
from typing import Final, Literal, NamedTuple

from caseboard.engine.bot import Advice
from caseboard.games.gotham import Gotham
from caseboard.games.gotham.bots.beliefs import Beliefs
from caseboard.games.gotham.bots.danger import Chances
from caseboard.games.gotham.bots.detectives import Detectives
from caseboard.games.gotham.bots.heroes import Heroes
from caseboard.games.gotham.bots.player import assign, free_heroes
from caseboard.games.gotham.content import HEROES
from caseboard.games.gotham.view import GothamView, mover_of


class Watch(NamedTuple):
    """Every value in each annotation is searched. The defaults are near to `hard`'s own."""

    guard: Literal[
        "getaways", "threatened doors", "deep doors", "telling doors", "manholes", "exits"
    ] = "getaways"
    alertness: Literal[1, 6, 30] = 6
    """When they guard getaways: the more, the less they care where the Minions are."""
    card_price: Literal[0, 20, 35] = 20
    """How many hundredths of the doubt a card must be expected to settle."""
    rescue: Literal["at once", "never"] = "at once"
    sure: Literal[50, 80, 97] = 97
    """The odds, in a hundred, at which they guess without being pressed."""
    pressed: Literal["weigh it", "at any risk", "at even risk", "never"] = "weigh it"
    """When they guess because the Villain may be about to win."""
    suspect: Literal["likeliest", "first doors", "last doors"] = "likeliest"
    """Whom they then name: by the odds, or by how early that villain's doors were robbed."""

    def bot(self, game: Gotham, seat: int, rng: Random) -> Heroes:
        return Watchers(game, seat, rng, self)


KNOWN: Final = {"Guard the four most telling doors": Watch(guard="telling doors")}


class Watchers(Detectives):
    def __init__(self, game: Gotham, seat: int, rng: Random, watch: Watch) -> None:
        super().__init__(game, seat, rng)
        self.watch = watch
        self.alertness, self.card_price = watch.alertness, watch.card_price / 100
        self.sure, self.whim = watch.sure / 100, 1.0
        self.nerve = {"at any risk": 0.0, "at even risk": 0.5}.get(watch.pressed, 2.0)

    def patrol(self, view: GothamView, ends: dict[str, str], beliefs: Beliefs) -> Advice:
        kind = Detectives if self.watch.guard == "getaways" else Heroes
        return kind.patrol(self, view, ends, beliefs)

    def post(self, view: GothamView, beliefs: Beliefs) -> str:
        distances, positions = self.atlas.hero, view["positions"]
        matches = [
            (distances[positions[hero]][post], hero, post)
            for hero in free_heroes(view)
            for post in self.posts(beliefs)
        ]
        return assign(matches, mover_of(view)) or super().post(view, beliefs)

    def posts(self, beliefs: Beliefs) -> list[str]:
        city = self.atlas.city
        doors = [door for door, need in beliefs.on_shelf.items() if need > 1 / 3]
        match self.watch.guard:
            case "deep doors":
                return sorted(doors, key=self.atlas.to_exit.__getitem__)[-len(HEROES) :]
            case "telling doors":
                return sorted(doors, key=beliefs.telling.__getitem__)[-len(HEROES) :]
            case "manholes":
                return list(city.manholes)
            case "exits":
                return [way_out.street for way_out in city.exits.values()]
        return []

    def rescue(self, view: GothamView, ends: dict[str, str]) -> Advice | None:
        return super().rescue(view, ends) if self.watch.rescue == "at once" else None

    def pressed_to_name(
        self, view: GothamView, beliefs: Beliefs, danger: Chances, likeliest: list[str]
    ) -> list[str]:
        kind = Detectives if self.watch.pressed == "weigh it" else Heroes
        missions = kind.pressed_to_name(self, view, beliefs, danger, likeliest)
        if not missions or self.watch.suspect == "likeliest":
            return missions
        # Doors that nobody has robbed come last.
        order = [*(line["place"] for line in view["ledger"]), *self.game.stocked]
        pick = min if self.watch.suspect == "first doors" else max
        return [pick(beliefs.odds, key=lambda each: sum(map(order.index, self.game.targets[each])))]
