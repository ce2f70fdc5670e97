"""Public turns: what lets a shared device play on a spectator's frame, with no secret on show."""

from msgspec.structs import replace

from caseboard.engine import View
from caseboard.table.context import Context, Viewer
from caseboard.table.output.offers import automatic, offers, public_actions, question_offers
from caseboard.table.output.prompts import play_prompt
from caseboard.table.play import moves, questions
from caseboard.table.protocol import Frame, PublicTurn, Sharing
from caseboard.table.table import Table


def sharing(table: Table, frame: Frame, public: View, context: Context) -> Sharing:
    """`frame` and `public` are a spectator's, and all the words here are made from those two."""
    turns = [
        _turn(table, replace(frame, seat=number, legal=legal), public)
        for number, seat in enumerate(table.seats)
        if (legal := _legal_in_turn(table, Viewer(number, seat.host), context))
    ]
    secrets_to_show = table.game.table_rules.secrets_to_show
    return Sharing(turns, [secrets_to_show(public, seat) for seat in table.game.seats])


def _legal_in_turn(table: Table, viewer: Viewer, context: Context) -> list[str]:
    """People who share a device cannot answer at once, so their questions come in turn."""
    is_ahead = questions.shown(table, viewer, context) not in (None, table.question)
    return [] if is_ahead else moves.legal(table, viewer, context)


def _turn(table: Table, frame: Frame, public: View) -> PublicTurn:
    assert frame.seat is not None
    if _needs_secrets(table, public):
        action = None if table.vote else table.game.table_rules.on_hand_over(public)
        first = offers(table, public, [action])[0] if action else None
        return PublicTurn(
            frame.seat, frame.prompt, frame.details, needs_secrets=True, on_hand_over=first
        )
    # With the actor for its seat, the view is spoken to as "you", and still holds no secret.
    view: View = {**public, "seat": public["actor"]} if frame.seat == table.decider else public
    details, asked = dict(table.game.artist.details(view)), table.question
    if asked and frame.question is None:
        # The device has a private question in that seat's own frame.
        return PublicTurn(frame.seat, table.game.narrator.prompt(view, table.names), details)
    legal = public_actions(table, frame.legal)
    return PublicTurn(
        frame.seat,
        play_prompt(table, frame, view),
        details,
        tuple(question_offers(asked, legal) if asked else offers(table, view, legal)),
        automatic(table, public, frame.legal),
    )


def _needs_secrets(table: Table, public: View) -> bool:
    # A judge must be shown a private appeal, and a class keeps all choices from its spectators.
    asked = table.question
    if asked and (asked.stage == "appealed" if asked.private else table.setup.class_id):
        return True
    return bool(table.vote or table.game.table_rules.needs_secrets(public))
