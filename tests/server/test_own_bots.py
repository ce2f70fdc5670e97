"""`caseboard serve --bot`."""

import sys

import pytest

import caseboard
from caseboard.lab.match import Match
from tests.cli.test_serve import mistake, serving
from tests.server.playing import ok, refused

MODULE = """
import os
from pathlib import Path

import caseboard


class First(caseboard.Bot):
    traits = {"memory": 0.25}

    def choose(self, view, legal):
        Path("thinker").write_text(str(os.getpid()))
        return legal[0]


class Witness(First):
    for_games = ["lineup"]


class Idle(caseboard.Bot):
    pass


class Stray(First):
    for_games = "lineup"


class Genius(First):
    traits = {"knowledge": 2}


Made = (lambda: type("Nameless", (First,), {}))()
"""


@pytest.fixture(autouse=True)
def working_folder(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(MODULE)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    # As under the `caseboard` command, which unlike `python -m` does not look in this folder.
    monkeypatch.setenv("PYTHONSAFEPATH", "1")
    yield
    sys.modules.pop("my_bots", None)


def test_a_bot_is_offered_thinks_in_a_worker_and_is_replaced_once_it_is_gone(tmp_path, serve):
    db, bots = tmp_path / "own.db", ("--bot", "first=my_bots:First", "--bot", "eye=my_bots:Witness")
    with serving(db, *bots) as (process, client):
        offered = {
            game["name"]: game["levels"][4:] for game in ok(client.get("/api/site"))["games"]
        }
        assert offered == {"carmen": ["first"], "lineup": ["first", "eye"], "gotham": ["first"]}
        for seat in ("eye", "my_bots:First"):
            reply = client.post("/api/tables", {"game": "gotham", "seats": ["human", seat]})
            assert refused(reply) == (400, "bad_seats")
            assert "hard, first, not" in reply.json()["message"]

        waiting = client.lobby("lineup", ["human", "easy"]).fill()
        ok(waiting.command(waiting.host, "restyle", seat=1, level="eye"))
        ok(waiting.command(waiting.host, "arrange", seats=[0, 1, "first"]))
        assert [card.get("bot") for card in waiting.frame()["seats"]] == [None, "eye", "first"]

        party = client.lobby("lineup", ["first", "human"], options={"max_rounds": 3}).fill()
        socket = party.socket(1)
        party.start()
        socket.until(lambda frame: frame["legal"])
        assert int((tmp_path / "thinker").read_text()) != process.pid

    (tmp_path / "thinker").unlink()
    server = serve(db=str(db))
    party, waiting = party.at(server), waiting.at(server)
    assert party.frame()["seats"][0]["bot"] == "normal"
    assert party.play()["status"] == "over"
    assert not (tmp_path / "thinker").exists()
    (tmp_path / "game.json").write_bytes(party.get("/record").content)
    assert caseboard.load_record(tmp_path / "game.json").game.options["memory"] == (0.25, 0.8)
    assert waiting.start().frame()["status"] == "playing"


@pytest.mark.parametrize(
    ("argument", "words"),
    [
        ("my_bots:First", "takes NAME=module:Class"),
        ("first=my_bots", "takes NAME=module:Class"),
        ("my bot=my_bots:First", "letters, digits and dashes"),
        ("Hard=my_bots:First", "Hard is taken"),
        ("human=my_bots:First", "human is taken"),
        ("good=my_bots:Witness", "good is taken"),
        ("x=nowhere:First", "No module named 'nowhere'"),
        ("x=my_bots:Second", "no attribute 'Second'"),
        ("x=my_bots:Path", "not a subclass of caseboard.Bot"),
        ("x=my_bots:Idle", "must define choose"),
        ("x=my_bots:Stray", "for_games must be a list"),
        ("x=my_bots:Genius", "do not suit carmen: Option knowledge"),
        ("x=my_bots:Made", "at the top of a module"),
    ],
)
def test_a_bad_bot_is_refused_before_anything_is_served(argument, words, tmp_path):
    flags = "--db", tmp_path / "own.db", "--bot", "good=my_bots:First", "--bot", argument
    assert words in mistake("serve", "--port", 0, *flags)
    assert not (tmp_path / "own.db").exists()


def test_self_play_refuses_a_bot_of_another_game():
    with pytest.raises(ValueError, match="is for lineup, not gotham"):
        Match("gotham", ("caseboard.games.lineup.bots.normal:Normal", "easy")).set_up()
