"""The picture on the lid of the box."""

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.svg import disc, moved
from caseboard.games.lineup.art import buildings, faces, pen, props
from caseboard.games.lineup.art.pen import box, flat, inked, lettering, line

WIDTH, HEIGHT = 480, 300

# Nobody in a game varies in all these ways, so the cover gives away no real suspect.
SUSPECTS = (
    ("captain", {"hat": 1, "eye-patch": 1, "glance": 1}),
    ("dancer", {"earrings": 1, "glance": 1, "smile": 1}),
    ("barber", {"moustache": 1, "collar": 1, "glance": 0, "eyebrows": 1}),
    ("duchess", {"glasses": 1, "scarf": 1, "glance": 0, "smile": 0}),
)


def draw_cover() -> str:
    skyline = (
        moved(8 + 118 * n, 22, buildings.BUILDINGS[place](), scale=0.7)
        for n, place in enumerate(("bakery", "station", "bank", "pier"))
    )
    chart = line("".join(f"M0 {y}H{WIDTH}" for y in range(138, 260, 24)), "#d9c9a0", 2)
    line_up = (
        svg.place(faces.portrait(*suspect), 2 + 118 * n, 112, 122, 152)
        for n, suspect in enumerate(SUSPECTS)
    )
    numbers = (
        disc(63 + 118 * n, 281, 14, pen.WHITE) + lettering(str(n + 1), 63 + 118 * n, 288, 19)
        for n in range(len(SUSPECTS))
    )
    clouds = (box(x, y, 54, 16, pen.WHITE, 8) for x, y in ((104, 14), (222, 24), (330, 10)))
    return svg.document(
        WIDTH,
        HEIGHT,
        box(0, 0, WIDTH, HEIGHT, pen.SKY, 0),
        flat(*clouds, box(0, 96, WIDTH, 20, pen.LAWN, 0)),
        inked(*skyline, moved(240, 111, props.tree(1), scale=0.6)),
        box(0, 112, WIDTH, 152, pen.CREAM, 0),
        chart,
        inked(line(f"M0 112H{WIDTH}")),
        *line_up,
        box(0, 262, WIDTH, 38, pen.RED, 0),
        inked(line(f"M0 262H{WIDTH}"), *numbers),
    )
