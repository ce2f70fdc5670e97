"""The games as Gymnasium environments: one agent, with bots in the other seats."""

from collections.abc import Sequence
from random import Random
from typing import Any

from caseboard.adapters import research_extra
from caseboard.adapters.episodes import RENDER_MODES, Episodes, Observation
from caseboard.adapters.numbering import rewards
from caseboard.engine import State
from caseboard.engine.bot import Bot, with_traits
from caseboard.games import REGISTRY, load
from caseboard.lab.match import bot_type

with research_extra():
    import gymnasium
    from gymnasium.utils import RecordConstructorArgs

__all__ = ["SeatEnv", "Unmasked", "env"]


class SeatEnv(gymnasium.Env[Observation, Any]):
    """`bots` names one bot for all the other seats, or one for each of them in order."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 (Gymnasium's shape)

    def __init__(
        self,
        name: str,
        players: int | None = None,
        *,
        seat: int = 0,
        bots: str | Sequence[str] = "normal",
        render_mode: str | None = None,
        **options: object,
    ) -> None:
        game = load(name, players, **options)
        if type(seat) is not int or seat not in game.seats:
            raise ValueError(f"There is no seat {seat!r:.20}: use 0 to {game.players - 1}.")
        others = [other for other in game.seats if other != seat]
        names = [bots] * len(others) if isinstance(bots, str) else bots
        if len(names) != len(others):
            raise ValueError(f"Name one bot, or one for each of the {len(others)} other seats.")
        self._kinds: dict[int, type[Bot]] = {
            other: bot_type(type(game), bot) for other, bot in zip(others, names, strict=True)
        }
        seated = [self._kinds.get(each) for each in game.seats]
        self.game = load(name, players, **with_traits(type(game), seated, options))
        self.seat = seat
        self.actions = game.rulebook.actions
        """The name of each action, by number."""
        self.render_mode = render_mode
        self._episodes = Episodes(self.game, render_mode)
        self.observation_space = self._episodes.observation_space()
        self.action_space = self._episodes.action_space()

    @property
    def position(self) -> State:
        """The game itself, secrets included: for saving a record, not for the agent."""
        return self._episodes.state

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin a game. `options` is ignored: a game's own options go to `env`."""
        super().reset(seed=seed)
        self._begin()
        while self.position.outcome:  # The bots ended it before the agent's first decision.
            self._begin()
        return self._report()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """A masked action raises IllegalAction and changes nothing."""
        self._episodes.act(action)
        observation, info = self._report()
        over = self.position.outcome is not None
        return observation, rewards(self.position)[self.seat], over, False, info

    def action_masks(self) -> Any:
        """The legal actions, under the name by which maskable learners ask for them."""
        return self._episodes.mask(self.seat).astype(bool)

    def render(self) -> Any:
        """What the agent's seat sees."""
        return self._episodes.render(self.seat)

    def _begin(self) -> None:
        bots = {seat: kind(self.game, seat, self._new_rng()) for seat, kind in self._kinds.items()}
        self._episodes.begin(self._new_rng(), bots)

    def _new_rng(self) -> Random:
        return Random(self.np_random.bytes(8))

    def _report(self) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        return self._episodes.observe(self.seat), {"events": self._episodes.news(self.seat)}


class Unmasked(gymnasium.Wrapper[Any, Any, Observation, Any], RecordConstructorArgs):
    """For learners and checkers that know no masks: any action may be sent at any step.

    An observation is the vector alone. In place of a masked action, a random legal one is played
    and `penalty` is taken from the reward.
    """

    def __init__(self, env: gymnasium.Env[Observation, Any], penalty: float = 0) -> None:
        RecordConstructorArgs.__init__(self, penalty=penalty)
        gymnasium.Wrapper.__init__(self, env)
        assert isinstance(env.observation_space, gymnasium.spaces.Dict)
        self.observation_space = env.observation_space["observation"]
        self.penalty = penalty

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        observation, info = self.env.reset(seed=seed, options=options)
        return observation["observation"], info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        mask = self.get_wrapper_attr("action_masks")()
        # What is no action at all goes through, to be refused with the reason.
        masked = action in self.action_space and not mask[action] and bool(mask.any())
        if masked:
            action = self.np_random.choice(mask.nonzero()[0])
        observation, reward, terminated, truncated, info = self.env.step(action)
        reward = float(reward) - self.penalty * masked
        info |= {"action": int(action), "masked": masked}
        return observation["observation"], reward, terminated, truncated, info


env = SeatEnv

for _name in REGISTRY:
    for _id, _wrappers in ((_name, ()), (f"{_name}-unmasked", (Unmasked.wrapper_spec(),))):
        gymnasium.register(
            f"caseboard/{_id}-v0",
            f"{__name__}:SeatEnv",
            kwargs={"name": _name},
            additional_wrappers=_wrappers,
        )
