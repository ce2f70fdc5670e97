"""Carmen for learning agents. docs/research.md describes each slice."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from caseboard.engine.observation import (
    Amounts,
    Counts,
    Observer,
    Rows,
    Slice,
    one_seat,
    own_first,
)
from caseboard.games.carmen.content import TRAITS
from caseboard.games.carmen.events import CarmenEvent
from caseboard.games.carmen.rules.accusing import LOST_TURNS
from caseboard.games.carmen.rules.questions import LONG_MOVE
from caseboard.games.carmen.rules.turns import QUIET_ROUNDS
from caseboard.games.carmen.view import CarmenView

if TYPE_CHECKING:
    from caseboard.games.carmen.game import Carmen

CLUES = [(trait, value) for trait in TRAITS for value in TRAITS[trait].values]


def observer(game: Carmen) -> Observer:
    slices: list[Slice[CarmenView]] = [
        Counts("clues", CLUES, lambda view: view["clues"].items()),
        Counts("suspects", game.content.suspects, lambda view: view["suspects"]),
        *_map(game),
        Rows("carries", game.players, TRAITS, lambda view: _of_each(view, "carries")),
        Rows("seen", game.players, TRAITS, lambda view: _of_each(view, "seen")),
        Amounts("escape", (game.players,), lambda view: _of_each(view, "escape")),
        Amounts("reported", (game.players,), lambda view: _of_each(view, "reported")),
        Amounts(
            "lost_turns", (game.players,), lambda view: _of_each(view, "lost_turns"), LOST_TURNS
        ),
        one_seat("turn", game, lambda view: view["turn"]),
        Amounts("progress", (5,), _progress, (1, LONG_MOVE, 1, 1, QUIET_ROUNDS)),
    ]
    return Observer(game, slices, memory=[Counts("clues_seen", CLUES, _clues_seen)])


def _map(game: Carmen) -> list[Slice[CarmenView]]:
    grid = game.grid
    cells: dict[str | None, bytes] = {None: bytes(2)}
    cells |= {space: bytes((column + 1, row + 1)) for space, (row, column) in grid.spaces.items()}
    cells |= {key: cells[place.space] for key, place in game.content.landmarks.items()}
    edges = (grid.columns, grid.rows)

    def by_seat(key: Literal["detective", "henchman", "hideout"]) -> Slice[CarmenView]:
        def read(view: CarmenView) -> bytes:
            return b"".join([cells[player[key]] for player in own_first(view, view["players"])])

        return Amounts(key, (game.players, 2), read, edges)

    def lying(view: CarmenView) -> bytes:
        return b"".join([cells[view["lying"].get(trait)] for trait in TRAITS])

    return [
        by_seat("detective"),
        by_seat("henchman"),
        by_seat("hideout"),
        Amounts("lying", (len(TRAITS), 2), lying, edges),
        Amounts("crime", (2,), lambda view: cells[view["crime"]], edges),
    ]


def _of_each(
    view: CarmenView, key: Literal["carries", "seen", "escape", "reported", "lost_turns"]
) -> list[object]:
    return [player[key] for player in own_first(view, view["players"])]


def _progress(view: CarmenView) -> tuple[int, ...]:
    quiet = min(view["round"] - view["last_news"], QUIET_ROUNDS)
    return view["part"] == 2, view["steps"], view["arrived"], view["guessing"], quiet


def _clues_seen(events: Iterable[CarmenEvent]) -> set[tuple[str, str]]:
    return {(event.data["trait"], event.data["value"]) for event in events if event.kind == "clue"}
