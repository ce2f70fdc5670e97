"""Moving the game on to its next decision."""

from caseboard.engine import CHANCE, Event, State
from caseboard.engine.customs import ANSWER_CHOICES, ANSWER_OPEN
from caseboard.engine.play import draw
from caseboard.table import deck
from caseboard.table.facts import Asked, Fact, Played
from caseboard.table.scene import Scene
from caseboard.table.table import Rehearsal, Table


def advance(table: Table, scene: Scene, *actions: str, start: State | None = None) -> list[Fact]:
    """Take legal `actions`, let chance have its turns, and put up a question if one is due."""
    state = start or table.position.clone()
    played = list(actions)
    events: list[Event] = []
    for action in actions:
        events += state.apply(action)
    while state.actor == CHANCE:
        played.append(draw(state, scene.rng))
        events += state.apply(played[-1])
    if start is None:
        table.rehearsal = Rehearsal(played, state, events)
    if state.actor is not None and table.seats[state.actor].is_person:
        return [Played(played), *ask(table, state, state.actor, scene)]
    return [Played(played)]


def ask(table: Table, state: State, seat: int, scene: Scene) -> list[Fact]:
    """A question for the person who is to act, if the rules call for one."""
    syllabus = state.game.customs.syllabus(seat)
    if syllabus is None:
        return []
    legal = state.legal()
    if ANSWER_OPEN not in legal and ANSWER_CHOICES not in legal:
        return []
    question = deck.next_question(table, syllabus, scene)
    choices = [question.answer, *question.wrong] if question.wrong else []
    scene.rng.shuffle(choices)
    at_once = choices and (question.choices_only or ANSWER_OPEN not in legal)
    return [Asked(seat, question, tuple(choices), "choices" if at_once else "open")]
