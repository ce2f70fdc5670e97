"""An agent that learns LineUp by policy gradient, with NumPy alone. From the repository's root:

python examples/learn_lineup.py [--games N] [--out curve.svg]

It is given a notebook for the faces that it sees. What they are for, which way to walk and when
to hold a lineup, it must find out from its rewards: one point for each crime solved.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from caseboard.adapters.gymnasium import SeatEnv, env

DISCOUNT = 0.9
LEARNING_RATE = 0.03
POINTS = 15
"""On the learning curve."""

Array = NDArray[Any]


class Agent:
    """A softmax over actions. Each action weighs a few features with weights of its own."""

    def __init__(self, lineup: SeatEnv, rng: np.random.Generator) -> None:
        observer = lineup.game.observer
        assert observer is not None
        self.split, self.rng = observer.split, rng
        scenes = len(self.split(np.zeros(observer.size, np.float32))["scene"])
        self.picks = [number for number, name in enumerate(lineup.actions) if "pick:" in name]
        self.weights = np.zeros((len(lineup.actions), 3 + scenes))
        self.squares = np.zeros_like(self.weights)
        self.notebook: dict[int, Array] = {}

    def features(self, seen: dict[str, Array]) -> Array:
        """A row for each action. The last column is a face's likeness to the one noted."""
        scene = int(seen["scene"].argmax())
        if seen["face"].any():
            self.notebook[scene] = seen["face"]
        carrying = seen["face_down"][0].any()
        features = np.zeros_like(self.weights)
        features[:, :2] = carrying, not carrying
        features[:, 2:-1] = 0 if carrying else 1 - seen["solved"][0]
        if seen["lineup"].any():
            features[self.picks, -1] = seen["lineup"] @ self.notebook[scene] - 2
        return features

    def act(self, seen: dict[str, Array], mask: Array) -> tuple[int, Array]:
        """An action, and the gradient of the logarithm of its probability."""
        features = self.features(seen)
        scores = np.where(mask, (self.weights * features).sum(axis=1), -np.inf)
        odds = np.exp(scores - scores.max())
        odds /= odds.sum()
        action = self.rng.choice(len(odds), p=odds)
        odds[action] -= 1
        return action, -odds[:, None] * features

    def learn(self, gradients: list[Array], rewards: list[float]) -> None:
        """REINFORCE on one game, with steps scaled as in RMSProp."""
        returns = np.array(rewards, float)
        for step in reversed(range(len(returns) - 1)):
            returns[step] += DISCOUNT * returns[step + 1]
        gradient = np.tensordot(returns - returns.mean(), gradients, axes=1)
        self.squares += 0.02 * (gradient**2 - self.squares)
        self.weights += LEARNING_RATE * gradient / (np.sqrt(self.squares) + 1e-3)


def play_and_learn(lineup: SeatEnv, agent: Agent, seed: int) -> bool:
    """One game. Returns whether the agent won it."""
    observation, _ = lineup.reset(seed=seed)
    seen, gradients, rewards, over = agent.split(observation["observation"]), [], [], False
    while not over:
        action, gradient = agent.act(seen, observation["action_mask"])
        observation, result, over, _, _ = lineup.step(action)
        before, seen = seen, agent.split(observation["observation"])
        gradients.append(gradient)
        rewards.append(seen["solved"][0].sum() - before["solved"][0].sum())
    agent.learn(gradients, rewards)
    return result > 0


def train(games: int) -> Iterator[tuple[int, float]]:
    """Yields the number of games played and the share won since the last point, as it goes."""
    lineup = env("lineup", players=2, seat=1, bots="random")
    agent = Agent(lineup, np.random.default_rng(0))
    for seeds in np.array_split(range(games), min(games, POINTS)):
        wins = [play_and_learn(lineup, agent, int(seed)) for seed in seeds]
        yield int(seeds[-1]) + 1, sum(wins) / len(wins)


def plot(curve: list[tuple[int, float]]) -> str:
    games = curve[-1][0]

    def at(played: float, share: float) -> tuple[int, int]:
        return round(60 + 540 * played / games), round(260 - 220 * share)

    def label(words: str, x: int, y: int, anchor: str = "middle") -> str:
        return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>'

    parts = [label("LineUp: games won against random, while learning", 330, 22)]
    for quarter in (0, 0.25, 0.5, 0.75, 1):
        x, y = at(quarter * games, quarter)
        parts.append(f'<path d="M60 {y}H600" stroke="#d0d7de"/>')
        parts += [
            label(f"{quarter:.0%}", 52, y + 5, "end"),
            label(f"{quarter * games:.0f}", x, 280),
        ]
    points = " ".join("{},{}".format(*at(*point)) for point in curve)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 310" font-family="sans-serif" '
        'font-size="14"><rect width="640" height="310" fill="white"/>'
        f"{''.join(parts)}{label('Games played', 330, 302)}"
        f'<polyline points="{points}" fill="none" stroke="#0b63ce" stroke-width="3"/></svg>\n'
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn to beat random at LineUp.")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--out", type=Path, default=Path("learning-curve.svg"))
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1.")
    curve = []
    for played, share in train(arguments.games):
        print(f"{played:5} games  {share:4.0%} won  {time.process_time():4.0f} CPU-seconds")
        curve.append((played, share))
    arguments.out.write_text(plot(curve), encoding="utf-8")


if __name__ == "__main__":
    main()
