"""Legal actions as people meet them."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from caseboard.engine.presentation.narrator import Offer
from caseboard.engine.rulebook import action_id
from caseboard.games.gotham.content import CRIME_ALLEY, MINIONS
from caseboard.games.gotham.narrator.names import load_names
from caseboard.games.gotham.pieces import PIECE_NAMES
from caseboard.games.gotham.roads import Network, load_roads
from caseboard.games.gotham.rules.phases import FACES
from caseboard.games.gotham.view import GothamView, is_leaving, mover_of, mover_space
from caseboard.i18n import cache_per_language, marktr, tr


class Offers:
    """In one language, so get it from `load_offers` for each reader. All tables share it."""

    def __init__(self, version: int) -> None:
        self._roads = load_roads(version)
        self._names = load_names(version)
        # The same few offers are made in frame after frame.
        self._walks_from = cache(self._make_walks)
        self._guess = cache(self._make_guess)
        self._alarm = cache(self._make_alarm)
        self._say = cache(tr)

    def offers(self, view: GothamView, legal: Sequence[str]) -> list[Offer]:
        walks = self._walks(view)
        return [walks.get(action) or self._offer(view, action) for action in legal]

    def _walks(self, view: GothamView) -> dict[str, Offer]:
        """The mover's offers to walk, by action."""
        mover, positions = view["mover"], view["positions"]
        if mover is None:
            return {}
        if mover in MINIONS:
            return self._walks_from(positions[mover], self._roads.minions)
        walks = self._walks_from(positions[mover], self._roads.heroes)
        catches = {
            walk.action: replace(walk, label=self._with_catch(walk.label, view, positions[minion]))
            for minion in MINIONS
            if (walk := walks.get(f"move:{positions[minion]}"))
            and len(walk.path) <= view["steps"] + 1
        }
        return walks | catches if catches else walks

    def _make_walks(self, start: str, network: Network) -> dict[str, Offer]:
        """They name no piece, so they serve all that travel alike."""
        offers = {}
        for space, path in network.paths(start).items():
            action = action_id("move", space)
            label = self._say(
                marktr("{place}, {steps, plural, one {# step} other {# steps}}"),
                place=self._names.label[space],
                steps=len(path) - 1,
            )
            offers[action] = Offer(action, label, space, path=path)
        return offers

    def _offer(self, view: GothamView, action: str) -> Offer:
        verb, _, rest = action.partition(":")
        the = self._names.the
        match verb:
            case "guess":
                return self._guess(rest, rest in view["suspects"])
            case "stay":
                return self._stay(view)
            case "card" if rest.startswith("alarm:"):
                return self._alarm(action, view["positions"][rest.split(":")[1]])
            case "card":
                offer = self._card(view, action, rest.split(":"))
                warning = self._card_warning(view, offer)
                return replace(offer, warning=warning) if warning else offer
            case "take" if rest == "nothing":
                return Offer(action, tr("Take nothing"))
            case "take":
                return Offer(action, self._say(marktr("Take {item}"), item=the[rest]))
            case "mission":
                return Offer(action, self._say(marktr("Play as {foe}"), foe=the[rest]))
            case "reveal":
                return Offer(action, tr("Let the Heroes look"))
        if is_leaving(view):
            warning = tr("If that makes ten items, the Villain wins before you can guess.")
            return Offer(action, tr("Let {minion} go", minion=the[mover_of(view)]), warning=warning)
        return Offer(action, tr("Keep investigating"))

    def _make_guess(self, mission: str, is_suspect: bool) -> Offer:
        label = tr(
            "Name {foe}" if is_suspect else "Name {foe} (ruled out)", foe=self._names.the[mission]
        )
        return Offer(action_id("guess", mission), label, group=tr("Name the Villain"))

    def _make_alarm(self, action: str, start: str) -> Offer:
        *_, hero, building = action.split(":")
        names = self._names
        label = tr(
            "Set Off Alarm: send {hero} to {place}", hero=names.the[hero], place=names.the[building]
        )
        group = self._card_on(names.card["alarm"], hero)
        return Offer(action, label, building, hero, (start, building), group)

    def _stay(self, view: GothamView) -> Offer:
        here = mover_space(view)
        if view["held"] and here == CRIME_ALLEY and not view["rode_from"]:
            label = tr(
                "Stay in Crime Alley to free {heroes}", heroes=self._names.each(view["held"])
            )
            short = tr("Stay and rescue")
        else:
            short = tr("Stay and capture") if _caught(view, here) else tr("Stay put")
            message = marktr(
                "Stay {site, select, building {in {place}} street {at {place}} "
                "other {outside the city}}"
            )
            label = self._say(message, **self._names.where(here))
        return Offer("stay", self._with_catch(label, view, here), piece=view["mover"], short=short)

    def _card(self, view: GothamView, action: str, words: list[str]) -> Offer:
        name, the, say = self._names.card[words[0]], self._names.the, self._say
        mover, positions = mover_of(view), view["positions"]
        match words:
            case ["batwing", building]:
                label = say(marktr("Batwing to {place}"), place=the[building])
                label = self._with_catch(label, view, building)
                return Offer(action, label, building, mover, (positions[mover], building), name)
            case ["batmobile", direction]:
                minions = [positions[minion] for minion in MINIONS]
                path = self._roads.drive(positions[mover], direction, minions)
                message = marktr(
                    "Batmobile {way, select, north {north} east {east} south {south} other {west}} "
                    "to {place}"
                )
                label = self._with_catch(
                    say(message, way=direction, place=the[path[-1]]), view, path[-1]
                )
                return Offer(action, label, path[-1], mover, path, name)
            case ["smoke-bomb", minion]:
                item = the[view["backpacks"][minion] or ""]
                label = tr(
                    "Smoke Bomb: hide {item} that {minion} carries", item=item, minion=the[minion]
                )
                return Offer(action, label)
            case [_, target]:
                return Offer(action, self._card_on(name, target), piece=target, group=name)
            case ["reroll"]:
                return Offer(action, say(marktr("Re-roll the {roll}"), roll=view["roll"]))
        message = marktr("{card}: up to {steps, plural, one {# step} other {# steps}}")
        return Offer(action, say(message, card=name, steps=view["steps"] + view["roll"]))

    def _card_on(self, card: str, piece: str) -> str:
        return self._say(marktr("{card}: {piece}"), card=card, piece=tr(PIECE_NAMES[piece]))

    def _with_catch(self, label: str, view: GothamView, space: str) -> str:
        if not (minions := _caught(view, space)):
            return label
        names = self._names.each(minions)
        if any(minion in view["backpacks"] for minion in minions):
            return tr("{move}, capturing {minions}", move=label, minions=names)
        return tr("{move}, capturing {minions} (no loot)", move=label, minions=names)

    def _card_warning(self, view: GothamView, offer: Offer) -> str | None:
        if offer.action == "card:reroll" and view["roll"] == max(FACES):
            return tr("No roll goes further than the {roll} that you have.", roll=view["roll"])
        if offer.space and _caught(view, offer.space):
            hero = self._names.the[mover_of(view)]
            return tr("A capture ends {hero}’s turn, with no move on the roll.", hero=hero)
        return None


load_offers = cache_per_language(Offers)


def _caught(view: GothamView, space: str) -> list[str]:
    """Whom the mover would capture by ending there."""
    if view["mover"] in MINIONS or space not in view["positions"].values():
        return []
    return [minion for minion in MINIONS if view["positions"][minion] == space]
