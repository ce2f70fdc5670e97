"""In a class, a pupil's answers and marks are not for other tables, nor for keeping.

Tables share questions, so a spectator learns no answer, and no verdict but the live one. Nor do
they read the chat. Pupils at one table see each other's public answers as they are given, and after
the game only their own.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from caseboard.engine.table_rules import VERDICT_EVENT
from caseboard.table.context import SPECTATOR, Viewer
from caseboard.table.protocol import LogLine, QuestionCard
from caseboard.table.refusal import Refusal
from caseboard.table.table import Table

_MARKS = ("graded", VERDICT_EVENT)


def require_insider(table: Table, viewer: Viewer) -> None:
    """For the record and the case file."""
    if _is_outsider(table, viewer):
        raise Refusal("forbidden", "This game of a class is for its own players and their teacher.")


def own_marks_only(table: Table, viewer: Viewer) -> int | None:
    """The pupil's seat, if this viewer may look back on no other's marks."""
    return viewer.seat if table.setup.class_id else None


def question_for(table: Table, viewer: Viewer, card: QuestionCard) -> QuestionCard:
    if _is_outsider(table, viewer):
        return replace(card, choices=(), answer=None, typed=None)
    return card


def log_for(table: Table, viewer: Viewer, lines: list[LogLine], *, whole: bool) -> list[LogLine]:
    """What the viewer gets of the new `lines` of their log, or of its `whole` past."""
    if _is_outsider(table, viewer):
        lines = [line for line in lines if line.kind != "chat"]
    # An answer that is only kept so far must change nothing for anyone else.
    has_marks = table.answers if table.status == "over" else table.spent
    if _is_outsider(table, viewer) and has_marks:
        # Even the moves of the past tell whose answers were right.
        return [] if whole else [_live_verdict(line) for line in lines]
    if table.status == "over":
        return without_others_marks(lines, own_marks_only(table, viewer))
    return lines


def without_others_marks(lines: Iterable[LogLine], pupil: int | None) -> list[LogLine]:
    return [
        line
        for line in lines
        if pupil is None or line.kind not in _MARKS or line.data["seat"] == pupil
    ]


def _live_verdict(line: LogLine) -> LogLine:
    """With no text, a verdict is shown for a moment and adds nothing to the page's log."""
    if line.kind == "graded":
        return LogLine(line.kind, "", {key: line.data[key] for key in ("seat", "right", "result")})
    return replace(line, text="") if line.kind in _MARKS else line


def _is_outsider(table: Table, viewer: Viewer) -> bool:
    return table.setup.class_id is not None and viewer == SPECTATOR
