import re
from pathlib import Path
from random import Random

import numpy as np

import caseboard
from caseboard.engine.events import seen_by
from caseboard.games.gotham.content import HEROES, MINIONS
from tests.conformance.playing import PROFILES, positions, styles, telling_positions, viewers

PAGE = Path(__file__).parents[2] / "docs" / "research.md"


def observed(state, seat):
    observer = state.game.observer
    return observer.split(observer.encode(state.view(seat)))


def marked(labels, entries):
    return {label for label, entry in zip(labels, entries, strict=True) if entry}


def play(name, **options):
    policy = PROFILES[name].policies[-1]
    return (state for state, _ in positions(caseboard.load(name, 3, **options), policy, Random(0)))


def documented(heading):
    """The name and shape in each row of the table under a heading."""
    section = PAGE.read_text(encoding="utf-8").split(f"### {heading}\n")[1].split("\n#")[0]
    return re.findall(r"^\| `(\w+)`[^|]*\| ([^|]+) \|", section, re.MULTILINE)


def test_the_docs_list_every_slice_in_order_with_its_shape(name):
    game = caseboard.load(name, 3)
    sizes = {"seats": 3, "phases": len(game.rulebook.phases) + 1}
    sizes |= {"minions": len(MINIONS), "heroes": len(HEROES), "pieces": len(MINIONS | HEROES)}
    for field in game.content.__struct_fields__:
        if isinstance(value := getattr(game.content, field), dict | tuple):
            sizes[field] = len(value)
    rows = documented("Every game") + documented(type(game).__name__)
    assert [
        (slice_name, tuple(sizes.get(size) or int(size) for size in shape.split(" × ")))
        for slice_name, shape in rows
    ] == [(part.name, part.shape) for part in (*game.observer.slices, *game.observer.memory.slices)]


def test_every_entry_is_from_0_to_1(name):
    for state, events in telling_positions(name, 4):
        observer = state.game.observer
        for seat in viewers(state.game):
            sources = {observer: state.view(seat), observer.memory: seen_by(seat, events)}
            for encoding, source in sources.items():
                vector = encoding.encode(source)
                assert (vector.shape, vector.dtype) == ((encoding.size,), np.float32)
                assert 0 <= vector.min() <= vector.max() <= 1


def test_play_fills_every_slice(name):
    unused = {part.name for part in caseboard.load(name).observer.slices}
    for state, _ in (each for style in styles(name, 3, 60) for each in positions(*style)):
        unused -= {key for key, part in observed(state, 0).items() if part.any()}
        if not unused:
            break
    assert not unused


def test_a_long_round_limit_fits(name):
    state = caseboard.load(name, max_rounds=1000).new_state()
    state.round = 1000
    assert observed(state, 0)["round"] == 1


def test_carmen_shows_a_seat_its_own_clues_and_itself_first():
    for state in play("carmen", max_rounds=12):
        seen, view = observed(state, 2), state.view(2)
        assert seen["clues"].sum() == len(view["clues"])
        assert marked(state.game.content.suspects, seen["suspects"]) == set(view["suspects"])
        assert seen["turn"].argmax() == (state.turn + 1) % 3
    grid = state.game.grid
    for place, seat in enumerate((2, 0, 1)):
        row, column = grid.spaces[state.detectives[seat]]
        assert np.allclose(
            seen["detective"][place], ((column + 1) / grid.columns, (row + 1) / grid.rows)
        )


def test_gotham_shows_the_heroes_where_a_card_came_from_but_not_what_it_is():
    carried = 0
    for state in play("gotham"):
        if state.outcome or not state.mission:
            continue
        villain, hero, game = observed(state, 0), observed(state, 1), state.game
        assert marked(game.content.missions, villain["mission"]) == {state.mission}
        assert not any(hero[secret].any() for secret in ("mission", "collected", "herrings"))
        for minion, line in enumerate(state.backpacks):
            thefts = [] if line is None else [state.ledger[line]]
            assert marked(game.buildings, hero["carried_from"][minion]) == {t.place for t in thefts}
            assert villain["herrings"][minion] == any(t.card == "herring" for t in thefts)
            carried += len(thefts)
    assert carried


def test_a_face_is_observed_only_in_its_look_and_its_lineup():
    looks, lineups = {}, 0
    for state in play("lineup", max_rounds=80):
        seen = observed(state, 1)
        assert seen["face"].any() == (state.phase == "look" and state.turn == 1)
        assert seen["lineup"].any() == (state.phase in ("pick", "reveal"))
        if seen["face"].any():
            looks[seen["scene"].argmax()] = seen["face"]
        if state.phase == "pick" and state.turn == 1:
            matches = (seen["lineup"] == looks[seen["scene"].argmax()]).all(axis=1)
            assert list(np.flatnonzero(matches)) == [
                state.line.index(state.face_down[1][state.scene])
            ]
            lineups += 1
    assert lineups
