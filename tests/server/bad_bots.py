"""Bots that misbehave. A worker process imports them from here."""

import os
import sys

from caseboard.engine.bot import RandomBot


class Raises(RandomBot):
    def choose(self, view, legal):
        raise ZeroDivisionError


class Cheats(RandomBot):
    def choose(self, view, legal):
        return "fly"


class Exits(RandomBot):
    def choose(self, view, legal):
        sys.exit()


class Crashes(RandomBot):
    def choose(self, view, legal):
        os._exit(1)


class Spins(RandomBot):
    def choose(self, view, legal):
        while True:
            pass


class Unpicklable(RandomBot):
    def observe(self, event):
        self.last = lambda: event
