"""Anki's text export: notes in rows, below lines such as `#separator:tab`."""

import re
from collections import defaultdict

from caseboard.quiz.formats import delimited, header, layout, table
from caseboard.quiz.formats.layout import cell_at
from caseboard.quiz.formats.limits import MAX_CHOICES, MAX_COLUMNS, MAX_LENGTH
from caseboard.quiz.formats.pack import Markup, Pack, drafted
from caseboard.quiz.formats.reading import Columns, Reading, Row
from caseboard.quiz.formats.text import BLANK

_SETTING = re.compile(
    r"\s*+#(separator|html|tags|columns|notetype|deck|if matches|match scope|\w+ column) ?:(.*)",
    re.I,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_MARKUP: dict[str, Markup] = {"true": "html", "false": "plain"}
_CLOZE = re.compile(r"\{\{c(\d+)::((?:(?!\{\{c\d|\}\}).)*+)\}\}", re.S)
_SOUND = re.compile(r"\[sound:[^][]*+\]")
_FRONT_REPEATED = re.compile(r"<hr id=\"?answer\"?>")


def recognise(sample: str) -> bool:
    return bool(_SETTING.match(sample)) or ("{{c1::" in sample and "\t" in sample)


def read(text: str, given: Columns | None) -> Reading:
    settings, at = {}, 0
    while setting := _SETTING.match(text, at):
        settings[setting[1].lower()] = setting[2].strip(" ")[:MAX_LENGTH]
        at = setting.end()
    named = settings.get("separator", "")
    separator = _SEPARATORS.get(named.strip("\t,;").lower(), named[:1])
    if not separator or separator not in text[at:]:
        separator = delimited.likeliest(text[at : at + 20_000]) or "\t"
    rows = delimited.split(text[at:], separator, text.count("\n", 0, at) + 1)
    # Comments. Anki puts quotes around a first field that starts so, and such a row has a back.
    rows = [row for row in rows if len(row[1]) > 1 or not row[1][0].startswith("#")]
    pack = Pack("Anki", _MARKUP.get(settings.get("html", "").strip("\t,;").lower(), "unknown"))
    columns = given or _columns(settings, separator, rows)
    table.show(pack, table.Table(rows), columns)
    for number, cells in rows:
        if number >= columns.first_row:
            deck = cell_at(cells, columns.topic) or settings.get("deck", "")
            _add(pack, f"row {number}", cells, columns, deck.rpartition("::")[2])
    return pack.reading


def _columns(settings: dict[str, str], separator: str, rows: list[Row]) -> Columns:
    special = {
        name.removesuffix(" column"): int(place[0]) - 1
        for name, value in settings.items()
        if name.endswith(" column") and (place := re.match(r"[1-9][0-9]?", value))
    }
    names = [(0, settings["columns"].split(separator))] if "columns" in settings else rows[:1]
    if head := header.find(names):
        named = layout.from_header(head, names)
        if named.answer is not None and not named.choices:
            return named
    front, back, *_ = (at for at in range(MAX_COLUMNS) if at not in special.values())
    return Columns(question=front, answer=back, topic=special.get("deck", special.get("tags")))


def _add(pack: Pack, where: str, cells: list[str], columns: Columns, topic: str) -> None:
    front, back = (_SOUND.sub("", cell_at(cells, at)) for at in (columns.question, columns.answer))
    gaps = defaultdict(list)
    for number, hidden in _CLOZE.findall(front):
        gaps[number].append(hidden.partition("::")[0])
    if not gaps or len(gaps) > MAX_CHOICES or len(front) > MAX_LENGTH:
        right = [_FRONT_REPEATED.split(back)[-1], *(cell_at(cells, at) for at in columns.aliases)]
        wrong = [cell_at(cells, at) for at in columns.wrong]
        draft = drafted(front, right, wrong, topic)
        if gaps:
            pack.reject(where, "The note is too long, or has too many gaps.", draft)
        else:
            pack.add(where, draft)
        return
    for number, words in gaps.items():
        pack.add(where, drafted(_blanked(front, number), [", ".join(words)], [], topic))


def _blanked(text: str, number: str) -> str:
    """A cloze note as the card that asks for the gaps of one number."""

    def shown(gap: re.Match[str]) -> str:
        words, _, hint = gap[2].partition("::")
        return words if gap[1] != number else f"{BLANK} ({hint})" if hint else BLANK

    return _CLOZE.sub(shown, text)
