"""Playing a recorded game on from any of its steps, with bots that know what their seats knew."""

from bisect import bisect
from collections import Counter
from hashlib import blake2b
from itertools import accumulate
from random import Random

from caseboard.engine import CHANCE, Event, State
from caseboard.engine.presentation.debrief import Story

LEVEL = "normal"


class Dice:
    """Common random numbers. Each belongs to an occasion, such as seat 2's first roll of round 5.

    So the nth playouts from two positions meet the same luck, however their paths differ, and a
    gap between their results is down to the positions.
    """

    def __init__(self) -> None:
        self._last_to_choose = 0
        self._met: Counter[tuple[int, int, str]] = Counter()

    def occasion(self, state: State) -> tuple[object, ...]:
        """Names the action that is about to be taken. Ask once for each."""
        if state.actor is not None and state.actor != CHANCE:
            self._last_to_choose = state.actor
        kind = (state.round, self._last_to_choose, state.phase)
        self._met[kind] += 1
        return *kind, self._met[kind]

    def number(self, state: State, playout: int) -> int:
        """64 random bits for the action that is about to be taken."""
        name = f"{playout}{self.occasion(state)}"
        return int.from_bytes(blake2b(name.encode(), digest_size=8).digest())

    def copy(self) -> "Dice":
        twin = Dice()
        twin._last_to_choose, twin._met = self._last_to_choose, self._met.copy()
        return twin


class Position:
    """The true position after a step, secrets and all."""

    def __init__(self, story: Story, step: int) -> None:
        game = story.game
        self.state = game.new_state()
        self._dice = Dice()
        self._known: list[list[Event]] = [[] for _ in game.seats]
        for action in story.record.actions[:step]:
            self._dice.occasion(self.state)
            for event in self.state.apply(action):
                for seat in filter(event.reaches, game.seats):
                    self._known[seat].append(event)

    def play_out(self, playout: int) -> State:
        """The finished game. The same number always gives the same one."""
        state, dice, game = self.state.clone(), self._dice.copy(), self.state.game
        kind = game.bots()[LEVEL]
        bots = [kind(game, seat, Random(playout * game.players + seat)) for seat in game.seats]
        for bot, known in zip(bots, self._known, strict=True):
            for event in known:
                bot.observe(event)
        while (actor := state.actor) is not None:
            number = dice.number(state, playout)
            if actor == CHANCE:
                action = _drawn(state, number / 2**64)
            else:
                bots[actor].rng.seed(number)
                action = bots[actor].choose(state.view(actor), state.legal())
            for event in state.apply(action):
                for bot in bots:
                    if event.reaches(bot.seat):
                        bot.observe(event)
        return state


def _drawn(state: State, fraction: float) -> str:
    actions, odds = zip(*state.odds(), strict=True)
    action: str = actions[bisect(list(accumulate(odds[:-1])), fraction)]
    return action
