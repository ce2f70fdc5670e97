"""Moving the game on to its next decision."""

from caseboard.engine import CHANCE, State
from caseboard.engine.play import draw
from caseboard.engine.table_rules import ANSWER_CHOICES, ANSWER_OPEN
from caseboard.table.context import Context
from caseboard.table.entries import Asked, Fact, Played
from caseboard.table.play import question_picker
from caseboard.table.table import Table


def advance(
    table: Table, context: Context, *actions: str, start: State | None = None
) -> list[Fact]:
    """Take legal `actions`, let chance have its turns, and put up a question if one is due.

    It plays on a copy, since the table changes only once the facts are stored.
    """
    state = start or table.position.clone()
    played = list(actions)
    for action in actions:
        state.apply(action)
    while state.actor == CHANCE:
        played.append(draw(state, context.rng))
        state.apply(played[-1])
    if state.actor is not None and table.seats[state.actor].is_person:
        return [Played(played), *ask(table, state, state.actor, context)]
    return [Played(played)]


def ask(table: Table, state: State, seat: int, context: Context) -> list[Fact]:
    """A question for the person who is to act, if the rules call for one."""
    syllabus = state.game.table_rules.syllabus(seat)
    if syllabus is None:
        return []
    legal = state.legal()
    if ANSWER_OPEN not in legal and ANSWER_CHOICES not in legal:
        return []
    question = question_picker.next_question(table, syllabus, context)
    choices = [question.answer, *question.wrong] if question.wrong else []
    context.rng.shuffle(choices)
    at_once = choices and (question.choices_only or ANSWER_OPEN not in legal)
    return [Asked(seat, question, tuple(choices), "choices" if at_once else "open")]
