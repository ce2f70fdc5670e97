"""Whole games in the pseudo-language, where a plain word is one that escaped the catalogues."""

import re
from random import Random
from xml.etree import ElementTree

import msgspec
import pytest

import caseboard
from caseboard.casefile import Case
from caseboard.games import REGISTRY
from caseboard.i18n import use_language
from caseboard.table import Refusal, commands
from caseboard.table.output import hints
from caseboard.table.protocol import Settings
from caseboard.table.seats.seating import BOT_NAMES
from tests.i18n.pseudo_language import pseudo_language
from tests.table.sitting import NAMES, Sitting

WORDS = {"text", "title", "caption", "description", "name", "label", "note", "reason", "warning"}
WORDS |= {"prompt", "summary", "group", "role", "heading", "paragraphs", "choices", "answer"}
WORDS |= {"short"}
"""The fields that hold words for people."""
FOR_PROGRAMS = {"view", "data", "table", "record"}


@pytest.fixture(autouse=True)
def _in_pseudo():
    with pseudo_language() as code, use_language(code):
        yield


def texts_in(value, is_for_people=False):
    if isinstance(value, str) and value.startswith("<svg"):
        yield from ElementTree.fromstring(value).itertext()
    elif isinstance(value, str) and is_for_people:
        yield value
    elif isinstance(value, dict):
        for key, each in value.items():
            if key not in FOR_PROGRAMS:
                yield from texts_in(each, key in WORDS)
    elif isinstance(value, list | tuple):
        for each in value:
            yield from texts_in(each, is_for_people)


def untranslated(*values):
    texts = set(texts_in(msgspec.to_builtins(values)))
    return sorted(t for t in texts if set(re.findall("[A-Za-z]{2,}", t)) - {*NAMES, *BOT_NAMES})


@pytest.mark.parametrize("name", REGISTRY)
def test_frames_refusals_hints_and_the_case_file(name):
    settings, rng, told = Settings(hints=True), Random(1), []
    sitting = Sitting(name, ["human", "normal", "normal"], settings=settings).start()
    table = sitting.table
    while table.status == "playing" and table.position.round < 25:
        if table.decider == 0:
            told.append(sitting.frame(0))
            try:
                sitting.act(0, rng.choice(table.game.rulebook.actions))
            except Refusal as refusal:
                told.append({"text": refusal.message})
            if table.decider == 0 and table.step % 5 == 0 and hints.may_hint(table):
                told.append(hints.adviser(table, sitting.viewer(0), sitting.context)())
        if table.status == "playing":
            sitting.play_one(rng)
    if table.status == "playing":
        sitting.do("host", commands.End())
    case = Case(table)
    told += [*map(sitting.frame, (0, 1, None)), case.debrief(), case.reel(0, 1, with_secrets=True)]
    assert untranslated(*told) == []


@pytest.mark.parametrize("name", REGISTRY)
def test_boards_cards_rules_and_the_printed_set(name):
    game = caseboard.load(name)
    pictures = [draw() for draw in game.artist.gallery.values()]
    options = [option.translated() for option in game.declared_options]
    kit = game.kit
    printed = [kit.rules, {"text": kit.also_needed}]
    printed += [part._asdict() for part in (*kit.decks, *kit.pieces, *kit.markers, *kit.sheets)]
    labels = [{"text": [it.label, it.help, *it.choices.values()]} for it in options]
    shown = game.artist.layout, dict(game.artist.catalogue()), game.narrator.how_to_play
    assert untranslated(pictures, labels, printed, *shown) == []


@pytest.mark.parametrize("name", REGISTRY)
def test_what_is_stored_is_the_same_in_any_language(name):
    def stored():
        sitting = Sitting(name, ["human", "normal"], options={"max_rounds": 4}).start()
        sitting.play_until(lambda table: table.position.round == 3)
        sitting.do(0, commands.Resign())
        return sitting.stored, sitting.table.record().to_json()

    in_pseudo = stored()
    with use_language("en"):
        assert stored() == in_pseudo


def test_a_plain_word_is_found():
    frame = {
        "prompt": "Ada ṛọḷḷṣ the ḍịẹ",
        "legal": ["roll"],
        "svg": "<svg><text>Bank</text></svg>",
    }
    assert untranslated(frame) == ["Ada ṛọḷḷṣ the ḍịẹ", "Bank"]
