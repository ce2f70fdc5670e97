"""A seat's legal actions as people meet them, and which of them needs no asking."""

from caseboard.engine import View
from caseboard.engine.presentation.narrator import Offer
from caseboard.engine.table_rules import Automatic
from caseboard.i18n import tr
from caseboard.table.entries import Asked
from caseboard.table.play import questions, timers, votes
from caseboard.table.table import Table


def offers(table: Table, view: View, legal: list[str]) -> list[Offer]:
    narrator = table.game.narrator
    if table.vote:
        return [Offer(action, tr(votes.LABELS[action])) for action in legal]
    return narrator.offers(view, legal, table.names)


def question_offers(asked: Asked, legal: list[str]) -> list[Offer]:
    return [Offer(action, questions.label(asked, action)) for action in legal]


def public_actions(table: Table, legal: list[str]) -> list[str]:
    tells_secret = table.game.table_rules.tells_secret
    return [action for action in legal if not tells_secret(action)]


def automatic(table: Table, public: View, legal: list[str]) -> Automatic | None:
    """Whether there is one, and how soon, follows from what a spectator knows."""
    if table.question or table.vote or timers.is_timed_out(table):
        return None
    table_rules = table.game.table_rules
    if table_rules.needs_secrets(public):
        return None
    return table_rules.automatic(public, public_actions(table, legal))
