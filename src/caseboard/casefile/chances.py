"""Each side's chance of winning after every step, and the steps that changed it most."""

from itertools import islice

from caseboard.casefile.messages import Chances, Estimate, TurningPoint
from caseboard.casefile.telling import explain, is_a_move
from caseboard.engine import CHANCE, State
from caseboard.engine.presentation.debrief import Story
from caseboard.engine.table_rules import VERDICT_EVENT

TURNING_POINTS = 3
LEAST_SWING = 0.05


def chances_of(story: Story) -> Chances | None:
    if not (evaluator := story.game.evaluator):
        return None

    def estimate(step: int, state: State) -> Estimate:
        return Estimate(step, state.round, [round(each, 3) for each in evaluator.chances(state)])

    curve, swings = [estimate(0, story.game.new_state())], {}
    for step, state, events in story.steps():
        curve.append(estimate(step, state))
        marked = [event.data["seat"] for event in events if event.kind == VERDICT_EVENT]
        # A pupil is shown no other pupil's mark.
        if story.pupil is None or all(seat == story.pupil for seat in marked):
            swings[step] = max(map(abs, _gains(*curve[-2:])))
    moves, best_of_move = move_numbers(story), dict[int, int]()
    for step in sorted(swings, key=swings.__getitem__, reverse=True):
        best_of_move.setdefault(moves[step], step)
    largest = islice(best_of_move.values(), TURNING_POINTS)
    steps = sorted(step for step in largest if swings[step] >= LEAST_SWING)
    points = [
        _turning_point(story, evaluator.sides, curve[step - 1], curve[step]) for step in steps
    ]
    return Chances(evaluator.sides, curve, points)


def move_numbers(story: Story) -> dict[int, int]:
    """By step. A move is a decision, the roll or answer that allowed it, and the luck after it."""
    numbers, move, was_chance, is_chance = {}, 0, False, story.game.new_state().actor == CHANCE
    for step, state, events in story.steps():
        move += not is_chance
        if was_chance and is_a_move(events):
            numbers[step - 1] = move
        numbers[step] = move
        was_chance, is_chance = is_chance, state.actor == CHANCE
    return numbers


def _gains(before: Estimate, after: Estimate) -> list[float]:
    return [new - old for old, new in zip(before.chances, after.chances, strict=True)]


def _turning_point(
    story: Story, sides: list[tuple[int, ...]], before: Estimate, after: Estimate
) -> TurningPoint:
    gains = _gains(before, after)
    # Of two sides that moved equally, it is told as the one's gain.
    side = max(range(len(gains)), key=lambda n: abs(gains[n]) + 0.01 * (gains[n] > 0))
    state = story.game.new_state()
    for action in islice(story.record.actions, before.step):
        state.apply(action)
    cause, text = explain(story, state, after.step)
    moment, following = after.step, state.clone()
    events = following.apply(story.record.actions[before.step])
    if debriefer := story.game.debriefer:
        moment = debriefer.moment(after.step, events)
        gainer = sides[gains.index(max(gains))]
        text = f"{text} {debriefer.reason(state, following, gainer)}".rstrip()
    was, became = before.chances[side], after.chances[side]
    return TurningPoint(after.step, before.round, cause, text, side, was, became, moment)
