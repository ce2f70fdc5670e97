"""How a table stands, for its teacher, who has no seat and so sees no secret of the game."""

import msgspec

from caseboard.engine import Outcome
from caseboard.engine.presentation.narrator import Standing
from caseboard.table.context import TEACHER, Context
from caseboard.table.output.frames import frame_for
from caseboard.table.protocol import QuestionCard, SeatCard, SeatRequestCard, Status
from caseboard.table.table import Table


class Progress(msgspec.Struct, frozen=True):
    number: int
    code: str
    step: int
    status: Status
    paused: bool
    round: int
    prompt: str
    waiting_for: int | None
    seats: list[SeatCard]
    standings: list[Standing]
    appeal: QuestionCard | None
    outcome: Outcome | None
    seat_requests: list[SeatRequestCard]


def progress_of(number: int, table: Table, context: Context) -> Progress:
    frame = frame_for(table, TEACHER, context, since=table.log(None).count)
    return Progress(
        number=number,
        code=table.setup.code,
        step=frame.step,
        status=frame.status,
        paused=frame.paused,
        round=table.state.round if table.state else 0,
        prompt=frame.prompt,
        waiting_for=frame.waiting_for,
        seats=frame.seats,
        standings=table.game.narrator.standings(frame.view) if frame.view else [],
        appeal=frame.question if frame.question and frame.question.stage == "appealed" else None,
        outcome=frame.outcome,
        seat_requests=frame.seat_requests,
    )
