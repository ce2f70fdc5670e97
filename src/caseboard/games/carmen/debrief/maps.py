"""What the debrief draws over the atlas, and the tally of a player's answers."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, copysign
from typing import NamedTuple

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.artist import Layout
from caseboard.engine.presentation.svg import moved
from caseboard.games.carmen.art.pen import INK, PAPER, RED, WHITE, line

PIN, OVERLAP = 44, 14
RIGHT = "#23633f"
MARK, MARKS_IN_A_ROW = 26, 20
TICK, CROSS = "M-5 0l3.5 4L5-4", "M-4-4l8 8m0-8l-8 8"


class Leg(NamedTuple):
    spaces: Sequence[str]
    colour: str
    dotted: bool


class Pin(NamedTuple):
    space: str
    label: str
    colour: str | None
    """None if it is no player's."""


def draw_map(layout: Layout, legs: Sequence[Leg], pins: Sequence[Pin]) -> str:
    """To be laid over the board, which it veils so that the trails stand out."""
    veil = svg.tag("rect", width=layout.width, height=layout.height, fill=PAPER, fill_opacity=0.45)
    courses = [(leg, _course(layout, leg.spaces)) for leg in legs if len(leg.spaces) > 1]
    halos = [line(course, WHITE, 24) for leg, course in courses if not leg.dotted]
    trails = [
        line(course, leg.colour, 14, stroke_dasharray="0.1 24" if leg.dotted else "none")
        for leg, course in courses
    ]
    drawn = svg.tag("g", *halos, *trails, stroke_linecap="round", stroke_linejoin="round")
    return svg.document(layout.width, layout.height, veil, drawn, *_pins(layout, pins))


def draw_tally(rights: Sequence[bool]) -> str:
    marks = []
    for nth, right in enumerate(rights):
        row, column = divmod(nth, MARKS_IN_A_ROW)
        disc = svg.tag("circle", r=11, fill=RIGHT if right else RED)
        sign = line(TICK if right else CROSS, WHITE, 2.6, stroke_linecap="round")
        marks.append(moved(MARK * (column + 0.5), MARK * (row + 0.5), disc + sign))
    return svg.document(MARK * MARKS_IN_A_ROW, MARK * ceil(len(rights) / MARKS_IN_A_ROW), *marks)


def _course(layout: Layout, spaces: Sequence[str]) -> str:
    """The world is round, so the short way may go off one edge and come on at the other."""
    points = [layout.spaces[space] for space in spaces]
    course = f"M{points[0].x:g} {points[0].y:g}"
    for here, there in pairwise(points):
        if abs(there.x - here.x) > layout.width / 2:
            lap = copysign(layout.width, there.x - here.x)
            course += f"L{there.x - lap:g} {there.y:g}M{here.x + lap:g} {here.y:g}"
        course += f"L{there.x:g} {there.y:g}"
    return course


def _pins(layout: Layout, pins: Sequence[Pin]) -> list[str]:
    """One that would hide another steps aside, toward the middle of the map."""
    drawn = []
    placed: list[tuple[float, float, float]] = []
    for pin in pins:
        space, half = layout.spaces[pin.space], max(PIN, 18 * len(pin.label) + 12)
        x = min(max(space.x, half), layout.width - half)
        y = min(max(space.y, PIN), layout.height - PIN)
        aside = copysign(PIN / 4, layout.width / 2 - x)
        while any(
            abs(x - across) < half + reach - OVERLAP and abs(y - down) < 2 * PIN - OVERLAP
            for across, down, reach in placed
        ):
            x += aside
        placed.append((x, y, half))
        plate = x - half, y - PIN, 2 * half, 2 * PIN
        drawn.append(svg.box(*plate, pin.colour or INK, rx=PIN, stroke=WHITE, stroke_width=7))
        drawn.append(svg.text(pin.label, x, y + 18, 52, fill=WHITE, font_weight=700))
    return drawn
