"""`imagine` makes states that a seat cannot tell from the real one."""

from random import Random

from caseboard import CHANCE
from caseboard.engine.events import seen_by
from caseboard.engine.play import draw
from tests.conformance.playing import telling_positions, viewers


def test_an_imagined_state_gives_the_same_view_and_plays_on(name, players):
    rng = Random(players)
    for state, events in telling_positions(name, players):
        game = state.game
        for seat in viewers(game):
            view = state.view(seat)
            for known in ((), seen_by(seat, events)):
                imagined = game.imagine(view, rng, known)
                assert imagined.view(seat) == view
                if seat == state.actor:
                    assert imagined.legal() == state.legal()
        for _ in range(40):
            if imagined.actor == CHANCE:
                imagined.apply(draw(imagined, rng))
            elif imagined.outcome is None:
                imagined.apply(rng.choice(imagined.legal()))


def test_a_game_that_was_ended_early_can_be_imagined(name, players):
    positions = [state.clone() for state, _ in telling_positions(name, players)]
    for state in (positions[0].game.new_state(), *positions):
        state.finish((), "The host ended the game.")
        for seat in viewers(state.game):
            view = state.view(seat)
            assert state.game.imagine(view, Random(0)).view(seat) == view


def test_secrets_are_drawn_afresh(name, players):
    def differs(state):
        imagined = (state.game.imagine(state.view(None), Random(seed)) for seed in range(8))
        return len({repr([each.view(seat) for seat in each.game.seats]) for each in imagined}) > 1

    assert any(differs(state) for state, _ in telling_positions(name, players))
