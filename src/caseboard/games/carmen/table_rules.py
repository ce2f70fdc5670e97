"""How Carmen is played at a table of people."""

from __future__ import annotations

from typing import TYPE_CHECKING

from caseboard.engine import State
from caseboard.engine.table_rules import Syllabus, TableRules

if TYPE_CHECKING:
    from caseboard.games.carmen.game import Carmen


class CarmenTableRules(TableRules):
    def __init__(self, game: Carmen) -> None:
        self.game = game

    def syllabus(self, seat: int) -> Syllabus:
        options = self.game.options
        return Syllabus(options["question_set"], options["easy_questions"][seat])

    def allows_hint(self, state: State) -> bool:
        """Never for a question, nor for an accusation that has to be made from memory."""
        if state.phase == "accuse":
            return self.game.notebook
        return state.phase not in ("question", "warrant")
