"""Why an action is not open to the player whose turn it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from caseboard.games.lineup.content import STATION
from caseboard.games.lineup.content.town import routes
from caseboard.games.lineup.rules.cards import TRAVEL_CARDS
from caseboard.games.lineup.rules.moving import CARD_STEPS, HAND_LIMIT
from caseboard.games.lineup.view import LineUpView

if TYPE_CHECKING:
    from caseboard.games.lineup.game import LineUp

# The phases that allow one kind of action, with its verbs and what to say of any other.
UNFINISHED = {
    "move": (("move",), "You have rolled, so first choose where to move."),
    "short-cut": (("move",), "First choose where your short cut goes."),
    "detour": (("move",), "First choose where to send your rival."),
    "lucky": ((), "First draw a Lucky Break card, or leave it."),
    "ready": ((), "First turn your suspect over and look at the face."),
    "look": ((), "First finish looking at the face."),
    "choose": (("choose",), "First choose the innocents for this lineup."),
    "pick": (("pick",), "The lineup is up, so all you can do is pick a face."),
    "reveal": ((), "That pick was wrong, so your turn is over."),
}


def refusal(game: LineUp, view: LineUpView, action: str) -> str:
    verb, _, rest = action.partition(":")
    if view["phase"] in UNFINISHED:
        verbs, reason = UNFINISHED[view["phase"]]
        if verb not in verbs:
            return reason
        if verb == "choose":
            return "That face is in the lineup already."
        if view["lineup"]:
            return f"This lineup has only {view['lineup']['size']} faces."
        return _out_of_reach(game, view, rest)
    match verb:
        case "roll" | "move" if not view["move_left"]:
            return "You have no move left this turn."
        case "roll" | "move" if view["stuck"]:
            return "You have a flat tyre, so you cannot roll this turn."
        case "move" | "end":
            return "Roll the die first."
        case "draw" | "decline":
            return f"To draw, land on a star while you hold fewer than {HAND_LIMIT} cards."
        case "choose":
            return "You choose innocents only for the lineups of the player before you."
        case "look":
            return "You see a face only when you draw it, or with a Second look card."
        case "lineup" if view["spaces"][view["turn"]] != STATION:
            return "Lineups are held at the Police Station."
        case "lineup":
            return _no_suspect(game, rest)
        case "play":
            return _unplayable(game, view, *rest.partition(":")[::2])
    return "No lineup is up."


def _no_suspect(game: LineUp, scene: str) -> str:
    return f"You have no face-down suspect from the {game.content.places[scene].name}."


def _out_of_reach(game: LineUp, view: LineUpView, space: str) -> str:
    detour = view["phase"] == "detour"
    start = view["spaces"][view["turn"] if view["rival"] is None else view["rival"]]
    allowed = view["roll"] if view["phase"] == "move" and view["roll"] else CARD_STEPS
    steps = len(routes(game.town, start)[space]) - 1
    if steps == 0:
        return "The pawn has to leave the space that it is on."
    if detour and space in game.town.buildings:
        return "A detour keeps to the street."
    if steps > allowed:
        return f"That is {steps} steps away, and this move goes no further than {allowed}."
    return f"You must move exactly {allowed} without turning back, unless you enter a building."


def _unplayable(game: LineUp, view: LineUpView, card: str, target: str) -> str:
    name = game.content.cards[card].name
    if card not in view["hand"]:
        return f"You hold no {name} card."
    if view["played"] and game.house_rules:
        return "You can play only one card a turn."
    if card in TRAVEL_CARDS and view["phase"] == "station":
        return f"{name} is played before you roll, or right after you draw a card."
    if card in TRAVEL_CARDS:
        return "You are there already."
    if card == "second-look":
        return _no_suspect(game, target)
    if int(target) == view["turn"]:
        return f"{name} is played on a rival, not on yourself."
    if card == "detour":
        return "A rival inside a building cannot be sent on a detour."
    return "That player already has a hindrance waiting."
