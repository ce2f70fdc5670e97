"""What a game really makes is just what its types say, with no key more or less."""

import json
from typing import get_args, get_type_hints

import msgspec

import caseboard
from tests.conformance.playing import finished, styles, telling_positions, viewers


def assert_fits(value, shape):
    # Converting refuses a missing key or a wrong value, and drops a key that is not declared.
    converted = msgspec.convert(value, shape)
    assert json.loads(json.dumps(converted)) == json.loads(json.dumps(value))


def type_arguments(name):
    return get_args(type(caseboard.load(name)).__orig_bases__[0])


def test_views_and_what_is_drawn_from_them(name):
    view_type, _ = type_arguments(name)
    artist = caseboard.load(name).artist
    assert_fits(artist.catalogue(), get_type_hints(artist.catalogue)["return"])
    details_type = get_type_hints(artist.details)["return"]
    for state, _ in telling_positions(name, 3, times=1):
        for view in map(state.view, viewers(state.game)):
            assert_fits(view, view_type)
            assert_fits(state.game.artist.details(view), details_type)


def test_events(name):
    _, union = type_arguments(name)
    shapes = {
        kind: data for kinds, data in map(get_args, get_args(union)) for kind in get_args(kinds)
    }
    for game, policy, rng in styles(name, 3):
        for event in finished(game, policy, rng)[1]:
            assert_fits(event.data, shapes[event.kind])
