"""Captures, the Smoke Bomb and the guess."""

from random import Random

import pytest

from caseboard.engine.events import seen_by
from tests.games.gotham.positions import (
    CONTENT,
    GAS,
    GAS_DOOR,
    GAS_PLACE,
    ITEMS,
    NINE_ITEMS,
    about_to_capture,
    idle,
    mover,
    turn,
    where,
    with_decks,
)
from tests.games.playing import data_of, kinds, play

GASSERS = [name for name, mission in CONTENT.missions.items() if GAS in mission.items]


def guesses(state):
    return [action for action in state.legal() if action.startswith("guess:")]


@pytest.mark.rule(15)
def test_every_minion_on_the_space_is_captured_and_plays_on():
    crowd = {"batman": "h4", "minion-1": "j4", "minion-3": "j4"}
    state = turn("batman", 6, at=crowd, loot={"minion-3": GAS})
    (capture,) = data_of(play(state, "move:j4", "wait"), "capture")
    assert (capture["minions"], capture["carrying"]) == (["minion-1", "minion-3"], ["minion-3"])
    assert (state.view(None)["captures"], mover(state)) == (2, "robin")
    idle(state, "minion-1")
    assert where(state, "minion-1") == "j4"


@pytest.mark.rule(15)
def test_entering_a_building_captures_the_minion_in_it():
    state = turn("batman", 6, at={"batman": GAS_DOOR, "minion-1": GAS_PLACE})
    assert "capture" in kinds(play(state, f"move:{GAS_PLACE}"))


@pytest.mark.rule(9, 15)
def test_a_minion_that_stops_on_a_hero_may_be_captured_without_moving():
    state = turn("minion-5", at={"minion-5": "h4", "batman": "j4"})
    assert "capture" not in kinds(play(state, "move:j4", "roll:2"))
    assert "capture" not in kinds(play(state.clone(), "move:k4"))
    assert "capture" in kinds(play(state, "stay"))


@pytest.mark.rule(16)
def test_the_bat_computer_sorts_the_suspects_by_the_item_seen():
    state = about_to_capture()
    (seen,) = data_of(seen_by(2, play(state, "move:j4")), "reveal")
    assert (seen["card"], seen["suspects"]) == (GAS, GASSERS)
    assert sorted(seen["cleared"] + GASSERS) == sorted(CONTENT.missions)
    assert (state.view(2)["shown"], state.view(2)["suspects"]) == ([GAS], GASSERS)


@pytest.mark.rule(16)
def test_a_villain_who_is_ruled_out_stays_ruled_out():
    crowd = {"batman": "h4", "minion-1": "j4", "minion-2": "j4"}
    state = turn("batman", at=crowd, loot={"minion-1": GAS, "minion-2": "cobra"})
    play(state, "move:j4")
    assert set(state.view(1)["suspects"]) == wanting(GAS) & wanting("cobra") != wanting("cobra")


@pytest.mark.rule(16)
def test_a_herring_is_seen_and_clears_nobody():
    state = about_to_capture("herring")
    play(state, "move:j4")
    view = state.view(1)
    assert (view["ledger"][0]["card"], view["shown"], len(view["suspects"])) == ("herring", [], 10)


@pytest.mark.rule(17)
def test_any_capture_opens_the_guess_at_once_and_at_every_hero_decision():
    state = about_to_capture(None)
    assert guesses(state) == []
    play(state, "move:j4")
    assert (state.actor, state.legal()[0], len(guesses(state))) == (1, "wait", 10)
    play(state, "wait", "roll:1")
    assert (state.actor, len(guesses(state))) == (2, 10)
    idle(state, "minion-1")
    assert guesses(state) == []


@pytest.mark.rule(17)
def test_the_offer_after_a_capture_goes_to_the_captors_player():
    state = turn("batgirl", at={"batgirl": "h4", "minion-1": "j4"})
    play(state, "move:j4")
    assert (state.phase, state.actor) == ("guess", 3)


@pytest.mark.rule(17)
@pytest.mark.parametrize(("guess", "winners"), [("joker", (1, 2, 3, 4)), ("penguin", (0,))])
def test_the_one_guess_ends_the_game(guess, winners):
    state = about_to_capture()
    play(state, "move:j4", f"guess:{guess}")
    assert state.outcome.winners == winners
    assert (state.view(None)["mission"], state.view(None)["guess"]) == ("joker", guess)


@pytest.mark.rule(17)
def test_naming_a_villain_who_is_merely_still_a_suspect_loses():
    state = about_to_capture(None)
    play(state, "move:j4")
    assert "penguin" in state.view(1)["suspects"]
    play(state, "guess:penguin")
    assert state.outcome.winners == (0,)


@pytest.mark.rule(17)
def test_at_a_table_people_have_the_guess_and_the_heroes_cards():
    state = about_to_capture()
    table_rules, actions = state.game.table_rules, state.game.rulebook.actions
    assert tuple(filter(table_rules.needs_vote, actions)) == state.game.guesses
    spent = {action.split(":")[1] for action in actions if table_rules.spends_team_card(action)}
    assert spent == set(CONTENT.hero_deck)
    assert not table_rules.is_for_a_person(state)
    play(state, "move:j4")
    assert table_rules.is_for_a_person(state)


@pytest.mark.rule(17, 25)
def test_a_smoke_bomb_hides_one_card_which_still_counts():
    crowd = {"batman": "h4", "minion-1": "j4", "minion-2": "j4"}
    loot = {"minion-1": GAS, "minion-2": "herring"}
    state = turn("batman", at=crowd, loot=loot, villain=["smoke-bomb", "smoke-bomb"])
    events = play(state, "move:j4", "card:smoke-bomb:minion-1")
    assert GAS not in repr([seen_by(1, events), state.view(1)])
    assert [seen["card"] for seen in data_of(events, "reveal")] == ["herring"]
    assert state.view(0)["collected"] == [GAS]
    assert (state.phase, len(state.view(1)["suspects"])) == ("guess", 10)


@pytest.mark.rule(25)
def test_the_last_smoke_bomb_hides_whichever_card_the_villain_chooses():
    crowd = {"batman": "h4", "minion-1": "j4", "minion-2": "j4"}
    loot = {"minion-1": "herring", "minion-2": GAS}
    state = turn("batman", at=crowd, loot=loot, villain=["smoke-bomb"])
    state.discards[0] = ("smoke-bomb",) * (CONTENT.villain_deck["smoke-bomb"] - 1)
    events = play(state, "move:j4", "card:smoke-bomb:minion-2")
    assert [seen["card"] for seen in data_of(events, "reveal")] == ["herring"]


@pytest.mark.rule(25)
def test_the_villain_is_asked_whether_or_not_it_holds_a_smoke_bomb():
    armed, unarmed = about_to_capture(villain=["smoke-bomb"]), about_to_capture(villain=["alarm"])
    for action in ("move:j4", "reveal"):
        assert seen_by(1, play(armed, action)) == seen_by(1, play(unarmed, action))
        assert armed.view(1) == unarmed.view(1)
        if action == "move:j4":
            assert (unarmed.actor, unarmed.legal()) == (0, ["reveal"])


@pytest.mark.rule(25)
def test_the_villain_is_not_asked_when_all_can_see_that_no_bomb_is_possible():
    all_used = about_to_capture(villain=["alarm"])
    all_used.discards[0] = ("smoke-bomb",) * CONTENT.villain_deck["smoke-bomb"]
    for state in (all_used, about_to_capture(), about_to_capture(None, villain=["smoke-bomb"])):
        play(state, "move:j4")
        assert state.phase == "guess"


@pytest.mark.rule(7, 25)
@pytest.mark.parametrize(("free", "phase"), [(True, "smoke"), (False, "guess")])
def test_the_villains_own_card_bars_a_smoke_bomb_only_in_the_first_edition(free, phase):
    setup = {"at": {"batman": "i4", "minion-1": "j4"}, "loot": {"minion-1": GAS}}
    state = turn("minion-5", villain=["smoke-bomb", "jetpack"], free_smoke_bomb=free, **setup)
    play(state, "card:jetpack")
    idle(state, "batman")
    play(state, "move:j4")
    assert state.phase == phase


@pytest.mark.rule(7, 25)
def test_one_smoke_bomb_is_played_in_the_heroes_part_and_costs_no_other_card():
    at = {"batman": "i4", "minion-1": "j4", "robin": "l4", "minion-2": "m4"}
    loot = {"minion-1": GAS, "minion-2": "cobra"}
    state = turn("batman", at=at, loot=loot, villain=["smoke-bomb", "smoke-bomb", "jetpack"])
    play(state, "move:j4", "card:smoke-bomb:minion-1", "wait", "roll:1")
    assert "reveal" in kinds(play(state, "move:m4"))
    idle(state, "minion-1")
    assert "card:jetpack" in state.legal()


@pytest.mark.rule(26)
@pytest.mark.parametrize("answer", ["reveal", "card:smoke-bomb:minion-1"])
def test_nothing_shows_that_a_capture_has_brought_the_tenth_item(answer):
    tenth = about_to_capture(villain=["smoke-bomb"], gone=NINE_ITEMS)
    ninth = tenth.clone()
    ninth.ledger = (ninth.ledger[0]._replace(card="herring"), *ninth.ledger[1:])
    for action in ("move:j4", answer):
        assert seen_by(1, play(tenth, action)) == seen_by(1, play(ninth, action))
        assert tenth.view(1) == ninth.view(1)
    assert tenth.legal() == ninth.legal()

    in_time = tenth.clone()
    play(in_time, "guess:joker")
    play(tenth, "wait")
    play(ninth, "wait")
    assert (in_time.outcome.winners, tenth.outcome.winners) == ((1, 2, 3, 4), (0,))
    assert (ninth.outcome, ninth.view(1)["seized"]) == (None, [])


def imagined(state, times=200):
    rng, view = Random(1), state.view(1)
    return [state.game.imagine(view, rng) for _ in range(times)]


def test_an_imagined_villain_has_ten_items_only_while_a_capture_is_in_hand():
    state = with_decks(about_to_capture(gone=NINE_ITEMS))
    state.ledger += tuple(theft._replace(card="herring") for theft in state.ledger[:9])
    play(state, "move:j4")
    assert max(len(each.view(0)["collected"]) for each in imagined(state)) == 10

    state = with_decks(turn("batman", gone=[*NINE_ITEMS, "herring"]))
    assert max(len(each.view(0)["collected"]) for each in imagined(state)) <= 9


def test_an_imagined_mission_could_have_taken_every_card_that_is_missing():
    item = next(filter(is_alone, ITEMS))
    place = CONTENT.items[item].place
    state = with_decks(turn("batman", gone=[item]))
    state.ledger += (state.ledger[0]._replace(card="herring"),) * CONTENT.places[place].herrings
    worlds = imagined(state)
    assert {each.mission for each in worlds} == wanting(item)
    assert all(each.view(0)["collected"] == [item] for each in worlds)


def test_an_imagined_villain_has_not_already_won():
    state = with_decks(turn("batman", gone=ITEMS))
    state.ledger += tuple(
        theft._replace(card="herring")
        for theft in state.ledger
        for _ in range(CONTENT.places[theft.place].herrings)
    )
    # Every building on the Joker's list is bare, so the one card still in play is an item.
    state.ledger = (*state.ledger[:-1], state.ledger[-1]._replace(fate="carried"))
    for world in imagined(state, 20):
        assert world.view(0)["backpacks"]["minion-1"] != "herring"


def wanting(item):
    return {name for name, mission in CONTENT.missions.items() if item in mission.items}


def is_alone(item):
    """Whether its building holds no other item."""
    return [each.place for each in CONTENT.items.values()].count(CONTENT.items[item].place) == 1
