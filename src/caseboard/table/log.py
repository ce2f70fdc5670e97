"""What each viewer has been told."""

from caseboard.table.protocol import LogLine

REMEMBERED_LINES = 150
FORGOTTEN_AT_ONCE = 20


class Log:
    """One viewer's recent lines. Each has their own, or its length would count others' secrets."""

    __slots__ = ("_lines", "count")

    def __init__(self) -> None:
        self.count = 0
        self._lines: list[LogLine] = []

    def add(self, line: LogLine) -> None:
        self._lines.append(line)
        self.count += 1
        if not self.count % FORGOTTEN_AT_ONCE:
            del self._lines[:-REMEMBERED_LINES]

    def since(self, count: int) -> list[LogLine]:
        """The lines added after the first `count`, as far as they are remembered."""
        fresh = min(self.count - count, REMEMBERED_LINES)
        return self._lines[-fresh:] if fresh > 0 else []

    def copy(self) -> "Log":
        twin = Log()
        twin.count, twin._lines = self.count, self._lines[:]
        return twin
