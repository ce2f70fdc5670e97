"""Rule 17: nothing names the thief for a seat without the help."""

import pytest

from caseboard.games.carmen import Carmen
from tests.games.carmen.positions import INNOCENT, THIEF, at_the_station, in_part_two, miss
from tests.games.playing import play

pytestmark = pytest.mark.rule(17)

NAMES = ["Ann", "Ben"]


def summary(state, seat):
    return state.game.narrator.summary(state.view(seat), NAMES)


def key_use(state, seat):
    return state.game.artist.details(state.view(seat))["key"]


def test_with_another_thief_only_the_list_of_clues_reads_differently():
    def all_that_is_shown(state):
        game, view = state.game, state.view(0)
        return (
            game.narrator.prompt(view, NAMES),
            game.narrator.offers(view, state.legal(), NAMES),
            [line for line in summary(state, 0) if not line.startswith("Clues: ")],
            game.narrator.standings(view),
            game.artist.details(view),
        )

    state = at_the_station(2, key_help=[False, True])
    twin = state.clone()
    twin.solution = state.game.suspects[INNOCENT]
    assert (state.view(0)["suspects"], twin.view(0)["suspects"]) == ([THIEF], [INNOCENT])
    assert all_that_is_shown(state) == all_that_is_shown(twin)


def test_a_menu_is_enough_to_match_the_clues_to_a_suspect():
    state = at_the_station(2)
    state.seen[0] = state.seen[0][::-1]
    offers = state.game.narrator.offers(state.view(0), state.legal(), NAMES)
    clues = "blue eyes, woman, pizza and boots"
    assert f"Clues: {clues}." in summary(state, 0)
    assert [offer.action for offer in offers if f"({clues})" in offer.label] == [f"accuse:{THIEF}"]


@pytest.mark.parametrize("options", [{"key_help": [True, False]}, Carmen.options_under(1)])
def test_the_help_names_the_thief_and_games_of_the_first_rules_have_it(options):
    state = at_the_station(2, **options)
    assert "The thief: Isla Vanish." in summary(state, 0)
    assert key_use(state, 0) == "helped"


@pytest.mark.parametrize(("notebook", "own"), [(True, "by_hand"), (False, "plain")])
def test_marks_take_a_seat_and_a_notebook(notebook, own):
    state = at_the_station(2, notebook=notebook, key_help=[False, True])
    assert [key_use(state, seat) for seat in (0, 1, None)] == [own, "helped", "plain"]


def test_everyone_is_told_what_is_public():
    state = at_the_station(2, max_rounds=1)
    play(state, f"accuse:{INNOCENT}")
    assert "Falsely accused: Otto Bounds." in summary(state, 1)
    miss(state)
    for named in (state, in_part_two()):
        assert all("The thief: Isla Vanish." in summary(named, seat) for seat in (1, None))
