"""The one way out of a table. Sockets, HTTP, the terminal and the TV all get their frames here."""

from msgspec.structs import replace

from caseboard.engine import View
from caseboard.engine.narrator import Offer
from caseboard.table import (
    chores,
    deck,
    hints,
    manners,
    moves,
    privacy,
    quizmaster,
    seat_requests,
    seating,
    votes,
)
from caseboard.table.protocol import Ballot, Frame, Miss, SeatCard
from caseboard.table.scene import Scene, Viewer
from caseboard.table.table import Table

_TAKE_OVER = " The host has gone, so you can take over as host."


def frame_for(table: Table, viewer: Viewer, scene: Scene, since: int | None = None) -> Frame:
    """All that `viewer` may know. `since` is `table.log(seat).count` as of their last frame."""
    return Moment(table, scene).frame_for(viewer, since)


def attendance(table: Table, scene: Scene) -> object:
    """All that frames show which can change with no entry, as people come and go or time passes."""
    connected = [seating.is_connected(seat, scene) for seat in table.seats]
    requests = {
        seat: seat_requests.is_for_the_seat_alone(table, seat, scene)
        for seat in seat_requests.pending(table, scene)
    }
    return connected, manners.host_is_gone(table, scene), requests


class Moment:
    """A table between two changes. What all its viewers are told alike is worked out once."""

    def __init__(self, table: Table, scene: Scene) -> None:
        self._table = table
        self._scene = scene
        self._host_is_gone = manners.host_is_gone(table, scene)
        self._common = common = Frame(
            step=table.step,
            status=table.status,
            seat=None,
            legal=[],
            view=None,
            outcome=None,
            question=quizmaster.card(table.question) if table.question else None,
            table=table.arrangement,
            seats=_seat_cards(table, scene),
            prompt="",
            offers=[],
            pieces=[],
            log=[],
        )
        if table.decider is not None:
            common.paused, common.waiting_for = table.paused, table.decider
            common.deciders = moves.deciders(table, scene)
            common.timed_out = chores.is_timed_out(table)
            now = table.game_time(scene.now)
            common.countdown = _seconds_left(chores.countdown_ends(table), now)
            common.timer = _seconds_left(chores.timer_ends(table), now)

    def frame_for(self, viewer: Viewer, since: int | None) -> Frame:
        table, scene, seat, frame = self._table, self._scene, viewer.seat, replace(self._common)
        frame.seat, frame.host, frame.whole = seat, viewer.host, since is None
        frame.may_host = self._host_is_gone and seat is not None and not viewer.host
        frame.legal = moves.legal(table, viewer, scene)
        frame.log = privacy.log_for(table, viewer, since)
        frame.question = frame.question and privacy.question_for(table, viewer, frame.question)
        frame.seat_requests = seat_requests.cards(table, viewer, scene)
        if table.state is None:
            frame.prompt, frame.few_easy = _lobby_prompt(table, frame), deck.few_easy(table)
            return frame

        frame.view = view = table.state.view(seat)
        if frame.countdown is not None and (frame.paused or frame.countdown == 0):
            frame.view = view = table.game.customs.covered(view)
        frame.details = dict(table.game.artist.details(view))
        if not frame.pieces:
            frame.pieces = self._common.pieces = table.game.artist.pieces(view)
        if frame.whole:
            frame.summary = table.game.narrator.summary(view, table.names)
        if frame.status == "playing":
            _add_play(frame, table, viewer, view, scene)
        else:
            _add_ending(frame, table, viewer, view)
        return frame


def _add_play(frame: Frame, table: Table, viewer: Viewer, view: View, scene: Scene) -> None:
    frame.glimpses = table.game.artist.glimpses(view)
    if (vote := table.vote) and viewer.seat in table.game.team(vote.proposer):
        label = votes.label(table, vote.action)
        frame.ballot = Ballot(label, vote.proposer, vote.yes, vote.no, vote.waiting)
    if frame.legal:
        if viewer.seat == table.decider != view["actor"] and not vote:
            # The decision is a bot's, handed to this team-mate, who shares all its secrets.
            view = table.position.view(view["actor"])
        frame.offers = _offers(table, view, frame.legal)
        frame.may_hint = hints.may_hint(table)
    frame.prompt = _prompt(table, viewer, view, scene)
    is_appealed = table.question is not None and table.question.stage == "appealed"
    if frame.may_host and (frame.paused or (is_appealed and not frame.legal[1:])):
        frame.prompt += _TAKE_OVER


def _add_ending(frame: Frame, table: Table, viewer: Viewer, view: View) -> None:
    frame.outcome = outcome = table.position.outcome
    frame.prompt = (
        outcome.reason
        if outcome and table.ended_early
        else table.game.narrator.prompt(view, table.names)
    )
    frame.standings = table.game.narrator.standings(view)
    frame.rematch = table.rematch
    frame.missed = [
        Miss(graded.text, graded.answer, graded.typed)
        for graded in table.answers
        if graded.seat == viewer.seat and graded.result == "wrong"
    ]


def _seat_cards(table: Table, scene: Scene) -> list[SeatCard]:
    return [
        SeatCard(
            id=str(seat.id or seat.colour),
            name=seat.name,
            colour=seat.colour,
            team=table.game.team(number),
            role=table.game.role(number),
            bot=seat.bot,
            connected=seating.is_connected(seat, scene),
            stand_in=seat.stand_in,
            stand_in_votes=seat.stand_in_votes,
            host=seat.host,
            replaced=number in table.replaced,
        )
        for number, seat in enumerate(table.seats)
    ]


def _offers(table: Table, view: View, legal: list[str]) -> list[Offer]:
    narrator = table.game.narrator
    if table.vote:
        return [Offer(action, votes.LABELS[action]) for action in legal]
    if table.question:
        labels = {action: quizmaster.label(table.question, action) for action in legal}
        others = [action for action, label in labels.items() if label is None]
        own = [Offer(action, label) for action, label in labels.items() if label is not None]
        return own + (narrator.offers(view, others, table.names) if others else [])
    return narrator.offers(view, legal, table.names)


def _prompt(table: Table, viewer: Viewer, view: View, scene: Scene) -> str:
    names, decider = table.names, table.decider
    assert decider is not None
    if table.paused:
        paused = f"{seating.the_host(table).capitalize()} has paused the game."
        return "The game is paused." if viewer.host else paused
    if viewer.seat == decider and not table.seats[decider].is_person:
        return "A bot is playing your turn."
    if chores.is_timed_out(table):
        own = "Your time ran out, so a bot is finishing your turn. You can take over."
        return own if viewer.seat == decider else f"A bot is finishing {names[decider]}’s turn."
    if table.vote:
        return votes.prompt(table, table.vote, viewer)
    if table.question and (words := quizmaster.prompt(table, table.question, viewer, scene)):
        return words
    if decider != view["actor"]:
        names = tuple(names[decider if n == view["actor"] else n] for n in table.game.seats)
    return table.game.narrator.prompt(view, names)


def _lobby_prompt(table: Table, frame: Frame) -> str:
    if table.setup.closed:
        return "The teacher has ended the class."
    if free := sum(seat.is_free for seat in table.seats):
        waiting = f"Waiting for {free} more {'player' if free == 1 else 'players'}."
    elif frame.host:
        return "Everyone is here. Start when you like."
    else:
        waiting = f"Waiting for {seating.the_host(table)}."
    return waiting + _TAKE_OVER * frame.may_host


def _seconds_left(ends: float | None, now: float) -> float | None:
    return None if ends is None else round(max(0.0, ends - now), 2)
