"""Gotham's bots, by level."""

from caseboard.engine.bot import Bot

LEVELS: dict[str, type[Bot]] = {}
