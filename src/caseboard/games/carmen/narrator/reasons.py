"""Which of a piece's many moves are worth listing first."""

from collections.abc import Sequence

from caseboard.engine.presentation.words import counted
from caseboard.games.carmen.content import Content
from caseboard.games.carmen.leads import Lead, leads, pieces_to_move
from caseboard.games.carmen.view import CarmenView, space_of

GOALS = {"clue": "the clue", "hideout": "the hideout", "police": "a Police Station"}


def reasons(view: CarmenView, names: Sequence[str], content: Content) -> dict[str, str]:
    """By action: for each lead, the move that ends nearest to it."""
    found: dict[str, list[str]] = {}
    for piece in pieces_to_move(view):
        start = space_of(view["players"][view["turn"]], piece)
        for lead in leads(view, piece, content):
            if lead.space != start:
                end = content.grid.nearest_within(start, view["steps"], lead.space)
                left = content.grid.distance(end, lead.space)
                found.setdefault(f"{piece}:{end}", []).append(_reason(lead, left, names))
    return {action: " ".join(sentences) for action, sentences in found.items()}


def _reason(lead: Lead, left: int, names: Sequence[str]) -> str:
    goal = GOALS[lead.kind] if lead.seat is None else f"{names[lead.seat]}’s henchman"
    return f"Towards {goal}: {counted(left, 'step')} left." if left else f"To {goal}."
