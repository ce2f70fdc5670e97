"""A new table for the same people."""

from msgspec.structs import replace

from caseboard.table.context import Context, Viewer
from caseboard.table.entries import Entry, Rematched, Seat, Seated
from caseboard.table.refusal import Refusal
from caseboard.table.seats import seating
from caseboard.table.seats.lobby import (
    options_in_order,
    require_open,
)
from caseboard.table.table import Table

MOST_EARLIER = 10
"""How many tables back a rematch can tell a device where its token is kept."""


def rematch(table: Table, viewer: Viewer, code: str, context: Context) -> tuple[Entry, Entry]:
    """The first entry of a new table where the same tokens work, and the one that points there."""
    if not viewer.host:
        seating.require_seat(viewer)
    if table.status != "over":
        raise Refusal("not_over", "A rematch waits for the end of this game.")
    require_open(table)
    # The seat of someone who was removed goes to a bot with a name of its own.
    order = [
        seat.bot if seat.bot and not seat.key and number in table.bot_since else number
        for number, seat in enumerate(table.seats)
    ]
    wanted = [_afresh(table.seats[place]) if isinstance(place, int) else place for place in order]
    seats = seating.filled_in(type(table.game), wanted)
    old_rules = table.game.options_under(table.setup.rules).items()
    setup = replace(
        table.setup,
        code=code,
        rules=table.game.rules_version,
        content=table.game.latest_content,
        options=dict(o for o in options_in_order(table, order).items() if o not in old_rules),
        earlier=(table.setup.code, *table.setup.earlier)[:MOST_EARLIER],
    )
    return Entry(context.now, [setup, Seated(seats)]), Entry(context.now, [Rematched(code)])


def _afresh(seat: Seat) -> Seat:
    return Seat(
        seat.colour, seat.name, None if seat.key else seat.bot, seat.key, seat.host, id=seat.id
    )
