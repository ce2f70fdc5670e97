"""LineUp in pictures: a toy town, and its suspects."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache, partial
from typing import TYPE_CHECKING

from caseboard.engine.presentation import svg
from caseboard.engine.presentation.artist import Artist, Layout, Picture, Piece, Space
from caseboard.games.lineup.art import board, buildings, cards, faces, pen, signs
from caseboard.games.lineup.art.catalogue import Catalogue, catalogue
from caseboard.games.lineup.art.cover import draw_cover
from caseboard.games.lineup.art.details import Details, details
from caseboard.games.lineup.rules.moving import PIPS, pawn
from caseboard.games.lineup.view import LineUpView, mistaken_faces
from caseboard.i18n import cache_per_language, property_per_language, tr

if TYPE_CHECKING:
    from caseboard.games.lineup.game import LineUp

MARK = "#d81b3c"


class LineUpArtist(Artist[LineUpView]):
    def __init__(self, game: LineUp) -> None:
        self.game = game

    @property_per_language
    def layout(self) -> Layout:
        town, name = self.game.town, self.game.narrator.space_name
        spaces = {}
        for space, cell in town.streets.items():
            kind = "lucky" if space in town.lucky else "plain"
            spaces[space] = Space(name(space), kind, *board.centre(cell), board.CELL, board.CELL)
        for place, cell in town.buildings.items():
            spaces[place] = Space(
                name(place), "building", *board.centre(cell), board.LOT, board.LOT
            )
        return Layout(*board.board_size(town), board.CELL, spaces)

    @cached_property
    def gallery(self) -> Mapping[str, Callable[[], str]]:
        """No suspect is here: a face has no name or address by which to fetch it again."""
        content = self.game.content
        return {
            "board": partial(board.draw_board, content),
            "cover": draw_cover,
            "pawn": _pawn,
            "die": signs.die,
            "catch-roll": signs.no_roll,
            "catch-wasted": signs.no_use,
            "later": signs.later,
            "one-way": signs.one_way,
            "cell-empty": partial(signs.cell, full=False),
            "cell-full": partial(signs.cell, full=True),
            "cup": signs.cup,
            "suspect-pin": signs.suspect_pin,
            "lucky-back": cards.lucky_back,
            **{f"die-{value}": partial(signs.die, value) for value in PIPS},
            **{f"card-{card}": partial(cards.draw_card, card) for card in content.cards},
            **{f"effect-{card}": partial(signs.effect, card) for card in content.cards},
            **{f"token-{card}": partial(signs.token, card) for card in content.cards},
            **{f"building-{place}": partial(_building, place) for place in content.places},
            **{f"emblem-{place}": partial(_emblem, place) for place in content.places},
            **{f"back-{scene}": partial(cards.suspect_back, scene) for scene in content.scenes},
            **{f"open-{scene}": partial(signs.open_case, scene) for scene in content.scenes},
            **{f"solved-{scene}": partial(signs.solved_case, scene) for scene in content.scenes},
        }

    def pieces(self, view: LineUpView) -> list[Piece]:
        return [
            Piece(pawn(seat), space, "pawn", detective(seat), seat, str(seat + 1))
            for seat, space in enumerate(view["spaces"])
        ]

    def catalogue(self) -> Catalogue:
        return catalogue(self.game.content)

    def details(self, view: LineUpView) -> Details:
        return details(self.game, view)

    def glimpses(self, view: LineUpView) -> list[Picture]:
        """The face in a look, those of a lineup from left to right, or those of a choice."""
        seat, look, lineup = view["turn"], view["look"], view["lineup"]
        if look and look["face"] is not None:
            return [self.face(look["scene"], look["face"], seat)]
        if not lineup:
            return []
        if choice := lineup["choice"]:
            culprit_face = self.face(lineup["scene"], choice["culprit"], seat)
            return [
                *(self.face(lineup["scene"], face, seat) for face in choice["faces"]),
                Picture(culprit_face.svg, tr("The culprit. {face}", face=culprit_face.description)),
            ]
        line = lineup["faces"]
        # After a miss, the culprit and the innocent who was picked are marked where they differ.
        other = {}
        if mistaken := mistaken_faces(lineup):
            culprit, picked = mistaken
            other = {culprit: picked, picked: culprit}
        return [self.face(lineup["scene"], face, seat, unlike=other.get(face)) for face in line]

    def face(self, scene: str, face: int, seat: int = 0, *, unlike: int | None = None) -> Picture:
        """Any face of any scene, as `seat` meets it, marked where it differs from `unlike`."""
        deck = self.game.deck(scene, seat)
        picture = _portrait(deck.character.id, *deck.values(face).items())
        if unlike is not None:
            marks = "".join(_marks(each.trait) for each in deck.differences(face, unlike))
            picture = f"{picture.removesuffix('</svg>')}{marks}</svg>"
        return Picture(picture, deck.describe(face))


@cache_per_language
def detective(seat: int) -> str:
    return tr("Detective {number}", number=seat + 1)


@lru_cache(maxsize=1024)
def _portrait(character: str, *values: tuple[str, int]) -> str:
    """Every frame of a lineup, for every viewer, has the same faces in it."""
    return faces.portrait(character, dict(values))


@cache
def _marks(trait: str) -> str:
    return "".join(map(_mark, faces.spots(trait)))


def _mark(area: faces.Area) -> str:
    ring = pen.box(*area, "none", 9)
    halo = svg.tag("g", ring, stroke=pen.WHITE, stroke_width=3.4)
    return halo + svg.tag("g", ring, stroke=MARK, stroke_width=1.8, stroke_dasharray="5 2")


def _pawn() -> str:
    coat = svg.shape("M12 41Q13 29 24 29T36 41Q24 46 12 41Z", pen.WHITE)
    hat = svg.shape("M10 20Q24 23 38 20Q36 16 33 16L31 7Q24 10 17 7L15 16Q12 16 10 20Z", pen.WHITE)
    head = svg.disc(24, 24, 8, pen.CREAM)
    eyes = pen.flat(svg.paired(24, svg.disc(21, 25.5, 1.3, pen.INK)))
    return svg.document(48, 48, pen.inked(coat, head, eyes, hat, width=1.6))


def _building(place: str) -> str:
    return svg.document(buildings.WIDTH, buildings.HEIGHT, pen.inked(buildings.BUILDINGS[place]()))


def _emblem(place: str) -> str:
    return svg.document(40, 40, pen.inked(svg.moved(20, 20, buildings.EMBLEMS[place]), width=2))
