"""The one way out of a table. Sockets, HTTP, the terminal and the TV all get their frames here."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from caseboard.engine import Game, View
from caseboard.engine.narrator import Offer
from caseboard.table import chores, hints, manners, moves, quizmaster, votes
from caseboard.table.protocol import Ballot, Frame, Miss, SeatCard
from caseboard.table.scene import Scene, Viewer
from caseboard.table.table import Table


def frame_for(table: Table, viewer: Viewer, scene: Scene, since: int | None = None) -> Frame:
    """All that `viewer` may know. `since` is `table.log(seat).count` as of their last frame."""
    return Moment(table, company_of(table, scene), scene.now).frame_for(viewer, since)


class Company(NamedTuple):
    """Who is at a table. Moves do not change it, so it can be kept from one frame to the next."""

    seats: list[SeatCard]
    host_is_gone: bool


def company_of(table: Table, scene: Scene) -> Company:
    return Company(_seat_cards(table, scene), manners.host_is_gone(table, scene))


class Moment:
    """A table between two changes. What all its viewers are told alike is worked out once."""

    __slots__ = ("_common", "_host_is_gone", "_table")

    def __init__(self, table: Table, company: Company, now: float) -> None:
        self._table = table
        self._host_is_gone = company.host_is_gone
        self._common = common = Frame(
            step=table.step,
            status=table.status,
            seat=None,
            legal=[],
            view=None,
            outcome=None,
            question=quizmaster.card(table.question) if table.question else None,
            table=table.arrangement,
            seats=company.seats,
            prompt="",
            offers=[],
            pieces=[],
            log=[],
        )
        if table.decider is not None:
            common.paused, common.waiting_for = table.paused, table.decider
            common.countdown = _seconds_left(chores.countdown_ends(table), now)
            common.timer = _seconds_left(chores.timer_ends(table), now)

    def frame_for(self, viewer: Viewer, since: int | None) -> Frame:
        table, seat, frame = self._table, viewer.seat, replace(self._common)
        frame.seat, frame.host, frame.whole = seat, viewer.host, since is None
        frame.may_host = self._host_is_gone and seat is not None and not viewer.host
        frame.legal = moves.legal(table, viewer)
        frame.log = table.log(seat).since(since or 0)
        if table.state is None:
            frame.prompt = _lobby_prompt(table, viewer)
            return frame

        frame.view = view = table.state.view(seat)
        if not frame.pieces:
            frame.pieces = self._common.pieces = table.game.artist.pieces(view)
        if frame.whole:
            frame.summary = table.game.narrator.summary(view, table.names)
        if frame.status == "playing":
            _add_play(frame, table, viewer, view)
        else:
            _add_ending(frame, table, viewer, view)
        return frame


def _add_play(frame: Frame, table: Table, viewer: Viewer, view: View) -> None:
    if frame.countdown != 0:
        frame.glimpses = table.game.artist.glimpses(view)
    if (vote := table.vote) and viewer.seat in table.game.team(vote.proposer):
        frame.ballot = Ballot(vote.label, vote.proposer, vote.yes, vote.no, vote.waiting)
    if frame.legal:
        if viewer.seat == table.decider != view["actor"] and not vote:
            # The decision is a bot's, handed to this team-mate, who shares all its secrets.
            view = table.position.view(view["actor"])
        frame.offers = _offers(table, view, frame.legal)
        frame.may_hint = hints.may_hint(table)
    frame.prompt = _prompt(table, viewer, view)


def _add_ending(frame: Frame, table: Table, viewer: Viewer, view: View) -> None:
    frame.outcome = outcome = table.position.outcome
    frame.prompt = outcome.reason if outcome and table.ended_early else _prompt(table, viewer, view)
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
            seat.name,
            seat.colour,
            team,
            role,
            seat.bot,
            seat.key is not None and scene.away(seat.key) == 0,
            seat.stand_in,
            seat.stand_in_votes,
            seat.host,
        )
        for seat, (team, role) in zip(table.seats, _teams_and_roles(table.game), strict=True)
    ]


@lru_cache(maxsize=256)
def _teams_and_roles(game: Game) -> list[tuple[tuple[int, ...], str]]:
    return [(game.team(seat), game.role(seat)) for seat in game.seats]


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


def _prompt(table: Table, viewer: Viewer, view: View) -> str:
    names, decider = table.names, table.decider
    if decider is not None:
        if table.paused:
            return "The game is paused." if viewer.host else "The host has paused the game."
        if viewer.seat == decider and not table.seats[decider].is_person:
            return "A bot is playing your turn."
        if table.vote:
            return votes.prompt(table, table.vote, viewer)
        if table.question and (words := quizmaster.prompt(table, table.question, viewer)):
            return words
        if decider != view["actor"]:
            names = tuple(names[decider if n == view["actor"] else n] for n in table.game.seats)
    return table.game.narrator.prompt(view, names)


def _lobby_prompt(table: Table, viewer: Viewer) -> str:
    if free := sum(seat.is_free for seat in table.seats):
        return f"Waiting for {free} more {'player' if free == 1 else 'players'}."
    return "Everyone is here. Start when you like." if viewer.host else "Waiting for the host."


def _seconds_left(ends: float | None, now: float) -> float | None:
    return None if ends is None else round(max(0.0, ends - now), 2)
