"""Records that earlier releases wrote still open. These samples are never rewritten."""

import json
from pathlib import Path

import pytest

import caseboard
from caseboard.games import REGISTRY

SAMPLES = Path(__file__).with_name("samples")


@pytest.mark.parametrize("name", REGISTRY)
def test_a_version_1_record_replays_to_its_ending(name):
    path = SAMPLES / f"{name}-record-1.json"
    written, state = json.loads(path.read_bytes()), caseboard.load_record(path)
    assert state.history == written["actions"]
    assert list(state.outcome.winners) == written["outcome"]["winners"] != []
