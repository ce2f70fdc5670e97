"""How a game of Gotham ended, and how sure the Heroes were."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from caseboard.engine.record import Record
from caseboard.games import game_of
from caseboard.games.gotham import Gotham
from caseboard.games.gotham.bots import Hard
from caseboard.games.gotham.pieces import VILLAIN_SEAT
from caseboard.lab.match import Result


class Ending(NamedTuple):
    mission: str
    heroes_won: bool
    confidence: float
    """The chance that a `hard` Hero gave the mission that was named; 0 if none was."""


def ending_of(result: Result) -> Ending:
    """The match must have kept its records."""
    assert result.record
    record = Record.from_json(result.record)
    verb, _, named = record.actions[-1].partition(":")
    confidence = 0.0
    if verb == "guess":
        game = game_of(record)
        assert isinstance(game, Gotham)
        before = replace(record, actions=record.actions[:-1], outcome=None).final_state(game)
        confidence = Hard(game, 1, Random(0)).confidence(before.view(1)).get(named, 0.0)
    mission = record.actions[0].removeprefix("mission:")
    return Ending(mission, VILLAIN_SEAT not in result.winners, confidence)
