"""At a table the Heroes share one guess and one hand, and people have the say over both."""

from caseboard.engine import State
from caseboard.engine.table_rules import TableRules

HERO_CARDS = ("rooftop", "reroll", "batwing", "batmobile", "interrogation")


class GothamTableRules(TableRules):
    def needs_vote(self, action: str) -> bool:
        return action.startswith("guess:")

    def spends_team_card(self, action: str) -> bool:
        # The Villain has a Re-roll too, but no team to leave it to.
        return action.startswith("card:") and action.split(":")[1] in HERO_CARDS

    def is_for_a_person(self, state: State) -> bool:
        return state.phase == "guess"
