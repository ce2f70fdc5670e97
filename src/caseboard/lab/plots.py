"""The report's plots, as SVG."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil, sqrt

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.artist import Artist
from caseboard.lab.tally import Rate

WIDTH = 640
INK, SOFT, GRID, BAR, HEAT = "#1d2433", "#566074", "#dde1e8", "#4f86c6", "#e8290b"


def rates(rows: Sequence[tuple[str, Rate]]) -> str:
    """A bar for each win rate, with a whisker for its 95% interval."""
    left = min(WIDTH / 2, 20 + 7.2 * max(len(name) for name, _ in rows))
    span, row_height = WIDTH - 110 - left, 28
    height = row_height * len(rows)
    parts = []
    for percent in range(0, 101, 25):
        x = left + span * percent / 100
        parts += [
            _line(x, 0, x, height, GRID),
            svg.text(f"{percent}%", x, height + 16, 12, fill=SOFT),
        ]
    for index, (name, rate) in enumerate(rows):
        y = row_height * (index + 0.5)
        low, high = (left + span * end for end in rate.interval)
        parts += [
            svg.text(name, left - 10, y + 5, 13, text_anchor="end", fill=INK),
            svg.tag("rect", x=left, y=y - 9, width=span * rate.share, height=18, rx=2, fill=BAR),
            _line(low, y, high, y, INK),
            *(_line(x, y - 4, x, y + 4, INK) for x in (low, high)),
            svg.text(
                f"{rate.share:.0%} of {rate.games:,}",
                WIDTH,
                y + 5,
                12,
                text_anchor="end",
                fill=SOFT,
            ),
        ]
    return svg.document(WIDTH, height + 24, *parts)


def histogram(counts: Mapping[int, int]) -> str:
    """How many games lasted each number of rounds."""
    left, height, most_bars = 44, 180, 40
    size = ceil(max(counts) / most_bars)
    bars: Counter[int] = Counter()
    for rounds, games in counts.items():
        bars[(rounds - 1) // size] += games
    width, tallest = (WIDTH - left - 10) / (max(bars) + 1), max(bars.values())
    parts = []
    for games in {0, tallest // 2, tallest}:
        y = 10 + height * (1 - games / tallest)
        label = svg.text(f"{games:,}", left - 6, y + 4, 12, text_anchor="end", fill=SOFT)
        parts += [_line(left, y, WIDTH, y, GRID), label]
    for index in range(max(bars) + 1):
        x, tall = left + index * width, height * bars[index] / tallest
        parts.append(
            svg.tag("rect", x=x + 1, y=10 + height - tall, width=width - 2, height=tall, fill=BAR)
        )
        if (index + 1) % ceil((max(bars) + 1) / 10) == 0:
            parts.append(
                svg.text(str((index + 1) * size), x + width / 2, height + 26, 12, fill=SOFT)
            )
    return svg.document(WIDTH, height + 34, *parts)


def heat_map(artist: Artist, footfall: Mapping[str, int]) -> str:
    """The board, with a disc on each space whose area is how often a piece stepped there."""
    layout, busiest = artist.layout, max(footfall.values(), default=1)
    discs = (
        svg.tag(
            "circle",
            cx=layout.spaces[space].x,
            cy=layout.spaces[space].y,
            r=0.7 * layout.cell * sqrt(steps / busiest),
            fill=HEAT,
            fill_opacity=0.7,
        )
        for space, steps in sorted(footfall.items())
    )
    board = svg.place(artist.gallery["board"](), 0, 0, layout.width, layout.height)
    veil = svg.tag("rect", width=layout.width, height=layout.height, fill="#fff", opacity=0.45)
    return svg.document(layout.width, layout.height, board, veil, *discs)


def _line(x1: float, y1: float, x2: float, y2: float, colour: str) -> str:
    return svg.tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=colour, stroke_width=1.5)
