"""What a seat may know, built up piece by piece.

Every view has these keys, beside `seat`, `actor`, `phase`, `round` and `outcome`:

    mission     its id; None for all but the Villain until the end
    suspects    the ids of the missions that the items shown leave open
    shown       the items that the Heroes have seen, in the order taken; no herrings
    captures    how many Minions have been captured, empty-handed or not
    guess       the mission that the Heroes named, or None
    positions   piece id -> space id; a Minion off the board is on an `exit-` space
    mover       the piece whose turn it is; None during set-up and at the end
    roll        the die; 0 until it is thrown
    steps       how far the mover may still go
    fresh_roll  whether nobody has moved on this roll yet
    rode_from   where the mover stood before its Batwing or Batmobile, or None
    held        the Heroes held in Crime Alley
    detained    the Minion that will miss its next move, or None
    backpacks   Minion id -> its card, for those that carry one; the card is None if secret
    ledger      every card taken, oldest first: `minion`, `place`, `round`, `fate` (`carried`,
                `escaped`, `shown` or `smoked`) and `card` (an item id, `herring`, None if secret)
    seized      the positions in `ledger` of the cards in the capture that is being settled
    collected   the items collected; None for all but the Villain until the end
    hand        the card ids of the seat's own side; None for a spectator
    sides       `villain` and `heroes` -> `hand` and `deck` (sizes), `discards` (card ids, oldest
                first) and `played` (whether it has used its card this round)

Phases: `mission`, `minion`, `take`, `getaway` and `smoke` are the Villain's; `hero` and `guess`
are the Heroes'; `deal`, `draw` and `roll` are chance's; `over`.

Events are public unless an audience is named:

    mission     the Villain has chosen
    plan        `mission`; for the Villain
    round       `round` begins
    draw        `side` drew a card
    drawn       `side`, `card`; for that side
    roll        `value`, `side`, and `hero` (None when it serves the whole side)
    move        `piece`, `path`, and `by`: `foot`, or the card that moved it
    stay        `piece` stays on `space`
    take        `minion` took a card from `place`
    loot        `minion`, `card`; for the Villain
    browse      `minion` took nothing from `place`
    escape      `minion` left the city with its card from `place`
    card        `side` played `card`, for or against `target` (a piece, or None)
    skip        `piece` misses its move
    rescue      `hero` freed `hostages`
    capture     `hero` caught `minions` on `space`, of which `carrying` have a card
    reveal      `minion` had `card` from `place`, which leaves `suspects` and `cleared` these
    guess       `mission` was named, and was `right` or not
    unmask      the Villain's `mission`, at the end
    over        `winners`, `reason`
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from caseboard.engine import View
from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.ledger import CARRIED, SHOWN, collected
from caseboard.games.gotham.pieces import HERO_SIDE, PIECES, VILLAIN_SEAT, VILLAIN_SIDE, side_of

if TYPE_CHECKING:
    from caseboard.games.gotham.state import GothamState

NOBODY_MOVES = ("mission", "deal", "over")


def describe(state: GothamState, seat: int | None) -> View:
    in_the_know = seat == VILLAIN_SEAT or state.outcome is not None
    ledger, shown, backpacks = [], [], {}
    for minion, place, taken, card, fate in state.ledger:
        seen = card if in_the_know or fate == SHOWN else None
        ledger.append(
            {"minion": PIECES[minion], "place": place, "round": taken, "fate": fate, "card": seen}
        )
        if fate == CARRIED:
            backpacks[PIECES[minion]] = seen
        elif fate == SHOWN and card != HERRING:
            shown.append(card)
    return {
        "mission": state.mission if in_the_know and state.mission else None,
        "suspects": [*state.suspects],
        "shown": shown,
        "captures": state.captures,
        "guess": state.guess,
        "positions": dict(zip(PIECES, state.positions, strict=True)),
        "mover": None if state.phase in NOBODY_MOVES else PIECES[state.mover],
        "roll": state.roll,
        "steps": state.steps,
        "fresh_roll": state.fresh_roll,
        "rode_from": state.rode_from,
        "held": [PIECES[hero] for hero in state.held],
        "detained": None if state.detained is None else PIECES[state.detained],
        "backpacks": backpacks,
        "ledger": ledger,
        "seized": [*state.seized],
        "collected": collected(state.ledger) if in_the_know else None,
        "hand": None if seat is None else [*state.hands[side_of(seat)]],
        "sides": {"villain": _side(state, VILLAIN_SIDE), "heroes": _side(state, HERO_SIDE)},
    }


def _side(state: GothamState, side: int) -> dict[str, object]:
    return {
        "hand": len(state.hands[side]),
        "deck": len(state.decks[side]),
        "discards": [*state.discards[side]],
        "played": state.played[side],
    }
