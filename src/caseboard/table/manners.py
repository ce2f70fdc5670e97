"""People coming and going, pausing, talking and giving up."""

from msgspec.structs import replace

from caseboard.engine import Outcome
from caseboard.table import chores, commands, lobby, quizmaster, seating
from caseboard.table.advance import ask
from caseboard.table.facts import Ended, Fact, Notice, Paused, Said, Seat, Seated, TookOver
from caseboard.table.refusal import Refusal
from caseboard.table.scene import Scene, Viewer
from caseboard.table.table import Table
from caseboard.table.words import one_line

SECONDS_UNTIL_HOST_IS_GONE = 45
LONGEST_SAYING = 300
MOST_SAYINGS = 5000


def pause(table: Table, viewer: Viewer, paused: bool) -> list[Fact]:
    seating.require_host(viewer)
    _require_playing(table)
    if paused == table.paused:
        raise Refusal("no_change", f"The game is already {'paused' if paused else 'under way'}.")
    pausing = Notice("teacher_paused" if table.setup.class_id else "host_paused")
    return [Paused(paused), pausing if paused else Notice("resumed")]


def end(table: Table, viewer: Viewer) -> list[Fact]:
    seating.require_host(viewer)
    _require_playing(table)
    return _ending(table, (), Notice("host_ended"))


def resign(table: Table, viewer: Viewer) -> list[Fact]:
    """A bot plays the seat on, as long as two teams and a person are still in the game."""
    number = seating.require_seat(viewer)
    _require_playing(table)
    if table.seats[number].resigned:
        raise Refusal("no_change", "You have already resigned.")
    seated = _given_to_a_bot(table, number, resigned=True)
    who = {"name": table.names[number]}
    teams = {table.game.team(n) for n, seat in enumerate(seated.seats) if not seat.resigned}
    if len(teams) == 1:
        return [seated, *_ending(table, teams.pop(), Notice("resigned", who))]
    if all(seat.bot for seat in seated.seats):
        return [seated, *_ending(table, (), Notice("resigned", who))]
    return [seated, Notice("bot_plays_on", who)]


def remove(table: Table, viewer: Viewer, number: int) -> list[Fact]:
    seat = _players_seat(table, number)
    if table.status == "lobby":
        return lobby.leave(table, viewer, number)
    seating.require_host(viewer)
    _require_playing(table)
    if viewer.seat == number:
        raise Refusal("forbidden", "To leave the game yourself, resign.")
    seated = _given_to_a_bot(table, number, key=None, host=False, request=None)
    return [seated, Notice("removed", {"name": seat.name})]


def stand_in(table: Table, viewer: Viewer, number: int, scene: Scene) -> list[Fact]:
    """The host or the player decides alone. Others need a majority of the people who are here."""
    _require_playing(table)
    seat = _players_seat(table, number)
    if not seat.is_person:
        raise Refusal("no_change", f"A bot is already playing for {seat.name}.")
    if not viewer.host and (voter := seating.require_seat(viewer)) != number:
        if _is_here(table, number, scene):
            raise Refusal("forbidden", f"{seat.name} is still connected.")
        # Asking again counts again, since those who were yet to vote may have left too.
        votes = tuple(dict.fromkeys((*seat.stand_in_votes, voter)))
        here = {n for n in table.game.seats if _is_here(table, n, scene)} | set(votes)
        if 2 * len(votes) <= len(here):
            if voter in seat.stand_in_votes:
                raise Refusal("no_change", "You have voted. It needs more of the others.")
            asking = Notice("stand_in_asked", {"voter": table.names[voter], "name": seat.name})
            return [seating.with_seat(table, number, stand_in_votes=votes), asking]
    seated = seating.with_seat(
        table, number, stand_in=True, stand_in_votes=(), stand_in_chosen=viewer.seat == number
    )
    return [seated, Notice("stand_in", {"name": seat.name})]


def is_missed(table: Table, viewer: Viewer) -> bool:
    """Whether this viewer has a stand-in, or a vote for one, to come back to."""
    if viewer.seat is None or table.status != "playing":
        return False
    seat = table.seats[viewer.seat]
    return seat.stand_in or bool(seat.stand_in_votes)


def returns_by_connecting(table: Table, viewer: Viewer, *, keep_chosen: bool) -> bool:
    """A page connects again by itself after every blip, so that says nothing of its player."""
    if viewer.seat is None or not is_missed(table, viewer):
        return False
    seat = table.seats[viewer.seat]
    return not (keep_chosen and seat.stand_in and seat.stand_in_chosen)


def come_back(table: Table, viewer: Viewer, scene: Scene) -> list[Fact]:
    number = seating.require_seat(viewer)
    back = Notice("returned", {"name": table.names[number]})
    if number == table.decider and chores.is_timed_out(table):
        return [TookOver(), back]
    if not is_missed(table, viewer):
        raise Refusal("no_change", "No bot is standing in for you.")
    state = table.position
    seated = seating.with_seat(table, number, stand_in=False, stand_in_votes=())
    asked = ask(table, state, number, scene) if state.actor == number and not table.question else []
    return [seated, back, *asked]


def host_is_gone(table: Table, scene: Scene) -> bool:
    """Whether a player may take over. A class always has its teacher."""
    for key in table.host_keys:
        if scene.away(key) < SECONDS_UNTIL_HOST_IS_GONE:
            return False
    return not table.setup.class_id


def make_host(table: Table, viewer: Viewer, number: int, scene: Scene) -> list[Fact]:
    if not (viewer.seat == number and host_is_gone(table, scene)):
        seating.require_host(viewer)
    name = _players_seat(table, number).name
    setup = table.setup if table.setup.class_id else replace(table.setup, host_key=None)
    seats = tuple(replace(seat, host=n == number) for n, seat in enumerate(table.seats))
    return [setup, Seated(seats), Notice("new_host", {"name": name})]


def say(table: Table, viewer: Viewer, command: commands.Say) -> list[Fact]:
    if not viewer.host:
        seating.require_seat(viewer)
    text = one_line(command.text)
    if text and not table.setup.settings.chat:
        raise Refusal("forbidden", "The host has turned chat off.")
    if command.space is not None and command.space not in table.game.artist.layout.spaces:
        raise Refusal("bad_message", "There is no such place on the board.")
    if not (text or command.space) or len(text) > LONGEST_SAYING:
        raise Refusal("bad_message", f"A message has 1 to {LONGEST_SAYING} characters.")
    if table.lines_said >= MOST_SAYINGS:
        raise Refusal("bad_message", f"A table’s chat ends at {MOST_SAYINGS:,} messages.")
    # Seats still move in the lobby, so teams talk among themselves only once the game is on.
    if command.team and table.state is None:
        raise Refusal("not_started", "Your team’s channel opens when the game starts.")
    audience = table.game.team(seating.require_seat(viewer)) if command.team else None
    return [Said(viewer.seat, text, audience, command.space)]


def _require_playing(table: Table) -> None:
    if table.position.outcome is not None:
        raise Refusal("over", "The game is over.")


def _ending(table: Table, winners: tuple[int, ...], why: Notice) -> list[Fact]:
    return [*quizmaster.cut_short(table.question), Ended(Outcome(winners, "", why.code or ""), why)]


def _given_to_a_bot(table: Table, number: int, **changes: object) -> Seated:
    return seating.with_seat(
        table, number, bot=chores.STAND_IN_LEVEL, stand_in=False, stand_in_votes=(), **changes
    )


def _players_seat(table: Table, number: int) -> Seat:
    seat = seating.seat_at(table, number)
    if seat.key is None:
        raise Refusal("bad_seats", "No person has that seat.")
    return seat


def _is_here(table: Table, number: int, scene: Scene) -> bool:
    seat = table.seats[number]
    return seat.is_person and seating.is_connected(seat, scene)
