"""What every game is made of. Nothing here knows a particular game."""

from caseboard.engine.events import EVERYONE, Event
from caseboard.engine.game import Game
from caseboard.engine.options import Option
from caseboard.engine.rulebook import Lottery, Rulebook, Verb
from caseboard.engine.state import CHANCE, IllegalAction, Outcome, State
from caseboard.engine.views import View

__all__ = [
    "CHANCE",
    "EVERYONE",
    "Event",
    "Game",
    "IllegalAction",
    "Lottery",
    "Option",
    "Outcome",
    "Rulebook",
    "State",
    "Verb",
    "View",
]
