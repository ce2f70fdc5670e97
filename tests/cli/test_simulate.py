import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from distributed import LocalCluster

import caseboard

MATCH = ["lineup", "--seats", "normal,random,easy", "--games", "12", "--rotate", "--json"]
OWN_BOTS = """
import caseboard

class First(caseboard.Bot):
    def choose(self, view, legal):
        return legal[0]

class Cheat(caseboard.Bot):
    def choose(self, view, legal):
        return "win"

class Broken(caseboard.Bot):
    def choose(self, view, legal):
        return view["nothing"]
"""


@pytest.fixture
def simulate(tmp_path):
    (tmp_path / "mine.py").write_text(OWN_BOTS)

    def run(*arguments):
        # -P leaves the present folder off the path, as the installed command does.
        command = [sys.executable, "-P", "-m", "caseboard", "simulate", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_a_seed_gives_the_same_result_on_any_number_of_cores_and_on_a_cluster(simulate):
    alone = simulate(*MATCH, "--seed", "5", "--jobs", "1").stdout
    assert json.loads(alone)["games"] == sum(json.loads(alone)["wins"]) == 12
    assert simulate(*MATCH, "--seed", "5", "--jobs", "3").stdout == alone
    with LocalCluster(
        n_workers=2,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    ) as cluster:
        on_cluster = simulate(*MATCH, "--seed", "5", "--scheduler", cluster.scheduler_address)
        assert cluster.scheduler.n_tasks > 0
    assert on_cluster.stdout == alone


def test_a_bot_of_ones_own_plays_and_the_records_replay(simulate, tmp_path):
    arguments = ["--games", "3", "--option", "max_rounds=9", "--records", "games"]
    done = simulate("gotham", "--seats", "mine:First,random", *arguments)
    assert "mine:First" in done.stdout
    states = [caseboard.load_record(path) for path in (tmp_path / "games").iterdir()]
    assert [state.game.options["max_rounds"] for state in states if state.outcome] == [9, 9, 9]


@pytest.mark.parametrize(
    ("game", "worth"), [("carmen", "Shoes"), ("lineup", "Alibi"), ("gotham", "Smoke Bomb")]
)
def test_the_report_is_one_file_of_plots(simulate, tmp_path, game, worth):
    simulate(
        game, "--seats", "normal,normal,normal", "--games", "8", "--jobs", "1", "--report", "r.html"
    )
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    plots = [f"<svg{part.partition('</svg>')[0]}</svg>" for part in page.split("<svg")[1:]]
    assert len([ElementTree.fromstring(plot) for plot in plots]) >= 5
    assert worth in "".join(plots[4:])
    assert "src=" not in page


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess", "no game 'chess'"),
        ("gotham --seats normal", "2 to 5 players"),
        ("gotham --seats normal,genius", "no bot 'genius'"),
        ("gotham --seats normal,yours:Bot", "does not load"),
        ("gotham --seats normal,json:JSONDecoder", "not a subclass"),
        ("gotham --seats mine:Cheat,random", "mine:Cheat broke the rules"),
        ("gotham --seats mine:Broken,random", "KeyError('nothing') at"),
        ("gotham --option max_rounds", "NAME=VALUE"),
        ("gotham --option max_rounds=many", "max_rounds must be a whole number"),
        ("gotham --report nowhere/r.html", "Cannot write nowhere/r.html"),
    ],
)
def test_a_mistake_gets_one_clear_message(simulate, arguments, message):
    done = simulate(*arguments.split())
    assert done.returncode != 0
    assert message in done.stderr
    assert done.stderr.count("\n") == 1


def test_a_letter_that_the_terminal_lacks_stops_nothing(simulate, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert "Median length" in simulate("lineup", "--games", "1").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_told_with_the_name_of_the_file(simulate, tmp_path):
    (tmp_path / "lineup-0-0.json").symlink_to("/dev/full")
    done = simulate("lineup", "--games", "1", "--records", ".")
    assert "Cannot write lineup-0-0.json: No space left" in done.stderr
