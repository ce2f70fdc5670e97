"""The elements and plain shapes of all SVG art. A game's own `pen` adds its colours and style."""

from html import escape

FONT = "system-ui, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"


def document(width: float, height: float, *parts: str) -> str:
    """A whole picture, which scales to whatever holds it."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}">'
        f"{''.join(parts)}</svg>"
    )


def tag(name: str, *children: str, **attributes: object) -> str:
    """One element. `stroke_width=2` is written `stroke-width="2"`."""
    written = "".join(
        f' {key.replace("_", "-")}="{_attribute(value)}"' for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def box(x: float, y: float, width: float, height: float, fill: str, **attributes: object) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def disc(x: float, y: float, radius: float, fill: str, **attributes: object) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def oval(x: float, y: float, across: float, down: float, fill: str, **attributes: object) -> str:
    return tag("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, **attributes)


def shape(path: str, fill: str, **attributes: object) -> str:
    return tag("path", d=path, fill=fill, **attributes)


def text(words: str, x: float, y: float, size: float, **attributes: object) -> str:
    """Words centred on `x`, with their baseline at `y`."""
    defaults = {"font_family": FONT, "text_anchor": "middle"}
    return tag("text", escape(words), x=x, y=y, font_size=size, **(defaults | attributes))


def moved(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0) -> str:
    """Parts drawn about their own origin, set down at a point."""
    transform = f"translate({x:g} {y:g})"
    if turn:
        transform += f" rotate({turn:g})"
    if scale != 1:
        transform += f" scale({scale:g})"
    return tag("g", *parts, transform=transform)


def mirrored(axis: float, *parts: str) -> str:
    """The parts' reflection in an upright line."""
    return tag("g", *parts, transform=f"matrix(-1 0 0 1 {2 * axis:g} 0)")


def paired(axis: float, *parts: str) -> str:
    """The parts, and their reflection in an upright line."""
    return "".join(parts) + mirrored(axis, *parts)


def place(picture: str, x: float, y: float, width: float, height: float) -> str:
    """A whole picture, fitted into a box inside another."""
    opening, _, body = picture.removesuffix("</svg>").partition(">")
    view_box = opening.partition('viewBox="')[2].partition('"')[0]
    own_width, own_height = map(float, view_box.split()[2:])
    scale = min(width / own_width, height / own_height)
    left, top = x + (width - own_width * scale) / 2, y + (height - own_height * scale) / 2
    return tag("g", body, transform=f"translate({left:.1f} {top:.1f}) scale({scale:.4g})")


def _attribute(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else escape(str(value))
