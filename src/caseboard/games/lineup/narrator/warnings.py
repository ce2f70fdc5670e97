"""What a player should hear before a card is wasted, or costs them their roll."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from caseboard.games.lineup.rules.moving import reach_in
from caseboard.games.lineup.rules.station import lineup_size
from caseboard.games.lineup.view import LineUpView
from caseboard.i18n import marktr, tr

if TYPE_CHECKING:
    from caseboard.games.lineup.game import LineUp

NO_ROLL = marktr("You would lose this turn’s roll.")

Catch = Literal["wasted", "roll"]


def warning(game: LineUp, view: LineUpView, action: str, names: Sequence[str]) -> str | None:
    sentences = _wasted(game, view, action, names), _costs_roll(game, view, action)
    return " ".join(filter(None, sentences)) or None


def catch(game: LineUp, view: LineUpView, card: str) -> Catch | None:
    """What a card's warning is about, whatever it is played on, for those who cannot read it."""
    uses = [f"play:{card}"]
    if card in ("flat-tyre", "look-alike", "detour"):
        uses = [f"play:{card}:{rival}" for rival in game.rivals[view["turn"]]]
    elif card == "hot-tip":
        uses = [f"play:{card}:{scene}" for scene in game.scenes]
    if all(_wasted(game, view, use, [""] * game.players) for use in uses):
        return "wasted"
    return "roll" if _costs_roll(game, view, uses[0]) else None


def _wasted(game: LineUp, view: LineUpView, action: str, names: Sequence[str]) -> str | None:
    seat, last_round = view["turn"], view["round"] == game.options["max_rounds"]
    match action.split(":"):
        case ["play", "alibi"] if _size(view, seat, alibis=1) == _size(view, seat):
            return tr(
                "Your next lineup would still have {size, plural, one {# face} other {# faces}}.",
                size=_size(view, seat),
            )
        case ["play", "hot-tip", scene] if not is_new(game, view, scene):
            place = tr(game.content.places[scene].with_article)
            return tr(
                "You already have a suspect from {place}, and would find no other.", place=place
            )
        case ["play", "squad-car"] if not view["face_down"][seat]:
            return tr("You carry no suspect, so there is no lineup to hold.")
        case ["play", _, target] if target.isdigit() and last_round and int(target) < seat:
            return tr(
                "This is the last round, and {name} has no turn left.", name=names[int(target)]
            )
        case ["play", "look-alike", target]:
            size = _size(view, rival := int(target))
            if _size(view, rival, look_alikes=1) == size:
                return tr(
                    "{name}’s next lineup would still have "
                    "{size, plural, one {# face} other {# faces}}.",
                    name=names[rival],
                    size=size,
                )
    return None


def _costs_roll(game: LineUp, view: LineUpView, action: str) -> str | None:
    if not view["move_left"] or view["stuck"]:
        return None
    match action.split(":"):
        case ["play", "squad-car" | "hot-tip", *_]:
            return tr(NO_ROLL)
        case ["play", "short-cut"]:
            ends = reach_in(game, "short-cut", view["spaces"][view["turn"]], None).paths
            if any(is_new(game, view, end) for end in ends):
                return tr(
                    "If it takes you to a new suspect, your turn ends and you lose your roll."
                )
        case ["move", space] if view["phase"] == "short-cut" and is_new(game, view, space):
            return " ".join([tr("Finding a suspect ends your turn."), tr(NO_ROLL)])
    return None


def is_new(game: LineUp, view: LineUpView, space: str) -> bool:
    """Whether the player would find a suspect there."""
    held = (*view["face_down"][view["turn"]], *view["solved"][view["turn"]])
    return space in game.content.scenes and space not in held


def _size(view: LineUpView, seat: int, alibis: int = 0, look_alikes: int = 0) -> int:
    return lineup_size(
        view["markers"][seat],
        view["alibis"][seat] + alibis,
        view["look_alikes"][seat] + look_alikes,
    )
