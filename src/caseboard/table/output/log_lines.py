"""What a log holds, put into words as a frame is built."""

from msgspec import to_builtins

from caseboard.engine import Event
from caseboard.i18n import marktr, tr
from caseboard.table.entries import Ended, Notice, Result, Said
from caseboard.table.marks import Answered, is_right
from caseboard.table.notice_text import reason_for, sentence
from caseboard.table.play import votes
from caseboard.table.protocol import LogLine
from caseboard.table.table import Table
from caseboard.table.viewer_log import Logged

_VERDICTS: dict[Result, str] = {
    "right": marktr("{name} is right."),
    "right_with_choices": marktr("{name} is right."),
    "wrong": marktr("{name} misses."),
    "not_answered": marktr("{name} did not answer."),
    "not_ruled": marktr("Nobody ruled on {name}’s answer."),
}


class LogWriter:
    """For one language, and while the table stays as it is. It words a line once for all seats."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._worded: dict[int, LogLine] = {}

    def lines_since(self, seat: int | None, count: int) -> list[LogLine]:
        fresh = self._table.log(seat).since(count)
        for logged in fresh:
            # By identity: every log that has a line holds the same object.
            if id(logged) not in self._worded:
                self._worded[id(logged)] = _line(self._table, logged)
        return [self._worded[id(logged)] for logged in fresh]


def lines_since(table: Table, seat: int | None, count: int) -> list[LogLine]:
    return LogWriter(table).lines_since(seat, count)


def _line(table: Table, logged: Logged) -> LogLine:
    game, (what, players) = table.game, logged
    match what:
        case Event():
            return LogLine(what.kind, game.narrator.tell(what, players.names()), what.data)
        case Notice(args={"action": action}):
            return LogLine("notice", sentence(what, {"action": votes.label(table, action)}), {})
        case Notice():
            return LogLine("notice", sentence(what), {})
        case Ended(outcome):
            reason = reason_for(what)
            return LogLine("over", reason, {**to_builtins(outcome), "reason": reason})
        case Answered():
            return graded_line(what, players.people[what.seat])
        case Said(seat, text, audience, space):
            name = tr("Host") if seat is None else players.people[seat]
            if space and not text:
                text = tr("Look here: {space}.", space=game.artist.layout.spaces[space].name)
            data = {"seat": seat, "name": name, "team": audience is not None, "space": space}
            return LogLine("chat", text, data)


def graded_line(answered: Answered, name: str) -> LogLine:
    graded = answered.translated()
    data = {
        "seat": graded.seat,
        "right": is_right(graded.result),
        "result": graded.result,
        "question": graded.text,
        "answer": graded.answer,
        "typed": graded.typed,
    }
    asked = graded.text
    if graded.practice:
        asked, data["practice"] = tr("Practice question: {question}", question=asked), True
    verdict, answer = tr(_VERDICTS[graded.result], name=name), graded.answer
    return LogLine("graded", f"{verdict} {asked} {tr('Answer: {answer}', answer=answer)}", data)
