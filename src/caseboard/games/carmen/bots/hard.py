"""A sharp player."""

from caseboard.games.carmen.bots.normal import NormalBot


class HardBot(NormalBot):
    traits = {"knowledge": 0.85}  # noqa: RUF012
