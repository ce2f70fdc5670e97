"""Each side's chance of winning over time, and the steps that changed it most.

A survey plays out evenly spaced positions. The largest swings are then halved until each is one
step. Swings found so are flattered by the very noise that made them stand out, so the finalists
are measured again, with playouts that had no part in choosing them.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import pairwise
from math import log2, sqrt
from statistics import fmean

from caseboard.casefile.messages import Chances, Estimate, TurningPoint
from caseboard.casefile.playouts import Position
from caseboard.casefile.telling import explain
from caseboard.engine.presentation.debrief import Story

SURVEYED = 16
FINALISTS = 5
TURNING_POINTS = 3
MOST_PLAYOUTS = 400
"""From one position. More would not change what the page says."""
SEARCH_SHARE = 0.65
"""Of the time, for the survey and the halving together."""

Wins = tuple[bool, ...]
"""Whether each side won."""
Samples = dict[int, list[Wins]]
"""By step. The nth result of each had the same random numbers."""


def weigh(
    story: Story,
    seconds: float,
    report: Callable[[float], object] = lambda share: None,
    clock: Callable[[], float] = time.process_time,
) -> Chances:
    """Spend about `seconds` by `clock`, and `report` the share of them that has gone."""
    began = clock()

    def spent() -> float:
        share = (clock() - began) / seconds
        report(min(share, 1.0))
        return share

    return _Scales(story, spent).weigh()


class _Scales:
    def __init__(self, story: Story, spent: Callable[[], float]) -> None:
        self._story = story
        self._spent = spent
        self._position = cache(partial(Position, story))
        self._sides = list(dict.fromkeys(map(story.game.team, story.game.seats)))
        self._playouts = 0

    def weigh(self) -> Chances:
        last = len(self._story.record.actions)
        steps = {round(last * nth / SURVEYED) for nth in range(SURVEYED + 1)}
        halvings = FINALISTS * log2(max(1, last / SURVEYED))
        survey = self._sample(steps, 0, until=SEARCH_SHARE * SURVEYED / (SURVEYED + halvings))
        finalists = self._finalists(survey)
        if last and last not in finalists and not self._story.record.ended_early:
            # A guess or a pick that won the game is what people look for first.
            finalists.append(last)
        pairs = {end for step in finalists for end in (step - 1, step)}
        fresh = self._sample(pairs, MOST_PLAYOUTS, until=1) if pairs else {}

        finalists.sort(key=lambda step: -_swing(fresh[step - 1], fresh[step]))
        turning = [self._turning_point(step, fresh) for step in sorted(finalists[:TURNING_POINTS])]
        curve = [self._estimate(*sample) for sample in sorted((survey | fresh).items())]
        return Chances(self._sides, curve, turning, self._playouts)

    def _sample(self, steps: Iterable[int], first: int, until: float) -> Samples:
        """As many playouts from each step as there is time for, and at least one."""
        samples: Samples = {step: [] for step in sorted(steps)}
        for playout in range(first, first + MOST_PLAYOUTS):
            for step, results in samples.items():
                results.append(self._play_out(step, playout))
            if self._spent() >= until:
                break
        return samples

    def _finalists(self, survey: Samples) -> list[int]:
        """The steps with the largest swings. The positions tried on the way join the survey."""
        found: list[int] = []

        def swing(span: tuple[int, int]) -> float:
            return _swing(survey[span[0]], survey[span[1]])

        while len(found) < (FINALISTS if self._spent() < SEARCH_SHARE else TURNING_POINTS):
            spans = [span for span in pairwise(sorted(survey)) if span[1] not in found]
            if not spans:
                break
            start, end = max(spans, key=swing)
            while end - start > 1:
                middle = (start + end) // 2
                survey[middle] = [self._play_out(middle, n) for n in range(len(survey[start]))]
                start, end = max((start, middle), (middle, end), key=swing)
                self._spent()
            found.append(end)
        return found

    def _play_out(self, step: int, playout: int) -> Wins:
        position = self._position(step)
        self._playouts += position.state.outcome is None
        outcome = position.play_out(playout).outcome
        assert outcome is not None
        return tuple(side[0] in outcome.winners for side in self._sides)

    def _estimate(self, step: int, results: list[Wins]) -> Estimate:
        state = self._position(step).state
        return Estimate(step, state.round, _shares(results), 0 if state.outcome else len(results))

    def _turning_point(self, step: int, samples: Samples) -> TurningPoint:
        earlier, later = samples[step - 1], samples[step]
        before, after = _shares(earlier), _shares(later)
        # Of two sides that moved equally, it is told as the one's gain.
        side = max(
            range(len(before)),
            key=lambda n: (round(abs(after[n] - before[n]), 3), after[n] > before[n]),
        )
        gaps = [new[side] - old[side] for old, new in zip(earlier, later, strict=True)]
        state = self._position(step - 1).state
        cause, text = explain(self._story, state, step)
        return TurningPoint(
            step, state.round, cause, text, side, before[side], after[side], margin(gaps), len(gaps)
        )


def margin(gaps: Sequence[int]) -> float:
    """Half the width of a 95% interval for the mean of paired gaps, each -1, 0 or 1.

    Half a pair of each kind is added (Agresti and Min), or a few pairs that agree would seem sure.
    """
    pairs = len(gaps) + 2
    variance = (sum(map(abs, gaps)) + 1) / pairs - (sum(gaps) / pairs) ** 2
    return round(1.96 * sqrt(variance / pairs), 4)


def _shares(results: list[Wins]) -> list[float]:
    return [round(fmean(side), 4) for side in zip(*results, strict=True)]


def _swing(earlier: list[Wins], later: list[Wins]) -> float:
    return max(abs(new - old) for old, new in zip(_shares(earlier), _shares(later), strict=True))
