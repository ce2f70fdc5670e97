"""Where tables and documents are kept: SQLite or PostgreSQL, behind one small interface."""

from caseboard.store.database import BadDatabase, Damaged, Listener, Unavailable
from caseboard.store.opening import default_file, open_database
from caseboard.store.reminders import Reminder
from caseboard.store.store import Store

__all__ = [
    "BadDatabase",
    "Damaged",
    "Listener",
    "Reminder",
    "Store",
    "Unavailable",
    "default_file",
    "open_database",
]
