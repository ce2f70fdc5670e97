"""Every position can be told in words and drawn."""

import json
from xml.etree import ElementTree

import caseboard
from caseboard.engine.observation import Observer
from caseboard.engine.presentation.artist import Artist
from caseboard.engine.presentation.debrief import Debriefer
from caseboard.engine.presentation.kit import Kit
from caseboard.engine.presentation.narrator import Narrator
from caseboard.engine.table_rules import TableRules
from tests.conformance.playing import finished, styles, telling_positions, viewers

NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"]


def test_every_part_loads_and_is_of_its_kind(name):
    game = caseboard.load(name)
    assert isinstance(game.table_rules, TableRules)
    assert isinstance(game.narrator, Narrator)
    assert isinstance(game.artist, Artist)
    assert isinstance(game.observer, Observer | None)
    assert isinstance(game.debriefer, Debriefer | None)
    assert isinstance(game.kit, Kit | None)


def test_the_narrator_has_words_for_every_position(name, players):
    for state, _ in telling_positions(name, players):
        narrator, names = state.game.narrator, NAMES[:players]
        for seat in viewers(state.game):
            view = state.view(seat)
            assert narrator.prompt(view, names)
            assert all(narrator.summary(view, names))
            standings = narrator.standings(view)
            assert [each.seat for each in standings if 0 <= each.progress <= 1] == [*range(players)]
        if state.actor in state.game.seats:
            view = state.view(state.actor)
            offers = narrator.offers(view, state.legal(), names)
            assert [offer.action for offer in offers if offer.label] == state.legal()
            # A table may offer only some of them, and each must read the same then.
            for offer in offers[:: max(1, len(offers) // 5)]:
                assert narrator.offers(view, [offer.action], names) == [offer]
            places = {space for offer in offers for space in (offer.space, *offer.path) if space}
            assert places <= state.game.artist.layout.spaces.keys()
            to_move = [piece for piece in state.game.artist.pieces(view) if piece.to_move]
            assert all(offer.piece or to_move for offer in offers if offer.path)
            # A tip would eat into a countdown.
            assert state.game.table_rules.countdown(state) or narrator.tips[state.phase]


def test_every_event_can_be_told_and_sent(name, players):
    for game, policy, rng in styles(name, players, 2):
        _, events = finished(game, policy, rng)
        for event in events:
            assert isinstance(game.narrator.tell(event, NAMES[:players]), str)
            json.dumps(event.data)
        assert events[-1].kind == "over"
        assert game.narrator.tell(events[-1], NAMES[:players])


def test_pieces_stand_on_the_board_and_have_pictures(name, players):
    for state, _ in telling_positions(name, players, times=1):
        artist = state.game.artist
        pieces = artist.pieces(state.view(None))
        # A table makes them from one viewer's view, and shows them to all.
        assert all(artist.pieces(state.view(seat)) == pieces for seat in state.game.seats)
        for piece in pieces:
            assert piece.space in artist.layout.spaces
            assert piece.picture in artist.gallery


def test_every_picture_is_well_formed_svg(name):
    game = caseboard.load(name)
    assert {"board", "cover"} <= game.artist.gallery.keys()
    pictures = [picture() for picture in game.artist.gallery.values()]
    for picture in (*pictures, game.new_state()._repr_svg_()):
        assert ElementTree.fromstring(picture).get("viewBox")
