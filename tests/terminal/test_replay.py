import json

import pytest
from msgspec.structs import replace

from caseboard.cli.output import Mistake
from caseboard.games import REGISTRY
from tests.casefile.cases import played
from tests.terminal.typist import piped


def record_of(name):
    return replace(played(name, seed=2, players=2), names=["Ada\x1b[2J", "Ben"])


@pytest.fixture
def file(tmp_path):
    return tmp_path / "record.json"


@pytest.mark.parametrize("name", REGISTRY)
def test_the_story_runs_from_the_first_round_to_the_winner(name, file):
    file.write_bytes((record := record_of(name)).to_json())
    story = piped("replay", file)
    assert f"each of its {len(record.actions):,} steps" in story
    assert "Round 1\n" in story
    assert story.splitlines()[-1] == f"Winner: {['Ada[2J', 'Ben'][record.outcome.winners[0]]}."
    assert "\x1b" not in story


def test_a_seat_hears_only_its_own_secrets(file):
    file.write_bytes(record_of("gotham").to_json())
    whole, villain, hero = (
        {line for line in piped("replay", file, *side).splitlines() if line.startswith("(secret")}
        for side in ([], ["--seat", 1], ["--seat", 2])
    )
    assert villain | hero == whole
    assert villain - hero
    with pytest.raises(Mistake, match="seats 1 to 2"):
        piped("replay", file, "--seat", 0)


def test_a_save_is_told_from_a_record(tmp_path):
    piped("play", "lineup", "--save", tmp_path / "game.save")
    with pytest.raises(Mistake, match=r"saved game, not a record.*game\.record\.json"):
        piped("replay", tmp_path / "game.save")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: r | {"format": 2}, "format version 2"),
        (lambda r: r | {"rules": 9}, "version 9 of the rules"),
        (lambda r: r | {"content": 9}, "not version 9"),
        (lambda r: r | {"actions": r["actions"][:30]}, "not over at step 30"),
        (lambda r: r | {"actions": [*r["actions"][:30], "fly"]}, r"Step 31 \('fly'\)"),
        (lambda r: r["actions"], "not a Caseboard record"),
    ],
)
def test_a_bad_record_is_refused(change, message, file):
    file.write_text(json.dumps(change(json.loads(record_of("lineup").to_json()))))
    with pytest.raises(Mistake, match=message):
        piped("replay", file)
