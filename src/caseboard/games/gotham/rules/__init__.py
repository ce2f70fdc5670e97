"""The rules of Gotham, indexed by phase and by action."""

from caseboard.engine import EVERYONE, Event, Rulebook, Verb
from caseboard.engine.rulebook import named
from caseboard.games.gotham.content import HERRING, Content
from caseboard.games.gotham.content.city import SIDES
from caseboard.games.gotham.events import GothamEvent, Stay
from caseboard.games.gotham.pieces import FIRST_HERO, HERO_NUMBERS, MINION_NUMBERS, PIECES
from caseboard.games.gotham.rules import cards, guess, heroes, minions, phases, turns
from caseboard.games.gotham.state import GothamState


def move(state: GothamState, space: str) -> list[GothamEvent]:
    state.fresh_roll = False
    if state.mover < FIRST_HERO:
        return minions.move_minion(state, space)
    return heroes.move_hero(state, space)


def stay(state: GothamState) -> list[GothamEvent]:
    state.fresh_roll = False
    mover = state.mover
    stayed = Event("stay", EVERYONE, Stay(piece=PIECES[mover], space=state.positions[mover]))
    if mover < FIRST_HERO:
        return turns.next_piece(state, [stayed])
    return heroes.stand_still(state, [stayed])


def wait(state: GothamState) -> list[GothamEvent]:
    """Only now, with the guess turned down, can what prompted the offer end the game."""
    if state.mover < FIRST_HERO:
        return minions.get_away(state, [])
    state.seized = ()
    return turns.win_or_go_on(state, [])


def build_rulebook(content: Content) -> Rulebook:
    city = content.city
    each_minion = {PIECES[minion]: minion for minion in MINION_NUMBERS}
    each_hero = {PIECES[hero]: hero for hero in HERO_NUMBERS}
    alarms = {
        f"{name}:{building}": (hero, building)
        for name, hero in each_hero.items()
        for building in city.buildings
    }
    return Rulebook(
        phases={
            "mission": phases.mission,
            "deal": phases.draw,
            "draw": phases.draw,
            "roll": phases.roll,
            "minion": phases.minion,
            "take": phases.take,
            "getaway": phases.getaway,
            "hero": phases.hero,
            "smoke": phases.smoke,
            "guess": phases.guess,
        },
        choices=[
            Verb("mission", turns.choose_mission, named(content.missions)),
            Verb("move", move, named([*city.streets, *city.buildings, *city.exits])),
            Verb("stay", stay),
            Verb("take", minions.take, named([*content.items, HERRING])),
            Verb("take:nothing", minions.take_nothing),
            Verb("card", cards.double, named(["rooftop", "jetpack"])),
            Verb("card:reroll", cards.reroll),
            Verb("card:batwing", cards.batwing, named(city.buildings)),
            Verb("card:batmobile", cards.batmobile, named(SIDES)),
            Verb("card:interrogation", cards.interrogation, each_minion),
            Verb("card:alarm", cards.alarm, alarms),
            Verb("card:hostage", cards.hostage, each_hero),
            Verb("card:smoke-bomb", cards.smoke_bomb, each_minion),
            Verb("reveal", heroes.reveal),
            Verb("wait", wait),
            Verb("guess", guess.guess, named(content.missions)),
        ],
        chances=[
            Verb("draw", turns.draw, named(content.cards)),
            Verb("roll", turns.roll, named(phases.FACES)),
        ],
    )
