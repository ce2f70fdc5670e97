"""Carmen's bots. docs/games/carmen.md says how each level plays."""

from typing import Final

from caseboard.games.carmen.bots.easy import EasyBot
from caseboard.games.carmen.bots.hard import HardBot
from caseboard.games.carmen.bots.normal import NormalBot

LEVELS: Final = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
