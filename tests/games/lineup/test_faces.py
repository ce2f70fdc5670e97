import re
from itertools import combinations
from xml.etree.ElementTree import fromstring

import pytest

import caseboard
from caseboard.games.lineup.art.faces import portrait, spots
from caseboard.games.lineup.content import FACES, load_content
from tests.games.lineup.positions import line_up, position
from tests.games.playing import play

CONTENT = load_content(1)
TRAITS = [trait for pool in CONTENT.traits.values() for trait in pool]


@pytest.mark.parametrize("pool", CONTENT.traits)
def test_every_cast_has_six_characters_with_sixteen_different_faces(pool):
    casts = set()
    for cast in range(8):
        game = caseboard.load("lineup", cast=cast, traits=pool)
        decks = tuple(game.deck(scene) for scene in CONTENT.scenes)
        casts.add(decks)
        assert len({deck.character for deck in decks}) == 6
        for scene, deck in zip(CONTENT.scenes, decks, strict=True):
            assert len({trait.part for trait in deck.traits}) == 4
            assert not {trait.id for trait in deck.traits} & set(deck.character.unsuited)
            pictures = [game.artist.face(scene, face) for face in FACES]
            assert len({picture.svg for picture in pictures}) == 16
            assert len({picture.description for picture in pictures}) == 16
    assert len(casts) == 8


def test_a_cast_number_always_means_the_same_suspects():
    # Records keep only the number, so a change here would redraw every old game.
    assert caseboard.load("lineup", cast=7).deck("bank").describe(5) == (
        "A man with slick black hair, with glasses, no moustache, a plaster and a long tie."
    )


@pytest.mark.parametrize("character", CONTENT.characters, ids=lambda character: character.id)
def test_every_trait_changes_shapes_and_no_face_carries_a_name(character):
    def shapes(picture):
        elements = list(fromstring(picture).iter())
        assert not any({"id", "class", "href"} & element.attrib.keys() for element in elements)
        return [{**element.attrib, "fill": "", "stroke": ""} for element in elements]

    for trait in TRAITS:
        if trait.id not in character.unsuited:
            off, on = (shapes(portrait(character.id, {trait.id: value})) for value in (0, 1))
            assert off != on, trait.id


def test_differences_are_named_and_located():
    game = caseboard.load("lineup")
    deck = game.deck("pier")
    for first, second in combinations(FACES, 2):
        differences = deck.differences(first, second)
        assert len(differences) == (first ^ second).bit_count()
        assert all(each.first in deck.describe(first) for each in differences)
        assert all(each.second in deck.describe(second) for each in differences)
    for area in (area for trait in TRAITS for area in spots(trait.id)):
        assert 0 <= area.x < area.x + area.width <= 120
        assert 0 <= area.y < area.y + area.height <= 150


def test_a_miss_marks_and_names_what_was_missed():
    state = position(face_down={"bank": 3})
    game = state.game
    line_up(state, "bank")
    before = game.artist.glimpses(state.view(1))
    play(state, "pick:2")
    after = game.artist.glimpses(state.view(1))
    assert [one != other for one, other in zip(before, after, strict=True)] == [1, 0, 1, 0]
    (difference,) = game.deck("bank").differences(3, state.line[2])
    assert difference.first in game.narrator.prompt(state.view(1), ["Ada", "Bo"])


def test_what_the_culprit_lacked_is_named_last():
    for face in FACES:
        state = position(face_down={"bank": face})
        line_up(state, "bank")
        play(state, "pick:2")
        prompt = state.game.narrator.prompt(state.view(1), ["Ada", "Bo"])
        had = re.split(", | and ", prompt.partition(" had ")[2])
        lacked = [words.startswith("no ") for words in had]
        assert lacked == sorted(lacked)


def test_an_unknown_scene_or_face_is_named():
    artist = caseboard.load("lineup").artist
    with pytest.raises(ValueError, match="no scene 'zoo'"):
        artist.face("zoo", 0)
    with pytest.raises(ValueError, match="no face 16"):
        artist.face("bank", 16)
