"""Who is at a table, through this server or any other."""

from typing import Final

from caseboard.server.clock import Clock

WHILE_CONNECTED: Final = 1e18
SECONDS_PER_REQUEST = 15
"""A request counts as being here for up to this long, for clients that have no socket."""

Stays = dict[str, float]
"""Until when the holder of each key is, or was, here."""


class Presence:
    def __init__(self, clock: Clock) -> None:
        self._now = clock.monotonic
        self._loaded_at = clock.monotonic()
        self.own: Stays = {}
        self.elsewhere: dict[str, Stays] = {}
        """By server."""

    def away(self, key: str) -> float:
        """For how many seconds the holder has been gone: 0 only if they are here."""
        until = self.own.get(key, self._loaded_at)
        if until == WHILE_CONNECTED:
            return 0.0
        for stays in self.elsewhere.values():
            until = max(until, stays.get(key, until))
        gone = self._now() - until
        return 0.0 if gone < 0 else max(gone, 1e-3)

    def note_request(self, key: str) -> bool:
        """Whether that is news. Of a stream of requests, only one in a few seconds is."""
        until = self._now() + SECONDS_PER_REQUEST
        if self.own.get(key, 0) > until - SECONDS_PER_REQUEST / 3:
            return False
        self.own[key] = until
        return True

    def note_socket(self, key: str, *, connected: bool) -> None:
        self.own[key] = WHILE_CONNECTED if connected else self._now()

    def lose_server(self, server: str) -> None:
        """Its sockets went with it."""
        if stays := self.elsewhere.get(server):
            self.elsewhere[server] = {key: min(until, self._now()) for key, until in stays.items()}
