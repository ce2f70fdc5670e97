"""LineUp: glimpse a suspect, cross the town, and pick the face out again."""

from caseboard.games.lineup.game import LineUp

__all__ = ["LineUp"]
