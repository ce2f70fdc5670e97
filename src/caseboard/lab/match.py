"""A series of games between the same bots, each of which depends on its number alone."""

import pkgutil
import traceback
from collections import Counter
from random import Random
from typing import Any

import msgspec

from caseboard.engine import Event, Game, IllegalAction
from caseboard.engine.bot import Bot, can_play, levels, with_traits
from caseboard.engine.play import play_out, seat_bots
from caseboard.engine.presentation.narrator import Notable
from caseboard.engine.record import Record
from caseboard.games import game_type


class BotFailure(Exception):
    """A bot raised, or chose what is not legal."""


class Match(msgspec.Struct, frozen=True):
    game: str
    entrants: tuple[str, ...]
    """Levels, or `module:Class`."""
    seed: int = 0
    rotate: bool = False
    """Each game moves every entrant one seat on, and its per-seat options with it."""
    options: dict[str, Any] = {}
    detailed: bool = False
    """Gather what a report needs, which takes a little longer."""
    keep_records: bool = False

    def seating(self, number: int) -> list[int]:
        """Which entrant has each seat in this game."""
        count = len(self.entrants)
        return [(seat - number * self.rotate) % count for seat in range(count)]

    def set_up(self, number: int = 0) -> tuple[Game, list[type[Bot]]]:
        """The game and its bots by seat, or a ValueError that says what is wrong."""
        kind, seating = game_type(self.game), self.seating(number)
        bots = [bot_type(kind, self.entrants[entrant]) for entrant in seating]
        options = {
            name: [value[entrant] for entrant in seating]
            if isinstance(value, list | tuple) and len(value) == len(seating)
            else value
            for name, value in self.options.items()
        }
        return kind(len(bots), with_traits(kind, bots, options)), bots


class Result(msgspec.Struct, frozen=True):
    number: int
    winners: tuple[int, ...]
    """Seats."""
    rounds: int
    reached_limit: bool
    footfall: dict[str, int]
    notables: list[Notable]
    record: bytes | None


def bot_type(game: type[Game], name: str) -> type[Bot]:
    shipped = levels(game)
    if name in shipped:
        return shipped[name]
    if ":" not in name:
        raise ValueError(f"There is no bot {name!r}. Use {', '.join(shipped)} or module:Class.")
    bot = load_bot(name)
    if not can_play(bot, game):
        raise ValueError(f"The bot {name} is for {', '.join(bot.for_games)}, not {game.name}.")
    return bot


def load_bot(name: str) -> type[Bot]:
    """The bot that `module:Class` names, or a ValueError that says what is wrong."""
    try:
        found = pkgutil.resolve_name(name)
    except Exception as error:
        raise ValueError(f"The bot {name} does not load: {error}") from None
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise ValueError(f"{name} is not a subclass of caseboard.Bot.")
    return found


def play_games(match: Match, numbers: range) -> list[Result]:
    count = len(match.entrants) if match.rotate else 1
    set_ups = {turn: match.set_up(turn) for turn in {number % count for number in numbers}}
    return [_play(match, number, *set_ups[number % count]) for number in numbers]


def _play(match: Match, number: int, game: Game, bots: list[type[Bot]]) -> Result:
    rng, state = Random(f"{match.seed}/{number}"), game.new_state()
    events: list[Event] = []
    try:
        play_out(state, seat_bots(game, bots, rng), rng, events.append if match.detailed else None)
    except IllegalAction as error:
        name = match.entrants[match.seating(number)[state.actor or 0]]
        raise BotFailure(f"In game {number}, {name} broke the rules: {error}") from None
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        raise BotFailure(
            f"In game {number}, a bot raised {error!r} at {place.filename}, line {place.lineno}."
        ) from error
    assert state.outcome is not None
    return Result(
        number=number,
        winners=state.outcome.winners,
        rounds=state.round,
        reached_limit=state.round >= game.options["max_rounds"],
        footfall=Counter(space for event in events for space in event.data.get("path", ())[1:]),
        notables=_first_notables(game, events),
        record=Record.of(state).to_json() if match.keep_records else None,
    )


def _first_notables(game: Game, events: list[Event]) -> list[Notable]:
    firsts: dict[tuple[tuple[int, ...], str], Notable] = {}
    for event in events:
        if notable := game.narrator.notable(event):
            firsts.setdefault((game.team(notable.seat), notable.kind), notable)
    return list(firsts.values())
