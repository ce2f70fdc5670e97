"""The table behind the keyboard: its clock, its dice and its bots."""

import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random, SystemRandom
from typing import Any, Self

from caseboard.table import Scene, Table, Viewer, act, chores, decide, frame_for, hints, lobby
from caseboard.table.commands import Act, Start
from caseboard.table.facts import Edition
from caseboard.table.moves import legal
from caseboard.table.protocol import Frame, Hint, Settings
from caseboard.table.seating import HUMAN
from caseboard.terminal.saves import Header, Save

_HOST = Viewer(None, host=True)


class LocalTable:
    def __init__(self, save: Save, clock: Callable[[], float] = time.time) -> None:
        self.save = save
        self.table = save.table
        self.people = [number for number, seat in enumerate(self.table.seats) if seat.is_person]
        self._clock = clock

    @classmethod
    def begin(
        cls,
        game: str,
        seats: Sequence[str],
        names: Sequence[str],
        options: Mapping[str, Any],
        header: Header,
        path: Path | None,
    ) -> Self:
        """A new game. Nothing is written until the table has accepted all of it."""
        scene = Scene(time.time(), _dice(header, 0), pack=header.pack)
        entries = [
            lobby.open_table(
                game,
                seats,
                code="",
                host_key="host",
                now=scene.now,
                options=options,
                settings=Settings(hints=True, chat=False),
                pack=Edition("", "Your questions") if header.pack else None,
            )
        ]
        given = iter(names)
        for number, kind in enumerate(seats, 1):
            if kind == HUMAN:
                name = next(given, f"Player {number}")
                entries.append(lobby.join(Table.of(entries), _HOST, name, str(number), scene))
        entries.append(decide(Table.of(entries), _HOST, Start(), scene))
        return cls(Save.create(path, header, entries))

    @classmethod
    def resume(cls, path: Path) -> Self:
        local = cls(Save.open(path))
        if chores.countdown_ends(local.table) is not None:
            # It has been on the screen, and stopping the game must not buy a second look.
            local.do_chore()
        return local

    def waited_for(self) -> int | None:
        """The person who is to type next. An appeal waits for its judge."""
        scene = self._scene()
        able = [seat for seat in self.people if legal(self.table, self._viewer(seat), scene)]
        return min(able, key=lambda seat: seat == self.table.decider, default=None)

    def frame(self, seat: int | None) -> Frame:
        return frame_for(self.table, self._viewer(seat), self._scene())

    def act(self, seat: int, action: str, answer: str | None) -> None:
        move = Act(self.table.step, action, answer)
        self.save.add(act(self.table, self._viewer(seat), move, self._scene()))

    def do_chore(self) -> None:
        """Let a bot move, or end a countdown."""
        scene = self._scene()
        chore = chores.chore(self.table, scene)
        if isinstance(chore, chores.Deliberation):
            chore = chores.conclude(self.table, chore, chore.think(), scene)
        self.save.add(chore)

    def hint(self, seat: int) -> Hint:
        return hints.adviser(self.table, self._viewer(seat), self._scene())()

    def _viewer(self, seat: int | None) -> Viewer:
        return self.table.viewer(None if seat is None else self.table.seats[seat].key)

    def _scene(self) -> Scene:
        header = self.save.header
        return Scene(self._clock(), _dice(header, self.table.entries), pack=header.pack)


def _dice(header: Header, entry: int) -> Random:
    """Seeded afresh for each entry, so that a resumed game does not repeat its first rolls."""
    return SystemRandom() if header.seed is None else Random(f"{header.seed}/{entry}")
