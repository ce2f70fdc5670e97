"""The way back to a seat whose token is lost: ask for it by name, and others grant it.

A seat holds secrets, so nobody is let in on their own word while anyone else could speak.
"""

from msgspec.structs import replace

from caseboard.engine.presentation.words import listed
from caseboard.table import commands
from caseboard.table.context import Context, Viewer
from caseboard.table.entries import Entry, Fact, Notice, Seat, SeatGiven, SeatRequest
from caseboard.table.protocol import SeatRequestCard, SeatRequestStatus
from caseboard.table.refusal import Refusal
from caseboard.table.seats import seating
from caseboard.table.table import Table

SECONDS_FOR_THE_SEAT_ALONE = 60
"""A seat that is connected has this long to answer before anyone else may."""
SECONDS_TO_LAPSE = 600
HOST = "host"
"""Stands for the host among a request's grants, since a host may hold two keys."""


def seat_named(table: Table, name: str) -> int | None:
    people = (n for n, seat in enumerate(table.seats) if seat.key)
    return next((n for n in people if seating.same_name(table.seats[n].name, name)), None)


def no_player() -> Refusal:
    return Refusal("no_player", "Nobody here has that name. Type it as it was given.")


def request(table: Table, name: str, key: str, number: str, context: Context) -> Entry:
    """It takes the place of any earlier request for the seat."""
    if (seat := seat_named(table, name)) is None:
        raise no_player()
    if not table.host_keys:
        raise Refusal("forbidden", "This game was opened from a record, so it has no seats.")
    return Entry(context.now, [seating.with_seat(table, seat, request=SeatRequest(key, number))])


def answer(
    table: Table, viewer: Viewer, command: commands.AnswerRequest, context: Context
) -> list[Fact]:
    seat = command.seat
    asked = pending(table, context).get(seat)
    if asked is None or asked.number != command.number:
        raise Refusal("stale", "That request has been answered or replaced, or has lapsed.")
    if not _may_answer(table, seat, viewer, context):
        raise Refusal("forbidden", "It is not for you to answer this request.")
    if not command.grant:
        return [seating.with_seat(table, seat, request=None)]
    if viewer.seat == seat:
        return _given(table, seat, replace(asked, grants=(_granter(table, viewer),)))
    asked = replace(asked, grants=(*asked.grants, _granter(table, viewer)))
    if _awaited(table, seat, asked, context):
        return [seating.with_seat(table, seat, request=asked)]
    return _given(table, seat, asked)


def settle(table: Table, key: str, context: Context) -> Entry | None:
    """Grant the request of this key if nobody is left to wait for, as at a table for one."""
    for seat, asked in pending(table, context).items():
        if asked.key == key and not _awaited(table, seat, asked, context):
            return Entry(context.now, _given(table, seat, asked))
    return None


def status(table: Table, key: str, context: Context) -> SeatRequestStatus:
    if any(seat.key == key for seat in table.seats):
        return SeatRequestStatus("granted", "The seat is yours again.")
    for seat, asked in pending(table, context).items():
        if asked.key == key:
            return SeatRequestStatus("waiting", _waiting_for(table, seat, asked, context))
    return SeatRequestStatus("refused", "The request was turned down, or has lapsed.")


def cards(table: Table, viewer: Viewer, context: Context) -> list[SeatRequestCard]:
    return [
        SeatRequestCard(
            seat,
            asked.number,
            f"Someone asks for {'your' if viewer.seat == seat else table.seats[seat].name + '’s'} "
            "seat on another device.",
            _may_answer(table, seat, viewer, context),
        )
        for seat, asked in pending(table, context).items()
    ]


def pending(table: Table, context: Context) -> dict[int, SeatRequest]:
    """By seat. A rematch has its own copy of the seats, so it ends those of the table before."""
    if not table.requested_at or table.rematch:
        return {}
    return {
        number: seat.request
        for number, seat in enumerate(table.seats)
        if seat.request and context.now < table.requested_at[seat.request.key] + SECONDS_TO_LAPSE
    }


def is_for_the_seat_alone(table: Table, number: int, context: Context) -> bool:
    seat = table.seats[number]
    assert seat.request
    asked_for = context.now - table.requested_at[seat.request.key]
    return context.is_connected(seat.key) and asked_for < SECONDS_FOR_THE_SEAT_ALONE


def _may_answer(table: Table, seat: int, viewer: Viewer, context: Context) -> bool:
    asked = table.seats[seat].request
    assert asked
    if viewer.seat == seat:
        return True
    if is_for_the_seat_alone(table, seat, context):
        return False
    if not viewer.host and (viewer.seat is None or table.setup.class_id):
        return False
    return _granter(table, viewer) not in asked.grants


def _awaited(table: Table, number: int, asked: SeatRequest, context: Context) -> list[str]:
    """Who has yet to agree: two other people, the host among them, as far as there are any."""
    seat, others = table.seats[number], [s for n, s in enumerate(table.seats) if n != number]
    own = [f"{seat.name}’s old device"]
    if is_for_the_seat_alone(table, number, context):
        return own
    if table.setup.class_id:
        return [] if HOST in asked.grants else ["the teacher"]
    if seat.host and not any(other.key for other in others):
        return own if context.is_connected(seat.key) else []
    players = sum(not other.host and _has_a_say(other, context) for other in others)
    # The host's own seat always needs someone, or asking for every seat would open the last.
    needed = max(1, min(2, players)) if seat.host else min(1, players)
    missing = needed - sum(granter != HOST for granter in asked.grants)
    host = [] if seat.host or HOST in asked.grants else ["the host"]
    return host + {1: ["one more player"], 2: ["two other players"]}.get(missing, [])


def _has_a_say(seat: Seat, context: Context) -> bool:
    """Not someone who has lost their own seat too, or two such would wait for each other."""
    is_locked_out = seat.request is not None and not context.is_connected(seat.key)
    return seat.key is not None and seat.is_person and not is_locked_out


def _waiting_for(table: Table, seat: int, asked: SeatRequest, context: Context) -> str:
    return f"Waiting for {listed(_awaited(table, seat, asked, context))} to agree."


def _granter(table: Table, viewer: Viewer) -> str:
    return HOST if viewer.host else table.seats[seating.require_seat(viewer)].key or ""


def _given(table: Table, number: int, asked: SeatRequest) -> list[Fact]:
    seat = table.seats[number]
    facts: list[Fact] = [seating.with_seat(table, number, key=asked.key, request=None)]
    old_keys = [seat.key]
    if seat.host and not table.setup.class_id:
        # The token that opened the table is on the lost device too.
        facts.append(replace(table.setup, host_key=None))
        old_keys.append(table.setup.host_key)
    return [*facts, SeatGiven(tuple(filter(None, old_keys)), _notice(table, seat, asked.grants))]


def _notice(table: Table, seat: Seat, grants: tuple[str, ...]) -> Notice:
    names = {HOST if each.host else each.key: each.name for each in table.seats}
    by = [names[granter] for granter in grants if granter in names]
    args = {"name": seat.name, "by": by}
    if HOST not in grants or HOST in names:
        return Notice("seat_given" if by else "seat_given_unasked", args)
    if table.setup.class_id:
        return Notice("seat_given_by_teacher", args)
    return Notice("seat_given_with_host" if by else "seat_given_by_host", args)
