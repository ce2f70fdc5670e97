"""What each viewer has been told."""

from collections import deque
from itertools import islice

from caseboard.table.protocol import LogLine

REMEMBERED_LINES = 150


class Log:
    """One viewer's recent lines. Each has their own, or its length would count others' secrets."""

    __slots__ = ("count", "lines")

    def __init__(self) -> None:
        self.lines: deque[LogLine] = deque(maxlen=REMEMBERED_LINES)
        self.count = 0

    def add(self, line: LogLine) -> None:
        self.lines.append(line)
        self.count += 1

    def since(self, count: int) -> list[LogLine]:
        """The lines added after the first `count`, as far as they are remembered."""
        fresh = [*islice(reversed(self.lines), max(self.count - count, 0))]
        fresh.reverse()
        return fresh

    def copy(self) -> "Log":
        twin = Log()
        twin.lines.extend(self.lines)
        twin.count = self.count
        return twin
