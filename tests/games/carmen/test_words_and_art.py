from random import Random
from xml.etree import ElementTree

import pytest

import caseboard
from caseboard import CHANCE, IllegalAction
from caseboard.engine import Event
from caseboard.engine.play import draw
from caseboard.games.carmen.art import traits
from tests.games.carmen.positions import TAJ_MAHAL, at_the_station, move, started
from tests.games.carmen.profile import careless
from tests.games.playing import play

NAMES = ["Ada", "Ben", "{Cy}", "Di"]


def test_every_step_of_a_game_has_its_words_and_pieces():
    game, rng, told = caseboard.load("carmen", 3, max_rounds=40), Random(1), set()
    narrator, names = game.narrator, NAMES[:3]
    for _ in range(6):
        state = game.new_state()
        while state.outcome is None:
            action = draw(state, rng) if state.actor == CHANCE else careless(state, rng)
            told |= {event.kind for event in state.apply(action) if narrator.tell(event, names)}
            view = state.view(0)
            assert narrator.prompt(view, names).endswith((".", "!", "?"))
            assert narrator.summary(view, names)[-1].startswith("{Cy}: ")
            assert all(0 <= standing.progress <= 1 for standing in narrator.standings(view))
            for piece in game.artist.pieces(view):
                assert piece.space in game.artist.layout.spaces
                assert piece.picture in game.artist.gallery
    assert told >= {"hide", "clue", "move", "capture", "flee", "accusation", "skip", "over"}


def test_moves_are_named_and_the_henchmans_are_grouped():
    state = started()
    play(state, "answer:open", "verdict:right")
    offers = state.game.narrator.offers(state.view(0), state.legal(), NAMES)
    assert [offer.action for offer in offers] == state.legal()
    named = {offer.action: (offer.label, offer.group) for offer in offers}
    assert named["detective:r9c21"] == ("Pyramids of Giza, 1 step west", None)
    assert named[f"detective:{TAJ_MAHAL}"] == ("Taj Mahal, 3 steps east: catch a henchman", None)
    assert named["henchman:r7c15"] == (
        "Row 7, column 15 near Big Ben, 2 steps west",
        "Move henchman",
    )


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("r9c22 r9c21", "1 step west to the Pyramids of Giza"),
        ("r9c17 r8c16 r7c15", "2 steps north-west and stops near Big Ben"),
        ("r1c35 r1c36 r2c1 r2c2", "3 steps east"),
        ("r17c2 r18c2", "1 step south"),
    ],
)
def test_the_log_tells_a_move_by_the_compass_and_the_nearest_place(path, words):
    event = Event("move", None, {"seat": 0, "piece": "detective-0", "path": path.split()})
    assert started().game.narrator.tell(event, NAMES) == f"Ada’s detective moves {words}."


def test_the_log_tells_a_capture_to_all_and_its_clue_to_the_captor():
    state = started()
    move(state, f"detective:{TAJ_MAHAL}")
    assert [state.game.narrator.tell(event, NAMES) for event in state.apply("surrender")] == [
        "Ada’s detective shares a space with Ben’s henchman, and takes the gender clue.",
        "Ada looks at the gender clue: woman.",
    ]


@pytest.mark.parametrize(
    ("before", "action", "reason"),
    [
        ((), "detective:r9c23", "Answer the question first"),
        ((), "verdict:right", "up to chance"),
        ((), "escape", "not caught"),
        (("answer:open", "verdict:right"), "answer:choices", "answered already"),
        (("answer:open", "verdict:right"), "detective:r9c22", "there already"),
    ],
)
def test_a_refusal_gives_the_reason_and_changes_nothing(before, action, reason):
    state = started()
    play(state, *before)
    view = state.view(0)
    with pytest.raises(IllegalAction, match=reason):
        state.apply(action)
    assert state.view(0) == view


def test_a_warrant_outranks_any_number_of_clues():
    state = at_the_station(2)
    state.seen[1] = state.seen[0]
    play(state, "accuse:isla-vanish", "hideout:opera-house")
    first, second = state.game.narrator.standings(state.view(None))
    assert first.progress > second.progress
    assert first.note == "14 steps from the hideout at the Sydney Opera House"


def test_every_picture_is_svg_and_no_two_are_alike():
    pictures = [draw_it() for draw_it in caseboard.load("carmen").artist.gallery.values()]
    assert len(set(pictures)) == len(pictures)
    assert all(ElementTree.fromstring(picture).tag.endswith("svg") for picture in pictures)


def test_a_portrait_shows_its_suspects_own_traits():
    game = caseboard.load("carmen")
    drawings = {
        "eyes": {value: traits.eye(value) for value in ("blue", "brown")},
        "food": {value: traits.food(value) for value in ("pizza", "ice-cream")},
        "shoes": {value: traits.shoe(value) for value in ("boots", "trainers")},
    }
    for key, suspect in game.content.suspects.items():
        portrait = game.artist.gallery[f"suspect-{key}"]()
        for trait, parts in drawings.items():
            assert [value for value in parts if parts[value] in portrait] == [suspect.traits[trait]]


def test_the_prompt_for_a_move_names_its_goal():
    state = started()
    play(state, "answer:open", "verdict:right")

    def prompt():
        return state.game.narrator.prompt(state.view(0), NAMES)

    assert prompt() == "Move either piece up to 5 spaces."
    state.seen[0] = tuple(state.solution)
    assert prompt() == "Accuse at a Police Station. Move up to 5 spaces."
    state.part = 2
    assert prompt() == "Head for a Police Station. Move up to 5 spaces."
    state.hideouts[0] = "opera-house"
    assert prompt() == "Race to the Sydney Opera House. Move up to 5 spaces."
