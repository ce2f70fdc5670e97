"""A finished game, opened up: its replay, its debrief and each side's chances. No I/O of its own.

A step is a number of the record's actions, chance's included, as in the record's own refusals.
"""

from caseboard.casefile.case import Case
from caseboard.casefile.opening import checked_record, first_entry

__all__ = ["Case", "checked_record", "first_entry"]
