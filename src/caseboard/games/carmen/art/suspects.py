"""The suspects, at full length, so that a portrait shows eyes, gender, food and shoes."""

from typing import Final, NamedTuple

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.svg import box, disc, moved, paired, shape
from caseboard.games.carmen.art import traits
from caseboard.games.carmen.art.pen import GOLD, INK, NAVY, RED, WHITE, dot, inked, line, rope, wash
from caseboard.games.carmen.content import Suspect

WIDTH: Final = 120
HEIGHT: Final = 160

# Each style is the hair behind the head, and the hair over it.
_HAIR: Final = {
    "long": (
        "M30 46Q30 18 60 18T90 46Q98 76 92 92H28Q22 76 30 46Z",
        "M32 52Q30 22 60 22T88 52Q78 42 66 31Q52 44 32 52Z",
    ),
    "bob": (
        "M27 50Q27 18 60 18T93 50Q97 72 86 78H34Q23 72 27 50Z",
        "M32 46Q32 21 60 21T88 46L84 39H36Z",
    ),
    "bun": (
        "M48 16a12 11 0 1 1 24 0l-4 8H52Z",
        "M31 54Q28 21 60 21T89 54Q84 38 60 32Q36 38 31 54Z",
    ),
    "curls": (
        "M30 72q-14-4-9-17q-9-12 3-20q-2-16 14-17q8-13 22-7q14-6 22 7q16 1 14 17q12 8 3 20"
        "q5 13-9 17Z",
        "M33 46Q32 22 60 22T87 46q-8 0-10-8q-9 4-17-3q-8 7-17 3q-2 8-10 8Z",
    ),
    "plaits": (
        "M33 58q-11 6-6 14q-6 7 0 12q-3 8 4 12q7-5 4-12q6-6 1-12ZM87 58q11 6 6 14q6 7 0 12"
        "q3 8-4 12q-7-5-4-12q-6-6-1-12Z",
        "M31 58Q26 21 60 21T89 58Q82 40 60 33Q38 40 31 58Z",
    ),
    "short": ("", "M32 52Q27 22 60 22T88 52L82 38Q60 40 44 33L37 42Z"),
    "quiff": (
        "",
        "M32 52Q28 30 38 24Q40 8 66 12Q80 14 88 8Q92 22 85 29Q90 38 88 52L82 37Q60 30 38 38Z",
    ),
    "bald": ("M34 58Q24 52 30 38L40 36ZM86 58Q96 52 90 38L80 36Z", ""),
}
_WHISKERS: Final = {
    "beard": "M33 58Q32 92 60 94T87 58Q80 70 68 66H52Q40 70 33 58Z",
    "handlebar": "M60 65Q52 61 47 66Q42 68 40 62Q38 74 50 72Q57 71 60 68Q63 71 70 72Q82 74 80 62"
    "Q78 68 73 66Q68 61 60 65Z",
    "walrus": "M45 73Q48 62 60 65Q72 62 75 73Q66 72 60 69Q54 72 45 73Z",
    "goatee": "M53 78Q60 81 67 78Q66 88 60 92Q54 88 53 78ZM49 69Q60 63 71 69Q60 67 49 69Z",
}
_HATS: Final = {
    "beret": shape("M30 34Q22 18 52 13Q86 8 92 24Q92 32 82 31Q54 24 30 34Z", "#7d45b5")
    + line("M60 12l2-6", width=3),
    "bobble": disc(60, 8, 6, WHITE)
    + shape("M33 32Q34 11 60 11T87 32Z", "#3c8fb5")
    + box(30, 28, 60, 9, WHITE, rx=4),
    "captain": shape("M34 30L27 16Q60 2 93 16L86 30Z", WHITE)
    + shape("M33 28H87L90 37Q60 43 30 37Z", NAVY)
    + dot(60, 19, 4, GOLD),
    "top": shape("M40 28L37 4H83L80 28Z", "#45404f")
    + box(39.5, 20, 41, 7, RED)
    + shape("M24 27Q60 30 96 27Q94 36 60 36T24 27Z", "#45404f"),
    "safari": shape("M34 32Q34 8 60 8T86 32Z", "#e5d3a1")
    + box(34, 25, 52, 6, "#8c4f24")
    + shape("M18 39Q26 30 60 30T102 39Q60 36 18 39Z", "#e5d3a1"),
    "goggles": rope("M33 33Q60 24 87 33", "#8c4f24", 3)
    + paired(60, disc(49, 27, 8.5, GOLD), disc(49, 27, 5, "#bfe6ef")),
    "flower": "".join(moved(83, 29, disc(0, -6, 5, "#ff7f8e"), turn=72 * n) for n in range(5))
    + disc(83, 29, 3.4, GOLD),
    "cap": shape("M31 35Q28 14 60 14T89 35Z", "#5b7f4b")
    + shape("M31 35Q60 27 89 35L102 39Q64 36 31 38Z", "#486a3b"),
}

_FAIR, _OLIVE, _TAN, _DEEP = "#fbd9bd", "#e8b98a", "#c98f5e", "#9c6742"


class _Look(NamedTuple):
    skin: str
    hair: str
    hair_colour: str
    coat: str
    backdrop: str
    hat: str = ""
    whiskers: str = ""


_LOOKS: Final = {
    "Isla Vanish": _Look(_FAIR, "long", "#d9622b", "#2f7d5b", "#d7e8cf"),
    "Delta Dodge": _Look(_TAN, "bob", "#2e2630", "#e08a2e", "#d5e5ee", "goggles"),
    "Tundra Tiptoe": _Look(_FAIR, "plaits", "#f0cd6b", "#3c8fb5", "#e9dff0", "bobble"),
    "Coral Caper": _Look(_DEEP, "curls", "#3a2420", "#ef7a72", "#cfe9e4", "flower"),
    "Fjord Filcher": _Look(_FAIR, "short", "#e0913a", NAVY, "#f5e3bd", "captain", "beard"),
    "Miles Astray": _Look(_OLIVE, "quiff", "#4a3122", "#b3402f", "#d7e8cf", "", "goatee"),
    "Baron Bayou": _Look(_TAN, "short", "#e6e2dc", "#6a4a94", "#f3d9d2", "top", "handlebar"),
    "Glen Getaway": _Look(_FAIR, "short", "#a8552b", "#c9a13b", "#d5e5ee", "cap", "walrus"),
    "Sierra Sly": _Look(_OLIVE, "bob", "#2e2630", "#45404f", "#f3d9d2", "beret"),
    "Savannah Swipe": _Look(_DEEP, "plaits", "#2e2630", "#8a9a4a", "#f5e3bd", "safari"),
    "Marina Mirage": _Look(_TAN, "long", "#27707d", "#e6b93f", "#e9dff0"),
    "Meri Dian": _Look(_FAIR, "bun", "#cfcbd4", "#a1407c", "#d7e8cf"),
    "Monty Monsoon": _Look(_TAN, "quiff", "#2e2630", "#f0c333", "#d5e5ee", "", "handlebar"),
    "Hugo Faraway": _Look(_DEEP, "short", "#2e2630", "#2c9c86", "#e9dff0", "goggles", "beard"),
    "Atlas Pilfer": _Look(_OLIVE, "bald", "#8d8890", "#7b5434", "#cfe9e4", "", "walrus"),
    "Otto Bounds": _Look(_FAIR, "short", "#4a3122", "#d3603a", "#f5e3bd", "bobble", "goatee"),
}


def portrait(suspect: Suspect) -> str:
    look = _LOOKS[suspect.name]
    heights = "".join(f"M0 {y}H{WIDTH}" for y in range(20, 150, 20))
    wall = box(0, 0, WIDTH, HEIGHT, look.backdrop) + line(heights, WHITE, 1)
    floor = wash(f"M0 148H{WIDTH}V{HEIGHT}H0Z", opacity=0.12)
    return svg.document(WIDTH, HEIGHT, wall, floor, moved(-5, 0, figure(suspect)))


def figure(suspect: Suspect) -> str:
    look = _LOOKS[suspect.name]
    behind = _HAIR[look.hair][0]
    hair = shape(behind, look.hair_colour) if behind else ""
    return inked(hair, _body(look, suspect.traits), _head(look, suspect.traits), width=1.7)


def _body(look: _Look, values: dict[str, str]) -> str:
    woman = values["gender"] == "woman"
    leg = rope("M69 118V144", look.skin, 6) if woman else rope("M69 116V143", "#4d5468", 9)
    if woman:
        clothes = shape("M48 82H72L75 102L85 124Q60 130 35 124L45 102Z", look.coat)
        trim = box(45, 100, 30, 5, INK) + shape("M48 82L60 95L72 82Z", WHITE)
    else:
        clothes = shape("M42 88Q60 76 78 88L80 121H40Z", look.coat)
        trim = shape("M50 82L60 104L70 82Z", WHITE) + shape("M60 86l3 4l-3 13l-3-13z", RED)
        trim += line("M60 104V121")
    return "".join((
        paired(60, leg, moved(69, 155, traits.shoe(values["shoes"]), scale=1.15)),
        rope("M46 89L30 101L42 110", look.coat, 7),
        rope("M74 89L86 106L99 106", look.coat, 7),
        clothes,
        trim,
        moved(103, 90, traits.food(values["food"]), scale=1.1, turn=6),
        disc(100, 107, 4.6, look.skin),
    ))  # fmt: skip


def _head(look: _Look, values: dict[str, str]) -> str:
    woman = values["gender"] == "woman"
    over = _HAIR[look.hair][1]
    parts = [
        paired(60, disc(32, 57, 5, look.skin), disc(31, 65, 2.8, GOLD) if woman else ""),
        shape("M33 50Q33 24 60 24T87 50Q88 83 60 83T33 50Z", look.skin),
        paired(60, wash("M37 66a5 3.4 0 1 0 0-.1z", "#e2574c", 0.3)),
        shape(over, look.hair_colour) if over else "",
        *(moved(x, 54, inked(traits.eye(values["eyes"]), width=1.2)) for x in (48, 72)),
        line("M41 43L55 44.5M65 43Q72 38 79 42", width=1.8 if woman else 3),
    ]
    if woman:
        parts.append(paired(60, line("M40 51l-3.5-2M42 48l-3-3", width=1.4)))
        parts.append(inked(shape("M52 71Q60 72 69 69Q62 81 52 71Z", "#d22f47"), width=1))
    else:
        parts.append(inked(shape(_WHISKERS[look.whiskers], look.hair_colour), width=1.3))
        parts.append(inked(shape("M53 73Q61 75 68 72Q61 80 53 73Z", WHITE), width=1))
    return "".join((*parts, line("M58 63Q61 66 63 62", width=1.4), _HATS.get(look.hat, "")))
