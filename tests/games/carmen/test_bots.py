from random import Random

import pytest

import caseboard
from caseboard.engine.bot import levels, with_traits
from caseboard.engine.events import seen_by
from caseboard.engine.play import play_out, seat_bots
from caseboard.games.carmen import Carmen
from tests.games.carmen.positions import (
    BIG_BEN,
    BY_STATION,
    GRID,
    MOAI,
    STATION,
    TAJ_MAHAL,
    THIEF,
    at_the_station,
    move,
    started,
)
from tests.games.playing import play

BOTS = levels(Carmen)
LEVELS = list(Carmen.bots())
FAR_RIVAL = {1: "r18c3"}


def advice(level, state, events=(), legal=None):
    bot = BOTS[level](state.game, state.actor, Random(0))
    for event in seen_by(state.actor, events):
        bot.observe(event)
    return bot.advise(state.view(state.actor), legal or state.legal())


def about_to_move(players=2, **setup):
    state = started(players, **setup)
    play(state, "answer:open", "verdict:right")
    return state


def share_of_wins(level, rival, games, players=2, **options):
    rng, wins = Random(1), 0
    for number in range(games):
        seat = number % players
        kinds = [BOTS[level if other == seat else rival] for other in range(players)]
        game = Carmen(players, with_traits(Carmen, kinds, options))
        wins += seat in play_out(game.new_state(), seat_bots(game, kinds, rng), rng).outcome.winners
    return wins / games


def test_normal_beats_random():
    assert share_of_wins("normal", "random", 200) >= 0.9


@pytest.mark.parametrize(("level", "below"), [("normal", "easy"), ("hard", "normal")])
def test_each_level_wins_by_skill_alone(level, below):
    # Over 400 games, the 95% interval is 5 points.
    assert share_of_wins(level, below, 400, knowledge=0.7) > 0.55


def test_hard_wins_more_than_its_share_of_a_fuller_table():
    # A fair share is 25%, and over 160 games the 95% interval is 7 points.
    assert share_of_wins("hard", "normal", 160, players=4, knowledge=0.7) > 0.32


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_in_no_danger_catches_a_henchman_in_reach(level):
    assert advice(level, about_to_move(detectives=FAR_RIVAL)).action == f"detective:{TAJ_MAHAL}"


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_keeps_to_the_actions_that_it_is_offered(level):
    state = about_to_move(detectives=FAR_RIVAL)
    cut_down = ["henchman:r6c18", "detective:r9c23", "detective:r9c21"]
    assert advice(level, state, legal=cut_down).action == "detective:r9c23"
    assert advice(level, state, legal=cut_down[:1]).action == "henchman:r6c18"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_with_no_escape_card_runs_out_of_reach(level):
    state = about_to_move(detectives={0: "r18c3", 1: "r6c19"})
    state.escapes[0] = False
    piece, _, space = advice(level, state).action.partition(":")
    assert (piece, GRID.distance(space, "r6c19")) == ("henchman", 7)


@pytest.mark.parametrize(("seen", "action"), [(("eyes",), "escape"), (("gender",), "surrender")])
def test_normal_saves_its_escape_from_a_captor_who_would_learn_nothing(seen, action):
    state = started(2)
    state.seen[0] = seen
    move(state, f"detective:{TAJ_MAHAL}")
    assert advice("normal", state).action == action


@pytest.mark.parametrize(("players", "piece"), [(2, "detective"), (3, "henchman")])
def test_normal_chases_before_a_distant_clue_only_in_a_duel(players, piece):
    state = about_to_move(players, detectives={0: "r9c7"}, henchmen={0: "r20c6"})
    assert advice("normal", state).action.startswith(piece)


def test_normal_leaves_a_clue_that_no_escape_card_would_guard():
    state = about_to_move(detectives={0: "r9c15"}, henchmen={0: "r14c8"})
    state.escapes[0] = False
    assert advice("normal", state).action == "detective:r9c20"


def test_hard_draws_a_hunter_away_from_the_police_stations():
    state = about_to_move(detectives={0: "r9c7", 1: "r9c19"}, henchmen={0: "r13c20"})
    piece, _, space = advice("hard", state).action.partition(":")
    assert piece == "henchman"
    assert min(GRID.distance(space, station) for station in state.game.content.stations) > 5


def test_hard_leaves_a_chase_to_the_rivals_who_are_nearer():
    detectives = {0: "r7c18", 1: "r7c30", 2: "r7c30"}
    state = about_to_move(3, detectives=detectives, henchmen={0: "r20c12", 1: "r7c25", 2: "r7c8"})
    state.escapes = [False] * 3
    state.lying = {}
    assert advice("normal", state).action == "detective:r7c23"
    assert advice("hard", state).action.endswith("c13")


def test_hard_waits_in_a_station_while_a_pickup_would_be_a_gift():
    state = about_to_move(detectives={0: BY_STATION}, henchmen={0: "r14c8"})
    state.carried[0] = state.seen[0] = ("eyes", "gender")
    state.carried[1] = ()
    assert advice("normal", state).action == f"henchman:{MOAI}"
    assert advice("hard", state).action == f"detective:{STATION}"


def test_hard_chases_where_normal_collects():
    state = about_to_move(detectives={0: "r9c15"}, henchmen={0: "r14c8"})
    assert advice("normal", state).action == f"henchman:{MOAI}"
    assert advice("hard", state).action == "detective:r9c20"


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_accuses_from_memory_with_no_notebook(level):
    state = at_the_station(notebook=False)
    memory = [
        caseboard.Event("clue", (0,), {"seat": 0, "trait": trait, "value": value}, fleeting=True)
        for trait, value in state.solution.items()
    ]
    assert advice(level, state, memory) == (
        f"accuse:{THIEF}",
        "Only Isla Vanish fits all that you know.",
    )


def test_hard_reads_a_rivals_clue_from_a_false_accusation():
    state = started(2, detectives={0: BY_STATION, 1: STATION}, henchmen={1: BIG_BEN})
    state.guessing = True
    state.carried[0] = state.seen[0] = ("eyes", "food", "shoes")
    state.lying = {}
    events = [caseboard.Event("deal", None, {"seat": 1, "trait": "gender"})]
    events += move(state, f"detective:{STATION}") + play(state, "wait", "accuse:meri-dian")
    assert "one of 2" in advice("normal", state, events).reason
    assert advice("hard", state, events).reason == "Only Isla Vanish fits all that you know."
