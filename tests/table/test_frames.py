from random import Random

import msgspec
import pytest

from caseboard.games import REGISTRY
from caseboard.table import SPECTATOR, Viewer, commands, frame_for
from caseboard.table.output.frames import Frames
from tests.table.sitting import Sitting

VIEWERS = [Viewer(0), Viewer(1), Viewer(2), SPECTATOR, Viewer(None, host=True)]


@pytest.mark.parametrize("game", REGISTRY)
def test_frames_made_together_take_nothing_from_each_other(game):
    sitting, rng = Sitting(game, ["human"] * 3).start(), Random(1)
    table, heard = sitting.table, dict.fromkeys(VIEWERS)
    for step in range(120):
        if step < 119:
            sitting.play_one(rng)
        else:
            sitting.do("host", commands.End())
        frames = Frames(table, sitting.context)
        together = {
            viewer: frames.make(viewer, heard[viewer], shared=True)
            for viewer in rng.sample(VIEWERS, len(VIEWERS))
        }
        for viewer, frame in together.items():
            alone = frame_for(table, viewer, sitting.context, heard[viewer], shared=True)
            assert msgspec.json.encode(frame) == msgspec.json.encode(alone)
            heard[viewer] = table.log(viewer.seat).count
    assert any(frame.missed for frame in together.values()) == (game == "carmen")
