"""Importing this registers each game with OpenSpiel, as `caseboard_NAME`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partialmethod
from random import Random
from typing import Any

from caseboard.adapters import research_extra
from caseboard.adapters.numbering import Numbering, rewards
from caseboard.adapters.recall import Recall
from caseboard.engine import CHANCE, Game, State
from caseboard.games import REGISTRY, load

with research_extra():
    import numpy as np
    import pyspiel

__all__ = ["SpielGame", "SpielState"]


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, name: str, params: dict[str, Any] | None = None) -> None:
        self.game = game = load(name, **(params or {}))
        self.choices = Numbering(game.rulebook.actions)
        self.chances = Numbering(game.rulebook.chance_actions)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.choices.actions),
            max_chance_outcomes=len(self.chances.actions),
            num_players=game.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if game.players == 2 else None,
            # OpenSpiel takes this as the bound on a Python game's chance nodes too.
            max_game_length=game.max_choices + game.max_chances,
        )
        super().__init__(_game_type(game, zero_sum=game.players == 2), info, params or {})

    def new_initial_state(self) -> SpielState:
        return SpielState(self, Recall(self.game.new_state(), []))

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> SpielObserver:
        if params:
            raise ValueError(f"Observations take no parameters, not {params!r:.60}.")
        return SpielObserver(
            self.game, iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return SpielGame, (self.game.name, self.get_parameters())


class SpielState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel copies and serialises every attribute, so there is only `recall`."""

    def __init__(self, game: SpielGame, recall: Recall) -> None:
        super().__init__(game)
        self.recall = recall

    @property
    def position(self) -> State:
        """The game itself, secrets included."""
        return self.recall.state

    def current_player(self) -> int:
        actor = self.recall.state.actor
        if actor is None:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if actor == CHANCE else actor

    def is_terminal(self) -> bool:
        return self.recall.state.outcome is not None

    def returns(self) -> list[float]:
        return rewards(self.position)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        numbers = self.get_game().chances.numbers
        return sorted([(numbers[action], odds) for action, odds in self.position.odds()])

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state with the same information state for `player`. Its `history` starts empty."""
        return SpielState(self.get_game(), self.recall.imagined_by(player, Random(sampler())))

    def _legal_actions(self, player: int) -> list[int]:
        numbers = self.get_game().choices.numbers
        return sorted([numbers[action] for action in self.position.legal()])

    def _apply_action(self, number: int) -> None:
        actor, game = self.position.actor, self.get_game()
        numbering = game.chances if actor == CHANCE else game.choices
        events = numbering.apply(self.position, number)
        self.recall.note(actor, numbering.actions[number], events)

    def _action_to_string(self, player: int, number: int) -> str:
        game = self.get_game()
        numbering: Numbering = game.chances if player == pyspiel.PlayerId.CHANCE else game.choices
        return numbering.action(number)

    def __str__(self) -> str:
        return f"{self.position!r}\n{' '.join(self.position.history)}"

    def __copy__(self) -> Any:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()


class SpielObserver:
    """A seat's view. With perfect recall, the string has all its past and the tensor a digest."""

    def __init__(self, game: Game, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("An observation holds what is public, and at most one seat's secrets.")
        self._private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._recalls: bool = kind.perfect_recall
        self._observer = observer = game.observer
        self.tensor: Any = None
        self.dict: dict[str, Any] = {}
        if observer:
            self.tensor = np.zeros(observer.size + self._recalls * observer.memory.size, np.float32)
            self.dict = observer.split(self.tensor)
            if self._recalls:
                self.dict |= observer.memory.split(self.tensor[observer.size :])

    def set_from(self, state: SpielState, player: int) -> None:
        if observer := self._observer:
            seat = player if self._private else None
            self.tensor[: observer.size] = observer.encode(state.position.view(seat))
            if self._recalls:
                self.tensor[observer.size :] = observer.memory.encode(state.recall.events(seat))

    def string_from(self, state: SpielState, player: int) -> str:
        seat = player if self._private else None
        present = state.recall.present(seat)
        return state.recall.past(seat) + present if self._recalls else present


def _game_type(game: Game, *, zero_sum: bool) -> Any:
    kinds = pyspiel.GameType
    defaults = {option.name: option.default for option in game.declared_options}
    return kinds(
        short_name=f"caseboard_{game.name}",
        long_name=game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.player_counts[-1],
        min_num_players=game.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=game.observer is not None,
        provides_observation_string=True,
        provides_observation_tensor=game.observer is not None,
        parameter_specification={"players": game.player_counts[0], **defaults},
    )


def _register(name: str) -> None:
    # A class, since OpenSpiel lets go of its factories only after Python has shut down.
    factory = type(name, (SpielGame,), {"__init__": partialmethod(SpielGame.__init__, name)})
    pyspiel.register_game(_game_type(load(name), zero_sum=False), factory)


for _name in REGISTRY:
    _register(_name)
