"""Three detective board games. `docs/api.md` lists what programs may rely on."""

from importlib import import_module
from os import PathLike
from pathlib import Path
from types import ModuleType

from caseboard.engine import CHANCE, Event, Game, IllegalAction, Outcome, State
from caseboard.engine.bot import Bot
from caseboard.engine.record import BadRecord, Record
from caseboard.games import game_of, load

__all__ = [
    "CHANCE",
    "BadRecord",
    "Bot",
    "Event",
    "Game",
    "IllegalAction",
    "Outcome",
    "State",
    "load",
    "load_record",
    "save_record",
]


def save_record(state: State, path: str | PathLike[str]) -> None:
    """Write the game so far to a JSON file."""
    Path(path).write_bytes(Record.of(state).to_json())


def load_record(path: str | PathLike[str]) -> State:
    """Replay a saved game and return its last position, or raise BadRecord."""
    record = Record.from_json(Path(path).read_bytes())
    return record.final_state(game_of(record))


def __getattr__(name: str) -> ModuleType:
    # These load only when used, so that `import caseboard` stays quick.
    if name in ("adapters", "quiz"):
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
