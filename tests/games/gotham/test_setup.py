"""Set-up and the order of a round."""

from collections import Counter

import pytest

import caseboard
from caseboard import CHANCE
from tests.games.gotham.positions import (
    CITY,
    CONTENT,
    cards,
    dealt,
    harmless,
    idle,
    mover,
    turn,
    where,
)
from tests.games.playing import data_of, kinds, play

MINIONS = [f"minion-{number}" for number in range(1, 6)]
HEROES = ["batman", "robin", "batgirl", "nightwing"]


def decisions(state, rounds):
    """Who moves which piece, over some rounds of harmless play."""
    while state.round <= rounds:
        if state.phase in ("minion", "hero"):
            yield mover(state), state.actor
        state.apply(harmless(state))


@pytest.mark.rule(1)
def test_minions_start_on_the_manholes_and_heroes_in_the_corners():
    state = dealt()
    assert len(set(CITY.manholes)) == 5
    assert tuple(where(state, minion) for minion in MINIONS) == CITY.manholes
    corners = {(x, y) for x in (0, CITY.width - 1) for y in (0, CITY.height - 1)}
    assert {CITY.streets[where(state, hero)] for hero in HEROES} == corners
    assert (state.game.role(0), state.game.team(0), state.game.team(3)) == (
        "Villain",
        (0,),
        (1, 2, 3, 4),
    )


@pytest.mark.rule(2)
@pytest.mark.parametrize(
    ("players", "seats", "roles"),
    [
        (5, [1, 2, 3, 4], ["Batman", "Robin", "Batgirl", "Nightwing"]),
        (4, [1, 2, 3, 1], ["Batman and Nightwing", "Robin", "Batgirl"]),
        (3, [1, 2, 1, 2], ["Batman and Batgirl", "Robin and Nightwing"]),
        (2, [1, 1, 1, 1], ["Heroes"]),
    ],
)
def test_the_heroes_are_shared_out(players, seats, roles):
    state = dealt(players)
    assert [seat for piece, seat in decisions(state, 2) if piece in HEROES] == seats * 2
    assert [state.game.role(seat) for seat in range(1, players)] == roles


@pytest.mark.rule(2)
@pytest.mark.parametrize(("players", "seats"), [(4, [1, 2, 3, 1]), (5, [4] * 4), (3, [2] * 4)])
def test_only_four_players_take_turns_with_nightwing(players, seats):
    state = dealt(players, share_nightwing=True)
    assert [seat for piece, seat in decisions(state, 4) if piece == "nightwing"] == seats


@pytest.mark.rule(2, 8)
@pytest.mark.parametrize(("players", "rollers"), [(2, [None]), (3, HEROES), (5, HEROES)])
def test_one_roll_serves_the_minions_and_a_lone_hero_player(players, rollers):
    rolls = data_of(idle(dealt(players), "nightwing"), "roll")
    assert [(roll["side"], roll["hero"]) for roll in rolls] == [
        ("villain", None),
        *(("heroes", hero) for hero in rollers),
    ]


@pytest.mark.rule(8)
def test_each_minion_has_the_whole_roll():
    state = turn("minion-1", 5)
    for minion in MINIONS[1:]:
        idle(state, minion)
        assert state.view(None)["steps"] == 5


@pytest.mark.rule(3)
def test_the_villain_chooses_one_of_ten_missions_in_secret():
    state = caseboard.load("gotham").new_state()
    assert (state.actor, len(state.legal())) == (0, 10)
    events = play(state, "mission:penguin")
    assert [state.view(seat)["mission"] for seat in (0, 1, None)] == ["penguin", None, None]
    assert not any("penguin" in repr(event) for event in events if event.reaches(1))


@pytest.mark.rule(5)
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_each_side_is_dealt_a_card_for_each_hero_player(players):
    sides = dealt(players).view(None)["sides"].values()
    assert [side["hand"] for side in sides] == [players - 1] * 2
    assert sum(side["hand"] + side["deck"] for side in sides) == 17


@pytest.mark.rule(6, 8)
def test_minions_move_in_order_and_then_the_heroes():
    assert [piece for piece, _ in decisions(dealt(), 2)] == (MINIONS + HEROES) * 2


@pytest.mark.rule(7)
def test_each_side_draws_as_its_part_opens_until_its_deck_is_empty():
    state, draws = dealt(5), Counter()
    while state.round <= 8:
        if state.phase == "draw":
            draws[mover(state)] += 1
            assert state.actor == CHANCE
        state.apply(harmless(state))
    left = [sum(deck.values()) - 4 for deck in (CONTENT.villain_deck, CONTENT.hero_deck)]
    assert draws == dict(zip(("minion-1", "batman"), left, strict=True))


@pytest.mark.rule(7)
def test_a_side_plays_one_card_a_round_and_it_is_gone():
    state = turn("batman", heroes=["rooftop", "rooftop"])
    play(state, "card:rooftop")
    assert (mover(state), cards(state)) == ("batman", [])
    assert state.view(0)["sides"]["heroes"]["discards"] == ["rooftop"]
    idle(state, "robin")
    assert cards(state) == []
    idle(state, "batman")
    play(state, "card:rooftop")
    assert state.view(1)["hand"] == []


@pytest.mark.rule(7)
def test_the_heroes_share_a_hand_that_nobody_else_sees():
    state = dealt(3)
    events = idle(state, "batman")
    assert state.view(1)["hand"] == state.view(2)["hand"] != state.view(0)["hand"]
    assert state.view(None)["hand"] is None
    assert [event.audience for event in events if event.kind == "drawn"] == [(0,), (1, 2)]


@pytest.mark.rule(27)
@pytest.mark.parametrize(("options", "rounds"), [({}, 40), ({"max_rounds": 2}, 2)])
def test_the_heroes_win_at_the_round_limit(options, rounds):
    state = dealt(3, **options)
    events = idle(state, None)
    assert (state.outcome.winners, state.round) == ((1, 2), rounds)
    assert kinds(events)[-2:] == ["unmask", "over"]
    assert data_of(events, "move")[-1]["piece"] == "nightwing"


def test_a_bad_option_is_refused():
    with pytest.raises(ValueError, match="share_nightwing must be true or false"):
        caseboard.load("gotham", 4, share_nightwing="yes")
