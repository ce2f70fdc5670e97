"""The end of a turn, when a detective catches the henchmen on its space (rules 11 to 14)."""

from caseboard.engine import CHANCE, EVERYONE, Event
from caseboard.games.carmen.events import Capture, CarmenEvent, Catch, Escape, Spin
from caseboard.games.carmen.rules import clues, turns
from caseboard.games.carmen.state import CarmenState


def end_turn(state: CarmenState) -> list[CarmenEvent]:
    seat, players = state.turn, state.game.players
    space = state.detectives[seat]
    if space in state.henchmen:
        rivals = ((seat + places) % players for places in range(1, players))
        state.caught = tuple(
            rival for rival in rivals if state.henchmen[rival] == space and state.carried[rival]
        )
    return _next_victim(state)


def ways_out(state: CarmenState) -> tuple[str, ...]:
    return "escape", "surrender"


def escape(state: CarmenState) -> list[CarmenEvent]:
    victim = state.caught[0]
    state.escapes[victim] = False
    state.phase, state.actor = "flee", CHANCE
    return [Event("escape", EVERYONE, Escape(seat=victim, captor=state.turn))]


def flee(state: CarmenState, landmark: str) -> list[CarmenEvent]:
    victim, state.caught = state.caught[0], state.caught[1:]
    state.henchmen[victim] = state.game.content.landmarks[landmark].space
    fled = Event("flee", EVERYONE, Spin(seat=victim, landmark=landmark))
    return [fled, *clues.pick_up(state, victim), *_next_victim(state)]


def surrender(state: CarmenState) -> list[CarmenEvent]:
    victim, state.caught = state.caught[0], state.caught[1:]
    traits, state.carried[victim] = state.carried[victim], ()
    data: Capture = {"seat": state.turn, "victim": victim, "traits": list(traits)}
    taken = Event("capture", EVERYONE, data)
    return [taken, *clues.receive(state, state.turn, traits), *_next_victim(state)]


def _next_victim(state: CarmenState) -> list[CarmenEvent]:
    """Settle the catches one by one. Then a detective new in a Police Station may accuse."""
    if state.caught:
        victim = state.caught[0]
        if not state.escapes[victim]:
            return surrender(state)
        state.phase, state.actor = "caught", victim
        return [Event("catch", EVERYONE, Catch(seat=state.turn, victim=victim))]
    if state.arrived and turns.may_accuse(state):
        state.phase, state.actor = "accuse", state.turn
        return []
    return turns.pass_on(state)
