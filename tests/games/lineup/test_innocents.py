from collections import Counter, defaultdict
from itertools import product
from random import Random
from statistics import fmean

import pytest

import caseboard
from caseboard.engine.events import EVERYONE, Event, seen_by
from caseboard.engine.play import draw
from caseboard.games.lineup.bots.memory import Memory, chance_of_picking
from caseboard.games.lineup.content import FACES
from caseboard.games.lineup.rules.look_alikes import rows_of_each, rows_with
from tests.games.lineup.positions import offered, position, refusal
from tests.games.playing import play
from tests.test_records import SAMPLES

SIZES = range(3, 11)
NAMES = ["Ann", "Ben", "Cy"]


def called(culprit, size, held=(), **options):
    """Seat 0 has called a lineup, while rivals hold these faces of the same deck."""
    state = position(max(3, 1 + len(held)), face_down={"bank": culprit}, marker=size, **options)
    for rival, face in enumerate(held, 1):
        (state.solved if rival % 2 else state.face_down)[rival]["bank"] = face
    play(state, "lineup:bank")
    return state


def until(phase, state, rng):
    events = []
    while state.phase != phase:
        events += state.apply(draw(state, rng))
    return events


def odds_of_rows(state):
    """Of every row that can come of it, in its order, by the odds that the rules state."""
    if state.phase == "pick":
        return {state.line: 1}
    rows = defaultdict(float)
    for action, odds in state.odds():
        twin = state.clone()
        twin.apply(action)
        for row, later in odds_of_rows(twin).items():
            rows[row] += odds * later
    return rows


def rows_around(culprit, out, size):
    """The equally likely rows, some of them more than once."""
    rows = rows_of_each(out, size)
    numbers = [n for n in range(rows[culprit].bit_length()) if rows[culprit] >> n & 1]
    return [frozenset(face for face in rows if rows[face] >> n & 1) for n in numbers]


def has_a_twin(culprit, row):
    return any((culprit ^ face).bit_count() == 1 for face in row)


@pytest.mark.rule(13)
@pytest.mark.parametrize(("size", "held"), [(3, ()), (3, (1, 2, 4, 8)), (4, (0, 3, 5, 6, 9))])
def test_given_the_row_every_face_is_as_likely_to_be_guilty(size, held):
    odds = {face: odds_of_rows(called(face, size, held)) for face in FACES if face not in held}
    for culprit, rows in odds.items():
        for row, chance in rows.items():
            assert culprit in row
            assert len(set(row) - set(held)) == size
            assert [odds[face][row] for face in row] == pytest.approx([chance] * size)


@pytest.mark.rule(13)
@pytest.mark.parametrize("cards_out", range(6))
def test_so_it_is_at_every_size_whatever_rivals_hold(cards_out):
    rng, twins = Random(cards_out), []
    for size, _ in product(SIZES, range(3 if cards_out else 1)):
        out = frozenset(rng.sample(FACES, cards_out))
        rows = {face: Counter(rows_around(face, out, size)) for face in FACES if face not in out}
        assert len({counts.total() for counts in rows.values()}) == 1
        for culprit, counts in rows.items():
            for row, count in counts.items():
                assert [rows[face][row] for face in row] == [count] * size
            twins.append(fmean(has_a_twin(culprit, row) for row in counts.elements()))
    assert fmean(twins) >= (0.95 if cards_out else 1)


@pytest.mark.parametrize("size", [4, 7])
def test_a_bot_knows_its_chance_among_look_alikes(size):
    rng, memory, right = Random(size), Memory(0, 0.3, subtle=False), []
    for culprit in FACES:
        memory.faces["bank"] = culprit
        for row in rng.choices(rows_around(culprit, frozenset(), size), k=100):
            right.append(1 / len(memory.recognise("bank", [*row], 0, rng)))
    grip = memory.grip_on("bank", 0)
    assert fmean(right) == pytest.approx(chance_of_picking(grip, size, alike=True), abs=0.02)
    assert chance_of_picking(grip, size, alike=False) > fmean(right) + 0.03


@pytest.mark.parametrize("held", [(5,), (1, 2, 4, 8, 15)])
def test_an_imagined_deal_could_have_made_the_row(held):
    rng = Random(1)
    for _ in range(10):
        state = called(0, 5, held)
        until("pick", state, rng)
        twin = state.game.imagine(state.view(None), rng)
        culprit, *out = (pile["bank"] for pile in twin.face_down + twin.solved if pile)
        assert culprit in state.line
        assert rows_with(frozenset(out), 5, state.line)


@pytest.mark.rule(13)
def test_the_next_player_chooses_among_ten_with_the_culprit_in_sight():
    state, rng = called(3, 4, held=(7, 8), innocents="chosen"), Random(1)
    events = [
        Event("suspect", EVERYONE, {"seat": 0, "scene": "bank"}),
        *until("choose", state, rng),
    ]
    choice = state.view(1)["lineup"]["choice"]
    assert (state.actor, choice["culprit"], len({*choice["faces"]} - {3, 7, 8})) == (1, 3, 10)
    assert state.game.artist.glimpses(state.view(1))[-1].description.startswith("The culprit.")
    play(state, "choose:9 choose:0")
    assert offered(state, "choose") == set("12345678")
    assert refusal(state, "choose:0") == "That face is in the lineup already."
    assert state.game.narrator.prompt(state.view(1), NAMES).startswith("Choose 1 more innocent")
    play(state, "choose:4")

    chosen = [choice["faces"][position] for position in (9, 0, 4)]
    rows = odds_of_rows(state)
    assert {frozenset(row) for row in rows} == {frozenset([3, *chosen])}
    assert list(rows.values()) == pytest.approx([1 / 24] * 24)
    until("pick", state, rng)
    assert state.actor == 0
    twins = [state.game.imagine(state.view(1), Random(n), seen_by(1, events)) for n in range(20)]
    assert {twin.face_down[0]["bank"] for twin in twins} == {3}


def test_nobody_else_sees_the_choice():
    first, second = (called(culprit, 3, innocents="chosen") for culprit in (0, 1))
    for step in [*(f"shortlist:{face}" for face in range(6, 16)), "choose:2"]:
        told = first.apply(step), second.apply(step.replace("choose:2", "choose:5"))
        for seat in (0, 2, None):
            assert not seen_by(seat, [*told[0], *told[1]])
            assert first.view(seat) == second.view(seat)
            assert not first.game.artist.glimpses(first.view(seat))


def test_a_bot_that_chooses_does_not_give_the_culprit_away():
    rng, twins, average = Random(1), [], []
    for _ in range(600):
        state = called(culprit := rng.choice(FACES), 4, innocents="chosen")
        bot = state.game.bots()["normal"](state.game, 1, rng)
        until("choose", state, rng)
        while state.phase == "choose":
            state.apply(bot.choose(state.view(1), state.legal()))
        until("pick", state, rng)
        row = state.line
        twins.append(has_a_twin(culprit, row))
        average.append(culprit == min(row, key=lambda a: sum((a ^ b).bit_count() for b in row)))
    assert fmean(twins) > 0.88
    assert fmean(average) == pytest.approx(1 / 4, abs=0.05)


def test_only_a_game_with_a_chooser_has_its_actions():
    alike, chosen = (
        caseboard.load("lineup", innocents=way).rulebook for way in ("alike", "chosen")
    )
    assert chosen.actions == (*alike.actions, *(f"choose:{position}" for position in range(10)))


@pytest.mark.parametrize(("sample", "innocents"), [("1", "random"), ("1-edition-2", "alike")])
def test_a_stored_game_opens_with_its_own_innocents(sample, innocents):
    state = caseboard.load_record(SAMPLES / f"lineup-record-{sample}.json")
    assert (state.game.options["innocents"], state.outcome.code) == (innocents, "solved")
