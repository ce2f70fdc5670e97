"""A playthrough of each game, kept as text so that any change of rule shows as a diff."""

import json
from random import Random

import pytest

import caseboard
from caseboard import CHANCE
from caseboard.games import game_type
from tests.conformance.playing import GAME_TESTS, finished


def playthrough(game, actions):
    state = game.new_state()
    yield repr(game)
    for action in actions:
        actor = "chance" if state.actor == CHANCE else f"seat {state.actor}"
        yield f"{actor}: {action} (of {len(state.legal())})"
        for event in state.apply(action):
            audience = "" if event.audience is None else f" to {list(event.audience)}"
            yield f"  {event.kind}{audience} {json.dumps(event.data, ensure_ascii=False)}"
    yield json.dumps(state.view(0), ensure_ascii=False)


def test_the_playthrough_is_unchanged(name, profile, request):
    game = caseboard.load(name, 3, max_rounds=25)
    state, _ = finished(game, profile.policies[-1], Random(name))
    text = "\n".join(playthrough(game, state.history)) + "\n"
    golden = GAME_TESTS / name / "golden.txt"
    if request.config.getoption("--rewrite-golden"):
        golden.write_text(text, encoding="utf-8")
    assert text.splitlines() == golden.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    "golden", sorted(GAME_TESTS.glob("*/golden-1.txt")), ids=lambda path: path.parent.name
)
def test_the_first_editions_playthrough_is_unchanged(golden):
    """These files are never rewritten. Their first line names the game as its release did."""
    _, *lines = golden.read_text(encoding="utf-8").splitlines()
    kind = game_type(golden.parent.name)
    game = kind(3, kind.options_under(1) | {"max_rounds": 25}, content=1)
    actions = [line.split()[-3] for line in lines if line.startswith(("seat", "chance"))]
    assert list(playthrough(game, actions))[1:] == lines
