"""One step of a game, put into words that make sense on their own."""

from typing import Literal

from caseboard.engine import CHANCE, State
from caseboard.engine.presentation.debrief import Story

MOST_LINES = 2


def explain(
    story: Story, before: State, step: int
) -> tuple[Literal["luck", "choice", "answer"], str]:
    """What kind of step it was, and what happened in it."""
    narrator, names = story.game.narrator, story.names_at(step)
    action, actor = story.record.actions[step - 1], before.actor
    assert actor is not None
    events = before.clone().apply(action)
    # Lines for one seat alone say "you", so only the public ones will do.
    public = [event for event in events if event.reaches(None)]
    lines = [narrator.tell(event, names) for event in public if not event.fleeting]
    told = [line for line in lines if line][:MOST_LINES]
    if answer := story.answers.get(step):
        return "answer", " ".join([f"“{answer.question}”", *told])
    if actor == CHANCE:
        return "luck", " ".join(told) or narrator.prompt(before.view(None), names)
    if told and public == events:
        return "choice", " ".join(told)
    (offer,) = narrator.offers(before.view(actor), [action], names)
    return "choice", " ".join([f"{names[actor]} chooses “{offer.label}”.", *told])
