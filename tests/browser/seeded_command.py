"""`python seeded_command.py SEED ARGUMENTS…` is `caseboard ARGUMENTS…` with seeded dice.

Many tests share a server, and earlier ones' bots play on, so one stream of numbers would not do.
Each decision has its own, which follows from the seed and from what was played at its table.
"""

import sys
from random import Random
from unittest.mock import patch


def run(seed):
    # Each worker process loads this file, and has no need of the server.
    from msgspec.structs import replace

    from caseboard.cli import main
    from caseboard.server.live.room import Room
    from caseboard.server.services import Services

    unseeded = Room.context

    def context(room):
        table = room.table
        played = table.state.history if table.state else ()
        rng = Random(f"{seed} {len(table.setup.earlier)} {' '.join(played)}")
        return replace(unseeded(room), rng=rng)

    # What is drawn away from any table, such as a lesson's set of questions.
    afresh = property(lambda services: Random(seed), lambda services, rng: None)
    with patch.object(Room, "context", context), patch.object(Services, "rng", afresh, create=True):
        main()


if __name__ == "__main__":
    run(sys.argv.pop(1))
