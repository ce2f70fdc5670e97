from itertools import combinations
from math import dist
from random import Random
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

import caseboard
from caseboard.casefile.case import STOPS_PER_REEL
from caseboard.engine import Outcome
from caseboard.engine.record import Record
from caseboard.games import REGISTRY
from caseboard.games.carmen.debrief.maps import PIN, Pin, draw_map
from tests.casefile.cases import GAMES, case_of, chapters_of, events_of, played
from tests.games.playing import play
from tests.games.thimble import profile as thimble
from tests.games.thimble.telling import ThimbleNarrator


def check(exhibits, case):
    for exhibit in exhibits:
        assert exhibit.title
        assert exhibit.text or exhibit.figures
        for step in filter(None, [exhibit.step, *(remark.step for remark in exhibit.remarks)]):
            assert 0 < step <= len(case.record.actions)
        for figure in exhibit.figures:
            assert figure.caption or figure.description
            assert figure.art in case.game.artist.gallery if figure.art else figure.svg
            assert not figure.svg or ElementTree.fromstring(figure.svg).tag.endswith("svg")


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(("players", "level"), [(2, "easy"), (3, "random"), (5, "normal")])
def test_any_game_has_a_sound_debrief_wherever_it_was_ended(name, players, level):
    record = played(name, 2, players, level)
    decisions = case_of(record).stops[:-1]
    called_off = Outcome((), "The host ended the game.")
    for last in {*decisions[:3], *decisions[: 300 : len(decisions) // 4]}:
        cut = replace(record, actions=record.actions[:last], outcome=called_off, ended_early=True)
        case = case_of(cut)
        for chapter in case.debrief().chapters:
            check(chapter.exhibits, case)
        if last < 20:
            *_, before, after = case.reel(0, None, with_secrets=True).stills
            assert (before.frame.outcome, after.frame.outcome) == (None, called_off)
    case = case_of(record)
    chapters = case.debrief().chapters
    assert len(chapters) > 1
    for chapter in chapters:
        check(chapter.exhibits, case)


@pytest.mark.parametrize("name", GAMES)
def test_the_secrets_view_is_a_spectators_with_the_secrets_beside_it(name):
    case = case_of(played(name))
    stills, watched = case.reel(0, None, with_secrets=True).stills, case.reel(0, None).stills
    assert [still.frame for still in stills] == [still.frame for still in watched]
    assert all(still.secrets is None for still in watched)
    changes = [still.secrets for still in stills if still.secrets]
    assert stills[0].secrets
    assert 1 < len(changes) < len(stills)
    for secrets in changes:
        check(secrets, case)


def test_a_game_with_no_debriefer_has_no_chapters_and_each_seats_summary_for_secrets(monkeypatch):
    monkeypatch.setitem(REGISTRY, "thimble", thimble.PROFILE.registry_line)
    # Thimble's own summary is the same for all, which would not show whose view was asked.
    monkeypatch.setattr(
        ThimbleNarrator, "summary", lambda _, view, names: ["Cup", str(view["cup"])]
    )
    state = caseboard.load("thimble").new_state()
    play(state, "hide:B peek:A peek:B lift:B")
    case = case_of(Record.of(state))
    assert case.debrief().chapters == []
    stills = case.reel(0, None, with_secrets=True).stills
    assert [[(s.seat, s.title, s.text) for s in still.secrets or ()] for still in stills] == [
        [(0, "Player 1", "Cup None"), (1, "Player 2", "Cup None")],
        [],
        [(0, "Player 1", "Cup None"), (1, "Player 2", "Cup B")],
        [],
    ]


def test_the_secrets_are_the_true_ones():
    def secrets(name, stop):
        reel, nth = divmod(stop, STOPS_PER_REEL)
        stills = case_of(played(name)).reel(reel, None, with_secrets=True).stills[: nth + 1]
        return [still.secrets for still in stills if still.secrets][-1]

    mission = played("gotham").actions[0].removeprefix("mission:")
    assert secrets("gotham", 1)[0].figures[0].art == f"villain-{mission}"

    thief = events_of(played("carmen"), "accusation")[-1][1]["suspect"]
    assert secrets("carmen", 0)[0].figures[0].art == f"suspect-{thief}"

    case = case_of(played("lineup"))
    step, right = events_of(case.record, "right")[0]
    told = secrets("lineup", case.stops.index(step - 1))[right["seat"]].text
    assert told.endswith(f"number {right['position'] + 1}.")


@pytest.mark.parametrize("seed", range(4))
def test_gotham_shows_each_bluff_and_each_narrowing(seed):
    record = played("gotham", seed)
    chapters = chapters_of(record)
    herrings = [step for step, action in enumerate(record.actions, 1) if action == "take:herring"]
    assert [exhibit.step for exhibit in chapters["The bluffs"].exhibits] == herrings
    _, *narrowings = chapters["How the suspects narrowed"].exhibits
    crossed_out = {f.art for exhibit in narrowings for f in exhibit.figures if f.mark == "wrong"}
    case = case_of(record)
    left = case.file().ending.view["suspects"]
    assert crossed_out == {f"villain-{m}" for m in case.game.content.missions if m not in left}


def test_once_the_heroes_could_have_known_no_other_villain_can_be_imagined():
    proofs = 0
    for seed in range(8):
        case = case_of(played("gotham", seed))
        proof = case.debrief().chapters[0].exhibits[1]
        for step, state, _ in case.story.steps():
            if state.phase in ("hero", "guess") and len(state.suspects) == 1:
                assert proof.step <= step
            if step == proof.step:
                imagined = [case.game.imagine(state.view(1), Random(n)) for n in range(20)]
                assert {each.mission for each in imagined} == {state.mission}
                proofs += 1
    assert proofs


def test_carmen_follows_every_clue_and_lists_every_answer():
    record = played("carmen")
    chapters = chapters_of(record)
    journeys = chapters["The clues’ journeys"].exhibits
    captured = [step for step, data in events_of(record, "capture") for _ in data["traits"]]
    others = [step for kind in ("deal", "hide", "pickup") for step, _ in events_of(record, kind)]
    assert captured
    assert sorted(r.step for clue in journeys for r in clue.remarks) == sorted(captured + others)
    for journey in journeys:
        pins = ElementTree.fromstring(journey.figures[0].svg).findall("{*}text")
        assert [pin.text for pin in pins] == [r.text.partition(".")[0] for r in journey.remarks]
    for seat, route in enumerate(chapters["Routes and answers"].exhibits):
        verdicts = [step for step, data in events_of(record, "verdict") if data["seat"] == seat]
        assert [(r.step, f"verdict:{r.mark}") for r in route.remarks] == [
            (step, record.actions[step - 1]) for step in verdicts
        ]


@pytest.mark.parametrize(
    "spaces",
    [["r1c1", "r1c1", "r1c2", "r2c2", "r1c1", "r1c3"], ["r4c10"] * 3],
    ids=["corner", "one"],
)
def test_pins_keep_close_to_their_places_and_none_hides_another(spaces):
    layout = caseboard.load("carmen").artist.layout
    pins = [Pin(space, str(number), None) for number, space in enumerate(spaces)]
    drawn, radius = ElementTree.fromstring(draw_map(layout, [], pins)), PIN * layout.width
    heads = [
        (float(plate.get("x")) + radius, float(plate.get("y")) + radius)
        for plate in drawn.findall("{*}rect[@rx]")
    ]
    points = [(float(dot.get("cx")), float(dot.get("cy"))) for dot in drawn.findall("{*}circle")]
    assert points == [(layout.spaces[space].x, layout.spaces[space].y) for space in spaces]
    assert min(dist(*pair) for pair in combinations(heads, 2)) > 1.99 * radius
    farthest = max(dist(*pair) for pair in zip(heads, points, strict=True))
    assert farthest < (2 if len(set(spaces)) == 1 else 6.1) * radius


def test_lineup_sets_each_miss_beside_its_culprit_as_the_table_marked_them():
    case = case_of(played("lineup", level="easy"))
    misses = {miss.step: miss for miss in case.debrief().chapters[0].exhibits}
    assert list(misses) == [step for step, _ in events_of(case.record, "wrong")] != []
    for step, state, _ in case.story.steps():
        if step in misses:
            faces = case.game.artist.glimpses(state.view(None))
            pictures = [figure.svg for figure in misses[step].figures]
            assert pictures == [faces[state.picked].svg, faces[state.culprit].svg]
