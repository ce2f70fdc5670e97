"""Why an action is not open to the player whose turn it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from caseboard.games.lineup.content import STATION
from caseboard.games.lineup.content.town import routes
from caseboard.games.lineup.rules.cards import CARD_PHASES, TRAVEL_CARDS
from caseboard.games.lineup.rules.moving import CARD_STEPS, HAND_LIMIT
from caseboard.games.lineup.view import LineUpView
from caseboard.i18n import marktr, tr

if TYPE_CHECKING:
    from caseboard.games.lineup.game import LineUp

# The phases that allow one kind of action, with its verbs and what to say of any other.
UNFINISHED = {
    "move": (("move",), marktr("You have rolled, so first choose where to move.")),
    "short-cut": (("move",), marktr("First choose where your short cut goes.")),
    "detour": (("move",), marktr("First choose where to send your rival.")),
    "lucky": ((), marktr("First draw a Lucky Break card, or leave it.")),
    "ready": ((), marktr("First turn your suspect over and look at the face.")),
    "look": ((), marktr("First finish looking at the face.")),
    "choose": (("choose",), marktr("First choose the innocents for this lineup.")),
    "pick": (("pick",), marktr("The lineup is up, so all you can do is pick a face.")),
    "reveal": ((), marktr("That pick was wrong, so your turn is over.")),
}
THERE_ALREADY = marktr("You are there already.")
INDOORS = marktr("A rival inside a building cannot be sent on a detour.")


def refusal(game: LineUp, view: LineUpView, action: str) -> str:
    verb, _, rest = action.partition(":")
    if view["phase"] in UNFINISHED:
        verbs, reason = UNFINISHED[view["phase"]]
        if verb not in verbs:
            return tr(reason)
        if verb == "choose":
            return tr("That face is in the lineup already.")
        if view["lineup"]:
            return tr(
                "This lineup has only {size, plural, one {# face} other {# faces}}.",
                size=view["lineup"]["size"],
            )
        return _out_of_reach(game, view, rest)
    match verb:
        case "roll" | "move" if not view["move_left"]:
            return tr("You have no move left this turn.")
        case "roll" | "move" if view["stuck"]:
            return tr("You have a flat tyre, so you cannot roll this turn.")
        case "move" | "end":
            return tr("Roll the die first.")
        case "draw" | "decline":
            return tr(
                "To draw, land on a star while you hold fewer than "
                "{limit, plural, one {# card} other {# cards}}.",
                limit=HAND_LIMIT,
            )
        case "choose":
            return tr("You choose innocents only for the lineups of the player before you.")
        case "look":
            return tr("You see a face only when you draw it, or with a Second look card.")
        case "lineup" if view["spaces"][view["turn"]] != STATION:
            return tr("Lineups are held at the Police Station.")
        case "lineup":
            return _no_suspect(game, rest)
        case "play":
            return _unplayable(game, view, *rest.partition(":")[::2])
    return tr("No lineup is up.")


def _no_suspect(game: LineUp, scene: str) -> str:
    place = tr(game.content.places[scene].with_article)
    return tr("You have no face-down suspect from {place}.", place=place)


def _out_of_reach(game: LineUp, view: LineUpView, space: str) -> str:
    detour = view["phase"] == "detour"
    start = view["spaces"][view["turn"] if view["rival"] is None else view["rival"]]
    allowed = view["roll"] if view["phase"] == "move" and view["roll"] else CARD_STEPS
    steps = len(routes(game.town, start)[space]) - 1
    if steps == 0:
        return tr("The pawn has to leave the space that it is on.")
    if detour and space in game.town.buildings:
        return tr("A detour keeps to the street.")
    if steps > allowed:
        return tr(
            "That is {steps, plural, one {# step} other {# steps}} away, "
            "and this move goes no further than {allowed}.",
            steps=steps,
            allowed=allowed,
        )
    return tr(
        "You must move exactly {allowed} without turning back, unless you enter a building.",
        allowed=allowed,
    )


def _unplayable(game: LineUp, view: LineUpView, card: str, target: str) -> str:
    name = tr(game.content.cards[card].name)
    if card not in view["hand"]:
        return tr("You hold no {card} card.", card=name)
    if reason := _untimely(game, view, card):
        return reason
    if card in TRAVEL_CARDS:
        return tr(THERE_ALREADY)
    if card == "second-look":
        return _no_suspect(game, target)
    if int(target) == view["turn"]:
        return tr("{card} is played on a rival, not on yourself.", card=name)
    return tr(INDOORS) if card == "detour" else tr("That player already has a hindrance waiting.")


def obstacle(game: LineUp, view: LineUpView, card: str) -> str | None:
    """Why a card of the viewer's hand cannot be played now on anything, if it cannot."""
    seat = view["turn"]
    if view["seat"] != seat or view["phase"] not in CARD_PHASES:
        return tr("Keep it until just before your next roll or lineup.")
    if reason := _untimely(game, view, card):
        return reason
    rivals, spaces = game.rivals[seat], view["spaces"]
    match card:
        case "squad-car" if spaces[seat] == STATION:
            return tr(THERE_ALREADY)
        case "second-look" if not view["face_down"][seat]:
            return tr("You carry no suspect to look at.")
        case "detour" if all(spaces[rival] in game.town.buildings for rival in rivals):
            return tr(INDOORS)
        case "flat-tyre" | "look-alike" if game.house_rules and all(
            view["flat_tyres"][rival] or view["look_alikes"][rival] for rival in rivals
        ):
            return tr("Every rival already has a hindrance waiting.")
    return None


def _untimely(game: LineUp, view: LineUpView, card: str) -> str | None:
    if view["played"] and game.house_rules:
        return tr("You can play only one card a turn.")
    if card in TRAVEL_CARDS and view["phase"] == "station":
        name = tr(game.content.cards[card].name)
        return tr("{card} is played before you roll, or right after you draw a card.", card=name)
    return None
