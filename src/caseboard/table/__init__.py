"""A game with people at it: seats, clocks, questions and frames. No I/O, clock or dice of its own.

Every change goes the same way. `act`, `decide`, `chores` or `lobby` looks at a Table and returns an
Entry, or raises Refusal. The caller stores the entry, gives it to `Table.apply`, and only then
tells each viewer, through `frame_for`.
"""

from caseboard.table.dispatch import decide
from caseboard.table.facts import Entry
from caseboard.table.frames import frame_for
from caseboard.table.moves import act
from caseboard.table.refusal import Refusal
from caseboard.table.scene import SPECTATOR, Scene, Viewer
from caseboard.table.table import Table

__all__ = [
    "SPECTATOR",
    "Entry",
    "Refusal",
    "Scene",
    "Table",
    "Viewer",
    "act",
    "decide",
    "frame_for",
]
