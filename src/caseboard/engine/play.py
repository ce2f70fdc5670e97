"""Playing a game out with bots."""

from collections.abc import Callable, Sequence
from random import Random

from caseboard.engine.bot import Bot
from caseboard.engine.events import Event
from caseboard.engine.game import Game
from caseboard.engine.state import CHANCE, State


def draw(state: State, rng: Random) -> str:
    """One of chance's actions, by its odds."""
    actions, weights = zip(*state.odds(), strict=True)
    action: str = rng.choices(actions, weights)[0]
    return action


def seat_bots(game: Game, kinds: Sequence[type[Bot]], rng: Random) -> list[Bot]:
    """A bot for each seat. Each has random numbers of its own, so none can foresee the dice."""
    return [kind(game, seat, Random(rng.getrandbits(64))) for seat, kind in enumerate(kinds)]


def play_out(
    state: State,
    bots: Sequence[Bot],
    rng: Random,
    watch: Callable[[Event], object] | None = None,
) -> State:
    """Play `state` to its end and return it. `watch` gets every event, secret or not."""
    while (actor := state.actor) is not None:
        if actor == CHANCE:
            action = draw(state, rng)
        else:
            action = bots[actor].choose(state.view(actor), state.legal())
        for event in state.apply(action):
            for bot in bots:
                if event.reaches(bot.seat):
                    bot.observe(event)
            if watch:
                watch(event)
    return state
