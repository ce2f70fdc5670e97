"""The landmarks and the Police Station, each standing in a square of 100."""

from collections.abc import Callable
from typing import Final

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.svg import box, disc, moved, paired, shape
from caseboard.games.carmen.art.pen import (
    GOLD,
    INK,
    LEAF,
    NAVY,
    RED,
    STAR,
    WHITE,
    dot,
    inked,
    line,
    rope,
    wash,
)

_WATER: Final = "#58a6c9"
_SAND: Final = "#ecc87e"
_STONE: Final = "#d9c7a3"


def _mound(fill: str) -> str:
    return shape("M6 95Q8 85 28 85H72Q92 85 94 95Z", fill)


def _bay() -> str:
    ripples = "M16 90q4-3 8 0t8 0M46 91q4-3 8 0t8 0M72 89q4-3 8 0"
    return shape("M8 80H92Q99 88 92 96H8Q1 88 8 80Z", _WATER) + line(ripples, WHITE, 1.6)


def _golden_gate() -> str:
    orange = "#dd4f2a"
    half = (
        shape("M0 80Q4 62 22 80Z", LEAF),
        line("M10 56V68M16 46V68M39 43V68M45 52V68"),
        rope("M2 65Q17 52 27 19Q37 55 50 55", orange, 1.4),
        shape("M21 86L23 16H32L34 86Z", orange),
        wash("M26 22h3v8h-3zM26 35h3v9h-3zM25.5 49h4v11h-4z", WHITE, 0.9),
    )
    return _bay() + paired(50, *half) + box(2, 66, 96, 6, orange)


def _moai() -> str:
    head = (
        shape("M-19-62h-5v26h5M19-62h5v26h-5", "#857b74"),
        shape("M-25 0Q-25-14-15-17L-19-24V-70Q-18-80 0-80T19-70V-24L15-17Q25-14 25 0Z", "#a2988e"),
        wash("M-19-63H19V-53H-19ZM-15-17H15L12-12H-12Z", opacity=0.45),
        shape("M-3-63L-8-39H8L3-63", "#b7aea4"),
        line("M-19-63H19M-9-31Q0-35 9-31Q0-28-9-31M-15-17H15", width=2),
    )
    small = moved(17, 88, *head, scale=0.52, turn=-7) + moved(84, 88, *head, scale=0.46)
    return small + moved(51, 88, *head) + _mound(LEAF)


def _liberty() -> str:
    copper = "#79c2a8"
    return "".join((
        _mound(_WATER),
        shape("M30 92V85H35L37 72H63L65 85H70V92Z", _STONE),
        line("M44 77v7M50 77v7M56 77v7", width=2),
        rope("M43 42L33 20", copper, 5),
        shape("M32 2Q40 10 35 15H29Q25 9 32 2Z", GOLD),
        box(27, 14, 11, 4, copper),
        shape("M43 27L38 19L46 22L46 12L51 20L56 11L57 22L65 18L60 27Z", copper),
        shape("M39 72L41 41Q51 33 60 41L62 72Z", copper),
        line("M43 43Q50 56 60 58M46 55L44 70M52 60V70"),
        disc(51.5, 30, 7, copper),
        line("M45 28Q51 24 58 28"),
        shape("M59 41L69 44L65 58L56 55Z", "#a9dcc8"),
    ))  # fmt: skip


def _machu_picchu() -> str:
    hut = shape("M-6 0V-8L0-15L6-8V0Z", _STONE) + wash("M-2 0l.5-7h3L2 0Z", opacity=0.8)
    return "".join((
        shape("M4 80L14 46Q20 34 28 46L40 62V80Z", "#7fb178"),
        shape("M28 76L46 32Q54 4 64 10T78 40L97 82Z", "#3f7f55"),
        wash("M64 10Q72 14 78 40L97 82H70L66 46Z"),
        shape("M70 34q0-7 7-6q5-7 11 0q8-1 8 6z", WHITE),
        shape("M3 95V86H10V77H18V68H80V77H88V86H97V95Z", "#9cc56b"),
        wash("M18 72H80V77H18ZM10 81H88V86H10ZM3 90H97V95H3Z", _STONE, 1),
        line("M18 77H80M10 86H88M46 68L42 95M54 68L58 95"),
        *(moved(x, 68, hut) for x in (29, 44, 68)),
    ))  # fmt: skip


def _djenne() -> str:
    mud = "#d59a5c"
    wall = "M4 90V56l4-8l4 8l4-8l4 8H34l4-8l4 8H58l4-8l4 8H80l4-8l4 8l4-8l4 8V90Z"
    tower = (
        shape("M-10 0L-8-52l3-6l2 4l3-10l3 10l2-4l3 6L10 0Z", "#e5b276"),
        dot(0, -66, 2.2, WHITE),
        line("M-12-44h6m12 0h6M-13-33h7m12 0h7M-13-22h7m12 0h7M0-45v3M0-34v3", width=1.8),
    )
    return "".join((
        shape(wall, mud),
        line("M12 60V88M38 60V88M62 60V88M88 60V88"),
        paired(50, moved(24, 90, *tower, scale=0.9)),
        moved(50, 90, *tower, scale=1.2),
        shape("M45 90V78Q50 70 55 78V90Z", "#5a3a22"),
        box(2, 89, 96, 6, _SAND, rx=2),
    ))  # fmt: skip


def _big_ben() -> str:
    stone, slate = "#e2bf78", "#54657a"
    return "".join((
        shape("M56 92V70l4-6h26V58l4-7l4 7V92Z", "#cfa961"),
        line("M66 73v11M73 73v11M80 73v11M87 73v11", width=2),
        box(39, 48, 22, 44, stone),
        line("M45 56v12m0 5v12M50 56v12m0 5v12M55 56v12m0 5v12"),
        shape("M37 28L44 17V13L50 2L56 13V17L63 28Z", slate),
        line("M44 16H56", GOLD, 2),
        box(36, 27, 28, 25, stone),
        disc(50, 39.5, 9.5, WHITE),
        line("M50 33V39.5L54.5 42", width=1.8),
        box(6, 74, 30, 17, RED, rx=3),
        line("M11 79h20M11 85h14", WHITE, 2.4, stroke_dasharray="3 4"),
        dot(13, 92, 3) + dot(29, 92, 3),
        line("M4 95H96", width=2),
    ))  # fmt: skip


def _pyramids() -> str:
    pyramid = (
        shape("M-36 0L0-58L38 0Z", "#f2cf7c"),
        wash("M0-58L38 0H12Z", "#9a5a1c", 0.45),
        line("M0-58L12 0M-9-43H3M-18-29H6M-27-15H9"),
    )
    return "".join((
        disc(78, 26, 11, "#f08a3c"),
        moved(74, 82, *pyramid, scale=0.62),
        moved(42, 86, *pyramid, scale=1.08),
        shape("M2 95Q6 83 30 85T66 83T98 95Z", _SAND),
        moved(78, 93, *pyramid, scale=0.36),
    ))  # fmt: skip


def _saint_basil() -> str:
    brick = "#c9553f"

    def tower(x: float, y: float, colour: str, stripe: str) -> str:
        dome = shape("M-6 0C-17-9-6-16 0-24C6-16 17-9 6 0Z", colour)
        swirl = line("M-4-2Q-8-10 0-19M2-2Q7-9 2-17", stripe, 2.2)
        drum = box(-7, 0, 14, 90 - y, brick) + line("M0 6v7", WHITE, 3)
        return moved(x, y, drum, dome, swirl, line("M0-24v-5"))

    return "".join((
        shape("M40 90V48L47 21H53L60 48V90Z", "#e9b88c"),
        line("M43 39H57M40 48H60M50 8V2"),
        shape("M47 21C40 15 48 12 50 7C52 12 60 15 53 21Z", GOLD),
        tower(31, 48, "#3f9460", GOLD) + tower(69, 48, "#3572bd", WHITE),
        tower(15, 64, RED, WHITE) + tower(85, 64, GOLD, "#3f9460"),
        box(6, 76, 88, 19, brick),
        *(shape(f"M{x} 95V87q5-9 10 0V95Z", WHITE) for x in (13, 29, 45, 61, 77)),
    ))  # fmt: skip


def _baobabs() -> str:
    tree = (
        rope("M-5-56L-17-68M0-56V-72M5-56L18-67", "#b88760", 3),
        shape("M-13 0Q-9-20-10-36T-6-58H6Q10-52 10-36T13 0Z", "#b88760"),
        wash("M3-58H6Q10-52 10-36T13 0H4Q6-30 3-58Z"),
        shape("M-28-67q-3-8 7-8q2-8 11-5q8-8 17-1q10-3 13 5q11 0 8 9z", LEAF),
    )
    return "".join((
        disc(50, 60, 27, "#f7b85a", stroke="none"),
        moved(54, 86, *tree, scale=0.42),
        moved(78, 88, *tree, scale=0.7),
        moved(31, 89, *tree),
        _mound("#d98148"),
    ))  # fmt: skip


def _taj_mahal() -> str:
    shade = "#8fa3bd"
    wing = (
        shape("M6 86L8 42H13L15 86Z", WHITE),
        shape("M6 42Q6 35 10.5 32Q15 35 15 42Z", WHITE),
        line("M6 57h9M5 71h11", width=2),
        shape("M24 55V49Q22 42 30 37Q38 42 36 49V55Z", WHITE),
        box(21, 55, 20, 31, WHITE),
        wash("M26 68v-6l4-4l4 4v6zM26 83v-7l4-4l4 4v7z", shade, 1),
    )
    return "".join((
        paired(50, *wing),
        line("M50 15V5", INK, 2) + dot(50, 9, 2.2, GOLD),
        shape("M39 50V44C27 30 42 22 50 14C58 22 73 30 61 44V50Z", WHITE),
        wash("M50 14C58 22 73 30 61 44H55Q64 30 50 14Z", shade, 0.4),
        box(38, 49, 24, 37, WHITE),
        shape("M43 86V66Q43 60 50 56Q57 60 57 66V86Z", shade),
        box(2, 85, 96, 10, "#e7b39a", rx=2),
        shape("M45 85H55L59 95H41Z", _WATER),
    ))  # fmt: skip


def _great_wall() -> str:
    course = "M14 88Q32 80 34 68T56 58T74 34"
    tower = (
        shape("M-12 0L-11-24h5v4h3.5v-4h5v4H6v-4h5L12 0Z", _STONE),
        shape("M-3 0V-9q3-5 6 0V0Z", "#5a3a22"),
    )
    return "".join((
        shape("M3 90L18 44Q24 34 32 44L50 70Z", "#8fbb83"),
        shape("M3 95Q14 72 32 62T58 44Q72 20 84 38T97 95Z", LEAF),
        wash("M84 38Q94 56 97 95H52Q80 74 84 38Z"),
        line(course, width=19, stroke_dasharray="4 4", stroke_linecap="butt"),
        rope(course, _STONE, 10),
        line(course, "#b09a70", 3),
        moved(74, 37, *tower, scale=0.8),
        shape("M60 18Q69 15 74 8Q79 15 88 18Z", RED),
        moved(21, 95, *tower, scale=1.15),
    ))  # fmt: skip


def _opera_house() -> str:
    sail = (
        shape("M0 0Q2-22-8-46Q22-38 30 0Z", WHITE),
        shape("M0 0Q2-22-8-46Q8-26 12 0Z", "#7d93ad"),
        line("M20 0Q15-25-3-43", width=0.8),
    )
    fan = (moved(x, 73, *sail, scale=size) for x, size in ((40, 1.2), (24, 0.92), (10, 0.62)))
    stern = shape("M62 73Q72 48 94 44Q86 58 90 73Z", WHITE) + wash(
        "M94 44Q86 58 90 73H80Q83 56 94 44Z", "#7d93ad", 1
    )
    return "".join((_bay(), stern, *fan, shape("M5 82L8 72H93L96 82Z", "#d9a679")))


def _totem_poles() -> str:
    cedar, teal = "#c98a4b", "#3aa6a0"
    spruce = shape("M0-52L9-34H5L13-18H7L16 0H-16L-7-18H-13L-5-34H-9Z", "#3f7f55")
    eye = disc(44.5, 0, 3.6, WHITE, stroke_width=1.2) + dot(44.5, 0, 1.6)
    wing = shape("M39 26L10 19Q10 27 16 29Q16 35 23 35Q26 41 39 40Z", WHITE)
    return "".join((
        paired(50, moved(19, 88, spruce, scale=0.82)),
        paired(50, wing, line("M17 24L37 30", RED, 2.6), line("M24 32L37 35", teal, 2.6)),
        shape("M38 88V4L45 9H55L62 4V88Z", cedar),
        wash("M39 12H61V22H39ZM39 46H61V56H39Z", teal, 1) + wash("M39 67H61V76H39Z", RED, 1),
        line("M38 43H62M38 65H62"),
        *(moved(0, y, paired(50, eye)) for y in (17, 51, 71.5)),
        shape("M44 23H56L50 38Z", GOLD),
        box(43, 58, 14, 4, RED, rx=2, stroke_width=1.2),
        box(43, 78, 14, 5, WHITE, stroke_width=1.2) + line("M47.5 78v5M52.5 78v5"),
        _mound(LEAF),
    ))  # fmt: skip


def _redeemer() -> str:
    soapstone = "#eef0e6"
    return "".join((
        shape("M66 92Q72 60 82 60T97 92Z", "#7fb178"),
        shape("M10 92Q26 84 36 70H64Q72 84 84 92Z", "#3f7f55"),
        shape("M3 90H97Q99 93 95 96H5Q1 93 3 90Z", _WATER),
        box(40, 65, 20, 8, _STONE),
        paired(50, shape("M19 20L10 21.5L11 25H19Z", soapstone)),
        shape("M18 19L50 17L82 19V29L59 33L58 65H42L41 33L18 29Z", soapstone),
        wash("M52 33H59L58 65H53Z"),
        line("M44 20Q48 34 57 38M47 38V62M42 22L41 33M58 22L59 33"),
        shape("M44 18V10Q44 3 50 3T56 10V18Z", "#cfd3c6"),
        shape("M46.5 9H53.5V14Q50 20 46.5 14Z", soapstone, stroke_width=1.2),
    ))  # fmt: skip


def _hallgrimskirkja() -> str:
    concrete = "#dcdfe2"
    tops = (81, 78, 73, 66, 56, 42)
    columns = (box(6 + 6 * n, top, 6, 91 - top, concrete) for n, top in enumerate(tops))
    aurora = "M15 47Q22 24 38 28T76 19Q82 25 84 33Q70 44 50 39T15 56Z"
    return "".join((
        disc(50, 47, 37, NAVY),
        wash(aurora, "#6fe0ab", 0.85),
        *(dot(x, y, 1.2, WHITE) for x, y in ((34, 20), (62, 17), (76, 50), (24, 58))),
        inked(paired(50, *columns), width=1.5),
        shape("M41 91V28H43V21H45.5V15L50 7L54.5 15V21H57V28H59V91Z", "#f3f4f2"),
        line("M50 7V1M47.5 3.5H52.5", width=1.5),
        line("M47 24v5M53 24v5M50 50v16", width=2),
        disc(50, 39, 4.2, WHITE, stroke_width=1.4),
        shape("M45 91V81Q46 75 50 72Q54 75 55 81V91Z", RED),
        box(2, 90, 96, 5, "#8d99a6", rx=2),
    ))  # fmt: skip


def _borobudur() -> str:
    andesite = "#a59c90"
    bell = shape("M-2-15L0-24L2-15Z", andesite) + shape("M-9 0Q-9-15 0-15T9 0Z", "#c4bbad")
    lattice = wash(
        "M-4-9l1.6 2l-1.6 2l-1.6-2zM4-9l1.6 2l-1.6 2l-1.6-2zM0-12l1.6 2L0-8l-1.6-2z", INK, 0.8
    )
    return "".join((
        disc(50, 40, 31, "#f6c667", stroke="none"),
        moved(50, 54, inked(bell, width=1), scale=2),
        *(moved(x, y, bell, lattice) for x, y in ((27, 64), (73, 64), (13, 75), (87, 75))),
        shape("M2 94V84H6V74H21V64H33V54H67V64H79V74H94V84H98V94Z", andesite),
        line("M33 64H67M21 74H79M6 84H94"),
        line("M26 69H76M12 79H90M8 89H94", width=2.6, stroke_dasharray="0.1 6.8"),
        shape("M46 54H54L58 94H42Z", _STONE),
        line("M45 62H55M45 70H55M44 78H56M43 86H57"),
    ))  # fmt: skip


def _fuji() -> str:
    petals = (moved(0, 0, dot(0, -3.4, 2.8, "#f7b6c8"), turn=72 * n) for n in range(5))
    blossom = "".join(petals) + dot(0, 0, 1.5, RED)
    return "".join((
        disc(73, 27, 17, "#dd4f2a"),
        shape("M2 84Q28 62 41 24H59Q72 62 98 84Z", "#6483b5"),
        shape("M41 24H59Q63 36 68 46L60 42L57 53L50 43L43 53L40 42L32 46Q37 36 41 24Z", WHITE),
        wash("M54 24H59Q72 62 98 84H68Q58 56 54 24Z"),
        _bay(),
        line("M3 70Q12 64 15 50M9 64Q20 66 28 62", width=2.2),
        *(moved(x, y, blossom) for x, y in ((15, 48), (8, 60), (28, 62), (18, 68))),
    ))  # fmt: skip


def _erebus() -> str:
    ice = "#cfe6f5"
    plume = "M50 32Q40 22 50 16Q50 6 62 8Q70 0 78 7Q90 6 88 15Q84 23 72 20Q62 22 60 32Z"
    penguin = (
        shape("M-9 0Q-13-16-7-24Q-7-34 0-34T7-24Q13-16 9 0Z", "#2c3340"),
        wash("M-6-1Q-9-14-3-23H3Q9-14 6-1Z", WHITE, 1),
        wash("M4-30L13-27L5-25ZM-9-1h7v3h-7zM2-1h7v3h-7z", "#f09a2e", 1),
        dot(2, -29, 1.3, WHITE),
    )
    return "".join((
        shape(plume, "#d5d2d6"),
        shape("M3 86Q30 62 44 33H64Q76 62 97 86Z", WHITE),
        wash("M57 34H63Q75 62 95 85H66L70 68L60 58Z", ice, 1),
        shape("M44 33H64L67 40L60 38L55 44L49 38L41 40Z", "#6d6068"),
        line("M48 33H60", "#dd4f2a", 3),
        _mound(ice),
        moved(22, 91, *penguin, scale=1.1) + moved(43, 92, *penguin, scale=0.72),
    ))  # fmt: skip


def police_station() -> str:
    building = (
        line("M36 12L31 8M64 12L69 8M50 5V1", GOLD, 3),
        shape("M42 26V17Q50 5 58 17V26Z", "#4aa3ea"),
        box(16, 46, 68, 44, WHITE),
        shape("M8 48L50 20L92 48Z", NAVY),
        box(16, 48, 68, 9, WHITE),
        line("M16 52.5H84", NAVY, 8, stroke_dasharray="7.55 7.55", stroke_linecap="butt"),
        moved(50, 37, wash(STAR, GOLD, 1), scale=0.9),
        shape("M41 90V71Q50 58 59 71V90Z", NAVY),
        paired(50, box(22, 65, 12, 14, "#9fd2f2")),
        box(10, 88, 80, 7, _STONE, rx=2),
    )
    return svg.document(100, 100, inked(*building, width=3))


_DRAWINGS: Final[dict[str, Callable[[], str]]] = {
    "golden-gate": _golden_gate,
    "moai": _moai,
    "liberty": _liberty,
    "machu-picchu": _machu_picchu,
    "djenne": _djenne,
    "big-ben": _big_ben,
    "pyramids": _pyramids,
    "saint-basil": _saint_basil,
    "baobabs": _baobabs,
    "taj-mahal": _taj_mahal,
    "great-wall": _great_wall,
    "opera-house": _opera_house,
    "totem-poles": _totem_poles,
    "redeemer": _redeemer,
    "hallgrimskirkja": _hallgrimskirkja,
    "borobudur": _borobudur,
    "fuji": _fuji,
    "erebus": _erebus,
}


def landmark(key: str) -> str:
    return svg.document(100, 100, inked(_DRAWINGS[key]()))
