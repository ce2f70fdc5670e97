"""The clocks of LineUp at a table of people."""

from caseboard.engine import State, View
from caseboard.engine.customs import Countdown, Customs


class LineUpCustoms(Customs):
    def countdown(self, state: State) -> Countdown | None:
        if state.phase == "look":
            return Countdown(state.game.options["look_seconds"][state.actor], "look:done")
        return None

    def covered(self, view: View) -> View:
        return {**view, "look": {**view["look"], "face": None}}

    def tests_memory(self, state: State) -> bool:
        return state.phase == "pick"

    def allows_hint(self, state: State) -> bool:
        return state.phase not in ("ready", "look", "pick", "reveal")
