"""Where in the World is Carmen Sandiego? Its rules are in docs/games/carmen.md."""

from caseboard.games.carmen.game import Carmen

__all__ = ["Carmen"]
