"""What a front end shows of each player's cases and next lineup."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from caseboard.games.lineup.narrator.refusals import obstacle
from caseboard.games.lineup.narrator.warnings import Catch, catch
from caseboard.games.lineup.rules.cards import CARD_PHASES
from caseboard.games.lineup.rules.station import lineup_size
from caseboard.games.lineup.view import LineUpView
from caseboard.i18n import tr

if TYPE_CHECKING:
    from caseboard.games.lineup.game import LineUp


class Details(TypedDict):
    sizes: list[int]
    """By seat: how many faces its lineup has, or else its next one would."""
    waiting: list[list[str]]
    """By seat: the cards that were played on it, and still have their effect."""
    leaders: list[int]
    """The seats that are nearest to their goal, of those that have solved a case."""
    size_note: str
    """Why the lineup in hand is not the size that the marker shows."""
    catches: dict[str, Catch]
    """The cards of the hand that would do nothing now, or would cost the roll."""
    obstacles: dict[str, str]
    """The cards of the hand that cannot be played now, and why."""


def details(game: LineUp, view: LineUpView) -> Details:
    return {
        "sizes": _sizes(view),
        "waiting": [_waiting(view, seat) for seat in range(len(view["markers"]))],
        "leaders": _leaders(view),
        "size_note": _size_note(view),
        "catches": _catches(game, view),
        "obstacles": {card: why for card in view["hand"] if (why := obstacle(game, view, card))},
    }


def _sizes(view: LineUpView) -> list[int]:
    sizes = list(map(lineup_size, view["markers"], view["alibis"], view["look_alikes"]))
    if lineup := view["lineup"]:
        sizes[view["turn"]] = lineup["size"]
    return sizes


def _catches(game: LineUp, view: LineUpView) -> dict[str, Catch]:
    if view["seat"] != view["turn"] or view["phase"] not in CARD_PHASES:
        return {}
    return {card: found for card in view["hand"] if (found := catch(game, view, card))}


def _waiting(view: LineUpView, seat: int) -> list[str]:
    if view["outcome"]:
        return []
    # A tyre leaves the count as the turn that it spoils begins.
    tyres = view["flat_tyres"][seat] + (view["stuck"] and view["turn"] == seat)
    return (
        ["flat-tyre"] * tyres
        + ["look-alike"] * view["look_alikes"][seat]
        + ["alibi"] * view["alibis"][seat]
    )


def _leaders(view: LineUpView) -> list[int]:
    goals = view["goals"]
    left = {seat: goals[seat] - len(cases) for seat, cases in enumerate(view["solved"]) if cases}
    return [seat for seat in left if left[seat] == min(left.values())]


def _size_note(view: LineUpView) -> str:
    lineup, marker = view["lineup"], view["markers"][view["turn"]]
    # After a miss the marker has moved already.
    if not lineup or lineup["culprit"] is not None or lineup["size"] == marker:
        return ""
    size = lineup["size"]
    if size > marker:
        return tr(
            "{size, plural, one {# face} other {# faces}}, not {marker}, because of a Look-alike.",
            size=size,
            marker=marker,
        )
    return tr(
        "{size, plural, one {# face} other {# faces}}, not {marker}, because of an Alibi.",
        size=size,
        marker=marker,
    )
