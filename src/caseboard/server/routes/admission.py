"""Taking a request to the door, for the routes that share a way in."""

from starlette.requests import Request

from caseboard.server.door import address_of
from caseboard.server.reading import bearer
from caseboard.server.room import Room
from caseboard.server.site import site_of
from caseboard.table import Refusal, Table


async def admitted(request: Request) -> tuple[Room, str | None]:
    """The room that the path names, and the key of the bearer, who now counts as here."""
    door, code = site_of(request).door, request.path_params["code"]
    room, key = await door.admit(address_of(request.scope), code, bearer(request))
    if key:
        room.note_request(key)
    return room, key


def require_host_key(request: Request) -> None:
    """A server that has none ignores the header, which may be meant for a proxy."""
    if (site := site_of(request)).config.host_key is not None:
        site.door.require_host_key(address_of(request.scope), bearer(request))


def admit_host(request: Request) -> None:
    """For whatever makes a new table."""
    require_host_key(request)
    site_of(request).door.tables.spend(address_of(request.scope))


def require_space(request: Request, table: Table) -> None:
    """For any change but a move or the host's "end now", so that a game can always finish."""
    if table.entries >= site_of(request).config.limits.entries_per_table:
        raise Refusal(
            "too_many", "This table has had too many changes. Finish it, or open another."
        )
