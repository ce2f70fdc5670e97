"""Bytes into text, whichever way the file was saved."""

import codecs
import re

import chardet

from caseboard.quiz.formats.reading import EXPECTED, NotAPack

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WESTERN = "cp1252"
_LEGACY = (
    *(f"cp{page}" for page in (874, 932, 949, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257)),
    *("big5", "gb18030", "koi8-r", "mac-roman"),
)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")
_FENCE = re.compile(r"^```\w*+ *+$", re.M)
"""Around text copied from a chat or a README."""
_SAMPLE = 20_000


def decode(data: bytes) -> tuple[str, str]:
    """The text with plain line ends, and its encoding if that was a guess worth a mention."""
    text, guess = _decode(data)
    sample = text[:_SAMPLE]
    if len(_CONTROLS.findall(sample)) > 2 + len(sample) // 100:
        raise NotAPack(f"The file is neither text nor a spreadsheet. {EXPECTED}")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\ufeff", "").replace("\xa0", " ").rstrip("\x1a\x00")
    return _FENCE.sub("", text) if text.lstrip().startswith("```") else text, guess


def _decode(data: bytes) -> tuple[str, str]:
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace"), ""
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    if not broken:
        return text, ""
    if len(text) - len(text.encode("ascii", "ignore")) > 3 * broken:
        # Mostly UTF-8, with a few lines pasted in from an older file.
        return "".join(map(_mixed_line, data.splitlines(keepends=True))), ""
    encoding = _legacy_encoding(data)
    return data.decode(encoding, "replace"), "" if encoding == _WESTERN else encoding


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(len(sample) // 20, 4 * min(even, odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _mixed_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode(_WESTERN, "replace")


def _legacy_encoding(data: bytes) -> str:
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE]
    scores = {
        codecs.lookup(guess["encoding"]).name: guess["confidence"]
        for guess in chardet.detect_all(sample, ignore_threshold=True, include_encodings=_LEGACY)
        if guess["encoding"]
    }
    best = max(scores, key=scores.__getitem__, default=_WESTERN)
    # A few accents are too little to go by, and then the commonest encoding is the best bet.
    return best if scores.get(best, 0) > scores.get(_WESTERN, 0) + 0.03 else _WESTERN
