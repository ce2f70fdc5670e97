"""Flags that several commands share."""

import json
from collections.abc import Iterable
from typing import Annotated, Any

import typer

from caseboard.cli.output import Mistake
from caseboard.games import REGISTRY

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(REGISTRY)}.")]
GameOptions = Annotated[
    list[str] | None,
    typer.Option(
        "--option", metavar="NAME=VALUE", help="An option of the game. Per seat: NAME=A,B,C."
    ),
]


def read_seats(typed: str) -> tuple[str, ...]:
    return tuple(seat.strip() for seat in typed.split(","))


def read_options(pairs: Iterable[str] | None) -> dict[str, Any]:
    options = {}
    for pair in pairs or ():
        name, equals, typed = pair.partition("=")
        if not equals:
            raise Mistake(f"An option is written NAME=VALUE, not {pair!r}.")
        values = [_read_value(value.strip()) for value in typed.strip("[] ").split(",")]
        options[name.strip()] = values if len(values) > 1 else values[0]
    return options


def _read_value(typed: str) -> object:
    try:
        return json.loads(typed.lower())
    except ValueError:
        return typed
