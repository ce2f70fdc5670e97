import pytest

from tests.games.lineup.positions import deal, line_up, offered, pass_turn, position, refusal
from tests.games.playing import play

ONTO_A_STAR = "roll die:2 move:e7"


@pytest.mark.rule(6)
def test_a_star_offers_a_secret_card_to_use_at_once_or_keep():
    state = position()
    play(state, ONTO_A_STAR)
    assert state.legal() == ["draw", "decline"]
    play(state, "draw")
    assert dict(state.odds())["card:alibi"] == pytest.approx(4 / 26)
    events = play(state, "card:alibi")
    assert [event.data for event in events if event.reaches(1)] == [{"seat": 0}]
    assert (state.view(0)["hand"], state.view(1)["hand"]) == (["alibi"], [])
    assert state.legal() == ["end", "play:alibi"]
    play(state, "end")
    pass_turn(state)
    assert state.legal() == ["roll", "play:alibi"]


@pytest.mark.rule(6)
@pytest.mark.parametrize(
    ("hand", "actions"),
    [(["alibi"] * 3, ONTO_A_STAR), ([], f"{ONTO_A_STAR} decline"), ([], "roll die:3 move:d7")],
)
def test_no_card_comes_to_a_full_hand_or_to_one_who_declines_or_passes_by(hand, actions):
    state = position(hand=hand)
    play(state, actions)
    assert (state.actor, state.view(0)["hand"]) == (1, hand)


@pytest.mark.rule(6)
def test_a_hand_of_two_may_draw_a_third():
    state = position(hand=["alibi"] * 2)
    play(state, f"{ONTO_A_STAR} draw card:detour")
    assert state.view(0)["hand"] == ["alibi", "alibi", "detour"]


@pytest.mark.rule(6)
def test_a_rivals_full_hand_stops_nobody_from_drawing():
    state = position(hand=["alibi"] * 3)
    pass_turn(state)
    play(state, ONTO_A_STAR)
    assert (state.actor, state.legal()) == (1, ["draw", "decline"])


@pytest.mark.rule(7)
def test_a_used_card_returns_only_after_those_above_it():
    state = position(3, hand=["alibi"])
    state.undrawn = dict.fromkeys(state.undrawn, 0) | {"hot-tip": 1}
    state.used = ("detour",)
    play(state, "play:alibi")
    for card in ("hot-tip", "detour", "alibi"):
        play(state, f"{ONTO_A_STAR} draw")
        assert state.odds() == [(f"card:{card}", 1)]
        play(state, f"card:{card}")
        if state.phase == "cards":
            play(state, "end")


@pytest.mark.rule(8)
def test_one_card_a_turn_is_a_house_rule():
    strict, free = (position(hand=["alibi"] * 2, house_rules=on) for on in (True, False))
    play(strict, "play:alibi")
    assert "one card a turn" in refusal(strict, "play:alibi")
    pass_turn(strict)
    pass_turn(strict)
    assert "play:alibi" in strict.legal()
    play(free, "play:alibi play:alibi")
    assert free.view(1)["alibis"] == [2, 0]


@pytest.mark.rule(6, 8)
@pytest.mark.parametrize(("house_rules", "asked"), [(True, (1, "turn")), (False, (0, "cards"))])
@pytest.mark.parametrize(
    ("card", "playing"),
    [
        ("alibi", ""),
        ("second-wind", ""),
        ("flat-tyre", ":1"),
        ("look-alike", ":1"),
        ("detour", ":1 move:h10"),
        ("second-look", ":bank look:start look:done"),
    ],
)
def test_only_the_house_rule_ends_a_turn_at_a_card_just_drawn(card, playing, house_rules, asked):
    state = position(hand=["hot-tip"], face_down={"bank": 3}, house_rules=house_rules)
    state.spaces[1] = "g10"
    play(state, f"{ONTO_A_STAR} draw card:{card} play:{card}{playing}")
    goes_again = house_rules and card == "second-wind"
    assert (state.actor, state.phase) == ((0, "turn") if goes_again else asked)
    assert state.view(0)["rival"] is state.view(0)["look"] is None


@pytest.mark.rule(8)
@pytest.mark.parametrize("waiting", ["flat_tyres", "look_alikes"])
@pytest.mark.parametrize("card", ["flat-tyre", "look-alike"])
def test_one_hindrance_at_a_time_is_a_house_rule(waiting, card):
    strict, free = (position(3, hand=[card], house_rules=on) for on in (True, False))
    getattr(strict, waiting)[1] = getattr(free, waiting)[1] = 1
    assert offered(strict, f"play:{card}") == {"2"}
    assert offered(free, f"play:{card}") == {"1", "2"}
    assert "already has a hindrance" in refusal(strict, f"play:{card}:1")
    assert "not on yourself" in refusal(strict, f"play:{card}:0")


def test_a_player_is_asked_even_when_the_card_drawn_has_no_use():
    state = position()
    play(state, f"{ONTO_A_STAR} draw card:second-look")
    assert (state.actor, state.legal()) == (0, ["end"])
    assert "hold no Alibi" in refusal(state, "play:alibi")


def test_a_short_cut_comes_besides_the_roll():
    state = position(at="g10", hand=["short-cut"])
    play(state, "play:short-cut")
    streets = {"d10", "e10", "f10", "h10", "i10", "j10", "h9"}
    assert offered(state, "move") == {*streets, "station", "car-shop"}
    play(state, "move:f10 draw card:alibi")
    assert (state.actor, state.legal()) == (0, ["roll"])


def test_a_suspect_found_on_a_short_cut_ends_the_turn():
    state = position(at="e4", hand=["short-cut"])
    play(state, "play:short-cut move:bakery suspect:0 look:start look:done")
    assert state.actor == 1


def test_a_second_wind_gives_a_whole_turn_in_the_same_round():
    state = position(hand=["second-wind", "alibi"])
    play(state, "play:second-wind")
    pass_turn(state)
    assert (state.actor, state.round, state.legal()) == (0, 1, ["roll", "play:alibi"])
    pass_turn(state)
    assert state.actor == 1


def test_a_squad_car_and_a_hot_tip_take_the_place_of_the_move():
    state = position(at="pier", face_down={"bank": 3}, hand=["squad-car", "hot-tip"])
    assert "there already" in refusal(state, "play:hot-tip:pier")
    tipped = state.clone()
    play(state, "play:squad-car")
    assert state.legal() == ["lineup:bank", "end"]
    play(tipped, "play:hot-tip:bank")
    assert (tipped.spaces[0], tipped.actor) == ("bank", 1)


def test_a_squad_car_is_of_no_use_in_the_station():
    state = position()
    deal(state, 1, "squad-car")
    pass_turn(state)
    assert (state.actor, state.legal()) == (1, ["roll"])


def test_only_cards_that_leave_the_pawn_alone_are_played_before_a_lineup():
    state = position(at="h5", face_down={"bank": 3}, hand=["hot-tip", "short-cut", "alibi"])
    play(state, "roll die:1 move:station")
    assert offered(state, "play") == {"alibi"}
    assert "before you roll" in refusal(state, "play:short-cut")


def test_a_second_look_shows_the_same_face_and_the_turn_goes_on():
    state = position(face_down={"bank": 3}, hand=["second-look"] * 2, house_rules=False)
    assert offered(state, "play:second-look") == {"bank"}
    play(state, "play:second-look:bank look:start")
    assert [state.view(seat)["look"]["face"] for seat in (0, 1)] == [3, None]
    play(state, "look:done")
    assert "roll" in state.legal()
    line_up(state, "bank")
    assert "lineup is up" in refusal(state, "play:second-look:bank")


@pytest.mark.parametrize(
    ("card", "marker", "size"),
    [("alibi", 5, 4), ("alibi", 3, 3), ("look-alike", 5, 6), ("look-alike", 10, 10)],
)
def test_a_card_changes_one_lineup_within_3_to_10(card, marker, size):
    state = position(face_down={"bank": 3, "pier": 0}, marker=marker)
    deal(state, 0 if card == "alibi" else 1, card)
    play(state, "play:alibi" if card == "alibi" else "")
    pass_turn(state)
    play(state, "play:look-alike:0" if card == "look-alike" else "")
    pass_turn(state)
    state.spaces[0] = "station"
    line_up(state, "bank")
    assert len(state.legal()) == size
    play(state, "pick:0")
    line_up(state, "pier")
    assert len(state.legal()) == min(10, marker + 1)


def test_a_flat_tyre_stops_one_roll_but_not_a_lineup():
    state = position(hand=["flat-tyre"])
    state.face_down[1]["bank"] = 3
    play(state, "play:flat-tyre:1")
    pass_turn(state)
    assert state.legal() == ["lineup:bank", "end"]
    assert "flat tyre" in refusal(state, "roll")
    play(state, "end")
    pass_turn(state)
    assert "roll" in state.legal()


def test_a_detour_keeps_a_rival_in_the_street_and_gives_them_nothing():
    state = position(3, hand=["detour"])
    state.spaces[1] = "g10"
    assert "inside a building" in refusal(state, "play:detour:2")
    play(state, "play:detour:1")
    assert offered(state, "move") == {"d10", "e10", "f10", "h10", "i10", "j10", "h9"}
    assert "keeps to the street" in refusal(state, "move:station")
    play(state, "move:f10")
    assert state.spaces == ["station", "f10", "station"]
    assert (state.actor, state.legal(), state.hands[1]) == (0, ["roll"], ())
