"""Who may learn a class's answers, what its pupils typed, and their marks."""

import json

import pytest

from caseboard.casefile import chances
from tests.server.playing import ok, refused
from tests.server.teacher import Lesson, answer, save

PACK = [{"text": "Largest moon of Saturn?", "answer": "Titan", "wrong": ["Rhea", "Dione"]}]
AFTER_THE_GAME = ("/record", "/case", "/debrief", "/replay/spectator/0", "/replay/0/0")


def lesson_under_way(server, **settings):
    """Ann and Cy play at one table, and Ben and Di at another."""
    lesson = Lesson(server, tables=2, pack={"token": save(server, PACK)}, settings=settings)
    party, other = lesson.seat("Ann", "Ben", "Cy", "Di")
    lesson.order("start")
    return lesson, party, other


def played(party):
    typed = {answer(party, text, "appeal:no"): text for text in ("Enceladus", "Iapetus")}
    assert typed.keys() == {"Ann", "Cy"}
    return typed


def verdicts_in(lines):
    return [line for line in lines if line["kind"] in ("graded", "verdict")]


def test_a_spectator_sees_the_question_and_the_live_verdict_and_no_more(server):
    lesson, party, _ = lesson_under_way(server, answer_ahead=False)
    watching = party.socket()
    answer(party, "Enceladus", "appeal:yes")
    ok(party.post("/actions", {"step": party.frame()["step"], "action": "appeal:deny"}, party.host))
    answer(party, "answer:choices", ["Titan"])
    answer(party, "Titan")
    party.to_a_question()
    frames = [*watching.so_far(), party.frame()]
    lesson.order("end")
    frames += [*watching.so_far(), party.frame()]

    sent = json.dumps(frames)
    assert PACK[0]["text"] in sent
    assert not [announcement for announcement in ("Titan", "Enceladus") if announcement in sent]
    verdicts = verdicts_in(line for frame in frames for line in frame["log"])
    assert [v["data"]["right"] for v in verdicts if v["kind"] == "graded"] == [False, True, True]
    assert not any(verdict["text"] for verdict in verdicts)


@pytest.mark.parametrize("ahead", [False, True])
@pytest.mark.parametrize("over", [False, True])
def test_a_spectator_who_comes_later_gets_no_list_of_results(server, over, ahead):
    lesson, party, _ = lesson_under_way(server, answer_ahead=ahead)
    played(party)
    if over:
        lesson.order("end")
    assert party.frame()["log"] == party.socket().first["log"] == []
    assert len(verdicts_in(ok(party.get(token=lesson.token))["log"])) == (2 if ahead else 4)


def test_pupils_chat_reaches_their_table_and_teacher_but_no_spectator(server):
    lesson, party, _ = lesson_under_way(server, chat=True)
    watching = party.socket()
    ok(party.command(party.tokens[0], "say", text="I live at number 9"))
    for token in (party.tokens[1], lesson.token):
        assert "number 9" in party.get(token=token).text
    assert "number 9" not in json.dumps([*watching.so_far(), party.frame()])


def test_an_ordinary_tables_spectator_still_sees_the_answer(server):
    party = server.playing("carmen")
    answer(party, "Atlantis")
    assert party.frame()["question"]["typed"] == "Atlantis"
    assert party.frame()["question"]["answer"]


def test_a_finished_game_is_for_its_players_and_their_teacher(server):
    lesson, party, other = lesson_under_way(server)
    played(party)
    lesson.order("end")
    for route in AFTER_THE_GAME:
        assert refused(party.get(route)) == (403, "forbidden")
        assert refused(party.get(route, other.tokens[0])) == (401, "bad_token")
        ok(party.get(route, party.tokens[0]))
        ok(party.get(route, lesson.token))


def test_after_the_game_a_pupil_sees_only_their_own_marks(server):
    lesson, party, _ = lesson_under_way(server)
    typed = played(party)
    lesson.order("end")
    routes = ("", *AFTER_THE_GAME, "/replay/1/0", "/replay/secrets/0")
    sent = "".join(party.get(route, party.tokens[0]).text for route in routes)
    assert typed["Ann"] in sent
    assert typed["Cy"] not in sent
    assert "Cy gets a question wrong" not in sent
    assert sent.count("0 of 1 answer right") == 2  # Ann's total, and the description of its chart.
    assert typed["Cy"] in party.get("/debrief", lesson.token).text


def test_another_pupils_answer_is_no_turning_point(server, monkeypatch):
    # Which steps stand out is down to the dice, so every step is made one.
    monkeypatch.setattr(chances, "TURNING_POINTS", 1000)
    monkeypatch.setattr(chances, "LEAST_SWING", 0)
    monkeypatch.setattr(chances, "move_numbers", lambda story: range(1000))
    lesson, party, _ = lesson_under_way(server)
    played(party)
    lesson.order("end")
    actions = ok(party.get("/record", lesson.token))["actions"]
    steps = [n for n, action in enumerate(actions, 1) if action.startswith("verdict")]

    def shown(token):
        points = ok(party.get("/debrief", token))["chances"]["turning_points"]
        return [point["step"] for point in points if point["step"] in steps]

    assert shown(lesson.token) == steps
    assert [shown(party.tokens[0]), shown(party.tokens[1])] == [steps[:1], steps[1:]]
