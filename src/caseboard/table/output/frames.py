"""The one way out of a table. Sockets, HTTP, the terminal and the TV all get their frames here."""

from msgspec.structs import replace

from caseboard.engine import View
from caseboard.table.context import Context, Viewer
from caseboard.table.marks import Answered, is_right
from caseboard.table.notice_text import reason_for
from caseboard.table.output import class_privacy, hints
from caseboard.table.output.log_lines import LogWriter, graded_line
from caseboard.table.output.offers import automatic, offers, question_offers
from caseboard.table.output.prompts import lobby_prompt, play_prompt
from caseboard.table.output.sharing import sharing
from caseboard.table.play import lesson_clock, moves, question_picker, questions, timers, votes
from caseboard.table.play.automatic_moves import level_of
from caseboard.table.protocol import Ballot, Frame, Miss, OwnAnswers, SeatCard
from caseboard.table.seats import host, seat_requests
from caseboard.table.table import Table


class Frames:
    """A table's frames at one moment, in the language that is current throughout.

    What is the same for everyone is made once, from a spectator's view. Each frame starts as that.
    """

    def __init__(self, table: Table, context: Context) -> None:
        self._table = table
        self._context = context
        self._public = table.state.view(None) if table.state else None
        self._common = _common_frame(table, self._public, context)
        self._log = LogWriter(table)

    def make(self, viewer: Viewer, since: int | None = None, *, shared: bool = False) -> Frame:
        """All that `viewer` may know. `since` is `table.log(seat).count` as of their last frame.

        A `shared` device's frame with no seat also tells how to play the public turns on it.
        """
        table, context, seat = self._table, self._context, viewer.seat
        lines = self._log.lines_since(seat, since or 0)
        frame = replace(
            self._common,
            step=table.step_of(seat),
            seat=seat,
            legal=moves.legal(table, viewer, context),
            own=_own_answers(table, seat),
            log=class_privacy.log_for(table, viewer, lines, whole=since is None),
            whole=since is None,
            host=viewer.host,
            may_host=seat is not None and not viewer.host and host.host_is_gone(table, context),
            seat_requests=seat_requests.cards(table, viewer, context),
        )
        if (public := self._public) is None:
            frame.prompt = lobby_prompt(table, frame)
            return frame

        game, view = table.game, public if seat is None else table.position.view(seat)
        if table.decider is None:
            _add_ending(frame, table, view)
            _add_own_marks(frame, table, context)
        else:
            if frame.countdown is not None and (frame.paused or frame.countdown == 0):
                view = game.table_rules.covered(view)
            _add_play(frame, table, viewer, view, public, context)
        frame.view, frame.details = view, dict(game.artist.details(view))
        if shared and seat is None and table.decider is not None:
            frame.sharing = sharing(table, frame, view, context)
        if frame.whole:
            frame.summary = game.narrator.summary(view, table.names)
        return frame


def frame_for(
    table: Table,
    viewer: Viewer,
    context: Context,
    since: int | None = None,
    *,
    shared: bool = False,
) -> Frame:
    """`Frames.make`, for one viewer alone."""
    return Frames(table, context).make(viewer, since, shared=shared)


def attendance(table: Table, context: Context) -> object:
    """All that frames show which can change with no entry, as people come and go or time passes."""
    connected = [context.is_connected(seat.key) for seat in table.seats]
    requests = {
        seat: seat_requests.is_for_the_seat_alone(table, seat, context)
        for seat in seat_requests.pending(table, context)
    }
    return connected, host.host_is_gone(table, context), requests


def _common_frame(table: Table, public: View | None, context: Context) -> Frame:
    frame = Frame(
        step=table.step,
        status=table.status,
        seat=None,
        legal=[],
        view=None,
        outcome=None,
        question=None,
        table=table.arrangement,
        seats=_seat_cards(table, context),
        prompt="",
        offers=[],
        pieces=table.game.artist.pieces(public) if public else [],
        log=[],
        lesson=lesson_clock.time_left(table, context.now),
    )
    if public is None:
        frame.few_easy = question_picker.few_easy(table)
    elif table.decider is not None:
        now = table.game_time(context.now)
        frame.waiting_for, frame.deciders = table.decider, moves.deciders(table, context)
        frame.paused, frame.timed_out = table.paused, timers.is_timed_out(table)
        frame.countdown = _seconds_left(timers.countdown_ends(table), now)
        frame.timer = _seconds_left(timers.timer_ends(table), now)
    return frame


def _own_answers(table: Table, seat: int | None) -> OwnAnswers | None:
    if seat is None:
        return None
    own, steps = table.questions_of(seat), table.own_steps.count[seat]
    latest = own.latest if own.latest and own.latest.private else None
    if not (steps or latest):
        return None
    line = graded_line(latest, table.seats[seat].name) if latest else None
    answers = OwnAnswers(steps, own.answered, line)
    if own.kept is None or table.decider is None:
        return answers
    return replace(answers, kept=own.kept.result if is_right(own.kept.result) else "missed")


def _add_play(
    frame: Frame, table: Table, viewer: Viewer, view: View, public: View, context: Context
) -> None:
    frame.glimpses = table.game.artist.glimpses(view)
    if (vote := table.vote) and viewer.seat in table.game.team(vote.proposer):
        label = votes.label(table, vote.action)
        frame.ballot = Ballot(label, vote.proposer, vote.yes, vote.no, vote.waiting)
    if asked := questions.shown(table, viewer, context):
        card = questions.card(table, asked, viewer)
        frame.question = class_privacy.question_for(table, viewer, card)
        frame.offers = question_offers(asked, frame.legal)
    elif frame.legal:
        if viewer.seat == table.decider != view["actor"] and not vote:
            # The decision is a bot's, handed to this team-mate, who shares all its secrets.
            view = table.position.view(view["actor"])
        frame.offers = offers(table, view, frame.legal)
        frame.automatic = automatic(table, public, frame.legal)
        frame.may_hint = hints.may_hint(table)
    frame.prompt = play_prompt(table, frame, view)


def _add_ending(frame: Frame, table: Table, view: View) -> None:
    game, outcome = table.game, table.position.outcome
    assert outcome
    if table.ended:
        reason = reason_for(table.ended)
        frame.prompt = game.narrator.ending(view, reason)
    else:
        reason = game.narrator.reason(view, outcome)
        frame.prompt = game.narrator.prompt(view, table.names)
    frame.outcome = replace(outcome, reason=reason)
    frame.standings = game.narrator.standings(view)
    if game.debriefer:
        frame.solution = game.debriefer.solution(table.position, table.names)
    frame.rematch, frame.rematch_game = table.rematch, table.rematch_game


def _add_own_marks(frame: Frame, table: Table, context: Context) -> None:
    frame.missed, frame.granted = [], []
    for answered in table.answers:
        if answered.seat == frame.seat:
            result = context.rulings.result_of(answered)
            if result == "wrong":
                frame.missed.append(_miss(answered))
            elif is_right(result) and not is_right(answered.result):
                frame.granted.append(_miss(answered))


def _miss(answered: Answered) -> Miss:
    shown = answered.translated()
    return Miss(shown.text, shown.answer, shown.typed, shown.image)


def _seat_cards(table: Table, context: Context) -> list[SeatCard]:
    return [
        SeatCard(
            id=str(seat.id or seat.colour),
            name=seat.name,
            colour=seat.colour,
            team=table.game.team(number),
            role=table.game.role(number),
            bot=seat.bot and level_of(table, seat, context),
            connected=context.is_connected(seat.key),
            stand_in=seat.stand_in,
            stand_in_votes=seat.stand_in_votes,
            host=seat.host,
            replaced=number in table.replaced,
            wins=table.wins(number),
        )
        for number, seat in enumerate(table.seats)
    ]


def _seconds_left(ends: float | None, now: float) -> float | None:
    return None if ends is None else round(max(0.0, ends - now), 2)
