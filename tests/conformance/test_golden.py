"""A playthrough of each game, kept as text so that any change of rule shows as a diff."""

import json
from random import Random

import caseboard
from caseboard import CHANCE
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
