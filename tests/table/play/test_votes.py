"""Gotham's Heroes at a table: their vote, their bots and their channel."""

import pytest

from caseboard.games.gotham.view import is_leaving
from caseboard.table import Refusal
from caseboard.table.commands import Configure, Remove, Say, StandIn
from caseboard.table.play import automatic_moves
from caseboard.table.protocol import Settings
from tests.table.sitting import Sitting


def may_guess(table):
    return "guess:joker" in table.position.legal() and table.seats[table.decider].is_person


def heroes(*kinds, **setup):
    options = {"max_rounds": 500}
    return Sitting("gotham", ["random", *kinds], options=options, seed=3, **setup).start()


def voting(people, **setup):
    sitting = heroes(*["human"] * people, **setup).play_until(may_guess)
    proposer = sitting.table.decider
    sitting.act(proposer, "guess:joker")
    return sitting, [seat for seat in range(1, people + 1) if seat != proposer]


@pytest.mark.parametrize(
    ("votes", "carried"),
    [("y", True), ("n", False), ("ny", True), ("nn", False), ("ynn", False), ("yny", True)],
)
def test_a_guess_needs_a_majority_of_the_teams_people_asked_in_seat_order(votes, carried):
    sitting, voters = voting(len(votes) + 1)
    for voter, vote in zip(voters, votes, strict=True):
        assert [seat for seat in voters if sitting.frame(seat).legal] == [voter]
        sitting.act(voter, "vote:yes" if vote == "y" else "vote:no")
    assert (sitting.table.status == "over") == carried


def test_a_vote_that_times_out_is_no():
    sitting, _ = voting(2, settings=Settings(turn_seconds=20))
    sitting.make_automatic_move()
    assert (sitting.table.status, sitting.table.vote) == ("playing", None)


@pytest.mark.parametrize("leaving", [StandIn, Remove])
def test_a_voter_whose_seat_goes_to_a_bot_counts_as_no(leaving):
    sitting, (voter,) = voting(2)
    sitting.do("host", leaving(voter))
    sitting.make_automatic_move()
    assert sitting.log(voter % 2 + 1)[-1].startswith("The vote fails, 1 to 1.")
    assert sitting.table.status == "playing"


def test_a_voter_with_a_stand_in_from_before_the_proposal_counts_as_no():
    sitting = heroes("human", "human").play_until(may_guess)
    proposer = sitting.table.decider
    sitting.do("host", StandIn(proposer % 2 + 1))
    sitting.act(proposer, "guess:joker")
    assert sitting.table.status == "playing"
    sitting.make_automatic_move()
    assert sitting.log(proposer)[-1].startswith("The vote fails, 1 to 1.")


def test_a_guess_is_not_made_for_a_proposer_who_was_removed():
    sitting, (first, second) = voting(3)
    sitting.do("host", Remove(sitting.table.vote.proposer))
    sitting.act(first, "vote:yes")
    sitting.act(second, "vote:no")
    assert (sitting.table.status, sitting.table.vote) == ("playing", None)


def test_after_a_failed_vote_play_goes_on_before_the_next():
    sitting, (voter,) = voting(2)
    sitting.act(voter, "vote:no")
    with pytest.raises(Refusal, match="just voted no"):
        sitting.act(sitting.table.decider, "guess:riddler")
    assert sitting.frame(sitting.table.decider).legal


def test_the_other_side_does_not_see_the_ballot():
    sitting, (voter,) = voting(2)
    assert "Joker" in sitting.frame(voter).ballot.label
    assert sitting.frame(None).ballot is None
    assert "Joker" not in sitting.frame(None).prompt
    before = sitting.log(0), sitting.log(None)
    sitting.act(voter, "vote:no")
    assert "Joker" in sitting.log(voter)[-1]
    assert (sitting.log(0), sitting.log(None)) == before


def test_a_lone_person_guesses_without_a_vote():
    sitting = heroes("normal", "human").play_until(may_guess)
    sitting.act(2, "guess:joker")
    assert sitting.table.status == "over"


def open_to_bots(sitting, steps=400):
    """Every action that a Hero bot was allowed to choose from."""
    allowed = set()

    def note(table):
        if table.decider and not table.seats[table.decider].is_person:
            assert not table.game.table_rules.is_for_a_person(table.position)
            allowed.update(automatic_moves.next_move(table, sitting.context).legal)
        return table.status == "over" or table.step > steps

    sitting.play_until(note)
    return allowed


def test_bots_leave_the_guess_and_the_cards_to_a_person_on_their_team():
    sitting = heroes("normal", "normal", "normal", "human")
    table_rules, allowed = sitting.table.game.table_rules, open_to_bots(sitting)
    assert sitting.frame(4).view["captures"]
    assert not any(table_rules.needs_vote(a) or table_rules.spends_team_card(a) for a in allowed)


def test_the_timer_does_not_guess_for_a_person():
    sitting = heroes("human", settings=Settings(turn_seconds=20)).play_until(may_guess)
    assert automatic_moves.next_move(sitting.table, sitting.context).legal == ["wait"]


def test_the_move_that_replaces_a_failed_bots_is_never_a_guess():
    sitting = heroes("random").play_until(lambda table: table.position.phase == "guess")
    decision = automatic_moves.next_move(sitting.table, sitting.context)
    assert "guess:joker" in decision.legal
    for _ in range(20):
        (played,) = automatic_moves.conclude(sitting.table, decision, None, sitting.context).facts
        assert played.actions[0] == "wait"


def test_bots_play_the_cards_when_told_to():
    sitting = heroes("normal", "normal", "normal", "human")
    sitting.do("host", Configure(Settings(bots_play_cards=True)))
    assert any(map(sitting.table.game.table_rules.spends_team_card, open_to_bots(sitting, 60)))


def test_the_teams_channel_and_pointers_reach_the_team_alone():
    sitting = Sitting("gotham", ["human"] * 3).start()
    before = sitting.frame(0)
    entry = sitting.do(1, Say("Guard this", team=True, space="museum"))
    assert sitting.frame(2).log[-1].data["space"] == "museum"
    assert sitting.frame(0) == before
    assert [entry.concerns(seat) for seat in (0, 1, 2, None)] == [False, True, True, False]
    assert "Guard this" not in sitting.log(None) + sitting.log("host")


def test_a_person_gets_the_offer_as_a_minion_leaves_though_a_bot_moves_next():
    def leaving(table):
        return is_leaving(table.position.view(None))

    sitting = Sitting("gotham", ["normal", "normal", "human", "human"], seed=4).start()
    while not leaving(sitting.table):
        decider = sitting.table.decider
        if sitting.table.seats[decider].is_person:
            sitting.act(decider, sitting.frame(decider).legal[0])
        else:
            sitting.make_automatic_move()
    assert (sitting.table.position.actor, sitting.table.decider) == (1, 2)
    sitting.act(2, "guess:joker")
    sitting.act(3, "vote:no")
    assert sitting.frame(2).legal == ["wait"]
