"""Why an action is not open, from the actor's own view."""

from caseboard.games.gotham.content import HEROES, HERRING, MINIONS
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.narrator.names import Names
from caseboard.games.gotham.pieces import VILLAIN_SEAT
from caseboard.games.gotham.view import GothamView, is_leaving, mission_of, mover_of, mover_space
from caseboard.i18n import marktr, tr

MOVING = ("minion", "getaway", "hero")
FIRST = {
    "mission": marktr("Choose your mission first."),
    "take": marktr("First choose which card to take, if any."),
    "smoke": marktr("First choose whether to let the Heroes look."),
    "guess": marktr("First name the Villain, or keep investigating."),
}


class Refusals:
    def __init__(self, game: Gotham, names: Names) -> None:
        self._game = game
        self._names = names

    def reason(self, view: GothamView, action: str) -> str:
        verb, _, rest = action.partition(":")
        phase, the = view["phase"], self._names.the
        match verb:
            case "roll" | "draw":
                return tr("Dice and draws are left to chance.")
            case "guess" if view["mover"] in HEROES and phase != "smoke":
                return tr("There is no guessing until a Minion has been captured.")
            case "guess":
                return tr("Only the Heroes may guess.")
            case "take" if phase == "take":
                return self._take(view, rest)
            case "card" if phase in MOVING or (phase == "smoke" and rest.startswith("smoke")):
                return self._card(view, rest.split(":"))
            case _ if is_leaving(view):
                return tr("First name the Villain, or let {minion} go.", minion=the[mover_of(view)])
            case _ if phase in FIRST:
                return tr(FIRST[phase])
            case "move":
                return self._move(view, rest)
            case "stay":
                return tr(
                    "{piece} cannot stay put, and has to take a step.", piece=the[mover_of(view)]
                )
            case "mission":
                return tr("The mission is chosen once, by the Villain, before the first round.")
            case "take":
                return tr(
                    "Only a Minion that enters a building with an empty backpack takes a card."
                )
            case "wait":
                return tr("That is the answer to an offer of the guess, and there is none now.")
        return tr("That choice comes only right after a capture.")

    def _move(self, view: GothamView, space: str) -> str:
        piece, roads = mover_of(view), self._game.roads
        who, here = self._names.the[piece], view["positions"][piece]
        exits = self._game.content.city.exits
        waits_outside = self._game.must_escape and here in exits
        if space == here and (view["phase"] == "getaway" or view["rode_from"] or waits_outside):
            return tr("{piece} is already there. Choose to stay instead.", piece=who)
        if space in (here, view["rode_from"]):
            return tr("{piece} must end the move somewhere other than it began.", piece=who)
        if space in exits and piece in HEROES:
            return tr("Heroes do not leave the city.")
        if space in exits and here in exits:
            return tr(
                "{piece} must come back into the city, or stay."
                if waits_outside
                else "{piece} must come back into the city.",
                piece=who,
            )
        path = (roads.heroes if piece in HEROES else roads.minions).paths(here)[space]
        return tr(
            "It is {steps, plural, one {# step} other {# steps}} to {place}, and {piece} has "
            "{left}.",
            steps=len(path) - 1,
            place=self._names.the[space],
            piece=who,
            left=view["steps"],
        )

    def _take(self, view: GothamView, card: str) -> str:
        content, here = self._game.content, mover_space(view)
        if card == HERRING:
            return tr("There is no red herring left in {place}.", place=self._names.the[here])
        item = content.items[card]
        if item.place != here:
            return tr("That item is kept in {place}.", place=self._names.the[item.place])
        if card not in content.missions[mission_of(view)].items:
            return tr("That item is not on your mission.")
        return tr("That item has already been taken.")

    def _card(self, view: GothamView, words: list[str]) -> str:
        the = self._names.the
        if words[0] not in (view["hand"] or ()):
            return tr("There is no {card} card in your hand.", card=self._names.card[words[0]])
        if view["sides"]["villain" if view["seat"] == VILLAIN_SEAT else "heroes"]["played"]:
            return tr("Your side has already played its one card of this round.")
        match words:
            case ["reroll"]:
                return tr("It is too late to re-roll once a piece has moved on the roll.")
            case ["smoke-bomb", _]:
                return tr("A Smoke Bomb is for a Minion that has just been captured with a card.")
            case ["interrogation", minion]:
                return tr(
                    "{minion} carries a card, and so cannot be interrogated.", minion=the[minion]
                )
            case ["batmobile", direction]:
                return tr(
                    "No street runs {way, select, north {north} east {east} south {south} "
                    "other {west}} from where {hero} is.",
                    way=direction,
                    hero=the[mover_of(view)],
                )
            case ["alarm" | "hostage", hero, *_] if hero in view["held"]:
                return tr("{hero} is held hostage, out of reach of any card.", hero=the[hero])
        hero = words[1] if words[0] == "alarm" else mover_of(view)
        return tr("{hero} is already in {place}.", hero=the[hero], place=the[words[-1]])


def obstacle(game: Gotham, view: GothamView, card: str) -> str | None:
    """Why a card of the viewer's hand cannot be played now on anything, if it cannot."""
    is_villain = view["seat"] == VILLAIN_SEAT
    if card == "smoke-bomb":
        return (
            None
            if view["phase"] == "smoke"
            else tr("You are asked about it when loot is captured.")
        )
    if view["sides"]["villain" if is_villain else "heroes"]["played"]:
        return tr("Your side has played its one card of this round.")
    if view["phase"] not in MOVING or view["seat"] != view["actor"]:
        return tr("Cards are played when it is your move.")
    match card:
        case "reroll" if not view["fresh_roll"]:
            return tr("It is too late, once a piece has moved on the roll.")
        case "batmobile" if mover_space(view) not in game.content.city.streets:
            return tr("This Hero must be on a street first.")
        case "interrogation" if len(view["backpacks"]) == len(MINIONS):
            return tr("Every Minion is carrying something.")
    return None
