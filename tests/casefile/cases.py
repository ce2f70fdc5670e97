"""Finished games to look back on."""

from functools import cache
from random import Random

import caseboard
from caseboard.casefile import Case, checked_record, first_entry
from caseboard.engine.bot import levels
from caseboard.engine.play import play_out, seat_bots
from caseboard.engine.record import Record
from caseboard.games import REGISTRY
from caseboard.table import Table

GAMES = tuple(REGISTRY)


@cache
def played(name, seed=1, players=3, level="normal"):
    """The record of a game between bots."""
    game, rng = caseboard.load(name, players=players), Random(seed)
    bots = seat_bots(game, [levels(type(game))[level]] * players, rng)
    return Record.of(play_out(game.new_state(), bots, rng))


def case_of(record):
    checked = checked_record(record.to_json(), most_steps=100_000)
    return Case(Table.of([first_entry(checked, "CDFHJK", 0)]))


def chapters_of(record):
    return {chapter.title: chapter for chapter in case_of(record).debrief().chapters}


def events_of(record, kind):
    return [(step, e.data) for step, _, e in case_of(record).story.events() if e.kind == kind]
