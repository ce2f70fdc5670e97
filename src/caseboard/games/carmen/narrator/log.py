"""Each event as a line of the log."""

from collections.abc import Sequence
from typing import Final

from caseboard.games.carmen.content import Content
from caseboard.games.carmen.events import CarmenEvent, Move, Verdict
from caseboard.games.carmen.narrator.names import (
    space_names,
    suspect_name,
    the_clues,
    the_landmark,
    value_name,
    way,
)
from caseboard.games.carmen.rules.accusing import LOST_TURNS
from caseboard.games.carmen.rules.turns import QUIET_ROUNDS
from caseboard.i18n import marktr, tr

# By piece: a move that ends at a place, near one, and far from any, where a row and a column would
# mean little in a log.
_MOVES: Final = {
    "detective": (
        marktr("{name}’s detective moves {way} to {place}."),
        marktr("{name}’s detective moves {way} and stops near {place}."),
        marktr("{name}’s detective moves {way}."),
    ),
    "henchman": (
        marktr("{name}’s henchman moves {way} to {place}."),
        marktr("{name}’s henchman moves {way} and stops near {place}."),
        marktr("{name}’s henchman moves {way}."),
    ),
}
_SPINS: Final = {
    "start": marktr("{name}’s henchman starts at {place}."),
    "flee": marktr("{name}’s henchman flees to {place}."),
    "hideout": marktr("{name}’s Warrant leads to a hideout at {place}."),
}
_ARRIVALS: Final = {
    "place": marktr("{name}’s detective starts at {place}."),
    "report": marktr("{name} reports in at {place}, and may try for a Warrant next turn."),
}


def log_line(content: Content, event: CarmenEvent, names: Sequence[str]) -> str:
    match event.kind:
        case "hide":
            return tr(
                "The spinner leaves {clue} at {place}.",
                clue=the_clues([event.data["trait"]]),
                place=the_landmark(content, event.data["landmark"]),
            )
        case "crime":
            place = the_landmark(content, event.data["landmark"])
            return tr("Thieves have made off with {place}!", place=place)
        case "guessing":
            return tr(
                "{rounds, plural, one {# round has} other {# rounds have}} brought no new clue. "
                "From now on, anyone in a Police Station may accuse without all four.",
                rounds=QUIET_ROUNDS,
            )
        case "over":
            winners = [names[seat] for seat in event.data["winners"]]
            result = tr("{name} wins.", name=winners) if winners else tr("Nobody wins.")
            return f"{tr(event.data['reason'])} {result}"

    who = names[event.data["seat"]]
    match event.kind:
        case "verdict":
            return _verdict(who, event.data)
        case "move":
            return _move(content, who, event.data)
        case "deal":
            return tr("{name} is dealt {clue}.", name=who, clue=the_clues([event.data["trait"]]))
        case "clue":
            return tr(
                "{name} looks at {clue}: {value_lower}.",
                name=who,
                clue=the_clues([event.data["trait"]]),
                value=value_name(event.data["trait"], event.data["value"]),
            )
        case "start" | "flee" | "hideout":
            place = the_landmark(content, event.data["landmark"])
            return tr(_SPINS[event.kind], name=who, place=place)
        case "place" | "report":
            place = space_names(content)[event.data["space"]].mention
            return tr(_ARRIVALS[event.kind], name=who, place=place)
        case "stay":
            return tr("{name} stays put.", name=who)
        case "pickup":
            return tr(
                "{name}’s henchman picks up {clue} at {place}.",
                name=who,
                clue=the_clues([event.data["trait"]]),
                place=the_landmark(content, event.data["landmark"]),
            )
        case "catch":
            victim = names[event.data["victim"]]
            return tr("{name}’s detective catches {victim}’s henchman!", name=who, victim=victim)
        case "capture":
            return tr(
                "{name}’s detective shares a space with {victim}’s henchman, and takes {clues}.",
                name=who,
                clues=the_clues(event.data["traits"]),
                victim=names[event.data["victim"]],
            )
        case "escape":
            return tr(
                "{name} plays the Escape card and slips away from {captor}.",
                name=who,
                captor=names[event.data["captor"]],
            )
        case "accusation":
            return tr(
                "{name} accuses {suspect}, and is right! The henchmen leave the board."
                if event.data["right"]
                else "{name} accuses {suspect}. False! That costs "
                "{turns, plural, one {# turn} other {# turns}}.",
                name=who,
                suspect=suspect_name(content, event.data["suspect"]),
                turns=LOST_TURNS,
            )
        case "skip":
            return tr(
                "{name} misses a turn ({left, plural, =0 {the last one} other {# more to go}}).",
                name=who,
                left=event.data["left"],
            )
        case "warrant":
            return tr("{name} gets a Warrant.", name=who)


def _move(content: Content, name: str, move: Move) -> str:
    start, end = move["path"][0], move["path"][-1]
    to_a_place, near_a_place, elsewhere = _MOVES[move["piece"].partition("-")[0]]
    space, moved = space_names(content)[end], way(*content.grid.offset(start, end))
    if space.is_place:
        return tr(to_a_place, name=name, way=moved, place=space.mention)
    return tr(near_a_place if space.near else elsewhere, name=name, way=moved, place=space.near)


def _verdict(name: str, data: Verdict) -> str:
    if not data["right"]:
        return tr("{name} gets a question wrong, and does not move.", name=name)
    if not data["steps"]:
        return ""  # It wins a Warrant, which has a line of its own.
    return tr(
        "{name} earns a move of up to {steps, plural, one {# space} other {# spaces}}.",
        name=name,
        steps=data["steps"],
    )
