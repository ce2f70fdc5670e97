"""What servers that share a store tell each other: that they live, and who is connected."""

import secrets
from collections.abc import Mapping

import msgspec

from caseboard.server import errors
from caseboard.server.live.presence import Stays
from caseboard.server.live.room import Room
from caseboard.server.services import Services

SECONDS_UNTIL_LOST = 10
MOST_KEYS = 40
"""An announcement holds 8,000 bytes, and a lobby may have seen many keys come and go."""


class _Announcement(msgspec.Struct, frozen=True, omit_defaults=True):
    """With no code, it only says that the server lives."""

    server: str
    code: str | None = None
    stays: Stays = {}
    """In seconds from now, since no two servers have the same monotonic clock."""
    asks: bool = False
    """The others are to say who is at this table."""
    ruled_in: str | None = None
    """The code of a class whose rulings have changed."""


class OtherServers:
    """The store's Listener. With a store that is not shared, it has nothing to do."""

    def __init__(self, rooms: Mapping[str, Room], services: Services) -> None:
        self._rooms = rooms
        self._services = services
        self._name = secrets.token_hex(6)
        self._heard_at: dict[str, float] = {}

    def share(self, room: Room, *, asks: bool = False) -> None:
        if self._services.store.shared:
            latest = sorted(room.presence.own.items(), key=lambda stay: stay[1])[-MOST_KEYS:]
            now = self._services.clock.monotonic()
            stays = {key: until - now for key, until in latest}
            self._say(_Announcement(self._name, room.code, stays, asks))

    def share_ruling(self, class_id: str) -> None:
        """With the rooms of that class, on this server too."""
        self._tell_of_ruling(class_id)
        if self._services.store.shared:
            self._say(_Announcement(self._name, ruled_in=class_id))

    def send_heartbeat(self, now: float) -> None:
        if self._services.store.shared:
            self._say(_Announcement(self._name))
        for server, heard_at in list(self._heard_at.items()):
            if now - heard_at > SECONDS_UNTIL_LOST:
                del self._heard_at[server]
                for room in self._rooms.values():
                    room.presence.lose_server(server)

    def table_changed(self, code: str, entries: int) -> None:
        if room := self._rooms.get(code):
            if entries == 0:
                room.close(errors.no_table())
            elif entries > room.table.entries:
                self._services.spawn(room.hear_of(entries))

    def heard(self, message: str) -> None:
        announcement = msgspec.json.decode(message, type=_Announcement)
        if announcement.server == self._name:
            return
        was_lost = announcement.server not in self._heard_at
        now = self._heard_at[announcement.server] = self._services.clock.monotonic()
        if was_lost:
            for other in self._rooms.values():
                if announcement.server in other.presence.elsewhere:
                    self.share(other, asks=True)
        if announcement.ruled_in:
            self._tell_of_ruling(announcement.ruled_in)
        if room := self._rooms.get(announcement.code or ""):
            room.note_elsewhere(
                announcement.server, {key: now + left for key, left in announcement.stays.items()}
            )
            if announcement.asks and room.presence.own:
                self.share(room)

    def lost_touch(self) -> None:
        for room in self._rooms.values():
            self._services.spawn(room.reread())
            self.share(room, asks=True)

    def _tell_of_ruling(self, class_id: str) -> None:
        for room in self._rooms.values():
            if room.table.setup.class_id == class_id:
                self._services.spawn(room.hear_of_ruling())

    def _say(self, announcement: _Announcement) -> None:
        self._services.spawn(
            self._services.store.notices.announce(msgspec.json.encode(announcement).decode())
        )
