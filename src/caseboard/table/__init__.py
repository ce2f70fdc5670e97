"""A game with people at it: seats, clocks, questions and frames. No I/O, clock or dice of its own.

Every change goes the same way. A function such as `act` or `decide` looks at a Table and returns an
Entry, or raises Refusal. The caller stores the entry, gives it to `Table.apply`, and only then
tells each viewer, through `frame_for`.
"""

from caseboard.table.context import SPECTATOR, Context, Viewer
from caseboard.table.dispatch import decide
from caseboard.table.entries import Entry
from caseboard.table.output.frames import frame_for
from caseboard.table.play.moves import act
from caseboard.table.refusal import Refusal
from caseboard.table.table import Table

__all__ = [
    "SPECTATOR",
    "Context",
    "Entry",
    "Refusal",
    "Table",
    "Viewer",
    "act",
    "decide",
    "frame_for",
]
