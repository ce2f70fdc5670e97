"""Carmen in languages other than English."""

import re
from xml.etree import ElementTree

import pytest

from caseboard.engine import Event
from caseboard.games.carmen import Carmen
from caseboard.games.carmen.narrator.names import space_names
from caseboard.i18n import use_language
from tests.games.carmen.positions import TAJ_MAHAL, started
from tests.games.playing import play
from tests.i18n.pseudo_language import pseudo_language

NAMES = ["Ada", "Ben", "Cy", "Di"]
MOVE = Event("move", None, {"seat": 0, "piece": "detective-0", "path": ["r9c24", TAJ_MAHAL]})
CAPTURE = Event("capture", None, {"seat": 1, "victim": 0, "traits": ["gender", "food"]})


@pytest.mark.parametrize(
    ("language", "event", "line"),
    [
        ("es", MOVE, "El detective de Ada da 1 paso al este y llega al Taj Mahal."),
        ("fr", MOVE, "Le détective d’Ada fait 1 pas vers l’est et arrive au Taj Mahal."),
        (
            "es",
            CAPTURE,
            "El detective de Ben está en la misma casilla que el secuaz de Ada "
            "y le quita las pistas del género y de la comida favorita.",
        ),
        (
            "fr",
            CAPTURE,
            "Le détective de Ben est sur la même case que le complice d’Ada "
            "et lui prend les indices sur le genre et le plat préféré.",
        ),
    ],
)
def test_names_take_their_articles_and_prepositions(language, event, line):
    with use_language(language):
        assert started().game.narrator.tell(event, NAMES) == line


def test_one_game_serves_each_reader_in_their_own_language():
    state = started()
    play(state, "answer:open", "verdict:right")
    game, read = state.game, []
    for language in "fr", "en", "es":
        with use_language(language):
            (offer,) = game.narrator.offers(state.view(0), ["detective:r9c21"], NAMES)
            assert offer.label.startswith(game.artist.layout.spaces["r9c21"].name)
            read.append(offer.label)
    assert read == [
        "Pyramides de Gizeh, 1 pas vers l’ouest",
        "Pyramids of Giza, 1 step west",
        "Pirámides de Guiza, 1 paso al oeste",
    ]


@pytest.mark.parametrize("board", ["1", "2-quick"])
def test_the_other_boards_have_no_english_left(board):
    artist = Carmen.with_board(board).artist
    with pseudo_language() as code, use_language(code):
        words = [*ElementTree.fromstring(artist.gallery["board"]()).itertext()]
        words += [f"{name.label} {name.mention}" for name in space_names(artist.content).values()]
    assert [each for each in words if re.search("[A-Za-z]{2}", each)] == []
