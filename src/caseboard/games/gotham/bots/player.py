"""What the bots of both sides have in common."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from random import Random

from caseboard.engine.bot import ReasoningBot
from caseboard.games.gotham.bots.atlas import load_atlas
from caseboard.games.gotham.content import HEROES, MINIONS
from caseboard.games.gotham.events import GothamEvent
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.narrator.names import Names, load_names
from caseboard.games.gotham.view import GothamView, mover_space


class Player(ReasoningBot[GothamView, GothamEvent]):
    """Plays one side. It works from the view alone, so it can be seated at any moment."""

    game: Gotham

    def __init__(self, game: Gotham, seat: int, rng: Random) -> None:
        super().__init__(game, seat, rng)
        self.atlas = load_atlas(game.content_version)

    @property
    def names(self) -> Names:
        return load_names(self.game.content_version)

    @abstractmethod
    def confidence(self, view: GothamView) -> dict[str, float]:
        """The chance that it gives each mission that is still possible."""


def walks(view: GothamView, legal: Sequence[str]) -> dict[str, str]:
    """Each space where the mover may end without a card, with the action that takes it there."""
    ends = {action[len("move:") :]: action for action in legal if action.startswith("move:")}
    if "stay" in legal:
        ends[mover_space(view)] = "stay"
    return ends


def free_heroes(view: GothamView) -> list[str]:
    return [hero for hero in HEROES if hero not in view["held"]]


def empty_handed(view: GothamView) -> list[str]:
    return [minion for minion in MINIONS if minion not in view["backpacks"]]


def assign(matches: Iterable[tuple[float, str, str]], mover: str) -> str | None:
    """The mover's place, when (cost, piece, place) matches are made cheapest first, one each."""
    taken: set[str] = set()
    for _, piece, place in sorted(matches):
        if piece not in taken and place not in taken:
            if piece == mover:
                return place
            taken.update((piece, place))
    return None
