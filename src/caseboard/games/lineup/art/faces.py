"""A suspect's face, built up in layers. Each trait changes an outline, never just a colour.

Left and right are the viewer's. No element has an id or a class that could give a face away.
"""

from collections.abc import Mapping
from typing import NamedTuple

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.svg import disc, mirrored, moved, oval, paired, shape
from caseboard.games.lineup.art.pen import INK, RED, WHITE, YELLOW, box, flat, inked, line
from caseboard.games.lineup.art.people import MIDDLE, PEOPLE, Person

WIDTH, HEIGHT = 120, 150

Values = Mapping[str, int]
"""0 or 1 for each trait that varies in the deck. A trait that is not there takes a middle form."""


class Area(NamedTuple):
    """A box on a face's picture, from its top left corner."""

    x: int
    y: int
    width: int
    height: int


AREAS = {
    "hat": Area(10, 2, 100, 52),
    "glasses": Area(27, 52, 66, 32),
    "eye-patch": Area(60, 54, 30, 29),
    "moustache": Area(33, 79, 54, 20),
    "grin": Area(41, 86, 38, 21),
    "earrings": Area(10, 74, 100, 28),
    "scar": Area(71, 75, 23, 26),
    "plaster": Area(23, 75, 29, 24),
    "collar": Area(36, 114, 48, 34),
    "scarf": Area(30, 106, 60, 42),
    "eyebrows": Area(32, 47, 56, 16),
    "nose": Area(48, 66, 26, 23),
    "parting": Area(26, 19, 68, 35),
    "ears": Area(8, 55, 104, 34),
    "glance": Area(34, 59, 52, 19),
    "smile": Area(42, 87, 36, 17),
    "mole": Area(31, 80, 58, 15),
}
"""Where each trait is."""
EAR_WIDTH = 23


def spots(trait: str) -> list[Area]:
    """What to ring for a trait: each ear by itself, since the face between them is the same."""
    area = AREAS[trait]
    if trait not in ("ears", "earrings"):
        return [area]
    left = Area(area.x, area.y, EAR_WIDTH, area.height)
    return [left, left._replace(x=area.x + area.width - EAR_WIDTH)]


def portrait(character: str, values: Values) -> str:
    """Head and shoulders, on no background."""
    person = PEOPLE[character]
    parted_right = values.get("parting") == 1
    layers = (
        person.behind,
        _shoulders(person),
        _neckwear(values),
        _ears(person, values),
        shape(person.head, person.skin),
        person.extra,
        _cheeks(values),
        _eyes(person, values),
        _mouth(values),
        _moustache(person) if values.get("moustache") else "",
        _nose(person, values),
        mirrored(MIDDLE, person.fringe) if parted_right else person.fringe,
        _eyebrows(values),
        _eyewear(values),
        person.hat if values.get("hat") else "",
    )
    return svg.document(WIDTH, HEIGHT, inked(*layers))


def _shoulders(person: Person) -> str:
    return (
        shape("M12 152C12 128 28 120 47 116H73C92 120 108 128 108 152Z", person.shirt)
        + shape("M48 102V118L60 128 72 118V102Z", person.shade)
        + paired(
            MIDDLE, shape("M47 113 60 126 49 134 39 118Z", WHITE), line("M29 141V150", width=1.6)
        )
    )


def _neckwear(values: Values) -> str:
    if values.get("scarf"):
        tail = shape("M64 124H81L84 146H66Z", RED) + line("M67 135H81M68 141H82", WHITE, 2.6)
        wrap = shape("M38 108Q60 120 82 108Q90 116 84 125Q60 137 36 125Q30 116 38 108Z", RED)
        return tail + wrap + line("M43 115 41 124M54 119V128M66 119V128M77 115 79 124", WHITE, 2.6)
    if values.get("collar") == 1:
        wing = shape("M60 128 41 117Q37 128 41 139Z", RED) + flat(disc(46, 128, 2.2, WHITE))
        return paired(MIDDLE, wing) + box(55, 123, 10, 10, RED, 3)
    if values.get("collar") == 0:
        return shape("M57 130 52 152H68L63 130Z", RED) + shape("M54 123H66L63 132H57Z", RED)
    return disc(60, 140, 1.2, INK)


def _ears(person: Person, values: Values) -> str:
    x, across, down = {0: (26, 5, 6), 1: (23, 10, 13), None: (25, 7.5, 9)}[values.get("ears")]
    fold = f"M{x} {72 - down / 2:g}q{-across * 0.8:g} {down / 2:g} 0 {down:g}"
    ear = oval(x, 72, across, down, person.skin) + line(fold, person.shade, 2)
    if values.get("earrings"):
        hoop = "M21 81a8 8 0 1 0 .1 0"
        ear += line(hoop, INK, 6.4) + line(hoop, YELLOW, 3.2)
    return paired(MIDDLE, ear)


def _cheeks(values: Values) -> str:
    marks = flat(paired(MIDDLE, oval(39, 85, 7, 5, "#f0605a")), opacity=0.25)
    if values.get("scar"):
        stitches = "M87 80 79 97M81 81.5l8 4M78.5 86.5l8 4M76.5 92l7 3.5"
        marks += line("M87 80 79 97", "#ffc9c0", 6) + line(stitches, INK, 1.9)
    if values.get("plaster"):
        pad = line("M-3.5-4v8M3.5-4v8", width=1.2)
        marks += moved(38, 86, box(-11, -4.5, 22, 9, WHITE, 4), pad, turn=-35)
    if "mole" in values:
        marks += disc(82 if values["mole"] else 38, 87, 2.2, INK)
    return marks


def _eyes(person: Person, values: Values) -> str:
    glance = {0: -3.6, 1: 3.6, None: 0}[values.get("glance")]
    white = oval(46, 68, 7.5, 7, WHITE, stroke_width=1.6) + line("M38.5 67Q40 61 46 61T53.5 67")
    lashes = line("M39 65 35 63M41 62.5 38 59.5", width=1.8) if person.lashes else ""
    pupils = (
        disc(x + glance, 68.5, 3.9, INK) + disc(x + glance + 1.3, 67, 1.2, WHITE) for x in (46, 74)
    )
    return paired(MIDDLE, white, lashes) + flat(*pupils)


def _eyebrows(values: Values) -> str:
    width = {0: 1.5, 1: 6.5, None: 2.8}[values.get("eyebrows")]
    return paired(MIDDLE, line("M38 56Q44 52 53 55.5", width=width))


def _eyewear(values: Values) -> str:
    if values.get("glasses"):
        lens = disc(45, 68.5, 12.3, "none", stroke_width=3.6)
        return paired(MIDDLE, lens, line("M33 67 27 65M57 67Q58 65 60 65", width=3))
    if values.get("eye-patch"):
        patch = shape("M64 60Q75 58 85 64Q86 79 74 79T64 60Z", INK)
        return line("M44 45 66 61M84 66 93 71", width=2.8) + patch
    return ""


def _nose(person: Person, values: Values) -> str:
    if "nose" not in values:
        return line("M62 73 66 82 59 84" if person.nose else "M54 80Q60 87 66 80")
    if values["nose"]:
        return shape("M60 69 72 84 56 86", person.shade)
    return oval(60, 80, 8, 6.5, person.shade) + flat(oval(57.5, 78, 2.4, 1.6, person.skin))


def _moustache(person: Person) -> str:
    half = "M60 85C52 79 46 91 36 84C36 97 54 98 60 90Z"
    return paired(MIDDLE, shape(half, person.hair))


def _mouth(values: Values) -> str:
    if values.get("grin") == 1:
        teeth = line("M49 97H71M56 92V102M64 92V102", width=1.2)
        return shape("M47 91Q60 93 73 91Q72 103 60 103T47 91Z", WHITE) + teeth
    if values.get("grin") == 0:
        return line("M49 99Q60 89 71 99", width=3)
    if values.get("smile") == 1:
        return line("M50 96H70", width=3)
    if values.get("smile") == 0:
        return line("M47 92Q60 105 73 92", width=3)
    return line("M51 97Q62 102 71 94M69 92l4 3", width=2.4)
