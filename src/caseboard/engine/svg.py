"""The few helpers that all SVG art shares."""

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


def text(words: str, x: float, y: float, size: float, **attributes: object) -> str:
    """Words centred on `x`, with their baseline at `y`."""
    defaults = {"font_family": FONT, "text_anchor": "middle"}
    return tag("text", escape(words), x=x, y=y, font_size=size, **(defaults | attributes))


def place(picture: str, x: float, y: float, width: float, height: float) -> str:
    """A whole picture, fitted into a box inside another."""
    opening, _, body = picture.removesuffix("</svg>").partition(">")
    box = opening.partition('viewBox="')[2].partition('"')[0]
    own_width, own_height = map(float, box.split()[2:])
    scale = min(width / own_width, height / own_height)
    left, top = x + (width - own_width * scale) / 2, y + (height - own_height * scale) / 2
    return tag("g", body, transform=f"translate({left:.1f} {top:.1f}) scale({scale:.4g})")


def _attribute(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else escape(str(value))
