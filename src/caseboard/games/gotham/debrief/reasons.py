"""Why a step changed the chances, where the step itself does not show it."""

from caseboard.games.gotham.debrief.chances import beliefs_at_the_end, has_smoke, looks
from caseboard.games.gotham.narrator.names import load_names
from caseboard.games.gotham.pieces import VILLAIN_SIDE
from caseboard.games.gotham.state import GothamState
from caseboard.i18n import tr

LEAST_SHIFT = 0.03


def reason(before: GothamState, after: GothamState, *, helps_heroes: bool) -> str:
    """Empty if the step's own first lines tell it, or nothing in particular accounts for it."""
    if not before.mission or after.outcome or before.phase == "smoke":
        return ""
    if helps_heroes and after.suspects != before.suspects:
        return tr(
            "The captured loot leaves {count, plural, one {# suspect} other {# suspects}}.",
            count=len(after.suspects),
        )
    sign, foe = 1 if helps_heroes else -1, load_names(after.game.content_version).the[after.mission]
    is_theft = len(after.ledger) > len(before.ledger)
    if is_theft and sign * (_evidence(after) - _evidence(before)) > LEAST_SHIFT:
        return tr(
            "The buildings that have been robbed now point more to {foe}."
            if helps_heroes
            else "The buildings that have been robbed now point less to {foe}.",
            foe=foe,
        )
    has_drawn = len(after.hands[VILLAIN_SIDE]) > len(before.hands[VILLAIN_SIDE])
    if not helps_heroes and has_drawn and has_smoke(after) and not has_smoke(before):
        return tr("The card is a Smoke Bomb, which can spoil a capture.")
    was, now = dict(looks(before)), dict(looks(after))
    if any(sign * (now.get(item, 0) - was.get(item, 0)) > LEAST_SHIFT for item in was | now):
        return tr(
            "The Heroes are now more likely to catch a Minion with an item."
            if helps_heroes
            else "The Heroes are now less likely to catch a Minion with an item."
        )
    return ""


def _evidence(state: GothamState) -> float:
    return beliefs_at_the_end(state, state.mission).odds[state.mission]
