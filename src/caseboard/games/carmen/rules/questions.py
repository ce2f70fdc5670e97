"""The question that opens a turn (rules 7 and 21). A table asks it; the rules see a verdict."""

from typing import Final

from caseboard.engine import CHANCE, EVERYONE, Event, Lottery
from caseboard.engine.table_rules import ANSWER_CHOICES, ANSWER_OPEN, VERDICT_RIGHT, VERDICT_WRONG
from caseboard.games.carmen.events import CarmenEvent, Verdict
from caseboard.games.carmen.rules import accusing, catching
from caseboard.games.carmen.state import CarmenState

LONG_MOVE: Final = 5
SHORT_MOVE: Final = 3
STEPS: Final = {"open": LONG_MOVE, "choices": SHORT_MOVE}

# Of the answers that a player cannot recall, the share that they pick out among the choices.
_RECOGNISED: Final = 0.5


def chance_right(knowledge: float, steps: int) -> float:
    """How often an answer played for so many steps is right, when no real question is asked."""
    return knowledge if steps == LONG_MOVE else knowledge + (1 - knowledge) * _RECOGNISED


def verdict_odds(knowledge: float) -> dict[int, Lottery]:
    chances = {steps: chance_right(knowledge, steps) for steps in STEPS.values()}
    return {
        steps: Lottery.weighted({VERDICT_RIGHT: right, VERDICT_WRONG: 1 - right})
        for steps, right in chances.items()
    }


def ways_to_answer(state: CarmenState) -> tuple[str, ...]:
    return ANSWER_OPEN, ANSWER_CHOICES


def warrant_question(state: CarmenState) -> tuple[str, ...]:
    return (ANSWER_CHOICES,)


def answer(state: CarmenState, steps: int) -> list[CarmenEvent]:
    state.steps = steps
    state.phase, state.actor = "verdict", CHANCE
    return []


def verdicts(state: CarmenState) -> Lottery:
    return state.game.verdict_odds[state.turn][state.steps]


def judge(state: CarmenState, right: bool) -> list[CarmenEvent]:
    seat = state.turn
    earned = state.steps if right and not state.reported[seat] else 0
    data: Verdict = {
        "seat": seat,
        "right": right,
        "choices": state.steps == SHORT_MOVE,
        "steps": earned,
    }
    verdict = Event("verdict", EVERYONE, data)
    if not right:
        return [verdict, *catching.end_turn(state)]
    if state.reported[seat]:
        return [verdict, accusing.issue_warrant(state)]
    state.phase, state.actor = "move", seat
    return [verdict]
