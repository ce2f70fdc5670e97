"""The engine's speed, as ratios to OpenSpiel, PettingZoo and NumPy in the same run.

Run from the repository's root: python -m benchmarks.engine_speed [ROUNDS]

Every contender takes a short turn in each round and is timed in CPU time. A ratio is the median
of the rounds' ratios, so that a busy spell on the machine falls on both sides of it.
"""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import open_spiel.python.games.block_dominoes  # noqa: F401 (registers the game)
import pettingzoo
import pyspiel

import caseboard
import caseboard.adapters.openspiel
from caseboard import Game, State
from caseboard.adapters.pettingzoo import env
from caseboard.games import REGISTRY

PLAYERS = 4
TURN_SECONDS = 0.25
POSITIONS = 20
"""How many mid-game positions are cloned."""
BYTECODE = TemporaryDirectory()

Played = TypeVar("Played")
Timer = Callable[[], float]
Peer = tuple[Timer, float | None, float | None]
"""Its timer, and the least and the greatest that our ratio to it may be."""


def play(game: Game, rng: Random) -> tuple[State, int]:
    """One game of random play, and its number of steps, chance's included."""
    state, steps = game.new_state(), 0
    while state.outcome is None:
        if state.actor == caseboard.CHANCE:
            actions, weights = zip(*state.odds())  # noqa: B905 (as in the peer's loop)
            state.apply(rng.choices(actions, weights)[0])
        else:
            state.apply(rng.choice(state.legal()))
        steps += 1
    return state, steps


def play_spiel(game: pyspiel.Game, rng: Random) -> tuple[pyspiel.State, int]:
    state, steps = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            actions, weights = zip(*state.chance_outcomes())  # noqa: B905
            state.apply_action(rng.choices(actions, weights)[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
        steps += 1
    return state, steps


def play_zoo(table: Any, rng: Random) -> tuple[Any, int]:
    """PettingZoo's usual loop. Only the agents' decisions count as steps."""
    table.reset(seed=rng.getrandbits(32))
    steps = 0
    for agent in table.agent_iter():
        observation, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            table.step(None)
        else:
            table.step(table.action_space(agent).sample(observation["action_mask"]))
            steps += 1
    return table, steps


def halfway(game: Game, rng: Random) -> State:
    state, history = game.new_state(), play(game, rng)[0].history
    for action in history[: len(history) // 2]:
        state.apply(action)
    return state


def halfway_spiel(game: pyspiel.Game, rng: Random) -> pyspiel.State:
    state, history = game.new_initial_state(), play_spiel(game, rng)[0].history()
    for action in history[: len(history) // 2]:
        state.apply_action(action)
    return state


def rate(work: Callable[[], int]) -> float:
    """Units of `work` in a second of CPU time."""
    start, done = time.process_time(), 0
    while (spent := time.process_time() - start) < TURN_SECONDS:
        done += work()
    return done / spent


def stepping(player: Callable[[Played, Random], tuple[object, int]], game: Played) -> Timer:
    rng = Random(0)
    return partial(rate, lambda: player(game, rng)[1])


def cloning(finder: Callable[[Played, Random], Any], game: Played) -> Timer:
    rng = Random(0)
    states = [finder(game, rng) for _ in range(POSITIONS)] * 10

    def clone_all() -> int:
        for state in states:
            state.clone()
        return len(states)

    return partial(rate, clone_all)


def starting(code: str) -> Timer:
    """The CPU milliseconds that `code` takes in a new interpreter."""
    timed = f"import time; t = time.thread_time(); {code}; print(time.thread_time() - t)"
    # An installed package has its bytecode, so both sides get theirs in the warm-up round.
    command = [sys.executable, "-E", "-X", f"pycache_prefix={BYTECODE.name}", "-c", timed]
    return lambda: 1000 * float(subprocess.check_output(command))


def contests() -> Iterator[tuple[str, dict[str, Timer], dict[str, Peer]]]:
    """Each has a title, the games' timers, and its peers."""
    games = {name: caseboard.load(name, PLAYERS) for name in REGISTRY}
    dominoes = pyspiel.load_game("python_block_dominoes")
    four = pettingzoo.make("aec", "classic/connect_four-v3")
    load = "import caseboard; caseboard.load({!r}, {})"
    yield (
        "Steps a second",
        {name: stepping(play, game) for name, game in games.items()},
        {
            "C++ backgammon": (stepping(play_spiel, pyspiel.load_game("backgammon")), 1.5, None),
            "C++ hanabi": (stepping(play_spiel, pyspiel.load_game("hanabi")), None, None),
        },
    )
    adapted = {name: pyspiel.load_game(f"caseboard_{name}", {"players": PLAYERS}) for name in games}
    yield (
        "Steps a second through the OpenSpiel adapter",
        {name: stepping(play_spiel, game) for name, game in adapted.items()},
        {"C++ backgammon": (stepping(play_spiel, pyspiel.load_game("backgammon")), None, None)},
    )
    yield (
        "Mid-game clones a second",
        {name: cloning(halfway, game) for name, game in games.items()},
        {"Python dominoes": (cloning(halfway_spiel, dominoes), 15, None)},
    )
    yield (
        "PettingZoo steps a second",
        {name: stepping(play_zoo, env(name, PLAYERS)) for name in games},
        {"connect four": (stepping(play_zoo, four), 1, None)},
    )
    yield (
        "Milliseconds to import and load",
        {name: starting(load.format(name, PLAYERS)) for name in games},
        {"import numpy": (starting("import numpy"), None, 2)},
    )


def run(title: str, ours: dict[str, Timer], peers: dict[str, Peer], rounds: int) -> bool:
    """Print one contest, and return whether every ratio is within its range."""
    timers = ours | {peer: timer for peer, (timer, _, _) in peers.items()}
    _warm_up, *results = [
        {name: timer() for name, timer in timers.items()} for _ in range(1 + rounds)
    ]
    print(f"\n{title}")
    holds = True
    for name in timers:
        line = f"  {name:16}{median(result[name] for result in results):>10,.0f}"
        for peer, (_, least, most) in peers.items() if name in ours else ():
            ratio = median(result[name] / result[peer] for result in results)
            missed = (least and ratio < least) or (most and ratio > most)
            target = f" (at least {least})" if least else f" (at most {most})" if most else ""
            line += f"  {ratio:6.2f} × {peer}{target}{' MISSED' if missed else ''}"
            holds &= not missed
        print(line, flush=True)
    return holds


def main(rounds: str = "9") -> int:
    print(f"{PLAYERS} players, {rounds} rounds, Python {sys.version.split()[0]}")
    results = [run(*contest, int(rounds)) for contest in contests()]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
