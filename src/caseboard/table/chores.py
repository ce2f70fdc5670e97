"""What a table does by itself: bots' moves, countdowns and the turn timer."""

from math import inf
from random import Random
from typing import Any, NamedTuple

from caseboard.engine.bot import levels
from caseboard.table import quizmaster, votes
from caseboard.table.advance import advance
from caseboard.table.facts import Entry, Fact, Notice, TimedOut
from caseboard.table.mind import Mind
from caseboard.table.scene import Scene
from caseboard.table.table import Table

STAND_IN_LEVEL = "normal"
SECONDS_TO_RETURN = 10
"""After a restart, a player gets this on top of a whole turn."""
SECONDS_TO_JUDGE = 120
"""The least time that an appeal waits, since a teacher may be at another table."""


class Deliberation(NamedTuple):
    """A decision for a bot. `think` may take time, and may run in another process."""

    seat: int
    mind: Mind
    view: dict[str, Any]
    legal: list[str]

    def think(self) -> str:
        return self.mind.caught_up().choose(self.view, list(self.legal))


def countdown_ends(table: Table) -> float | None:
    """By `Table.game_time`, as for the timer."""
    if table.decider is None:
        return None
    countdown = table.game.customs.countdown(table.position)
    return table.stepped_at + countdown.seconds if countdown else None


def timer_ends(table: Table) -> float | None:
    """When the person who is waited for runs out of time."""
    settings = table.setup.settings
    if settings.turn_seconds is None or table.decider is None:
        return None
    if not table.seats[table.decider].is_person or countdown_ends(table) is not None:
        return None
    if _is_appealed(table):
        return table.waiting_since + max(settings.turn_seconds, SECONDS_TO_JUDGE)
    if is_timed_out(table):
        return table.waiting_since + min(settings.bot_delay, settings.turn_seconds)
    return table.waiting_since + settings.turn_seconds


def is_timed_out(table: Table) -> bool:
    """Whether a bot is finishing the turn of a person whose time ran out."""
    return table.overdue and not _is_personal(table) and countdown_ends(table) is None


def due(table: Table) -> float | None:
    """When `chore` is next to be called, unless an entry comes first."""
    if table.decider is None or table.paused:
        return None
    if table.seats[table.decider].is_person:
        return countdown_ends(table) or timer_ends(table)
    # A slow bot must not lengthen the look of the person whom it stands in for.
    return min(table.waiting_since + table.setup.settings.bot_delay, countdown_ends(table) or inf)


def wake(table: Table, now: float) -> None:
    """For a table just read from the store: nobody is timed out for the server's absence."""
    ends = timer_ends(table)
    if ends is not None and not table.paused and ends < now + SECONDS_TO_RETURN:
        table.waiting_since, table.overdue = now + SECONDS_TO_RETURN, False


def chore(table: Table, scene: Scene) -> Entry | Deliberation:
    """What is due. A deliberation's choice goes to `conclude`, if the table is still the same."""
    seat, state, customs = table.decider, table.position, table.game.customs
    assert seat is not None, "nothing is due once the game is over"
    is_person = table.seats[seat].is_person
    if countdown := customs.countdown(state):
        return Entry(scene.now, advance(table, scene, countdown.action))
    # What was put to a person is never settled by a bot's knowledge or judgement.
    if table.question:
        facts = quizmaster.give_up(table, table.question, scene)
    elif table.vote:
        facts = votes.cast(table, table.vote, scene, yes=False)
    elif is_person and customs.tests_memory(state):
        facts = advance(table, scene, scene.rng.choice(state.legal()))
    else:
        return _deliberation(table, scene)
    return _entry(table, seat, facts, scene)


def conclude(table: Table, deliberation: Deliberation, action: object, scene: Scene) -> Entry:
    """Play a bot's choice. If it made none that is legal, play a safe one and seat it afresh."""
    if isinstance(action, str) and action in deliberation.legal:
        return _entry(table, deliberation.seat, advance(table, scene, action), scene)
    table.minds.pop(deliberation.view["actor"], None)
    safe = [a for a in deliberation.legal if not table.game.customs.needs_vote(a)]
    facts = advance(table, scene, scene.rng.choice(safe or deliberation.legal))
    return _entry(table, deliberation.seat, facts, scene)


def _is_appealed(table: Table) -> bool:
    return table.question is not None and table.question.stage == "appealed"


def _is_personal(table: Table) -> bool:
    return bool(table.question or table.vote or table.game.customs.tests_memory(table.position))


def _entry(table: Table, seat: int, facts: list[Fact], scene: Scene) -> Entry:
    if not table.seats[seat].is_person:
        return Entry(scene.now, facts)
    # A verdict that never came is told by the answer's own line.
    is_told = table.overdue or (table.question and quizmaster.awaits_judge(table.question))
    notice = [] if is_told else [Notice("timed_out", {"name": table.names[seat]})]
    return Entry(scene.now, [TimedOut(seat), *notice, *facts])


def _deliberation(table: Table, scene: Scene) -> Deliberation:
    state, customs = table.position, table.game.customs
    actor, legal = state.actor, state.legal()
    assert actor is not None
    assert table.decider is not None
    if table.people_with(actor):
        legal = [action for action in legal if not customs.needs_vote(action)] or legal
        if not table.setup.settings.bots_play_cards:
            legal = [action for action in legal if not customs.spends_team_card(action)] or legal
    if actor not in table.minds:
        table.minds[actor] = _new_mind(table, actor, Random(scene.rng.getrandbits(64)))
    return Deliberation(table.decider, table.minds[actor], state.view(actor), legal)


def _new_mind(table: Table, number: int, rng: Random) -> Mind:
    seat = table.seats[number]
    kind = levels(type(table.game))[seat.bot or STAND_IN_LEVEL]
    if seat.is_person:
        return Mind(kind, table.position, number, rng)
    return Mind(kind, table.position, number, rng, watching_from=table.bot_since.get(number, 0))
