"""The clocks of LineUp at a table of people."""

from caseboard.engine import State
from caseboard.engine.table_rules import Countdown, TableRules
from caseboard.games.lineup.view import LineUpView


class LineUpTableRules(TableRules[LineUpView]):
    def countdown(self, state: State) -> Countdown | None:
        if state.phase == "look":
            return Countdown(state.game.options["look_seconds"][state.actor], "look:done")
        return None

    def covered(self, view: LineUpView) -> LineUpView:
        look = view["look"]
        return {**view, "look": {**look, "face": None}} if look else view

    def tests_memory(self, state: State) -> bool:
        return state.phase == "pick"

    def allows_hint(self, state: State) -> bool:
        return state.phase not in ("ready", "look", "pick", "reveal")
