"""Drawing and playing Lucky Break cards."""

from typing import Final, Unpack

from caseboard.engine import CHANCE, EVERYONE, Event, Lottery
from caseboard.games.lineup.content import STATION
from caseboard.games.lineup.content.town import routes
from caseboard.games.lineup.events import Drawn, LineUpEvent, Play, Target, Who
from caseboard.games.lineup.rules.moving import land, travel
from caseboard.games.lineup.rules.turns import carry_on, may_play
from caseboard.games.lineup.state import LineUpState

TRAVEL_CARDS: Final = ("short-cut", "squad-car", "hot-tip")
"""These move their own player, so they are not played before a lineup."""
CARD_PHASES: Final = ("turn", "cards", "station")
"""Those that offer the cards of the hand."""


def reach_for_deck(state: LineUpState) -> list[LineUpEvent]:
    state.phase, state.actor = "card", CHANCE
    return []


def top_card(state: LineUpState) -> Lottery:
    undrawn = {f"card:{card}": copies for card, copies in state.undrawn.items() if copies}
    return Lottery.weighted(undrawn or {f"card:{state.used[0]}": 1})


def draw_card(state: LineUpState, card: str) -> list[LineUpEvent]:
    seat = state.turn
    if state.undrawn[card]:
        state.undrawn[card] -= 1
    else:
        state.used = state.used[1:]
    state.hands[seat] += (card,)
    return [
        Event("draw", EVERYONE, Who(seat=seat)),
        Event("card", (seat,), Drawn(seat=seat, card=card)),
        *carry_on(state, cards=True),
    ]


def plays(state: LineUpState) -> list[str]:
    actions: list[str] = []
    if may_play(state):
        for card in dict.fromkeys(state.hands[state.turn]):
            if state.phase != "station" or card not in TRAVEL_CARDS:
                actions += _uses(state, card)
    return actions


def _uses(state: LineUpState, card: str) -> list[str]:
    game, seat = state.game, state.turn
    targets: list[str] | list[int]
    match card:
        case "short-cut" | "second-wind" | "alibi":
            return [f"play:{card}"]
        case "squad-car":
            return [] if state.spaces[seat] == STATION else ["play:squad-car"]
        case "hot-tip":
            targets = [scene for scene in game.content.scenes if scene != state.spaces[seat]]
        case "second-look":
            targets = list(state.face_down[seat])
        case "detour":
            targets = [r for r in game.rivals[seat] if state.spaces[r] in game.town.streets]
        case _:
            targets = [rival for rival in game.rivals[seat] if _can_be_hindered(state, rival)]
    return [f"play:{card}:{target}" for target in targets]


def _can_be_hindered(state: LineUpState, rival: int) -> bool:
    return not (state.game.house_rules and (state.flat_tyres[rival] or state.look_alikes[rival]))


def _spend(state: LineUpState, card: str, **target: Unpack[Target]) -> LineUpEvent:
    seat = state.turn
    hand = list(state.hands[seat])
    hand.remove(card)
    state.hands[seat] = tuple(hand)
    state.used += (card,)
    state.played = True
    return Event("play", EVERYONE, Play(seat=seat, card=card, **target))


def _ride(state: LineUpState, place: str) -> list[LineUpEvent]:
    state.move_left = False
    path = routes(state.game.town, state.spaces[state.turn])[place]
    return [travel(state, state.turn, path), *land(state)]


def short_cut(state: LineUpState) -> list[LineUpEvent]:
    state.ask("short-cut")
    return [_spend(state, "short-cut")]


def second_wind(state: LineUpState) -> list[LineUpEvent]:
    state.extra_turns += 1
    return [_spend(state, "second-wind"), *carry_on(state, cards=True)]


def squad_car(state: LineUpState) -> list[LineUpEvent]:
    return [_spend(state, "squad-car"), *_ride(state, STATION)]


def hot_tip(state: LineUpState, scene: str) -> list[LineUpEvent]:
    return [_spend(state, "hot-tip", scene=scene), *_ride(state, scene)]


def second_look(state: LineUpState, scene: str) -> list[LineUpEvent]:
    state.scene, state.second_look = scene, True
    state.ask("ready")
    return [_spend(state, "second-look", scene=scene)]


def alibi(state: LineUpState) -> list[LineUpEvent]:
    state.alibis[state.turn] += 1
    return [_spend(state, "alibi"), *carry_on(state, cards=True)]


def flat_tyre(state: LineUpState, rival: int) -> list[LineUpEvent]:
    state.flat_tyres[rival] += 1
    return [_spend(state, "flat-tyre", rival=rival), *carry_on(state, cards=True)]


def look_alike(state: LineUpState, rival: int) -> list[LineUpEvent]:
    state.look_alikes[rival] += 1
    return [_spend(state, "look-alike", rival=rival), *carry_on(state, cards=True)]


def detour(state: LineUpState, rival: int) -> list[LineUpEvent]:
    state.rival = rival
    state.ask("detour")
    return [_spend(state, "detour", rival=rival)]
