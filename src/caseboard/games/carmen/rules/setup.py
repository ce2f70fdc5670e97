"""Set-up (rules 1 to 5)."""

from functools import cache

from caseboard.engine import EVERYONE, Event, Lottery
from caseboard.games.carmen.content import TRAITS
from caseboard.games.carmen.events import Arrival, CarmenEvent, Crime, Deal, Hide, Spin
from caseboard.games.carmen.rules import clues, turns
from caseboard.games.carmen.rules.spinner import spin_avoiding
from caseboard.games.carmen.state import CarmenState


def cards_left(state: CarmenState) -> Lottery:
    return _cards_without(frozenset(state.solution))


@cache
def _cards_without(dealt: frozenset[str]) -> Lottery:
    left = [trait for trait in TRAITS if trait not in dealt]
    return Lottery.even(f"deal:{trait}:{value}" for trait in left for value in TRAITS[trait].values)


def deal(state: CarmenState, card: tuple[str, str]) -> list[CarmenEvent]:
    """A clue goes to each player, if there are enough for all. The rest go to landmarks."""
    trait, value = card
    seat = len(state.solution)
    state.solution[trait] = value
    if not seat < state.game.players <= len(TRAITS):
        state.phase = "hide"
        return []
    _deal_on(state)
    dealt = Event("deal", EVERYONE, Deal(seat=seat, trait=trait))
    return [dealt, *clues.receive(state, seat, (trait,))]


def hiding_places(state: CarmenState) -> Lottery:
    landmarks = state.game.content.landmarks
    return spin_avoiding(state, [landmarks[key].space for key in state.lying.values()])


def hide_clue(state: CarmenState, landmark: str) -> list[CarmenEvent]:
    trait = next(reversed(state.solution))
    state.lying[trait] = landmark
    _deal_on(state)
    return [Event("hide", EVERYONE, Hide(trait=trait, landmark=landmark))]


def _deal_on(state: CarmenState) -> None:
    state.phase = "deal" if len(state.solution) < len(TRAITS) else "start"


starting_places = hiding_places  # Neither a clue nor a henchman starts where a clue lies.


def start_henchman(state: CarmenState, landmark: str) -> list[CarmenEvent]:
    seat = state.turn
    state.henchmen[seat] = state.game.content.landmarks[landmark].space
    state.turn = (seat + 1) % state.game.players
    if state.turn == 0:
        state.phase = "crime"
    started = Event("start", EVERYONE, Spin(seat=seat, landmark=landmark))
    return [started, *clues.pick_up(state, seat)]


def crime_scenes(state: CarmenState) -> Lottery:
    return spin_avoiding(state, state.henchmen)


def steal(state: CarmenState, landmark: str) -> list[CarmenEvent]:
    state.crime = landmark
    state.last_news = 0  # Clues seen during set-up belong to no round.
    state.phase, state.actor = "place", 0
    return [Event("crime", EVERYONE, Crime(landmark=landmark))]


def spaces_by_the_crime(state: CarmenState) -> list[str]:
    assert state.crime is not None
    scene = state.game.content.landmarks[state.crime].space
    return [f"place:{space}" for space in state.game.grid.reach(scene, 1)]


def place_detective(state: CarmenState, space: str) -> list[CarmenEvent]:
    seat = state.turn
    state.detectives[seat] = space
    state.actor = state.turn = (seat + 1) % state.game.players
    if state.turn == 0:
        turns.begin(state)
    return [Event("place", EVERYONE, Arrival(seat=seat, space=space))]
