"""Write a sample database of the present version, which every later release must open.

It has a lobby, a game under way and a finished one for each game. The tokens are `host` and `ann`.
Once a version is released, its sample is never written again.
"""

import asyncio
from itertools import product
from pathlib import Path
from random import Random

from caseboard.games import REGISTRY
from caseboard.store import Store, open_database
from caseboard.store.sqlite import SQLite
from caseboard.table import SPECTATOR, Entry, Scene, Table, act, chores, decide, keys, lobby, moves
from caseboard.table.commands import Act, Say, Start
from caseboard.table.facts import encode_entry
from caseboard.table.protocol import Settings

SAMPLE = Path(__file__).parents[1] / "tests" / "store" / f"version_{len(SQLite.migrations)}.db"
NOW = 1_800_000_000.0
HOST, ANN = keys.key_of("host"), keys.key_of("ann")
STEPS = {"lobby": 0, "playing": 12, "over": 10_000}


def entries_of(game: str, code: str, steps: int) -> list[Entry]:
    table, scene, entries = Table(), Scene(NOW, Random(code)), []

    def add(entry: Entry) -> None:
        entries.append(entry)
        table.apply(entry)

    seats, options, settings = ["human", "normal"], {"max_rounds": 6}, Settings(bot_delay=0)
    add(
        lobby.open_table(
            game, seats, code=code, host_key=HOST, now=NOW, options=options, settings=settings
        )
    )
    add(lobby.join(table, SPECTATOR, "Ann", ANN, scene))
    add(decide(table, table.viewer(ANN), Say("Good luck!"), scene))
    if steps:
        add(decide(table, table.viewer(HOST), Start(), scene))
    while table.status == "playing" and table.step < steps:
        add(next_entry(table, scene))
    return entries


def next_entry(table: Table, scene: Scene) -> Entry:
    ann = table.viewer(ANN)
    if legal := moves.legal(table, ann, scene):
        return act(table, ann, Act(table.step, scene.rng.choice(legal), "Paris"), scene)
    chore = chores.chore(table, scene)
    return (
        chore if isinstance(chore, Entry) else chores.conclude(table, chore, chore.think(), scene)
    )


async def main() -> None:
    SAMPLE.unlink(missing_ok=True)
    store, rng = Store(open_database(str(SAMPLE))), Random(1)
    for game, steps in product(REGISTRY, STEPS.values()):
        code = "".join(rng.choices(keys.CODE_ALPHABET, k=keys.CODE_LENGTH))
        for number, entry in enumerate(entries_of(game, code, steps)):
            await store.append(code, number, encode_entry(entry), entry.at)
    await store.close()
    SQLite(SAMPLE).lock_path.unlink()


if __name__ == "__main__":
    asyncio.run(main())
