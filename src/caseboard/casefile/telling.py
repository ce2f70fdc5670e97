"""One step of a game, put into words that make sense on their own."""

from collections.abc import Sequence
from typing import Literal

from caseboard.engine import CHANCE, Event, State
from caseboard.engine.presentation.debrief import Story
from caseboard.i18n import tr

MOST_LINES = 2


def explain(
    story: Story, before: State, step: int
) -> tuple[Literal["luck", "choice", "answer"], str]:
    """What kind of step it was, and what happened in it."""
    narrator, names = story.game.narrator, story.names_at(step)
    action, actor = story.record.actions[step - 1], before.actor
    assert actor is not None
    state = before.clone()
    events = state.apply(action)
    told = _lines(story, events, step)
    if answer := story.answers.get(step):
        return "answer", " ".join(
            [tr("“{question}”", question=answer.question), *told, *_move_after(story, state, step)]
        )
    if actor == CHANCE:
        text = " ".join([*told, *_move_after(story, state, step)])
        return "luck", text or narrator.prompt(before.view(None), names)
    (offer,) = narrator.offers(before.view(actor), [action], names)
    if told and (offer.space or all(event.reaches(None) for event in events)):
        return "choice", " ".join(told)
    chosen = tr("{name} chooses “{action}”.", name=names[actor], action=offer.label)
    return "choice", " ".join([chosen, *told])


def is_a_move(events: Sequence[Event]) -> bool:
    """Whether the step that had these events began by moving a piece."""
    return bool(events) and events[0].kind == "move"


def _move_after(story: Story, state: State, step: int) -> list[str]:
    """A roll or an answer means little without the move that it allowed."""
    if step == len(story.record.actions):
        return []
    events = state.apply(story.record.actions[step])
    return _lines(story, events, step + 1) if is_a_move(events) else []


def _lines(story: Story, events: Sequence[Event], step: int) -> list[str]:
    # Lines for one seat alone say "you", so only the public ones will do.
    public = [event for event in events if event.reaches(None) and not event.fleeting]
    lines = [story.game.narrator.tell(event, story.names_at(step)) for event in public]
    return [line for line in lines if line][:MOST_LINES]
