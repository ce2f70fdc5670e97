"""The registry: the one place outside a game's own folder that names it."""

from caseboard.engine import Game
from caseboard.engine.loading import resolve
from caseboard.engine.record import BadRecord, Record

REGISTRY = {
    "carmen": "caseboard.games.carmen:Carmen",
    "lineup": "caseboard.games.lineup:LineUp",
    "gotham": "caseboard.games.gotham:Gotham",
}


def game_type(name: str) -> type[Game]:
    if not isinstance(name, str) or name not in REGISTRY:
        raise ValueError(f"There is no game {name!r:.60}. Games: {', '.join(REGISTRY)}.")
    found: type[Game] = resolve(REGISTRY[name])
    return found


def load(name: str, players: int | None = None, **options: object) -> Game:
    """A game for `players` (by default the fewest), or a ValueError that says what is wrong."""
    kind = game_type(name)
    return kind(kind.player_counts[0] if players is None else players, options)


def game_of(record: Record) -> Game:
    """The game that a record was played in, under the rules that it had then."""
    try:
        kind = game_type(record.game)
        options = kind.options_under(record.rules) | record.options
        if record.names and len(record.names) != record.players:
            raise ValueError(f"The record names {len(record.names)} of {record.players} players.")
        return kind(record.players, options, record.content)
    except ValueError as error:
        raise BadRecord(str(error)) from None
