"""The work on whole packs, from bytes to bytes, so that it can be done in another process."""

from typing import Literal

import msgspec

from caseboard.quiz import formats
from caseboard.quiz.question import Question
from caseboard.server.documents import FORMAT, opened
from caseboard.server.teaching import NewPack, Pack, PackEdit
from caseboard.table import Refusal
from caseboard.table.words import one_line

LONGEST_TITLE = 80


class _Undecoded(msgspec.Struct):
    questions: list[msgspec.Raw]


def questions_in(body: bytes) -> list[Question]:
    """For a thread: one at a time, since msgspec keeps the interpreter for a whole call."""
    return [msgspec.json.decode(each, type=Question) for each in opened(body, _Undecoded).questions]


def checked_title(typed: str) -> str:
    if not 0 < len(title := one_line(typed)) <= LONGEST_TITLE:
        raise Refusal("bad_name", f"A title has 1 to {LONGEST_TITLE} characters.")
    return title


def preview(columns: formats.Columns | None, file: bytes) -> bytes:
    return msgspec.json.encode(formats.read(file, columns))


def made(request: bytes) -> bytes:
    try:
        wanted = msgspec.json.decode(request, type=NewPack)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        message = f"A pack is JSON with a “title” and a list of “questions”: {error!s:.100}."
        raise Refusal("bad_request", message) from None
    numbered = enumerate(wanted.questions, 1)
    return _packed(wanted.title, [checked(each, f"Question {n}: ") for n, each in numbered])


def edited(body: bytes, edit: PackEdit) -> bytes:
    pack = opened(body, Pack)
    questions, new = pack.questions, [checked(edit.new)] if edit.new else []
    if edit.old is None:
        questions += new
    elif edit.old in questions:
        place = questions.index(edit.old)
        questions[place : place + 1] = new
    else:
        raise Refusal("stale", "That question has been changed or dropped in another tab.")
    return _packed(pack.title if edit.title is None else edit.title, questions)


def exported(body: bytes, kind: Literal["csv", "gift", "json"]) -> bytes:
    return formats.write(opened(body, Pack).questions, kind)


def completed(body: bytes) -> tuple[str, bytes]:
    """A pack's title, and the body of its edition."""
    pack = opened(body, Pack)
    return pack.title, edition_of(pack.title, formats.complete(pack.questions))


def count_easy(body: bytes) -> int:
    return sum(question.easy for question in opened(body, Pack).questions)


def edition_of(title: str, questions: list[Question]) -> bytes:
    return msgspec.json.encode(Pack(FORMAT, title, questions))


def checked(question: Question, where: str = "") -> Question:
    """It loses any picture here, so nobody's own SVG is ever stored or shown."""
    try:
        return formats.check(question)
    except formats.BadQuestion as error:
        raise Refusal("bad_question", f"{where}{error}") from None


def _packed(title: str, questions: list[Question]) -> bytes:
    if not 0 < len(questions) <= formats.MAX_QUESTIONS:
        raise Refusal("bad_question", f"A pack has 1 to {formats.MAX_QUESTIONS:,} questions.")
    return msgspec.json.encode(Pack(FORMAT, checked_title(title), questions))
