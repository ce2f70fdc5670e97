"""Legal actions as people meet them."""

from collections.abc import Iterable, Sequence
from functools import cache
from sys import intern
from typing import NamedTuple

from msgspec.structs import replace

from caseboard.engine import View
from caseboard.engine.encoded import joined, kept, replaced
from caseboard.engine.narrator import Offer
from caseboard.engine.rulebook import action_id
from caseboard.engine.words import counted
from caseboard.games.gotham.content import CRIME_ALLEY, HEROES, MINIONS
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.narrator.names import Names, pieces
from caseboard.games.gotham.pieces import PIECE_NAMES
from caseboard.games.gotham.roads import Network


class Run(NamedTuple):
    """Offers that come together, with their actions and their spaces."""

    actions: list[str]
    spaces: dict[str | None, int]
    """Where in the run each is offered."""
    offers: list[Offer]


NO_RUN = Run([], {}, [])


class Offers:
    """Offers that are the same wherever they are made are kept, since every move lists dozens."""

    def __init__(self, game: Gotham, names: Names) -> None:
        self._content = game.content
        self._roads = game.roads
        self._names = names
        self._guesses = cache(self._offer_guesses)

    def offers(self, view: View, legal: Sequence[str]) -> list[Offer]:
        """Nearly every list has a run of walks near its start, and many end with the guesses."""
        piece, actions = view["mover"], [*legal]
        if piece is None:
            return self._each(view, actions)
        walks = self._walks(self._network(piece), view["positions"][piece], view["steps"])
        if piece in MINIONS and actions == walks.actions:
            return walks.offers
        start = int(actions[:1] == ["stay"])
        if actions[start : start + len(walks.actions)] != walks.actions:
            walks = NO_RUN
        guesses = self._guesses(*view["suspects"]) if piece in HEROES else NO_RUN
        if actions[len(actions) - len(guesses.actions) :] != guesses.actions:
            guesses = NO_RUN
        others = actions[start + len(walks.actions) : len(actions) - len(guesses.actions)]
        return joined(
            self._each(view, actions[:start]),
            _with_catches(view, walks) if piece in HEROES else walks.offers,
            self._each(view, others),
            guesses.offers,
        )

    def _each(self, view: View, actions: list[str]) -> list[Offer]:
        return [self._offer(view, action) for action in actions] if actions else []

    def _offer(self, view: View, action: str) -> Offer:
        verb, _, rest = action.partition(":")
        match verb:
            case "guess":
                return self._guess(rest, view["suspects"])
            case "move":
                piece = view["mover"]
                return _with_catch(
                    view, self._walk(self._network(piece), view["positions"][piece], rest)
                )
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

    def _network(self, piece: str) -> Network:
        return self._roads.heroes if piece in HEROES else self._roads.minions

    def _walk(self, network: Network, start: str, space: str) -> Offer:
        """It names no piece, so it serves all that travel alike."""
        known = _known_walks(network, start)
        if space not in known:
            path = network.paths(start)[space]
            label = f"{self._names.space(space)}, {counted(len(path) - 1, 'step')}"
            known[space] = Offer(action_id("move", space), intern(label), space, path=path)
        return known[space]

    def _walks(self, network: Network, start: str, steps: int) -> Run:
        known = _known_runs(network)
        if (run := known.get((start, steps))) is None:
            spaces = [action.partition(":")[2] for action in network.moves(start, steps)]
            run = known[start, steps] = _run(self._walk(network, start, to) for to in spaces)
        return run

    def _offer_guesses(self, *suspects: str) -> Run:
        return _run(self._guess(mission, suspects) for mission in self._content.missions)

    def _guess(self, mission: str, suspects: Sequence[str]) -> Offer:
        note = "" if mission in suspects else " (ruled out)"
        label = f"Name {self._names.villains([mission])}{note}"
        return Offer(action_id("guess", mission), label, group="Name the Villain")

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


def _run(offers: Iterable[Offer]) -> Run:
    run = kept(offers)
    spaces = {offer.space: index for index, offer in enumerate(run)}
    return Run([offer.action for offer in run], spaces, run)


@cache
def _known_walks(network: Network, start: str) -> dict[str, Offer]:
    """By destination, filled in as they are offered. Every table on the same map shares them."""
    return {}


@cache
def _known_runs(network: Network) -> dict[tuple[str, int], Run]:
    """The same, by start and steps."""
    return {}


def _with_catches(view: View, walks: Run) -> list[Offer]:
    offers = walks.offers
    for space in walks.spaces.keys() & map(view["positions"].get, MINIONS):
        index = walks.spaces[space]
        offers = replaced(offers, index, _with_catch(view, offers[index]))
    return offers


def _with_catch(view: View, walk: Offer) -> Offer:
    return replace(walk, label=walk.label + _catch(view, walk.space or ""))


def _catch(view: View, space: str) -> str:
    """What the mover would capture by ending there, as the end of a label."""
    if view["mover"] in MINIONS or space not in view["positions"].values():
        return ""
    minions = [minion for minion in MINIONS if view["positions"][minion] == space]
    return f", capturing {pieces(minions)}" if minions else ""
