"""Each event as a line of the log."""

from collections.abc import Mapping, Sequence
from typing import Any

from caseboard.engine import Event
from caseboard.engine.words import listed
from caseboard.games.carmen.content import TRAITS, Content
from caseboard.games.carmen.narrator.names import in_a_sentence, the_clues, way
from caseboard.games.carmen.rules.accusing import LOST_TURNS
from caseboard.games.carmen.rules.turns import QUIET_ROUNDS

_LINES = {
    "deal": "{seat} is dealt {clues}.",
    "hide": "The spinner leaves {clues} at {place}.",
    "start": "{seat}’s henchman starts at {place}.",
    "crime": "Thieves have made off with {place}!",
    "place": "{seat}’s detective starts at {place}.",
    "stay": "{seat} stays put.",
    "pickup": "{seat}’s henchman picks up {clues} at {place}.",
    "catch": "{seat}’s detective catches {victim}’s henchman!",
    "capture": "{seat} takes {clues} from {victim}’s henchman.",
    "escape": "{seat} plays the Escape card and slips away from {captor}.",
    "flee": "{seat}’s henchman flees to {place}.",
    "warrant": "{seat} gets a Warrant.",
    "hideout": "{seat}’s Warrant leads to a hideout at {place}.",
    "report": "{seat} reports in at {place}, and may try for a Warrant next turn.",
    "guessing": f"{QUIET_ROUNDS} rounds have brought no new clue. From now on, anyone in a "
    "Police Station may accuse without all four.",
}


def tell(event: Event, names: Sequence[str], content: Content, spaces: Mapping[str, str]) -> str:
    data = event.data
    words = {key: names[seat] for key, seat in data.items() if key in ("seat", "victim", "captor")}
    if "landmark" in data:
        words["place"] = in_a_sentence(content.landmarks[data["landmark"]].name)
    elif "space" in data:
        words["place"] = in_a_sentence(spaces[data["space"]])
    words["clues"] = the_clues([data["trait"]] if "trait" in data else data.get("traits", ()))
    if event.kind in _LINES:
        return _LINES[event.kind].format_map(words)

    match event.kind:
        case "clue":
            value = TRAITS[data["trait"]].values[data["value"]].lower()
            return f"{words['seat']} looks at {words['clues']}: {value}."
        case "verdict":
            return _verdict(words["seat"], data)
        case "move":
            piece, path = data["piece"].partition("-")[0], data["path"]
            return f"{words['seat']}’s {piece} moves {way(path)}{_arrival(spaces[path[-1]])}."
        case "accusation":
            named = f"{words['seat']} accuses {content.suspects[data['suspect']].name}"
            if data["right"]:
                return f"{named}, and is right! The henchmen leave the board."
            return f"{named}. False! That costs {LOST_TURNS} turns."
        case "skip":
            left = f"{data['left']} more to go" if data["left"] else "the last one"
            return f"{words['seat']} misses a turn ({left})."
    winners = listed([names[seat] for seat in data["winners"]])
    return f"{data['reason']} {winners or 'Nobody'} wins."


def _arrival(space: str) -> str:
    """Where a move ended, if that is at or near a place. A row and column mean little in a log."""
    if not space.startswith("Row "):
        return f" to {in_a_sentence(space)}"
    _, near, place = space.partition(" near ")
    return f" and stops{near}{place}" if near else ""


def _verdict(name: str, data: Mapping[str, Any]) -> str:
    if not data["right"]:
        return f"{name} gets a question wrong, and loses the turn."
    # A right answer with no steps wins a Warrant, which has a line of its own.
    return f"{name} earns a move of up to {data['steps']} spaces." if data["steps"] else ""
