"""Events as lines of the log."""

from typing import Any

from caseboard.engine import Event
from caseboard.engine.words import counted, listed
from caseboard.games.gotham.content import HERRING, MINIONS
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.narrator.names import Names, pieces
from caseboard.games.gotham.pieces import PIECE_NAMES

Data = dict[str, Any]

SIDES = {"villain": "The Villain", "heroes": "The Heroes"}
CARRIED_BY = {
    "batwing": "flies to",
    "batmobile": "roars down the street to",
    "interrogation": "is marched off to",
    "alarm": "rushes to a false alarm at",
    "hostage": "is held hostage in",
}


def _side(data: Data, verb: str) -> str:
    """The side with a verb that agrees: "The Villain rolls", "The Heroes roll"."""
    return f"{SIDES[data['side']]} {verb}{'s' if data['side'] == 'villain' else ''}"


class Log:
    def __init__(self, game: Gotham, names: Names) -> None:
        self._content = game.content
        self._names = names

    def line(self, event: Event) -> str:
        data, names, cards = event.data, self._names, self._content.cards
        match event.kind:
            case "mission":
                return "The Villain has chosen a secret mission."
            case "plan":
                mission = self._content.missions[data["mission"]]
                return f"You are {mission.name}. {mission.plot}"
            case "round":
                return f"Round {data['round']} begins."
            case "draw":
                return f"{_side(data, 'draw')} a card."
            case "drawn":
                return f"Your new card is {cards[data['card']].name}."
            case "roll":
                roller = f"{PIECE_NAMES[data['hero']]} rolls" if data["hero"] else None
                return f"{roller or _side(data, 'roll')} a {data['value']}."
            case "card":
                target = f" on {PIECE_NAMES[data['target']]}" if data["target"] else ""
                effect = ", to go twice as far" if data["card"] in ("rooftop", "jetpack") else ""
                return f"{_side(data, 'play')} {cards[data['card']].name}{target}{effect}."
            case "move":
                return self._move(data)
            case "stay":
                return f"{PIECE_NAMES[data['piece']]} stays {names.at(data['space'])}."
            case "skip":
                why = "under questioning" if data["piece"] in MINIONS else "held hostage"
                return f"{PIECE_NAMES[data['piece']]} is {why} and cannot move."
            case "rescue":
                return f"{PIECE_NAMES[data['hero']]} frees {pieces(data['hostages'])}."
            case "capture":
                return self._capture(data)
            case "guess":
                verdict = "and they are right!" if data["right"] else "but they are wrong."
                return f"The Heroes name {names.villains([data['mission']])}, {verdict}"
            case "unmask":
                return f"The Villain was {names.villains([data['mission']])}."
            case "over":
                return str(data["reason"])
        return f"{PIECE_NAMES[data['minion']]} {self._errand(event.kind, data)}"

    def _errand(self, kind: str, data: Data) -> str:
        """What a Minion did about a card."""
        names = self._names
        if kind == "loot":
            return f"now carries {names.loot(data['card'])}."
        place = names.place(data["place"])
        match kind:
            case "take":
                return f"takes a card from {place}."
            case "browse":
                return f"takes nothing from {place}."
            case "escape":
                return f"gets away with the card from {place}."
        return f"had {names.loot(data['card'])} from {place}. {self._analysis(data)}"

    def _analysis(self, data: Data) -> str:
        if data["card"] == HERRING:
            return "It tells the Bat-computer nothing."
        if not data["cleared"]:
            return "The Bat-computer rules out nobody new."
        left = counted(len(data["suspects"]), "suspect")
        return f"The Bat-computer rules out {self._names.villains(data['cleared'])}: {left} left."

    def _move(self, data: Data) -> str:
        who, path, city = PIECE_NAMES[data["piece"]], data["path"], self._content.city
        there = self._names.place(path[-1])
        if data["by"] in CARRIED_BY:
            return f"{who} {CARRIED_BY[data['by']]} {there}."
        deeds = ["comes back to the city"] if path[0] in city.exits else []
        if data["piece"] in MINIONS and len({*path}.intersection(city.manholes)) > 1:
            deeds.append("slips through the sewers")
        if path[-1] in city.exits:
            deeds.append(f"leaves the city by {there}")
        else:
            deeds.append(f"{'enters' if path[-1] in city.buildings else 'goes to'} {there}")
        return f"{who} {listed(deeds)}."

    def _capture(self, data: Data) -> str:
        empty = "" if data["carrying"] else ", empty-handed"
        caught = f"{pieces(data['minions'])} {self._names.at(data['space'])}"
        return f"{PIECE_NAMES[data['hero']]} captures {caught}{empty}!"
