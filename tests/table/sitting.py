"""A table with people round it, a clock that tests move, and a list for a store."""

from random import Random

from caseboard.table import Scene, Table, Viewer, act, chores, commands, decide, frame_for, lobby
from caseboard.table.facts import decode_entry, encode_entry

NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"]


class Sitting:
    """People are known by the seat that they first took, `"host"`, or None for a spectator."""

    def __init__(self, game, seats, *, seed=0, host_sits=False, questions=(), **setup):
        self.now, self.rng, self.questions = 1000.0, Random(seed), questions
        self.left_at = {}
        self.bots = [seat for seat, kind in enumerate(seats) if kind != "human"]
        self.table, self.stored = Table(), []
        self.commit(lobby.open_table(game, seats, code="TEST", host_key="host", now=0, **setup))
        for seat, kind in enumerate(seats):
            if kind == "human":
                self.join(NAMES[seat], seat, by="host" if host_sits else None)

    @property
    def scene(self):
        def away(key):
            return self.now - self.left_at.get(key, self.now)

        return Scene(self.now, self.rng, away, self.questions)

    def viewer(self, who):
        if isinstance(who, int) and who in self.bots:
            return Viewer(who)
        return self.table.viewer(None if who is None else str(who))

    def commit(self, entry):
        self.stored.append(encode_entry(entry))
        self.table.apply(decode_entry(self.stored[-1]))
        return entry

    def restart(self):
        self.table = Table.of(map(decode_entry, self.stored))
        chores.wake(self.table, self.now)

    def join(self, name, who, by=None):
        self.commit(lobby.join(self.table, self.viewer(by), name, str(who), self.scene))

    def leave(self, who, seconds=1):
        self.left_at[str(who)] = self.now - seconds

    def decide(self, who, command):
        return decide(self.table, self.viewer(who), command, self.scene)

    def do(self, who, command):
        return self.commit(self.decide(who, command))

    def start(self):
        self.do("host", commands.Start())
        return self

    def act(self, who, action, answer=None):
        move = commands.Act(self.table.step, action, answer)
        self.commit(act(self.table, self.viewer(who), move, self.scene))

    def frame(self, who):
        return frame_for(self.table, self.viewer(who), self.scene)

    def log(self, who):
        return [line.text for line in self.frame(who).log if line.text]

    def run_chore(self):
        """Move the clock to whatever is due next, and do it."""
        self.now = max(self.now, chores.due(self.table))
        chore = chores.chore(self.table, self.scene)
        if isinstance(chore, chores.Deliberation):
            action = chore.think()
            assert action in chore.legal
            chore = chores.conclude(self.table, chore, action, self.scene)
        self.commit(chore)

    def play_one(self, rng, avoid="guess:"):
        """One step by whoever is waited for. People choose at random, and hold their guess."""
        seat = self.table.decider
        if not self.table.seats[seat].is_person:
            return self.run_chore()
        legal = self.frame(seat).legal
        return self.act(seat, rng.choice([a for a in legal if not a.startswith(avoid)] or legal))

    def play_until(self, reached, steps=20_000):
        rng = Random(self.rng.random())
        for _ in range(steps):
            if reached(self.table):
                return self
            self.play_one(rng)
        raise AssertionError("The table never got there.")
