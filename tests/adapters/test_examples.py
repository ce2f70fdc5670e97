import json
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from examples import learn_lineup, own_bot

ROOT = Path(__file__).parents[2]


def test_the_own_bot_enters_by_its_documented_command_and_beats_easy():
    command = shlex.split(own_bot.__doc__.splitlines()[-1])
    printed = subprocess.check_output(
        [sys.executable, "-m", *command, "--games", "60", "--jobs", "1", "--json"], cwd=ROOT
    )
    own, easy = json.loads(printed)["wins"]
    assert own > easy


def test_the_agent_learns_to_beat_random_and_draws_its_curve(tmp_path, monkeypatch):
    out = tmp_path / "curve.svg"
    monkeypatch.setattr(sys, "argv", ["learn", "--games", "150", "--out", str(out)])
    learn_lineup.main()
    line = ElementTree.parse(out).find("{*}polyline").get("points")
    shares = [(260 - int(point.split(",")[1])) / 220 for point in line.split()]
    assert sum(shares[:2]) / 2 < 0.8 < sum(shares[-3:]) / 3
