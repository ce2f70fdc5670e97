"""`caseboard play` at a real pseudo-terminal."""

import re

import pytest

from caseboard.games import REGISTRY
from caseboard.table.output.log_lines import lines_since
from caseboard.terminal.saves import Save, latest
from tests.terminal.typist import Typist, piped

FACE = re.compile(r"(man|woman) with .*, with ")


@pytest.mark.parametrize("game", REGISTRY)
def test_a_game_is_played_to_its_end_within_80_by_24(game, tmp_path):
    save, screens = tmp_path / "game.save", []
    with Typist(game, "--seats", "normal,human", "--seed", 1, "--save", save) as typist:
        while not typist.ended:
            # Reading a screen costs more than drawing it, so later ones are sampled.
            screens.append(typist.screen if len(screens) < 12 or len(screens) % 12 == 0 else "")
            typist.type("1\n")
        assert typist.process.wait() == 0
    assert any(re.search(r"(?m)^ ?\d+ .*\+", screen) for screen in screens)
    assert b";48;5;" in typist.raw, "the board has its colours"
    assert "Game over" in typist.scrollback
    assert "game.record.json" in typist.scrollback
    assert not FACE.search(typist.scrollback)
    assert Save.open(save).table.status == "over"


@pytest.mark.parametrize(("key", "code"), [("\x03", 130), ("\x04", 0), ("/quit\n", 0)])
def test_stopping_loses_nothing_and_says_how_to_resume(key, code):
    with Typist("gotham", "--seed", 1) as typist:
        before = typist.type("3\n").screen
        assert typist.type(key).ended
        assert typist.process.wait() == code
    assert "Traceback" not in typist.raw.decode()
    assert "caseboard play --resume" in typist.scrollback
    with Typist("--resume") as typist:
        assert typist.screen.splitlines()[:17] == before.splitlines()[:17]


@pytest.mark.parametrize("game", ["carmen", "gotham"])
def test_a_long_list_of_moves_suggests_a_square_that_can_be_typed(game):
    with Typist(game, "--seed", 1) as typist:
        square = re.search(r"like (\S+)", typist.until("Or type a square"))[1]
        before = Save.open(latest(game)).table.actions_played
        typist.type(f"{square}\n")
        assert Save.open(latest(game)).table.actions_played > before


def test_a_face_goes_when_time_is_up_and_a_late_line_moves_nothing(tmp_path):
    save = tmp_path / "game.save"
    with Typist("lineup", "--seed", 1, "--option", "look_seconds=1", "--save", save) as typist:
        typist.until("Show me the face")
        assert FACE.search(typist.type("1\n").screen)
        entries = Save.open(save).table.entries
        assert typist.wait().screen.split() == ["Time", "is", "up.", "Press", "Enter>"]
        assert not FACE.search(typist.type("1\n").screen)
        typist.type("\x03")
    assert not FACE.search(typist.scrollback)
    assert save.read_text().splitlines()[entries + 1].count("look:done") == 1


def test_the_hand_over_shows_no_secret_of_either_side():
    with Typist("gotham", "--seats", "human,human", "--names", "Ada,Ben", "--seed", 1) as typist:
        assert "Pass the keyboard to Ada" in typist.screen
        typist.until("Play as Joker")
        typist.type("1\n")
        assert "Mission: Joker" in typist.type("s\n").screen
        cover = typist.until("Pass the keyboard to Ben")
        turn = typist.type("\n").screen + typist.type("s\n").screen
    assert "Ben>" in turn
    table = Save.open(latest("gotham")).table
    villain, hero = ({line.text for line in lines_since(table, seat, 0)} for seat in (0, 1))
    assert villain - hero
    for secret in ("Mission:", *(villain - hero)):
        assert secret not in cover + turn


def test_pages_turn_and_the_whole_world_fits(tmp_path):
    (tmp_path / "pack.csv").write_text("Question,Answer\n[bold]Peru?,Lima\nChile?,Lima\n")
    with Typist("carmen", "--seed", 1, "--questions", tmp_path / "pack.csv") as typist:
        typist.until("Type your answer")
        assert "Page 1 of" in typist.type("lima\n").screen
        assert "Page 2 of" in typist.type("\n").screen
        world = typist.type("b\n").screen.splitlines()
        assert (world[0].split()[-1], world[20].split()[0]) == ("27", "20")
        typist.type("\n")
        assert "Hint:" in typist.type("h\n").screen
        typist.type("q\n")
    assert "Stay put" in piped("play", "--resume")
