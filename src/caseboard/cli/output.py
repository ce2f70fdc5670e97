"""What every command shares: its console, and how it refuses."""

import io
import re
import sys

from rich.console import Console

# Markup is off, so that a name or a question in square brackets stays text.
console = Console(markup=False, highlight=False, emoji=False)

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Mistake(Exception):
    """The user's mistake: one clear message and a non-zero exit, with no traceback."""


def plain(text: str) -> str:
    """Users' text without the characters that a terminal would obey."""
    return _CONTROLS.sub("", text)


def tolerate_any_text() -> None:
    """A letter that the terminal's encoding lacks becomes a question mark, and stops nothing."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
