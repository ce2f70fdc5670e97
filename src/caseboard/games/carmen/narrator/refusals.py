"""Why an action is not open, from the actor's own view."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from caseboard.games.carmen.content import TRAITS
from caseboard.games.carmen.narrator.names import in_a_sentence, the_clues
from caseboard.games.carmen.view import CarmenView, Player, own_player, space_of

if TYPE_CHECKING:
    from caseboard.games.carmen.game import Carmen

FIRST: Final = {
    "place": "First put your detective beside the stolen landmark.",
    "question": "Answer the question first.",
    "warrant": "You are waiting for a Warrant, which takes a question with choices.",
    "move": "You have answered already. Now move a piece, or stay put.",
    "caught": "Your henchman is caught. Play your Escape card, or hand over your clues.",
    "accuse": "First accuse a suspect, or choose not to.",
}


def refusal(game: Carmen, view: CarmenView, action: str) -> str:
    verb, _, target = action.partition(":")
    phase, player = view["phase"], own_player(view)
    if action in game.rulebook.chance_actions:
        return "That is up to chance, not to a player."
    if verb == "henchman" and view["part"] == 2:
        return "The henchmen have left the board. Only detectives move now."
    if verb in ("detective", "henchman") and phase == "move":
        if not (steps := game.grid.distance(space_of(player, verb), target)):
            return f"Your {verb} is there already. Choose another space, or stay put."
        return f"That is {steps} steps from your {verb}, and you may move {view['steps']}."
    if verb == "place" and phase == "place" and view["crime"]:
        crime = game.content.landmarks[view["crime"]].name
        return f"Your detective must start next to {in_a_sentence(crime)}."
    if verb == "accuse" and phase in ("question", "move", "warrant"):
        return _why_not_accuse(game, view, player)
    if verb in ("escape", "surrender"):
        spent = verb == "escape" and not player["escape"]
        return "You have used your Escape card." if spent else "Your henchman is not caught."
    return FIRST[phase]


def _why_not_accuse(game: Carmen, view: CarmenView, player: Player) -> str:
    if view["part"] == 2:
        return "The thief has been named already."
    if not view["guessing"] and len(player["seen"]) < len(TRAITS):
        unseen = [trait for trait in TRAITS if trait not in player["seen"]]
        return f"To accuse you need all four clues, and you have not seen {the_clues(unseen)}."
    if player["detective"] not in game.content.stations:
        return "To accuse, your detective must be in a Police Station."
    return "You took a question instead, so you can accuse on your next turn."
