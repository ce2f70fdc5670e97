"""What the narrator says."""

import pytest

from caseboard import IllegalAction
from tests.games.gotham.positions import (
    EXIT,
    GAS,
    GAS_DOOR,
    GAS_PLACE,
    OTHER_EXIT,
    about_to_capture,
    turn,
)
from tests.games.playing import play

NAMES = ["Ada", "Ben", "Cy", "Di", "Eve"]


def after(state, *actions):
    play(state, *actions)
    return state


def taking(**setup):
    return after(turn("minion-1", at={"minion-1": GAS_DOOR}, **setup), f"move:{GAS_PLACE}")


@pytest.mark.parametrize(
    ("state", "action", "reason"),
    [
        (about_to_capture(), "move:m4", "5 steps to M4 .* Batman has 3"),
        (about_to_capture(), "move:h4", "somewhere other than it began"),
        (about_to_capture(), "stay", "cannot stay put"),
        (about_to_capture(), f"move:{EXIT}", "do not leave"),
        (about_to_capture(), "guess:joker", "until a Minion has been captured"),
        (about_to_capture(), "card:rooftop", "no Rooftop Jumping card"),
        (about_to_capture(), "roll:6", "left to chance"),
        (about_to_capture(heroes=["batmobile"]), "card:batmobile:north", "No street runs north"),
        (about_to_capture(heroes=["interrogation"]), "card:interrogation:minion-1", "carries"),
        (
            after(about_to_capture(heroes=["rooftop"] * 2), "card:rooftop"),
            "card:rooftop",
            "already",
        ),
        (after(about_to_capture(), "move:j4"), "move:k4", "First name the Villain"),
        (turn("minion-1", at={"minion-1": EXIT}), f"move:{OTHER_EXIT}", "must come back"),
        (turn("minion-1"), "guess:joker", "Only the Heroes"),
        (turn("minion-1"), "take:herring", "empty backpack"),
        (
            turn("minion-1", villain=["smoke-bomb"]),
            "card:smoke-bomb:minion-1",
            "just been captured",
        ),
        (
            turn("batman", at={"batman": "zoo"}, heroes=["batwing"]),
            "card:batwing:zoo",
            "in the Zoo",
        ),
        (taking(), "take:potion", "not on your mission"),
        (taking(), "take:cobra", "kept in the Zoo"),
        (taking(gone=[GAS]), f"take:{GAS}", "already been taken"),
        (taking(gone=["herring"]), "take:herring", "no red herring left"),
        (after(taking(villain=["reroll"]), "take:herring"), "card:reroll", "too late"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_gives_the_real_reason(state, action, reason):
    with pytest.raises(IllegalAction, match=reason):
        state.apply(action)


def test_offers_make_sense_without_the_board():
    state = about_to_capture(heroes=["batmobile"])
    offers = state.game.narrator.offers(state.view(1), ["move:j4", "card:batmobile:east"], ())
    assert offers[0].label.endswith(", 2 steps, capturing Minion 1")
    assert [(offer.space, offer.path, offer.group) for offer in offers] == [
        ("j4", ("h4", "i4", "j4"), None),
        ("j4", ("h4", "i4", "j4"), "Batmobile"),
    ]


def test_a_capture_that_would_show_nothing_says_so():
    state = about_to_capture(card=None)
    [offer] = state.game.narrator.offers(state.view(1), ["move:j4"], ())
    assert offer.label.endswith(", capturing Minion 1 (no loot)")


@pytest.mark.parametrize(("roll", "way"), [(2, "towards"), (3, "to")])
def test_a_minion_is_sent_to_an_exit_only_if_one_is_in_reach(roll, way):
    state = turn("minion-1", roll, at={"minion-1": "s4"}, loot={"minion-1": GAS})
    assert state.game.narrator.prompt(state.view(0), NAMES).startswith(
        f"Run Minion 1 {way} an exit"
    )


def test_a_capture_is_told_with_what_it_proves():
    state = about_to_capture()
    _, caught, seen = (state.game.narrator.tell(event, NAMES) for event in play(state, "move:j4"))
    assert caught.startswith("Batman captures Minion 1 at J4")
    assert seen.startswith("Minion 1 had the Laughing gas from the Pharmaceutical Company. ")
    assert seen.endswith(f"{len(state.suspects)} suspects left.")


def test_the_prompt_tells_the_actor_what_to_do_and_the_others_who_it_is():
    state = about_to_capture()
    assert [state.game.narrator.prompt(state.view(seat), NAMES) for seat in (1, 0)] == [
        "Move Batman up to 3 steps.",
        "Ben is moving Batman.",
    ]


def test_only_the_villain_is_told_the_true_tally():
    state = turn("batman", gone=[GAS, "herring"])
    notes = [state.game.narrator.standings(state.view(seat))[0].note for seat in (0, 1)]
    assert notes == ["1 of 10 items collected", "At most 2 of 10 items collected"]
