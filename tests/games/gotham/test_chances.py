from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.debrief.chances import right_guess
from caseboard.games.gotham.debrief.reasons import reason
from caseboard.games.gotham.ledger import ESCAPED, Theft
from tests.games.gotham.positions import CONTENT, GAS, turn


def test_a_lead_of_a_hair_is_no_sure_guess():
    odds = {"joker": 0.2004, "riddler": 0.1999, "penguin": 0.1999, "a": 0.1999, "b": 0.1999}
    assert 0.2 < right_guess(odds, "joker") < 0.25
    assert right_guess({"joker": 0.7, "riddler": 0.3}, "joker") > 0.99


def moved(state, action):
    after = state.clone()
    after.apply(action)
    return state, after


def test_loot_that_is_left_beside_a_hero_is_the_reason():
    state = turn("minion-1", at={"minion-1": "h4", "batman": "k4"}, loot={"minion-1": GAS})
    before, after = moved(state, "move:j4")
    assert "more likely to catch" in reason(before, after, helps_heroes=True)
    # A reason must not speak against the swing that it explains.
    assert reason(before, after, helps_heroes=False) == ""


def test_thefts_that_hide_the_plan_are_the_reason():
    before, after = turn("minion-1"), turn("minion-1")
    spare = [place for place in CONTENT.stocked if place not in CONTENT.targets["joker"]]
    after.ledger = tuple(Theft(0, place, 1, HERRING, ESCAPED) for place in spare)
    assert reason(before, after, helps_heroes=False).endswith("point less to Joker.")
    assert reason(before, after, helps_heroes=True) == ""


def test_a_ride_that_ends_in_a_clue_says_so():
    at = {"batman": "h4", "minion-1": "j4"}
    state = turn("batman", at=at, loot={"minion-1": GAS}, heroes=["batmobile"])
    before, after = moved(state, "card:batmobile:east")
    left = len(after.suspects)
    assert left < len(before.suspects)
    assert reason(before, after, helps_heroes=True) == f"The captured loot leaves {left} suspects."
