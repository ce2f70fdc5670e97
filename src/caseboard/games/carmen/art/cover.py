"""The picture that stands for the game on the home page."""

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.svg import box, disc, moved, shape
from caseboard.games.carmen.art import landmarks, suspects
from caseboard.games.carmen.art.board import CELL, world
from caseboard.games.carmen.art.pen import GOLD, INK, PAPER, RED, WHITE, inked, line, rope
from caseboard.games.carmen.content import Content

WIDTH, HEIGHT = 480, 300


def draw_cover(board: str, content: Content) -> str:
    """A suspect under the magnifying glass, on a map strewn with postcards."""
    grid = content.grid
    width, height = grid.columns * CELL, grid.rows * CELL
    scale = max(WIDTH / width, HEIGHT / height)
    earth = world(board, grid, "carmen-cover-land", shores=24)
    backdrop = moved((WIDTH - width * scale) / 2, (HEIGHT - height * scale) / 2, earth, scale=scale)
    trail = line("M20 150Q70 110 130 140T330 130T440 150", RED, 3, stroke_dasharray="8 6")
    plane = shape(
        "M18 0L4-3L-4-16H-8L-4-3L-12-2L-16-7H-18L-16 0L-18 7H-16L-12 2L-4 3L-8 16H-4L4 3Z", WHITE
    )
    glass = inked(
        rope("M312 208L368 272", RED, 16),
        disc(240, 132, 108, GOLD),
        disc(240, 132, 98, PAPER),
        width=3,
    )
    return svg.document(
        WIDTH,
        HEIGHT,
        backdrop,
        trail,
        moved(450, 156, inked(plane, width=1.4), turn=25),
        _postcard("liberty", 66, 66, -9),
        _postcard("pyramids", 78, 226, 7),
        _postcard("taj-mahal", 412, 66, 8),
        _postcard("opera-house", 424, 238, -7),
        glass,
        moved(171, 37, suspects.figure(content.suspects["sierra-sly"]), scale=1.15),
    )


def _postcard(landmark: str, x: float, y: float, turn: float) -> str:
    card = box(-44, -44, 88, 88, WHITE, stroke=INK, rx=3) + box(-38, -38, 76, 76, "#f8e3b4")
    return moved(x, y, card, svg.place(landmarks.landmark(landmark), -37, -36, 74, 74), turn=turn)
