"""Bots of one's own, as the command line names them."""

import inspect
import pickle
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from caseboard.cli.output import Mistake
from caseboard.engine.bot import Bot, Bots, can_play, levels, with_traits
from caseboard.games import REGISTRY, game_type
from caseboard.lab.match import load_bot


def look_in_working_folder() -> None:
    """A bot may lie there, as it may for `python -m`. Worker processes inherit the path."""
    sys.path.append(str(Path.cwd()))


def read_own_bots(arguments: Iterable[str]) -> Bots:
    """From `NAME=module:Class`. What would fail at a table is refused now."""
    bots: dict[str, type[Bot]] = {}
    for argument in arguments:
        if not (parts := re.fullmatch(r"([\w-]{1,20})=(.+:.+)", argument)):
            raise Mistake(
                "--bot takes NAME=module:Class, with a name of up to 20 letters, digits and "
                f"dashes, not {argument!r:.80}."
            )
        name, path = parts.groups()
        taken = {"human", *bots, *(level for game in REGISTRY for level in levels(game_type(game)))}
        if name.casefold() in map(str.casefold, taken):
            raise Mistake(f"The name {name} is taken. Give the bot {path} another.")
        look_in_working_folder()
        try:
            bots[name] = load_bot(path)
        except ValueError as error:
            raise Mistake(str(error)) from None
        if fault := _fault(bots[name]):
            raise Mistake(f"The bot {path} cannot be served. {fault}")
    return bots


def _fault(bot: type[Bot]) -> str | None:
    if inspect.isabstract(bot):
        return f"It must define {', '.join(sorted(bot.__abstractmethods__))}."
    if not set(bot.for_games) <= set(REGISTRY):
        return f"Its for_games must be a list of some of {', '.join(REGISTRY)}."
    try:
        pickle.dumps(bot)
    except (pickle.PicklingError, AttributeError):
        return "Worker processes import it, so define its class at the top of a module."
    for game in map(game_type, REGISTRY):
        seated = [bot] * game.player_counts[0]
        try:
            if can_play(bot, game):
                game(len(seated), with_traits(game, seated, {}))
        except ValueError as error:
            return f"Its traits do not suit {game.name}: {error}"
    return None
