"""The clocks and secrets of LineUp at a table of people."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from caseboard.engine import State
from caseboard.engine.table_rules import Automatic, Countdown, TableRules
from caseboard.games.lineup.view import LineUpView

if TYPE_CHECKING:
    from caseboard.games.lineup.game import LineUp

SECONDS_ON_SHOW = {"end": 2.0, "move": 2.0, "reveal": 6.0}
"""By verb: time to take in a flat tyre, a forced move, and what was missed in a face."""


class LineUpTableRules(TableRules[LineUpView]):
    def __init__(self, game: LineUp) -> None:
        self.game = game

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

    def needs_secrets(self, public: LineUpView) -> bool:
        return public["phase"] in ("ready", "look", "choose", "cards")

    def tells_secret(self, action: str) -> bool:
        return action.startswith("play:")

    def may_have_secret_actions(self, public: LineUpView) -> bool:
        has_played = public["played"] and self.game.house_rules
        holds_cards = public["hand_sizes"][public["turn"]] > 0
        return public["phase"] in ("turn", "station") and holds_cards and not has_played

    def automatic(self, public: LineUpView, actions: Sequence[str]) -> Automatic | None:
        if "draw" in actions:
            return Automatic("draw")
        only = super().automatic(public, actions)
        if only and (seconds := SECONDS_ON_SHOW.get(only.action.partition(":")[0])):
            return Automatic(only.action, seconds)
        return only

    def on_hand_over(self, public: LineUpView) -> str | None:
        return "look:start" if public["phase"] == "ready" else None
