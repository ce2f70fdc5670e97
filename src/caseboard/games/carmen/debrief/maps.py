"""What the debrief draws over the atlas, and the tally of a player's answers."""

from collections.abc import Sequence
from itertools import pairwise, product
from math import ceil, copysign, cos, hypot, radians, sin
from typing import NamedTuple

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.artist import Layout, Space
from caseboard.engine.presentation.svg import moved
from caseboard.games.carmen.art.pen import INK, PAPER, RED, WHITE, line

PIN = 1 / 34
"""The radius of a pin's head, as a share of the map's width: every map is shown at one size."""
STALKS = 0.9, 2, 3, 4, 5, 6
"""The lengths that a pin's stalk may have, in radii of its head."""
LEANS = [radians(side * degrees) for degrees in range(0, 181, 15) for side in (1, -1)]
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


class _Plate(NamedTuple):
    """With round ends. Its point is its middle."""

    x: float
    y: float
    half_width: float
    radius: float

    def touches(self, other: "_Plate") -> bool:
        straight = self.half_width - self.radius + other.half_width - other.radius
        across = max(0, abs(self.x - other.x) - straight)
        return hypot(across, self.y - other.y) < self.radius + other.radius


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
    """Each has its point on its place. Heads lean apart, so that none hides a head or a point."""
    radius = PIN * layout.width
    places = [layout.spaces[pin.space] for pin in pins]
    taken = [_Plate(place.x, place.y, radius / 3, radius / 3) for place in places]
    stalks, heads = [], []
    for pin, place in zip(pins, places, strict=True):
        half_width = radius * max(1, 0.42 * len(pin.label) + 0.3)
        head = _head_for(layout, place, half_width, radius, taken)
        taken.append(head)
        colour, stalk = pin.colour or INK, f"M{place.x:g} {place.y:g}L{head.x:g} {head.y:g}"
        stalks += [line(stalk, WHITE, radius / 2), line(stalk, colour, radius / 4)]
        plate = head.x - half_width, head.y - radius, 2 * half_width, 2 * radius
        heads += [
            svg.box(*plate, colour, rx=radius, stroke=WHITE, stroke_width=radius / 7),
            svg.text(
                pin.label,
                head.x,
                head.y + 0.45 * radius,
                1.25 * radius,
                fill=WHITE,
                font_weight=700,
            ),
        ]
    dot = {"r": radius / 3, "fill": INK, "stroke": WHITE, "stroke_width": radius / 7}
    return [*stalks, *(svg.tag("circle", cx=at.x, cy=at.y, **dot) for at in places), *heads]


def _head_for(
    layout: Layout, place: Space, half_width: float, radius: float, taken: Sequence[_Plate]
) -> _Plate:
    """The nearest clear room on the map, above the place if it can be."""
    heads = [
        _Plate(
            place.x + (length * radius + half_width) * sin(lean),
            place.y - (length + 1) * radius * cos(lean),
            half_width,
            radius,
        )
        for length, lean in product(STALKS, LEANS)
    ]
    on_the_map = [
        head
        for head in heads
        if half_width <= head.x <= layout.width - half_width
        and radius <= head.y <= layout.height - radius
    ]
    return min(on_the_map, key=lambda head: sum(map(head.touches, taken)))
