"""Finds a table's secrets in pages that may not have them."""

import re
from collections import defaultdict

from tests.explorer.secrets import PUBLIC, TEACHER, picture, present_secrets, written


class Leaks:
    """`secrets_seen` counts those found where they belong, which shows that they can be found."""

    def __init__(self, secrets_seen):
        self._secrets_seen = secrets_seen
        self._lasting = set()
        self._present = set()
        self._last_card = set()
        self._lately = defaultdict(set)
        """By device: those that were true at some time since its screen was last up to date."""

    def add(self, kind, text, audience):
        self._lasting.add(written(kind, text, audience))

    def follow(self, truth, devices):
        for seat, lines in truth.news.items():
            for line in lines:
                self._hear(line, seat, truth)
        self._present = present_secrets(truth) | self._last_card
        for device in devices:
            self._lately[device] |= self._present

    def find(self, device, content, may_see):
        secrets = self._lately[device] | self._present | self._lasting
        allowed = {secret.pattern for secret in secrets if secret.audience & may_see}
        leaks = set()
        for kind, pattern, audience in secrets:
            if audience != PUBLIC and (found := re.search(pattern, content)):
                if pattern in allowed:
                    self._secrets_seen[kind] += 1
                else:
                    leaks.add(f"{device.name} shows a {kind} that is not its own: {found[0]}")
        return leaks

    def note_up_to_date(self, device):
        self._lately[device] = set(self._present)

    def _hear(self, line, seat, truth):
        if seat is None:
            if "card" in line.data and line.kind != "reveal":
                self._last_card = {picture("card played", f"card-{line.data['card']}", PUBLIC)}
        # Who may read a message is for its writer to say, and not for the server.
        elif line.text and line.kind != "chat" and line not in truth.news[None]:
            self.add(
                "private log line", line.text, [seat, TEACHER] if line.kind == "notice" else [seat]
            )
