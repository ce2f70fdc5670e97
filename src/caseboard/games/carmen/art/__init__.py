"""Carmen in pictures, with the look of a travel atlas."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial

from caseboard.engine.presentation.artist import Artist, Layout, Piece, Square
from caseboard.games.carmen.art import (
    board,
    cards,
    coast,
    cover,
    landmarks,
    pieces,
    suspects,
    traits,
)
from caseboard.games.carmen.art.catalogue import Catalogue, catalogue
from caseboard.games.carmen.art.details import Details, details
from caseboard.games.carmen.content import TRAITS
from caseboard.games.carmen.game import Carmen
from caseboard.games.carmen.narrator.names import the_clues
from caseboard.games.carmen.view import CarmenView
from caseboard.i18n import cache_per_language, property_per_language, tr


class CarmenArtist(Artist[CarmenView]):
    def __init__(self, game: Carmen) -> None:
        self.game = game
        self.content = game.content

    @property_per_language
    def layout(self) -> Layout:
        return board.lay_out(self.content)

    @cached_property
    def gallery(self) -> Mapping[str, Callable[[], str]]:
        content = self.content
        gallery: dict[str, Callable[[], str]] = {
            "board": partial(board.draw_board, self.game.board, content),
            "cover": partial(cover.draw_cover, self.game.board, content),
            "detective": pieces.detective,
            "henchman": pieces.henchman,
            "henchman-laden": pieces.laden_henchman,
            "clue": pieces.clue,
            "police-station": landmarks.police_station,
            "card-escape": cards.escape,
            "card-warrant": cards.warrant,
            "spinner": partial(cards.spinner, tuple(content.landmarks)),
            "needle": cards.needle,
        }
        for key in content.landmarks:
            gallery[f"landmark-{key}"] = partial(landmarks.landmark, key)
        for key, suspect in content.suspects.items():
            gallery[f"suspect-{key}"] = partial(suspects.portrait, suspect)
        for trait in TRAITS:
            gallery[f"card-{trait}"] = partial(cards.clue_back, trait)
            for value in TRAITS[trait].values:
                gallery[f"card-{trait}-{value}"] = partial(cards.clue_face, trait, value)
                gallery[f"icon-{trait}-{value}"] = partial(traits.icon, trait, value)
        return gallery

    def pieces(self, view: CarmenView) -> list[Piece]:
        standing = []
        for seat, player in enumerate(view["players"]):
            badge = str(seat + 1)
            if space := player["henchman"]:
                name = _henchman_name(len(player["carries"]))
                picture = "henchman-laden" if player["carries"] else "henchman"
                standing.append(Piece(f"henchman-{seat}", space, picture, name, seat, badge))
            if space := player["detective"]:
                standing.append(
                    Piece(f"detective-{seat}", space, "detective", tr("Detective"), seat, badge)
                )
        for trait, landmark in view["lying"].items():
            space = self.content.landmarks[landmark].space
            standing.append(Piece(f"clue-{trait}", space, "clue", _clue_name(trait)))
        return standing

    def square(self, space: str) -> Square:
        row, column = self.content.grid.spaces[space]
        on_land = coast.is_land(self.game.board, row, column)
        return Square(str(column + 1), str(row + 1), "land" if on_land else "water")

    def catalogue(self) -> Catalogue:
        return catalogue(self.content)

    def details(self, view: CarmenView) -> Details:
        return details(view, self.game)


@cache_per_language
def _henchman_name(clues: int) -> str:
    return tr("Henchman with {clues, plural, one {# clue} other {# clues}}", clues=clues)


@cache_per_language
def _clue_name(trait: str) -> str:
    return tr("{clue_cap}", clue=the_clues([trait]))
