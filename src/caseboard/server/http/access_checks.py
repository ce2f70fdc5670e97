"""The checks that routes share: whose table, whose token, and whether there is room."""

from starlette.requests import Request

from caseboard.server.access.auth import address_of
from caseboard.server.context import app_context
from caseboard.server.http.requests import bearer
from caseboard.server.live.room import Room
from caseboard.table import Refusal, Table


async def admitted(request: Request) -> tuple[Room, str | None]:
    """The room that the path names, and the key of the bearer, who now counts as here."""
    auth, code = app_context(request).auth, request.path_params["code"]
    room, key = await auth.admit(address_of(request.scope), code, bearer(request))
    if key:
        room.note_request(key)
    return room, key


def require_host_key(request: Request) -> None:
    """A server that has none ignores the header, which may be meant for a proxy."""
    if (app := app_context(request)).config.host_key is not None:
        app.auth.require_host_key(address_of(request.scope), bearer(request))


def admit_host(request: Request) -> None:
    """For whatever makes a new table."""
    require_host_key(request)
    app_context(request).auth.tables.spend(address_of(request.scope))


def require_space(request: Request, table: Table) -> None:
    """For any change but a move or the host's "end now", so that a game can always finish."""
    if table.entries >= app_context(request).config.limits.entries_per_table:
        raise Refusal(
            "too_many", "This table has had too many changes. Finish it, or open another."
        )
