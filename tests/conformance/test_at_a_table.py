"""Every game can be played at a table, by people and by bots."""

from random import Random

import msgspec

from caseboard.engine.bot import levels
from caseboard.games import game_of, game_type
from caseboard.table import Table, commands, frame_for
from caseboard.table.entries import decode_entry
from tests.conformance.playing import everything_about, viewers
from tests.table.sitting import Sitting


def mixed_table(name, players):
    kinds = ["human", "normal", "human", *levels(game_type(name))][:players]
    return Sitting(name, kinds, options={"max_rounds": 8}, seed=players).start()


def test_sending_only_what_is_legal_reaches_the_end_and_the_record_replays(name, players):
    sitting, rng = mixed_table(name, players), Random(players)
    table, shown = sitting.table, {}
    while table.status == "playing":
        sitting.play_one(rng)
        shown[table.actions_played] = [sitting.frame(seat).view for seat in viewers(table.game)]

    record = table.record()
    for number, (state, _) in enumerate(record.replay(game_of(record)), 1):
        if number in shown:
            assert [state.view(seat) for seat in viewers(state.game)] == shown.pop(number)
    assert not shown
    assert everything_about(state) == everything_about(table.position)


def test_stored_entries_give_the_same_frames_and_the_game_can_end_anywhere(name, players):
    sitting, rng, met = mixed_table(name, players), Random(players), set()
    while sitting.table.status == "playing":
        if sitting.table.position.phase not in met:
            met.add(sitting.table.position.phase)
            restored = Table.of(map(decode_entry, sitting.stored))
            for seat in viewers(restored.game):
                frame = frame_for(restored, sitting.viewer(seat), sitting.context)
                assert msgspec.json.encode(frame) == msgspec.json.encode(sitting.frame(seat))

            restored.apply(sitting.decide("host", commands.End()))
            for seat in viewers(restored.game):
                frame = frame_for(restored, sitting.viewer(seat), sitting.context)
                assert (frame.status, frame.legal, frame.glimpses) == ("over", [], [])
                assert len(frame.standings) == players
            record = restored.record()
            assert record.final_state(game_of(record)).history == sitting.table.position.history
        sitting.play_one(rng)
