"""The toy town's paints and brush strokes: flat colours inside one dark, rounded outline."""

from caseboard.engine import svg

INK = "#33284a"
WHITE = "#fffdf7"
CREAM = "#fff1d0"
RED = "#e8503f"
ORANGE = "#f7953b"
YELLOW = "#ffcf3f"
GREEN = "#4cad62"
TEAL = "#2fb3ad"
SKY = "#bfe7fa"
BLUE = "#3a7bd5"
NAVY = "#2b4a8b"
PURPLE = "#9068cf"
PINK = "#f79ab8"
WOOD = "#d9a066"
BROWN = "#96603a"
GREY = "#aab2c5"
LAWN = "#a5d977"
SEA = "#6cc6ee"
ROAD = "#6f7590"


def inked(*parts: str, width: float = 2.2) -> str:
    """Whatever is drawn inside gets the outline."""
    return svg.tag(
        "g", *parts, stroke=INK, stroke_width=width, stroke_linejoin="round", stroke_linecap="round"
    )


def flat(*parts: str, **style: object) -> str:
    """Whatever is drawn inside has no outline."""
    return svg.tag("g", *parts, stroke="none", **style)


def shape(d: str, fill: str, **style: object) -> str:
    return svg.tag("path", d=d, fill=fill, **style)


def line(d: str, colour: str = INK, width: float = 2.2, **style: object) -> str:
    return shape(d, "none", stroke=colour, stroke_width=width, **style)


def cord(d: str, colour: str, width: float) -> str:
    """A thick line with an outline of its own."""
    return line(d, INK, width + 3.6) + line(d, colour, width)


def box(x: float, y: float, width: float, height: float, fill: str, corner: float = 2) -> str:
    return svg.tag("rect", x=x, y=y, width=width, height=height, rx=corner, fill=fill)


def disc(x: float, y: float, radius: float, fill: str, **style: object) -> str:
    return svg.tag("circle", cx=x, cy=y, r=radius, fill=fill, **style)


def oval(x: float, y: float, across: float, down: float, fill: str, **style: object) -> str:
    return svg.tag("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, **style)


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    transform = f"translate({x:g} {y:g})"
    transform += f" scale({scale:g})" if scale != 1 else ""
    transform += f" rotate({turn:g})" if turn else ""
    return svg.tag("g", *parts, transform=transform)


def mirrored(axis: float, *parts: str) -> str:
    return svg.tag("g", *parts, transform=f"matrix(-1 0 0 1 {2 * axis:g} 0)")


def pair(axis: float, *parts: str) -> str:
    """The parts, and their reflection in an upright line."""
    return "".join(parts) + mirrored(axis, *parts)


def lettering(words: str, x: float, y: float, size: float, fill: str = INK) -> str:
    return svg.text(words, x, y, size, fill=fill, stroke="none", font_weight="bold")


def star(x: float, y: float, radius: float, fill: str) -> str:
    points = "M0-10 3.2-4 9.8-3 5 1.8 6 8.6 0 5.6-6 8.6-5 1.8-9.8-3-3.2-4Z"
    return at(x, y, shape(points, fill, stroke_width=18 / radius), scale=radius / 10)
