"""Keeping other sites' pages away from a server that only their visitor can reach."""

import re
import socket
from ipaddress import ip_address

from starlette.datastructures import Headers
from starlette.types import Scope

from caseboard.server.config import Config
from caseboard.table import Refusal

_AUTHORITY = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+?)\.?)(?::(\d{1,5}))?", re.ASCII)


def split_authority(authority: str) -> tuple[str, str | None]:
    """The name and the port. The name is empty if this is no authority at all."""
    found = _AUTHORITY.fullmatch(authority.lower())
    return (found[1] or found[2], found[3]) if found else ("", None)


def is_loopback(name: str) -> bool:
    return name == "localhost" or (_is_number(name) and ip_address(name).is_loopback)


class Origins:
    def __init__(self, config: Config) -> None:
        self._public = config.public_origin
        machine = socket.gethostname().lower()
        self._names = {"localhost", config.host.lower(), machine, f"{machine.split('.')[0]}.local"}
        if self._public:
            self._names.add(split_authority(self._public.partition("://")[2])[0])

    def check(self, scope: Scope, *, is_api: bool) -> None:
        headers = Headers(scope=scope)
        host = split_authority(headers.get("host", "localhost"))
        # Anyone can point a name of their own at this server, and their page is then of the same
        # origin as far as a browser knows. Nobody can do that with a number.
        if host[0] not in self._names and not _is_number(host[0]):
            raise Refusal(
                "unknown_host",
                "This server does not answer to that name. Its owner can give it one with "
                "--public-url.",
            )
        if (origin := headers.get("origin")) is not None:
            foreign = not self._is_own(origin, host, scope)
        else:
            # Pictures and scripts are fetched with no origin. A link may be followed from anywhere.
            site, mode = headers.get("sec-fetch-site"), headers.get("sec-fetch-mode")
            foreign = is_api and site in ("cross-site", "same-site") and mode != "navigate"
        if foreign:
            raise Refusal(
                "other_site",
                "Pages of other sites may not use this server. If this is its own page behind a "
                "proxy, its owner needs to start it with --public-url.",
            )

    def _is_own(self, origin: str, host: tuple[str, str | None], scope: Scope) -> bool:
        scheme, _, authority = origin.partition("://")
        name, port = split_authority(authority)
        if origin == self._public:
            return True
        # A browser names any port but 80, so then it is a proxy that has dropped it.
        port_dropped = host[1] is None and scope["server"][1] != 80
        return scheme in ("http", "https") and name == host[0] and (port == host[1] or port_dropped)


def _is_number(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
