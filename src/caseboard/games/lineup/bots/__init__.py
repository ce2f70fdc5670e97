"""LineUp's bots. The levels differ in skill; each also has a `memory`, which can be set apart."""

from typing import Final

from caseboard.games.lineup.bots.easy import Easy
from caseboard.games.lineup.bots.hard import Hard
from caseboard.games.lineup.bots.normal import Normal

LEVELS: Final = {"easy": Easy, "normal": Normal, "hard": Hard}
