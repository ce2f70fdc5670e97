"""The atlas's inks, and the strokes that every picture is drawn with."""

from typing import Final

from caseboard.engine import svg

INK: Final = "#33261c"
PAPER: Final = "#fbf3df"
WHITE: Final = "#fffdf7"
RED: Final = "#b3282d"
NAVY: Final = "#1f3f68"
GOLD: Final = "#eab543"
SEA: Final = "#b7dbdc"
LEAF: Final = "#5d9b57"

SERIF: Final = "Georgia, 'Palatino Linotype', Palatino, P052, 'Times New Roman', serif"
STAR: Final = "M0-10L2.6-3.6L9.5-3.1L4.2 1.4L5.9 8.1L0 4.4L-5.9 8.1L-4.2 1.4L-9.5-3.1L-2.6-3.6Z"


def inked(*parts: str, width: float = 2) -> str:
    """Shapes with the outline that they all share."""
    return svg.tag(
        "g", *parts, stroke=INK, stroke_width=width, stroke_linejoin="round", stroke_linecap="round"
    )


def shape(outline: str, fill: str) -> str:
    return svg.tag("path", d=outline, fill=fill)


def wash(outline: str, fill: str = INK, opacity: float = 0.16) -> str:
    """Colour with no outline: by default, a shadow."""
    return svg.tag("path", d=outline, fill=fill, fill_opacity=opacity, stroke="none")


def line(course: str, width: float = 1.2, colour: str = INK, **attributes: object) -> str:
    return svg.tag("path", d=course, fill="none", stroke=colour, stroke_width=width, **attributes)


def rope(course: str, width: float, colour: str) -> str:
    """A thick line with an outline, such as an arm."""
    return line(course, width + 3.4) + line(course, width, colour)


def disc(x: float, y: float, radius: float, fill: str, **attributes: object) -> str:
    return svg.tag("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def dot(x: float, y: float, radius: float, fill: str = INK) -> str:
    return disc(x, y, radius, fill, stroke="none")


def box(x: float, y: float, width: float, height: float, fill: str, **attributes: object) -> str:
    return svg.tag("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def moved(*parts: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Scaled and turned about the origin, which then goes to `x` and `y`."""
    transform = f"translate({x:.1f} {y:.1f}) rotate({turn:g}) scale({scale:g})"
    return svg.tag("g", *parts, transform=transform)


def mirrored(axis: float, *parts: str) -> str:
    """The parts, and their reflection in an upright line."""
    return "".join(parts) + svg.tag("g", *parts, transform=f"matrix(-1 0 0 1 {2 * axis:g} 0)")


def lettering(
    words: str, x: float, y: float, size: float, fill: str = INK, **attributes: object
) -> str:
    style = {"font_family": SERIF, "font_weight": "bold", "stroke": "none"} | attributes
    return svg.text(words, x, y, size, fill=fill, **style)
