"""Why an action is not open, from the actor's own view."""

from caseboard.engine.presentation.words import counted
from caseboard.games.gotham.content import HEROES, HERRING, MINIONS
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.narrator.names import Names
from caseboard.games.gotham.pieces import PIECE_NAMES, VILLAIN_SEAT
from caseboard.games.gotham.view import GothamView, is_leaving, mission_of, mover_of, mover_space

MOVING = ("minion", "getaway", "hero")
FIRST = {
    "mission": "Choose your mission first.",
    "take": "First choose which card to take, if any.",
    "smoke": "First choose whether to let the Heroes look.",
    "guess": "First name the Villain, or keep investigating.",
}


class Refusals:
    def __init__(self, game: Gotham, names: Names) -> None:
        self._game = game
        self._names = names

    def reason(self, view: GothamView, action: str) -> str:
        verb, _, rest = action.partition(":")
        phase = view["phase"]
        match verb:
            case "roll" | "draw":
                return "Dice and draws are left to chance."
            case "guess" if view["mover"] in HEROES and phase != "smoke":
                return "There is no guessing until a Minion has been captured."
            case "guess":
                return "Only the Heroes may guess."
            case "take" if phase == "take":
                return self._take(view, rest)
            case "card" if phase in MOVING or (phase == "smoke" and rest.startswith("smoke")):
                return self._card(view, rest.split(":"))
            case _ if is_leaving(view):
                return f"First name the Villain, or let {MINIONS[mover_of(view)]} go."
            case _ if phase in FIRST:
                return FIRST[phase]
            case "move":
                return self._move(view, rest)
            case "stay":
                return f"{PIECE_NAMES[mover_of(view)]} cannot stay put, and has to take a step."
            case "mission":
                return "The mission is chosen once, by the Villain, before the first round."
            case "take":
                return "Only a Minion that enters a building with an empty backpack takes a card."
            case "wait":
                return "That is the answer to an offer of the guess, and there is none now."
        return "That choice comes only right after a capture."

    def _move(self, view: GothamView, space: str) -> str:
        piece, roads = mover_of(view), self._game.roads
        who, here = PIECE_NAMES[piece], view["positions"][piece]
        exits = self._game.content.city.exits
        waits_outside = self._game.must_escape and here in exits
        if space == here and (view["phase"] == "getaway" or view["rode_from"] or waits_outside):
            return f"{who} is already there. Choose to stay instead."
        if space in (here, view["rode_from"]):
            return f"{who} must end the move somewhere other than it began."
        if space in exits and piece in HEROES:
            return "Heroes do not leave the city."
        if space in exits and here in exits:
            return f"{who} must come back into the city{', or stay' if waits_outside else ''}."
        path = (roads.heroes if piece in HEROES else roads.minions).paths(here)[space]
        return (
            f"It is {counted(len(path) - 1, 'step')} to {self._names.place(space)}, "
            f"and {who} has {view['steps']}."
        )

    def _take(self, view: GothamView, card: str) -> str:
        content, here = self._game.content, mover_space(view)
        if card == HERRING:
            return f"There is no red herring left {self._names.at(here)}."
        item = content.items[card]
        if item.place != here:
            return f"The {item.name} is kept {self._names.at(item.place)}."
        if card not in content.missions[mission_of(view)].items:
            return f"The {item.name} is not on your mission."
        return f"The {item.name} has already been taken."

    def _card(self, view: GothamView, words: list[str]) -> str:
        name = self._game.content.cards[words[0]].name
        if words[0] not in (view["hand"] or ()):
            return f"There is no {name} card in your hand."
        if view["sides"]["villain" if view["seat"] == VILLAIN_SEAT else "heroes"]["played"]:
            return "Your side has already played its one card of this round."
        match words:
            case ["reroll"]:
                return "It is too late to re-roll once a piece has moved on the roll."
            case ["smoke-bomb", _]:
                return "A Smoke Bomb is for a Minion that has just been captured with a card."
            case ["interrogation", minion]:
                return f"{MINIONS[minion]} carries a card, and so cannot be interrogated."
            case ["batmobile", direction]:
                return f"No street runs {direction} from where {HEROES[mover_of(view)]} is."
            case ["alarm" | "hostage", hero, *_] if hero in view["held"]:
                return f"{HEROES[hero]} is held hostage, out of reach of any card."
        hero = words[1] if words[0] == "alarm" else mover_of(view)
        return f"{HEROES[hero]} is already {self._names.at(words[-1])}."
