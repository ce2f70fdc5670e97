"""The fourteen places, each drawn 140 wide and 100 high, standing on its lower edge."""

from typing import NamedTuple

from caseboard.engine.presentation.svg import box, disc, moved, paired, shape
from caseboard.games.gotham.art import pen as p
from caseboard.games.gotham.art.pen import glow, inked, line, star, windows

WIDTH, HEIGHT = 140, 100


class Facade(NamedTuple):
    sky: str
    neon: str
    """The colour of its frame and its sign."""
    drawing: tuple[str, ...]


AIRPORT = (
    shape("M104 100l4-62h14l4 62z", p.MIST),
    shape("M98 20h34l-6 19h-22z", p.STEEL),
    shape("M102 24h26l-3 10h-20z", p.LAMP),
    line("M111 24v10M119 24v10M115 20V8", p.DUSK),
    disc(115, 7, 3, p.RED),
    shape("M4 100V74q50-24 102 0v26z", p.STEEL),
    shape("M10 96V79q45-20 90 0v17z", p.LAMP),
    line("M25 72v25M40 69v28M55 68v29M70 69v28M85 72v25M10 87h90", p.STEEL),
    moved(
        48,
        30,
        shape("M-2-2l-14-16h8L14-2z", p.STEEL),
        shape("M-38-17h7l10 12h48q14 3 14 8-2 4-14 4h-50l-11-6z", p.WHITE),
        shape("M-38-17h7l10 12h-14z", p.RED),
        shape("M-2 3l-14 19h8L16 3z", p.MIST),
        line("M-12-.5h42", p.BLUE, 3, stroke_dasharray=".1 6"),
        turn=-14,
    ),
)

ZOO = (
    shape("M14 100l3-32q4-9 15-10l7-42h9l-1 56-2 28h-5l-2-22H24l-4 22z", p.GOLD),
    shape("M38 12q6-6 13-1l10 6q1 6-6 6l-16-1z", p.GOLD),
    line("M42 9V3M47 9V3", p.WOOD, 2.5),
    line("M43 30v2M42 43v2M39 56v2M28 66h2M39 69h1M21 72h1", p.BROWN, 5),
    disc(49, 14, 1.6, p.INK),
    shape("M84 100V62q4-16 26-16 26 0 26 28v26h-12V84h-24v16z", p.STEEL),
    disc(85, 58, 17, p.STEEL),
    line("M74 62q-14 6-14-10 0-8 5-12", p.STEEL, 8),
    shape("M88 45q18-6 17 12-2 18-16 14z", p.MIST),
    line("M77 69q-4 6-10 5", p.CREAM, 3),
    disc(79, 55, 2, p.INK),
    line("M4 90h132M8 85v15M22 85v15M36 85v15M50 85v15M64 85v15", p.CREAM, 2.5),
    line("M78 85v15M92 85v15M106 85v15M120 85v15M133 85v15", p.CREAM, 2.5),
)

PHARMACEUTICAL_COMPANY = (
    box(8, 42, 88, 58, p.MIST),
    box(4, 38, 96, 7, p.WHITE),
    windows(15, 52, "##.####", "#.###.#", size=6.4, lit=p.PLUM),
    box(42, 82, 20, 18, p.LAMP),
    line("M52 82v18M38 38v-9M66 38V22", p.STEEL),
    moved(
        52,
        20,
        box(-29, -11, 58, 22, p.WHITE, rx=11),
        shape("M0-11h-18a11 11 0 000 22H0z", p.RED),
        line("M-19-5h13", p.PINK, 3),
        turn=-16,
    ),
    shape("M109 40h14v22l14 32q1 6-5 6h-32q-6 0-5-6l14-32z", p.ICE),
    shape("M105 75h22l8 19q0 4-4 4h-30q-4 0-4-4z", p.PINK),
    box(106, 37, 20, 5, p.WHITE, rx=2),
    line("M114 28h.1M122 18h.1M113 10h.1", p.PINK, 7),
)

ARBORETUM = (
    glow(70, 58, 46, p.LIME),
    paired(70, shape("M4 96V76q4-18 34-18v38z", p.TEAL)),
    shape("M36 96V52a34 36 0 0168 0v44z", "#8fe0c4"),
    line("M70 96q4-24 0-46", p.BROWN, 5),
    paired(70, shape("M70 50q-16-20-28 0 14-7 28 0-22-2-22 18 8-14 22-18z", p.PINE)),
    shape("M70 50q-10-14 0-24 10 10 0 24z", p.PINE),
    paired(70, disc(48, 90, 10, p.GREEN), disc(20, 90, 11, p.PINE), disc(48, 86, 3, p.PINK)),
    paired(70, line("M70 16q-34 2-34 36v44M70 16q-17 6-17 36v44M36 52h34M4 76h66", p.WHITE)),
    paired(70, line("M4 96V76q4-18 32-18M20 96V62", p.WHITE)),
    shape("M63 17q0-8 7-14 7 6 7 14z", p.WHITE),
    box(2, 95, 136, 5, p.MIST),
)

CDC = (
    paired(70, box(4, 54, 40, 46, p.STEEL), windows(10, 62, "#.#", "###", lit=p.ICE)),
    paired(70, box(12, 42, 7, 12, p.MIST), box(25, 46, 7, 8, p.MIST)),
    box(40, 12, 60, 88, p.WHITE, rx=6),
    disc(70, 42, 24, p.NIGHT),
    line("M70 25v34M53 42h34M58 30l24 24M82 30L58 54", p.LIME, 3.5),
    disc(70, 42, 12, p.LIME),
    line("M66 38h.1M75 42h.1M68 47h.1", p.PINE, 4.5),
    box(58, 78, 24, 22, p.ICE),
    line("M70 78v22", p.STEEL),
    box(50, 72, 40, 6, p.RED),
    line("M4 96h50M86 96h50", p.LAMP, 6, stroke_dasharray="6 5", stroke_linecap="butt"),
)

WHARF = (
    line(
        "M16 84V14M28 84V14M16 28l12 14-12 14 12 14-12 14M4 16h84M22 4l56 12M22 4L6 16", p.GOLD, 3
    ),
    box(12, 16, 20, 13, p.ORANGE),
    line("M72 16v14l-9 7m9-7l9 7", p.MIST, 1.5),
    box(60, 36, 24, 13, p.RED),
    box(108, 42, 22, 32, p.WHITE),
    box(115, 29, 9, 13, p.RED),
    windows(111, 47, "###", size=3.6, lit=p.BLUE),
    box(58, 60, 23, 13, p.TEAL),
    box(83, 60, 23, 13, p.GOLD),
    line("M66 39v7M72 39v7M78 39v7M64 63v7M70 63v7M76 63v7M89 63v7M95 63v7M101 63v7", p.DUSK, 1),
    shape("M44 72h94l-7 22H58z", p.BRICK),
    line("M66 80h60", p.LAMP, 4, stroke_dasharray=".1 11"),
    line("M6 86v12M21 86v12M36 86v12", p.BROWN, 5),
    box(0, 82, 44, 6, p.WOOD),
    shape(f"M0 100v-7{'q7-6 14 0' * 10}v7z", p.BLUE),
)

ANTIQUE_STORE = (
    shape("M16 100V28h26q4-24 28-24t28 24h26v72z", p.WOOD),
    line("M13 28h29q4-24 28-24t28 24h29", p.CREAM, 3),
    disc(70, 26, 14, p.CREAM),
    line("M70 17v9l6 4", p.BROWN, 2.5),
    box(23, 60, 62, 34, p.LAMP),
    shape("M34 68h12l-3 5q12 8 1 21h-8q-11-13 1-21z", p.BLUE),
    shape("M62 68h12l5 12H57zM66 80h4v10l5 4H61l5-4z", p.BRICK),
    box(93, 60, 24, 40, p.BROWN),
    box(98, 68, 14, 14, p.LAMP, rx=3),
    shape(f"M18 45h104l8 14{'q-7.5 10-15 0' * 8}z", p.CREAM),
    shape("M18 45h13l-6 14q-7.5 10-15 0zM44 45h13l-2 14q-7.5 10-15 0z", p.RED),
    shape("M70 45h13l2 14q-7.5 10-15 0zM96 45h13l6 14q-7.5 10-15 0z", p.RED),
)

_CRATE = inked(box(0, 0, 20, 20, p.GOLD), shape("M0 0l20 20M20 0L0 20", "none"), colour=p.BROWN)

WAREHOUSE = (
    shape("M8 100V40l62-28 62 28v60z", p.BRICK),
    line("M4 41l66-30 66 30", p.MIST, 6),
    disc(70, 32, 8, p.LAMP),
    line("M70 24v16M62 32h16", p.BRICK),
    paired(70, windows(14, 50, "##", size=7)),
    box(42, 50, 56, 50, p.LAMP),
    box(42, 50, 56, 24, p.STEEL),
    line("M43 56h54M43 62h54M43 68h54", p.SLATE, 1.5),
    *(
        moved(x, y, _CRATE)
        for x, y in ((3, 79), (23, 79), (60, 79), (116, 79), (96, 79), (108, 59))
    ),
)

ELECTRONICS_LAB = (
    line("M104 42l8-30 8 30M107 32h10", p.MIST, 2.5),
    disc(112, 11, 3.5, p.RED),
    line("M103 4q-5 7 0 14M121 4q5 7 0 14", p.ICE),
    line("M40 42V28l14-16", p.STEEL, 3),
    shape("M24 8q-4 32 36 26z", p.WHITE),
    disc(54, 12, 3, p.LAMP),
    box(10, 42, 120, 58, "#13787c", rx=4),
    box(7, 39, 126, 6, p.MIST, rx=3),
    paired(70, line("M52 62H36l-7-7H19M52 71H20M52 80H38l-8 10H19", p.LAMP)),
    paired(70, line("M19 55h.1M20 71h.1M19 90h.1", p.LAMP, 7)),
    line("M61 49v44M70 49v44M79 49v44", p.MIST, 3),
    box(52, 54, 36, 34, p.INK, rx=4),
    shape("M73 58L61 73h8l-2 11 12-15h-8z", p.ICE),
)

POWER_PLANT = (
    line("M30 17h16M44 9h20M86 31h14M98 22h18", p.MIST, 15, stroke_opacity=0.55),
    shape("M70 100q12-34 8-62h34q-4 28 8 62z", p.STEEL),
    box(78, 43, 34, 5, p.RED),
    shape("M6 100q18-40 12-76h46q-6 36 12 76z", p.MIST),
    box(19, 30, 44, 6, p.RED),
    disc(41, 68, 19, p.LAMP),
    *(moved(41, 68, shape("M-2 4l-6 10q8 4 16 0L2 4z", p.INK), turn=a) for a in (0, 120, 240)),
    disc(41, 68, 2.6, p.INK),
    shape("M94 100V82a21 21 0 0142 0v18z", p.WHITE),
    windows(100, 84, "###", size=6.5, lit=p.GREEN),
)

MACHINE_FACTORY = (
    line("M104 9h12M82 7h6", p.STEEL, 11, stroke_opacity=0.6),
    shape("M101 60l2-38h10l2 38zM119 60l2-46h10l2 46z", p.BRICK),
    line("M104 29h8M122 21h8", p.CREAM, 4, stroke_linecap="butt"),
    star(42, 36, 29, p.GOLD, points=10, waist=0.74),
    disc(42, 36, 9, p.DUSK),
    star(80, 33, 15, p.MIST, points=8, waist=0.7),
    disc(80, 33, 4.5, p.DUSK),
    shape("M4 100V62l32-16v16l32-16v16l32-16v12h36v42z", "#c9683c"),
    line("M4 62l32-16v16l32-16v16l32-16v12h36", p.CREAM, 2.5),
    windows(12, 69, "###.####", "#.####.#", size=6.4),
    box(108, 74, 20, 26, p.INK),
    box(111, 84, 14, 16, p.ORANGE),
)

MUSEUM = (
    shape("M46 30a24 25 0 0148 0z", p.TEAL),
    box(16, 44, 108, 46, p.BROWN),
    box(61, 60, 18, 30, p.LAMP, rx=2),
    paired(70, shape("M29 50h10v26l-5-4-5 4z", p.RED)),
    paired(70, line("M22 50v38M47 50v38", p.CREAM, 8, stroke_linecap="butt")),
    shape("M6 44l64-26 64 26v6H6z", p.CREAM),
    shape("M32 41l38-16 38 16z", p.GOLD),
    disc(70, 35, 4, p.CREAM),
    box(10, 87, 120, 7, p.CREAM),
    box(3, 93, 134, 7, p.MIST),
)

POLICE_STATION = (
    glow(70, 16, 16, p.RED, 0.25),
    shape("M63 22v-7a7 7 0 0114 0v7z", p.RED),
    paired(
        70, box(4, 44, 42, 56, p.BLUE), box(2, 40, 44, 5, p.MIST), windows(10, 51, "###", "#.#")
    ),
    box(44, 24, 52, 76, p.MIST),
    box(41, 21, 58, 5, p.WHITE),
    shape("M55 31h30v17q0 12-15 17-15-5-15-17z", p.DUSK),
    star(70, 46, 12, p.LAMP),
    shape("M59 100V82a11 11 0 0122 0v18z", p.LAMP),
    paired(70, disc(51, 78, 4, p.BLUE)),
    inked(
        box(109, 74, 9, 5, p.RED), shape("M90 96v-8l10-2 5-7h17l6 7 10 2v8z", p.WHITE), width=1.5
    ),
    shape("M104 86l3-5h13l4 5zM106 88h17v8h-17z", p.DUSK),
    line("M100 96h.1M129 96h.1", p.INK, 9),
)

CRIME_ALLEY = (
    shape("M70 34L44 100h56z", p.LAMP, fill_opacity=0.4),
    shape("M4 100V12l46-6-4 94z", p.BRICK),
    shape("M136 100V20l-44-6 6 86z", p.SLATE),
    windows(11, 20, ".#.", "...", "#..", size=7),
    windows(102, 28, "..#", "#..", size=6.5),
    line("M6 31h36M6 45h36M6 60h36M12 31l24 14-24 15", p.INK, 1.5),
    line("M93 26H76q-6 0-6 6", p.STEEL, 2.5),
    shape("M62 37q8-12 16 0z", p.CREAM),
    shape("M60 100q0-14 6-17l-1-10 5 4h3l5-4-1 10q5 5 4 17z", p.INK),
    line("M80 98q11-2 7-14", p.INK, 3),
    line("M69 81h.1M74 81h.1", p.LIME, 2.4),
    shape("M106 80h22l-3 20h-16zM104 78q13-8 26 0z", p.MIST),
    line("M113 84v12M121 84v12", p.STEEL),
    line("M10 88l6-12 5 12 6-13 4 12 8-9", p.PINK, 2.5),
)

FACADES = {
    "airport": Facade("#24508f", p.ICE, AIRPORT),
    "zoo": Facade("#1f5e4c", p.LAMP, ZOO),
    "pharmaceutical-company": Facade("#672f7a", p.PINK, PHARMACEUTICAL_COMPANY),
    "arboretum": Facade("#174c45", p.LIME, ARBORETUM),
    "cdc": Facade("#1a5872", "#7ff0e0", CDC),
    "wharf": Facade("#1d4480", p.ICE, WHARF),
    "antique-store": Facade("#5d2a4c", p.LAMP, ANTIQUE_STORE),
    "warehouse": Facade("#423672", "#ffb470", WAREHOUSE),
    "electronics-lab": Facade("#32308a", "#7ff0e0", ELECTRONICS_LAB),
    "power-plant": Facade("#385a2c", p.LIME, POWER_PLANT),
    "machine-factory": Facade("#582c3c", "#ffb470", MACHINE_FACTORY),
    "museum": Facade("#553081", p.LAMP, MUSEUM),
    "police-station": Facade("#1b3474", p.WHITE, POLICE_STATION),
    "crime-alley": Facade("#2e2244", p.PINK, CRIME_ALLEY),
}
