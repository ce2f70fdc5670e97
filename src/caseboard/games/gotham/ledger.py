"""The record of every item card taken, and what became of it."""

from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from caseboard.games.gotham.content import HERRING

Fate = Literal["carried", "escaped", "shown", "smoked"]
CARRIED: Final = "carried"
ESCAPED: Final = "escaped"
SHOWN: Final = "shown"
SMOKED: Final = "smoked"

ITEMS_TO_WIN: Final = 10


class Theft(NamedTuple):
    """One line of the ledger. All but `card` is public."""

    minion: int
    place: str
    round: int
    card: str
    fate: Fate = CARRIED


def collected(ledger: Iterable[Theft]) -> list[str]:
    """The Villain's tally: the items that have left the board or been captured."""
    return [theft.card for theft in ledger if theft.fate != CARRIED and theft.card != HERRING]
