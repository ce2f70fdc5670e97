"""What the server works out for the screen."""

import pytest

from tests.games.lineup.positions import line_up, position
from tests.games.playing import play


def details(state, seat=0):
    return state.game.artist.details(state.view(seat))


def test_ribbons_mark_the_viewers_own_cases():
    state = position(face_down={"bank": 1}, solved={"pier": 2})
    assert details(state)["ribbons"] == {"pier": "solved", "bank": "seen", "station": "lineup"}
    assert details(state, 1)["ribbons"] == details(state, None)["ribbons"] == {}
    assert details(position(solved={"pier": 2}))["ribbons"] == {"pier": "solved"}


@pytest.mark.parametrize(
    ("alibis", "look_alikes", "note"),
    [
        (0, 0, ""),
        (1, 0, "4 faces, not 5, because of an Alibi."),
        (0, 1, "6 faces, not 5, because of a Look-alike."),
    ],
)
def test_a_lineup_of_another_size_says_why_until_the_pick(alibis, look_alikes, note):
    state = position(face_down={"bank": 1}, marker=5)
    state.alibis[0], state.look_alikes[0] = alibis, look_alikes
    line_up(state, "bank")
    assert details(state)["size_note"] == note
    play(state, "pick:1")
    assert details(state)["size_note"] == ""
