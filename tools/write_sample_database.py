"""Write a sample database of the present version, which every later release must open.

It has a lobby, a game under way and a finished one for each game. The tokens are `host` and `ann`.
Once a version is released, its sample is never written again.
"""

import asyncio
from itertools import product
from pathlib import Path
from random import Random

from caseboard.games import REGISTRY
from caseboard.server.limits import Limits
from caseboard.server.stored.shares import Shares
from caseboard.store import Store, open_database
from caseboard.store.backends.sqlite import SQLite
from caseboard.table import SPECTATOR, Context, Entry, Table, act, decide
from caseboard.table.commands import Act, Say, Start
from caseboard.table.entries import encode_entry
from caseboard.table.play import automatic_moves, moves
from caseboard.table.protocol import Settings
from caseboard.table.seats import keys, lobby

SAMPLE = Path(__file__).parents[1] / "tests" / "store" / f"version_{len(SQLite.migrations)}.db"
NOW = 1_800_000_000.0
HOST, ANN = keys.key_of("host"), keys.key_of("ann")
STEPS = {"lobby": 0, "playing": 12, "over": 10_000}


def entries_of(game: str, code: str, steps: int) -> list[Entry]:
    table, context, entries = Table(), Context(NOW, Random(code)), []

    def add(entry: Entry) -> None:
        entries.append(entry)
        table.apply(entry)

    setup = lobby.new_setup(game, HOST, options={"max_rounds": 6}, settings=Settings(bot_delay=0))
    add(lobby.open_table(setup, ["human", "normal"], code=code, now=NOW))
    add(lobby.join(table, SPECTATOR, "Ann", ANN, context))
    add(decide(table, table.viewer(ANN), Say("Good luck!"), context))
    if steps:
        add(decide(table, table.viewer(HOST), Start(), context))
    while table.status == "playing" and table.step < steps:
        add(next_entry(table, context))
    return entries


def next_entry(table: Table, context: Context) -> Entry:
    ann = table.viewer(ANN)
    if legal := moves.legal(table, ann, context):
        return act(table, ann, Act(table.step, context.rng.choice(legal), "Paris"), context)
    next_move = automatic_moves.next_move(table, context)
    return (
        next_move
        if isinstance(next_move, Entry)
        else automatic_moves.conclude(table, next_move, next_move.think(), context)
    )


async def main() -> None:
    SAMPLE.unlink(missing_ok=True)
    store, rng = Store(open_database(str(SAMPLE))), Random(1)
    charge = await Shares(store.inventory, Limits()).of_address("192.0.2.1")
    for game, steps in product(REGISTRY, STEPS.values()):
        code = "".join(rng.choices(keys.CODE_ALPHABET, k=keys.CODE_LENGTH))
        first, *rest = entries_of(game, code, steps)
        await store.tables.add(code, encode_entry(first), first.at, charge)
        for number, entry in enumerate(rest, 1):
            await store.appender.append(code, number, encode_entry(entry), entry.at)
    await store.close()
    SQLite(SAMPLE).lock_path.unlink()


if __name__ == "__main__":
    asyncio.run(main())
