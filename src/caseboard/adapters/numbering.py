"""What all the frameworks want: actions as numbers, and an outcome as rewards."""

from collections.abc import Sequence
from operator import index
from typing import Any

from caseboard.engine import Event, IllegalAction, State


class Numbering:
    """Numbers a list of actions from 0."""

    def __init__(self, actions: Sequence[str]) -> None:
        self.actions = actions
        self.numbers = {action: number for number, action in enumerate(actions)}

    def action(self, number: Any) -> str:
        try:
            if index(number) >= 0:
                return self.actions[index(number)]
        except (TypeError, IndexError):
            pass
        last = len(self.actions) - 1
        raise IllegalAction(f"An action is a whole number from 0 to {last}, not {number!r:.60}.")

    def apply(self, state: State, number: Any) -> list[Event]:
        action = self.action(number)
        try:
            return state.apply(action)
        except IllegalAction as error:
            raise IllegalAction(f"Action {number} ({action}) is not legal now. {error}") from None


def rewards(state: State) -> list[float]:
    """By seat: 1 for a winner and -1 for a loser. All get 0 until then, or if nobody wins."""
    if state.outcome is None or not state.outcome.winners:
        return [0.0] * state.game.players
    return [1.0 if seat in state.outcome.winners else -1.0 for seat in state.game.seats]
