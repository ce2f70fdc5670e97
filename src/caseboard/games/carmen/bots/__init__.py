"""Carmen's bots. docs/games/carmen.md says how each level plays."""

from typing import Final

from caseboard.games.carmen.bots.easy import Easy
from caseboard.games.carmen.bots.hard import Hard
from caseboard.games.carmen.bots.normal import Normal

LEVELS: Final = {"easy": Easy, "normal": Normal, "hard": Hard}
