"""Legal actions as people meet them."""

from collections.abc import Sequence
from functools import cache
from sys import intern

from msgspec.structs import replace

from caseboard.engine import View
from caseboard.engine.narrator import Offer
from caseboard.engine.rulebook import action_id
from caseboard.engine.words import counted
from caseboard.games.gotham.content import CRIME_ALLEY, HEROES, MINIONS
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.narrator.names import Names, pieces
from caseboard.games.gotham.pieces import PIECE_NAMES
from caseboard.games.gotham.roads import Network


class Offers:
    """Offers that are the same wherever they are made are kept, since every move lists dozens."""

    def __init__(self, game: Gotham, names: Names) -> None:
        self._content = game.content
        self._roads = game.roads
        self._names = names
        self._guesses = cache(self._offer_guesses)

    def offers(self, view: View, legal: Sequence[str]) -> list[Offer]:
        piece, positions = view["mover"], view["positions"]
        walks = _known_walks(self._network(piece), positions.get(piece))
        if piece not in HEROES:
            return [walks.get(action) or self._offer(view, action) for action in legal]
        guesses = self._guesses(*view["suspects"])
        offers = [walks.get(a) or guesses.get(a) or self._offer(view, a) for a in legal]
        for minion in MINIONS:
            walk = walks.get(f"move:{positions[minion]}")
            if walk and walk.action in legal:
                label = walk.label + _catch(view, positions[minion])
                offers[legal.index(walk.action)] = replace(walk, label=label)
        return offers

    def _offer(self, view: View, action: str) -> Offer:
        verb, _, rest = action.partition(":")
        match verb:
            case "guess":
                return self._guesses(*view["suspects"])[action]
            case "move":
                return self._walk(view["mover"], view["positions"][view["mover"]], rest)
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
            case "reveal":
                return Offer(action, "Let the Heroes look")
        return Offer(action, "Keep investigating")

    def _network(self, piece: str | None) -> Network:
        return self._roads.heroes if piece in HEROES else self._roads.minions

    def _walk(self, piece: str, start: str, space: str) -> Offer:
        """It names no piece, so it serves all that travel alike."""
        network = self._network(piece)
        path = network.paths(start)[space]
        label = f"{self._names.space(space)}, {counted(len(path) - 1, 'step')}"
        offer = Offer(action_id("move", space), intern(label), space, path=path)
        _known_walks(network, start)[offer.action] = offer
        return offer

    def _offer_guesses(self, *suspects: str) -> dict[str, Offer]:
        guesses = {}
        for mission in self._content.missions:
            note = "" if mission in suspects else " (ruled out)"
            action, label = action_id("guess", mission), self._names.villains([mission])
            guesses[action] = Offer(action, f"Name {label}{note}", group="Name the Villain")
        return guesses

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
def _known_walks(network: Network, start: str | None) -> dict[str, Offer]:
    """By action, filled in as they are offered. Every table on the same map shares them."""
    return {}


def _catch(view: View, space: str) -> str:
    """What the mover would capture by ending there, as the end of a label."""
    if view["mover"] in MINIONS or space not in view["positions"].values():
        return ""
    minions = [minion for minion in MINIONS if view["positions"][minion] == space]
    return f", capturing {pieces(minions)}" if minions else ""
