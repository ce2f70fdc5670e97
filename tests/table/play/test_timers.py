"""The turn timer, countdowns, bots and hints."""

from collections import Counter

import pytest

from caseboard.engine.bot import RandomBot
from caseboard.table import Refusal
from caseboard.table.commands import Pause, StandIn
from caseboard.table.output import hints
from caseboard.table.play import automatic_moves, timers
from caseboard.table.protocol import Settings
from tests.table.sitting import Sitting

TIMED = Settings(turn_seconds=60, bot_delay=1, hints=True)


def at_a_look(**setup):
    sitting = Sitting("lineup", ["human", "human"], **setup).start()
    return sitting.play_until(lambda table: "look:done" in table.position.legal())


def at_a_lineup():
    sitting = Sitting("lineup", ["human", "human"], settings=TIMED).start()
    return sitting.play_until(lambda table: "pick:0" in table.position.legal())


def test_a_bot_moves_after_its_delay_and_a_person_has_no_clock_unless_one_is_set():
    sitting = Sitting("gotham", ["normal", "human"], settings=Settings(bot_delay=2)).start()
    assert timers.due(sitting.table) == sitting.now + 2
    sitting.play_until(lambda table: table.decider == 1)
    assert timers.due(sitting.table) is None


def test_when_time_runs_out_a_bot_finishes_that_turn_and_no_more():
    sitting = Sitting("gotham", ["human", "human"], settings=TIMED).start()
    assert sitting.frame(1).timer == 60
    sitting.make_automatic_move()
    assert "Ada ran out of time." in sitting.log(1)
    while sitting.table.decider == 0:
        assert sitting.frame(0).timer == 1
        sitting.make_automatic_move()
    assert sitting.frame(1).timer == 60
    assert sitting.play_until(lambda table: table.decider == 0).frame(0).timer == 60


def test_a_pause_stops_the_timer_and_the_bots():
    sitting = Sitting("gotham", ["human", "human"], settings=TIMED).start()
    sitting.do("host", Pause(True))
    assert timers.due(sitting.table) is None
    sitting.now += 3600
    sitting.do("host", Pause(False))
    assert sitting.frame(0).timer == 60


def test_after_a_restart_past_the_deadline_the_player_has_time_to_return():
    sitting = Sitting("gotham", ["human", "human"], settings=TIMED).start()
    sitting.now += 3600
    sitting.restart()
    assert timers.due(sitting.table) == sitting.now + 60 + timers.SECONDS_TO_RETURN


def test_a_look_is_the_lookers_alone_and_a_reload_gets_only_the_time_left():
    sitting = at_a_look()
    looker = sitting.table.decider
    assert sitting.frame(1 - looker).glimpses == sitting.frame(None).glimpses == []
    sitting.now += 2
    sitting.restart()
    assert (len(sitting.frame(looker).glimpses), sitting.frame(looker).countdown) == (1, 3)


def test_a_restart_does_not_lengthen_a_look():
    sitting = at_a_look()
    looker = sitting.table.decider
    sitting.now += 5
    sitting.restart()
    frame = sitting.frame(looker)
    assert (frame.glimpses, frame.view["look"]["face"]) == ([], None)
    assert timers.due(sitting.table) == sitting.now
    sitting.make_automatic_move()
    assert "look:done" in sitting.table.position.history


def test_a_lineup_left_to_the_clock_is_picked_at_random():
    sitting = at_a_lineup()
    picks = Counter(
        next(fact for fact in entry.facts if hasattr(fact, "actions")).actions[0]
        for entry in (automatic_moves.next_move(sitting.table, sitting.context) for _ in range(200))
    )
    assert set(picks) == set(sitting.table.position.legal())
    assert min(picks.values()) > 100 / len(picks)


class Witness(RandomBot):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.seen = []

    def observe(self, event):
        self.seen.append(event)

    def choose(self, view, legal):
        """A guess would end the game before there is much to hear."""
        return super().choose(view, [a for a in legal if not a.startswith("guess:")])


@pytest.fixture
def witnesses(monkeypatch):
    monkeypatch.setattr(automatic_moves, "levels", lambda game, own: {"normal": Witness})


@pytest.mark.usefixtures("witnesses")
def test_a_stand_in_has_not_seen_the_faces_that_the_player_saw():
    sitting = at_a_lineup()
    sitting.do("host", StandIn(sitting.table.decider))
    seen = automatic_moves.next_move(sitting.table, sitting.context).memory.caught_up().seen
    assert seen
    assert not any(event.fleeting for event in seen)


@pytest.mark.usefixtures("witnesses")
def test_a_bot_has_seen_just_the_same_after_a_restart():
    sitting = Sitting("lineup", ["normal", "normal"]).start()
    sitting.play_until(lambda table: "pick:0" in table.position.legal())
    before = automatic_moves.next_move(sitting.table, sitting.context).memory
    sitting.restart()
    after = automatic_moves.next_move(sitting.table, sitting.context).memory
    assert after is not before
    assert after.caught_up().seen == before.caught_up().seen
    assert any(event.fleeting for event in after.caught_up().seen)


@pytest.mark.usefixtures("witnesses")
def test_a_bot_hears_no_other_seats_secret():
    sitting = Sitting("gotham", ["human", "normal"]).start()
    for round_ in (1, 2):
        sitting.play_until(lambda table, n=round_: (table.position.round, table.decider) == (n, 1))
        seen = automatic_moves.next_move(sitting.table, sitting.context).memory.caught_up().seen
        assert {event.audience for event in seen} == {None, (1,)}


@pytest.mark.usefixtures("witnesses")
def test_the_timers_bot_does_not_watch_the_players_later_looks():
    sitting = Sitting("lineup", ["human", "human"], settings=TIMED).start()
    sitting.make_automatic_move()
    sitting.play_until(lambda table: table.decider == 0 and "pick:0" in table.position.legal())
    seen = sitting.table.bot_memories[0].caught_up().seen
    assert "lineup" in [event.kind for event in seen]
    assert not any(event.fleeting for event in seen)


@pytest.mark.parametrize("choice", [None, "dance", ["mission:joker"]])
def test_a_bot_that_fails_is_replaced_by_a_legal_move(choice):
    sitting = Sitting("gotham", ["normal", "human"]).start()
    decision = automatic_moves.next_move(sitting.table, sitting.context)
    sitting.commit(automatic_moves.conclude(sitting.table, decision, choice, sitting.context))
    assert sitting.table.position.view(0)["mission"]


def test_a_hint_is_a_legal_action_with_a_reason_for_ones_own_turn():
    sitting = Sitting("gotham", ["human", "human"], settings=TIMED).start()
    hint = hints.adviser(sitting.table, sitting.viewer(0), sitting.context)()
    assert hint.action in sitting.frame(0).legal
    assert hint.reason.endswith(".")
    with pytest.raises(Refusal, match="your own turn"):
        hints.adviser(sitting.table, sitting.viewer(1), sitting.context)


def test_a_hint_is_not_drawn_from_what_the_player_has_to_remember(monkeypatch):
    sitting = at_a_look(settings=TIMED)
    looker, seen = sitting.table.decider, []
    sitting.act(looker, "look:done")
    sitting.play_until(lambda table: table.decider == looker)
    adviser = sitting.table.game.bots()[hints.ADVISER_LEVEL]
    monkeypatch.setattr(adviser, "observe", lambda _, event: seen.append(event))
    hints.adviser(sitting.table, sitting.viewer(looker), sitting.context)()
    assert "look" in [event.kind for event in seen]
    assert not any(event.fleeting for event in seen)


def test_there_is_no_hint_unless_the_host_allows_it_and_never_for_a_lineup():
    sitting = Sitting("gotham", ["human", "human"]).start()
    with pytest.raises(Refusal, match="not turned hints on"):
        hints.adviser(sitting.table, sitting.viewer(0), sitting.context)
    sitting = at_a_lineup()
    with pytest.raises(Refusal, match="no hint"):
        hints.adviser(sitting.table, sitting.viewer(sitting.table.decider), sitting.context)
