"""The world's coastlines, as tools/carmen_coastlines.py wrote them."""

from functools import cache
from pathlib import Path
from typing import Final

import msgspec

SOURCE: Final = Path(__file__).with_name("coastlines.json")
FORMAT: Final = 1
UNITS: Final = 80
"""To the side of one space."""


@cache
def coasts() -> list[str]:
    """Each shore as closed SVG path data, the largest first."""
    found: list[str] = msgspec.json.decode(SOURCE.read_bytes())["coasts"]
    return found
