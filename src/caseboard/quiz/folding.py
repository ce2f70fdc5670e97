"""Folding: what is left of an answer without the differences that nobody would mark wrong."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

import msgspec
from anyascii import anyascii

_SPELLINGS = {"st": "saint", "mt": "mount", "mts": "mountains", "&": "and"}
_KINDS_BEFORE = {"mount", "lake", "loch", "river"}
_KINDS_AFTER = {
    *("mountain", "mountains", "lake", "river", "sea", "ocean"),
    *("island", "islands", "desert", "falls", "canal", "peninsula"),
}
_SAME_KIND = {"mountain": "mount", "mountains": "mount", "islands": "island", "loch": "lake"}

_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("'‘’ʻʼ`´")
    | dict.fromkeys("‐‑‒–—−", "-")
    | {"⁄": "/", "×": "*", "÷": "/", "ё": "е", "Ё": "Е"}
)
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<![\d.,])[1-9]\d{0,2}(?:[, ]\d{3})+(?!\d)", lambda n: re.sub("[, ]", "", n[0])),
        (r"(?<=\d),(?=\d)", "."),
        (r"(?<![\w.])\.(?=\d)", "0."),
        (r"(?<=\d)\.00?(?![\d.])", ""),
        # Beside a word, a hyphen or slash only joins. Elsewhere it is arithmetic.
        (r"(?<=[^\W\d]{2})[-/](?=\w)|(?<=\w)[-/](?=[^\W\d]{2})", " "),
        (r"(?<=[^\W\d]{2}) [-/] (?=[^\W\d]{2})", " "),
        (r"(?<!\d)[.:]|[.:](?!\d)|(?<!\d)!", " "),
    )
]
_OPERATOR = re.compile(r"[-+*/^=<>]|\d ?,? ?\d\s*[)\]]")


class Folded(msgspec.Struct, frozen=True):
    words: tuple[str, ...]
    whole: str
    """The words run together: `mounteverest`."""
    core: str
    """The same, less any word for a kind of place: `everest`."""
    kind: str
    """That word: `mount`."""

    def could_be(self, other: Folded) -> bool:
        """Whether the kinds agree: the Red Sea may be "Red", but it is not the Red River."""
        return self.kind == other.kind or not self.kind or not other.kind

    def matches(self, other: Folded) -> bool:
        return self.whole == other.whole or (self.core == other.core and self.could_be(other))


@lru_cache(maxsize=2048)
def fold(text: str) -> Folded:
    words = words_of(text)
    if len(words) > 1 and words[0] == "the":
        words = words[1:]
    kind, core = "", words
    if len(words) > 1 and words[0] in _KINDS_BEFORE:
        kind, core = words[0], words[1:]
    elif len(words) > 1 and words[-1] in _KINDS_AFTER:
        kind, core = words[-1], words[:-1]
    return Folded(words, _run_together(words), _run_together(core), _SAME_KIND.get(kind, kind))


def words_of(text: str) -> tuple[str, ...]:
    """The words, numbers and signs of a text, without case, accents or punctuation."""
    # Set apart first, or 2² would become 22 and 1½ would become 11/2.
    text = re.sub("[⁰¹²³⁴-⁹⁻]+", r"^\g<0>", re.sub("[¼-¾⅐-⅞]", r" \g<0>", text))
    text = unicodedata.normalize("NFKC", text.translate(_LOOK_ALIKES)).translate(_LOOK_ALIKES)
    text = "".join(map(_unaccented, " ".join(text.casefold().split())))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    signs = "-/*#%&.:!" + ("()[]" if _OPERATOR.search(text) else "")
    spaced = "".join(_spaced(character, signs) for character in text)
    return tuple(_SPELLINGS.get(word, word) for word in spaced.split())


def unfolded(text: str) -> str:
    """The text as it looks, whichever keys and however many spaces made it."""
    return " ".join(unicodedata.normalize("NFC", text).replace("’", "'").split())


def _unaccented(character: str) -> str:
    """Latin and Greek lose their accents. In other scripts a mark makes another letter."""
    if character.isascii():
        return character
    script = unicodedata.name(character, "").partition(" ")[0]
    if script == "LATIN":
        return anyascii(character).lower()
    if script == "GREEK":
        return unicodedata.normalize("NFD", character)[0]
    is_stray = "\u0300" <= character <= "\u036f" or unicodedata.category(character) == "Cf"
    return "" if is_stray else character


def _spaced(character: str, signs: str) -> str:
    group = unicodedata.category(character)[0]
    if group == "S" or character in signs:
        return f" {character} "
    return character if group in "LMN" else " "


def _run_together(words: tuple[str, ...]) -> str:
    """Spaces count for nothing, except between digits."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))
