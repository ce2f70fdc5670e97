"""Legal actions as people meet them."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from caseboard.engine.presentation.narrator import Offer
from caseboard.engine.presentation.words import counted
from caseboard.engine.rulebook import action_id
from caseboard.games.gotham.content import CRIME_ALLEY, HEROES, MINIONS
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.narrator.names import Names, pieces
from caseboard.games.gotham.pieces import PIECE_NAMES
from caseboard.games.gotham.roads import Network
from caseboard.games.gotham.rules.phases import FACES
from caseboard.games.gotham.view import GothamView, is_leaving, mover_of, mover_space


class Offers:
    def __init__(self, game: Gotham, names: Names) -> None:
        self._content = game.content
        self._roads = game.roads
        self._names = names

    def offers(self, view: GothamView, legal: Sequence[str]) -> list[Offer]:
        walks = self._walks(view)
        return [walks.get(action) or self._offer(view, action) for action in legal]

    def _walks(self, view: GothamView) -> dict[str, Offer]:
        """The mover's offers to walk, by action."""
        mover, positions = view["mover"], view["positions"]
        if mover is None:
            return {}
        network = self._roads.heroes if mover in HEROES else self._roads.minions
        walks = _walks_from(positions[mover], network, self._names)
        catches = {
            walk.action: replace(walk, label=walk.label + _catch(view, positions[minion]))
            for minion in MINIONS
            if mover in HEROES and (walk := walks.get(f"move:{positions[minion]}"))
        }
        return walks | catches

    def _offer(self, view: GothamView, action: str) -> Offer:
        verb, _, rest = action.partition(":")
        match verb:
            case "guess":
                return self._guess(rest, view["suspects"])
            case "stay":
                return Offer(action, self._stay(view), piece=view["mover"])
            case "card":
                offer = self._card(view, action, rest.split(":"))
                return replace(offer, warning=_card_warning(view, offer))
            case "take":
                return Offer(
                    action, f"Take {rest if rest == 'nothing' else self._names.loot(rest)}"
                )
            case "mission":
                return Offer(action, f"Play as {self._names.villains([rest])}")
            case "reveal":
                return Offer(action, "Let the Heroes look")
        if is_leaving(view):
            warning = "If that makes ten items, the Villain wins before you can guess."
            return Offer(action, f"Let {MINIONS[mover_of(view)]} go", warning=warning)
        return Offer(action, "Keep investigating")

    def _guess(self, mission: str, suspects: Sequence[str]) -> Offer:
        note = "" if mission in suspects else " (ruled out)"
        label = f"Name {self._names.villains([mission])}{note}"
        return Offer(action_id("guess", mission), label, group="Name the Villain")

    def _stay(self, view: GothamView) -> str:
        here = mover_space(view)
        rescuing = view["held"] and here == CRIME_ALLEY and not view["rode_from"]
        rescue = f" to free {pieces(view['held'])}" if rescuing else ""
        return f"Stay {self._names.at(here)}{rescue}{_catch(view, here)}"

    def _card(self, view: GothamView, action: str, words: list[str]) -> Offer:
        name = self._content.cards[words[0]].name
        mover, positions = mover_of(view), view["positions"]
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
def _walks_from(start: str, network: Network, names: Names) -> dict[str, Offer]:
    """They name no piece, so they serve all that travel alike, at every table."""
    offers = {}
    for space, path in network.paths(start).items():
        action = action_id("move", space)
        label = f"{names.space(space)}, {counted(len(path) - 1, 'step')}"
        offers[action] = Offer(action, label, space, path=path)
    return offers


def _catch(view: GothamView, space: str) -> str:
    """What the mover would capture by ending there, as the end of a label."""
    if view["mover"] in MINIONS or space not in view["positions"].values():
        return ""
    minions = [minion for minion in MINIONS if view["positions"][minion] == space]
    return f", capturing {pieces(minions)}" if minions else ""


def _card_warning(view: GothamView, offer: Offer) -> str | None:
    if offer.action == "card:reroll" and view["roll"] == max(FACES):
        return f"No roll goes further than the {view['roll']} that you have."
    if offer.space and _catch(view, offer.space):
        return f"A capture ends {HEROES[offer.piece or '']}’s turn, with no move on the roll."
    return None
