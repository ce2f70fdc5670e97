"""A table's true secrets: how each would look in a page, and who may see it."""

import re
from typing import NamedTuple

ANYONE, TEACHER = "anyone", "teacher"
PUBLIC, NOBODY = frozenset([ANYONE]), frozenset()


class Secret(NamedTuple):
    """Two that look alike, as two players' Alibis do, may be seen by the audience of either."""

    kind: str
    pattern: str
    """A regular expression for `Screen.content`."""
    audience: frozenset
    """Seats, TEACHER or ANYONE."""


def written(kind, text, audience):
    return Secret(kind, re.escape(text), frozenset(audience))


def picture(kind, name, audience):
    return Secret(kind, rf"\[{name}\|", frozenset(audience))


def present_secrets(truth):
    of_game = {"carmen": _carmen, "lineup": _lineup, "gotham": _gotham}[truth.state.game.name]
    return {*of_game(truth), *_class_answers(truth)}


def class_members(truth):
    return frozenset([*range(len(truth.names)), TEACHER])


def _carmen(truth):
    state = truth.state
    is_named = state.part == 2 or state.outcome
    for trait, value in state.solution.items():
        seats = [seat for seat in state.game.seats if trait in state.seen[seat]]
        yield picture("clue", f"card-{trait}-{value}", PUBLIC if is_named else seats)


def _lineup(truth):
    state = truth.state

    def face(scene, number, seat, audience):
        return written("face", state.game.artist.face(scene, number, seat).description, audience)

    for seat in state.game.seats:
        for card in state.hands[seat]:
            yield picture("Lucky Break card", f"card-{card}", [seat])
            yield picture("Lucky Break card", f"in-effect-card-{card}", NOBODY)
        # These were played in front of everyone. That excuses their picture in that list alone.
        in_effect = {
            "alibi": state.alibis[seat],
            "look-alike": state.look_alikes[seat],
            "flat-tyre": state.flat_tyres[seat] or (state.stuck and state.turn == seat),
        }
        for card in filter(in_effect.get, in_effect):
            yield picture("card in effect", f"in-effect-card-{card}", PUBLIC)
        for scene, number in state.face_down[seat].items():
            is_up = (state.phase, state.turn, state.scene) == ("look", seat, scene)
            yield face(scene, number, seat, [seat] if is_up and not truth.paused else NOBODY)
    for number in state.line:
        yield face(state.scene, number, state.turn, PUBLIC)


def _gotham(truth):
    state = truth.state
    villain, heroes = state.game.sides
    in_the_know = PUBLIC if state.outcome else frozenset(villain)
    # Any mission can be looked up, but only the true one is headed like this.
    yield Secret("mission", rf"Secret mission [^[]*\[villain-{state.mission}\|", in_the_know)
    for side, hand in zip((villain, heroes), state.hands, strict=True):
        for card in hand:
            yield picture("Command card", f"card-{card}", side)
    for theft in state.ledger:
        # The missions' public lists have the same pictures, but with the name beside them.
        audience = PUBLIC if theft.fate == "shown" else in_the_know
        yield Secret("stolen item", rf"\[item-{theft.card}\|\w", audience)


def _class_answers(truth):
    # The bare word may be on the board, or among the choices.
    for answer in truth.answers if truth.in_class else ():
        pattern = rf"(?:[Aa]nswer:?|It was) {re.escape(answer)}"
        yield Secret("class's answer", pattern, class_members(truth))
