from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from caseboard import IllegalAction
from caseboard.adapters.gymnasium import env


class Legalised(gymnasium.ActionWrapper):
    """Gymnasium's checker knows nothing of masks."""

    def action(self, action):
        legal = np.flatnonzero(self.unwrapped.action_masks())
        return legal[action % len(legal)]


def play(seat_env, seed):
    rng, over = Random(seed), False
    observation, _ = seat_env.reset(seed=seed)
    while not over:
        assert seat_env.position.actor == seat_env.seat
        action = rng.choice(np.flatnonzero(observation["action_mask"]))
        observation, reward, over, _, _ = seat_env.step(action)
    return reward


@pytest.mark.filterwarnings("ignore:.*is different from the unwrapped version")
def test_gymnasiums_own_checker_passes(name):
    made = gymnasium.make(f"caseboard/{name}-v0", players=3, seat=1, bots="easy").unwrapped
    check_env(Legalised(made), skip_render_check=True, skip_close_check=True)
    assert (made.game.name, made.game.players, made.seat) == (name, 3, 1)


def test_a_random_agent_loses_to_the_bots_in_the_same_game_for_the_same_seed(name):
    seat_env = env(name, seat=1)
    assert play(seat_env, 1) == -1
    history = seat_env.position.history
    play(seat_env, 1)
    assert seat_env.position.history == history


def test_a_winner_is_paid():
    assert play(env("gotham", seat=1, bots="random", max_rounds=1), 0) == 1


def test_bots_bring_their_traits_unless_the_option_is_given():
    seat_env = env("carmen", 3, seat=1, bots=["easy", "hard"])
    easy, _, hard = seat_env.game.options["knowledge"]
    assert easy < hard
    assert env("carmen", bots="easy", knowledge=0.5).game.options["knowledge"] == (0.5, 0.5)


def test_a_masked_action_changes_nothing():
    seat_env = env("lineup", render_mode="ansi")
    seat_env.reset(seed=0, options={"unheard_of": 1})
    before = seat_env.render()
    with pytest.raises(IllegalAction, match=r"\(pick:0\) is not legal"):
        seat_env.step(seat_env.actions.index("pick:0"))
    assert seat_env.render() == before
    seat_env.step(seat_env.actions.index("roll"))
    assert seat_env.position.phase == "move"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seat": 2}, "no seat 2"),
        ({"bots": "genius"}, "no bot 'genius'"),
        ({"bots": ["easy", "easy"]}, "each of the 1 other seats"),
        ({"colour": "red"}, "no option 'colour'"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        env("carmen", **arguments)
