"""Tidying what people type."""

import re

# Control codes, lone surrogates, and the marks that hide text or turn it backwards.
_UNSEEN = re.compile(
    r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u200b\u2060\u202a-\u202e\u2066-\u2069\u3164\ufeff]"
)


def one_line(text: str) -> str:
    """The text on one line, with single spaces and nothing that a screen would obey."""
    return " ".join(_UNSEEN.sub("", " ".join(text.split())).split())
