"""How clues come into a player's hands (rules 12, 14 and 17)."""

from caseboard.engine import EVERYONE, Event
from caseboard.games.carmen.events import CarmenEvent, Clue, Pickup
from caseboard.games.carmen.state import CarmenState


def receive(state: CarmenState, seat: int, traits: tuple[str, ...]) -> list[CarmenEvent]:
    """The seat's henchman now carries these clues, and the seat alone looks at them."""
    state.carried[seat] += traits
    if new := tuple(trait for trait in traits if trait not in state.seen[seat]):
        state.seen[seat] += new
        state.last_news = state.round
    return [
        Event(
            "clue",
            (seat,),
            Clue(seat=seat, trait=trait, value=state.solution[trait]),
            fleeting=not state.game.notebook,
        )
        for trait in traits
    ]


def pick_up(state: CarmenState, seat: int) -> list[CarmenEvent]:
    """The seat's henchman takes whatever lies where it has stopped."""
    events = []
    landmarks = state.game.content.landmarks
    for trait, landmark in tuple(state.lying.items()):
        if landmarks[landmark].space == state.henchmen[seat]:
            del state.lying[trait]
            found = Event("pickup", EVERYONE, Pickup(seat=seat, trait=trait, landmark=landmark))
            events += [found, *receive(state, seat, (trait,))]
    return events
