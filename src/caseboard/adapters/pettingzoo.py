"""The games as PettingZoo AEC environments. Chance acts inside `reset` and `step`."""

from operator import index
from random import Random
from typing import Any

from caseboard.adapters import research_extra
from caseboard.adapters.episodes import RENDER_MODES, Episodes, Observation
from caseboard.adapters.numbering import rewards
from caseboard.engine import Game, State
from caseboard.games import load

with research_extra():
    from gymnasium.spaces import Space
    from pettingzoo import AECEnv

__all__ = ["TableEnv", "env"]


class TableEnv(AECEnv[str, Observation, Any]):  # type: ignore[misc]
    """Every seat is an agent, from `player_0` on."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        self._episodes = episodes = Episodes(game, render_mode)
        self._rng = Random()
        self._seats = {agent: seat for seat, agent in enumerate(episodes.names)}
        self.game = game
        self.actions = game.rulebook.actions
        """The name of each action, by number."""
        self.render_mode = render_mode
        self.metadata = {
            "name": f"caseboard_{game.name}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = list(self._seats)
        self.observation_spaces = {agent: episodes.observation_space() for agent in self._seats}
        self.action_spaces = {agent: episodes.action_space() for agent in self._seats}

    @property
    def position(self) -> State:
        """The game itself, secrets included: for saving a record, not for agents."""
        return self._episodes.state

    def observation_space(self, agent: str) -> Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a game. `options` is ignored: a game's own options go to `env`."""
        if seed is not None:
            self._rng = Random(index(seed))
        self._episodes.begin(self._rng, bots={})
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> Observation:
        return self._episodes.observe(self._seats[agent])

    def step(self, action: Any) -> None:
        """A masked action raises IllegalAction and changes nothing."""
        if self._episodes.state.outcome and self.agents:
            self._was_dead_step(action)
            return
        self._episodes.act(action)
        self.infos[self.agent_selection] = {}
        self._select()

    def render(self) -> str | None:
        """What a spectator sees."""
        return self._episodes.render(None)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this wherever there is `render`."""

    def _select(self) -> None:
        state = self._episodes.state
        if state.actor is None:
            self.rewards = dict(zip(self.agents, rewards(state), strict=True))
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
            for agent, seat in self._seats.items():
                self.infos[agent] = {"events": self._episodes.news(seat)}
        else:
            self.agent_selection = self.possible_agents[state.actor]
            self.infos[self.agent_selection] = {"events": self._episodes.news(state.actor)}
        if self.render_mode == "human":
            self.render()


def env(
    name: str, players: int | None = None, render_mode: str | None = None, **options: object
) -> TableEnv:
    """An environment for `caseboard.load(name, players, **options)`."""
    return TableEnv(load(name, players, **options), render_mode)
