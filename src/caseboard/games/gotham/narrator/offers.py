"""Legal actions as people meet them."""

from collections.abc import Sequence
from functools import cache

from caseboard.engine import View
from caseboard.engine.narrator import Offer
from caseboard.engine.words import counted
from caseboard.games.gotham.content import CRIME_ALLEY, HEROES, MINIONS
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.narrator.names import Names, pieces
from caseboard.games.gotham.pieces import PIECE_NAMES
from caseboard.games.gotham.roads import Network, Path

Walk = tuple[str, str, Path]
"""A move on foot, as its label, its last space and its path."""


class Offers:
    def __init__(self, game: Gotham, names: Names) -> None:
        self._content = game.content
        self._roads = game.roads
        self._names = names

    def offers(self, view: View, legal: Sequence[str]) -> list[Offer]:
        piece, positions = view["mover"], view["positions"]
        if piece is None:
            return [self._offer(view, action) for action in legal]
        network = self._roads.heroes if piece in HEROES else self._roads.minions
        walks = _known_walks(network, positions[piece])
        prey = {positions[minion] for minion in MINIONS} if piece in HEROES else ()
        offers = []
        for action in legal:
            if action not in walks:
                if not action.startswith("move:"):
                    offers.append(self._offer(view, action))
                    continue
                walks[action] = self._walk(network, positions[piece], action)
            label, space, path = walks[action]
            if space in prey:
                label += _catch(view, space)
            offers.append(Offer(action, label, space, piece, path))
        return offers

    def _offer(self, view: View, action: str) -> Offer:
        verb, _, rest = action.partition(":")
        match verb:
            case "stay":
                return Offer(action, self._stay(view), piece=view["mover"])
            case "card":
                return self._card(view, action, rest.split(":"))
            case "take":
                return Offer(
                    action, f"Take {rest if rest == 'nothing' else self._names.loot(rest)}"
                )
            case "mission":
                return Offer(action, f"Play as {self._names.villains([rest])}")
            case "guess":
                note = "" if rest in view["suspects"] else " (ruled out)"
                label = f"Name {self._names.villains([rest])}{note}"
                return Offer(action, label, group="Name the Villain")
            case "reveal":
                return Offer(action, "Let the Heroes look")
        return Offer(action, "Keep investigating")

    def _walk(self, network: Network, start: str, action: str) -> Walk:
        space = action.removeprefix("move:")
        path = network.paths(start)[space]
        return f"{self._names.space(space)}, {counted(len(path) - 1, 'step')}", space, path

    def _stay(self, view: View) -> str:
        here = view["positions"][view["mover"]]
        rescuing = view["held"] and here == CRIME_ALLEY and not view["rode_from"]
        rescue = f" to free {pieces(view['held'])}" if rescuing else ""
        return f"Stay {self._names.at(here)}{rescue}{_catch(view, here)}"

    def _card(self, view: View, action: str, words: list[str]) -> Offer:
        name, mover, positions = (
            self._content.cards[words[0]].name,
            view["mover"],
            view["positions"],
        )
        match words:
            case ["batwing", building]:
                label = f"{name} to {self._names.place(building)}{_catch(view, building)}"
                return Offer(action, label, building, mover, (positions[mover], building), name)
            case ["batmobile", direction]:
                minions = [positions[minion] for minion in MINIONS]
                path = self._roads.drive(positions[mover], direction, minions)
                label = f"{name} {direction} to {self._names.place(path[-1])}"
                return Offer(action, label + _catch(view, path[-1]), path[-1], mover, path, name)
            case ["alarm", hero, building]:
                label = f"{name}: send {HEROES[hero]} to {self._names.place(building)}"
                path = (positions[hero], building)
                return Offer(action, label, building, hero, path, f"{name}: {HEROES[hero]}")
            case ["smoke-bomb", minion]:
                hidden = self._names.loot(view["backpacks"][minion])
                return Offer(action, f"{name}: hide {hidden} that {MINIONS[minion]} carries")
            case [_, target]:
                return Offer(action, f"{name}: {PIECE_NAMES[target]}", piece=target, group=name)
            case ["reroll"]:
                return Offer(action, f"{name} the {view['roll']}")
        return Offer(action, f"{name}: up to {counted(view['steps'] + view['roll'], 'step')}")


@cache
def _known_walks(network: Network, start: str) -> dict[str, Walk]:
    """By action, filled in as they are offered. Every table on the same map shares them."""
    return {}


def _catch(view: View, space: str) -> str:
    """What the mover would capture by ending there, as the end of a label."""
    if view["mover"] in MINIONS or space not in view["positions"].values():
        return ""
    minions = [minion for minion in MINIONS if view["positions"][minion] == space]
    return f", capturing {pieces(minions)}" if minions else ""
