"""What a player should hear before a card is wasted, or costs them their roll."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from caseboard.games.lineup.rules.moving import reach_in
from caseboard.games.lineup.rules.station import lineup_size
from caseboard.games.lineup.view import LineUpView

if TYPE_CHECKING:
    from caseboard.games.lineup.game import LineUp

NO_ROLL = "You would lose this turn’s roll."


def warning(game: LineUp, view: LineUpView, action: str, names: Sequence[str]) -> str | None:
    sentences = _wasted(game, view, action, names), _costs_roll(game, view, action)
    return " ".join(filter(None, sentences)) or None


def _wasted(game: LineUp, view: LineUpView, action: str, names: Sequence[str]) -> str | None:
    seat, last_round = view["turn"], view["round"] == game.options["max_rounds"]
    match action.split(":"):
        case ["play", "alibi"] if _size(view, seat, alibis=1) == _size(view, seat):
            return f"Your next lineup would still have {_size(view, seat)} faces."
        case ["play", "hot-tip", scene] if not _is_new(game, view, scene):
            name = game.content.places[scene].name
            return f"You already have a suspect from the {name}, and would find no other."
        case ["play", "squad-car"] if not view["face_down"][seat]:
            return "You carry no suspect, so there is no lineup to hold."
        case ["play", _, target] if target.isdigit() and last_round and int(target) < seat:
            return f"This is the last round, and {names[int(target)]} has no turn left."
        case ["play", "look-alike", target]:
            size = _size(view, rival := int(target))
            if _size(view, rival, look_alikes=1) == size:
                return f"{names[rival]}’s next lineup would still have {size} faces."
    return None


def _costs_roll(game: LineUp, view: LineUpView, action: str) -> str | None:
    if not view["move_left"] or view["stuck"]:
        return None
    match action.split(":"):
        case ["play", "squad-car" | "hot-tip", *_]:
            return NO_ROLL
        case ["play", "short-cut"]:
            ends = reach_in(game, "short-cut", view["spaces"][view["turn"]], None).paths
            if any(_is_new(game, view, end) for end in ends):
                return "If it takes you to a new suspect, your turn ends and you lose your roll."
        case ["move", space] if view["phase"] == "short-cut" and _is_new(game, view, space):
            return f"Finding a suspect ends your turn. {NO_ROLL}"
    return None


def _is_new(game: LineUp, view: LineUpView, space: str) -> bool:
    """Whether the player would find a suspect there."""
    held = (*view["face_down"][view["turn"]], *view["solved"][view["turn"]])
    return space in game.content.scenes and space not in held


def _size(view: LineUpView, seat: int, alibis: int = 0, look_alikes: int = 0) -> int:
    return lineup_size(
        view["markers"][seat],
        view["alibis"][seat] + alibis,
        view["look_alikes"][seat] + look_alikes,
    )
