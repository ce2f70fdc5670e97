"""A lesson with minutes: its seats, its next cases and its bell."""

import pytest

from caseboard.table.classroom.seating_plan import moves_to_even_out
from tests.server.playing import Party, ok, refused
from tests.server.teacher import SUMS, Lesson, answer, save

NAMES = [f"Pupil {letter}" for letter in "ABCDEFGHIJKLM"]
PLAIN = {"answer_ahead": False, "hold_seconds": None, "bot_delay": 0}


def begun(server, pupils, game="carmen", minutes=10, **more):
    lesson = Lesson(server, game, minutes=minutes, **{"settings": PLAIN, **more})
    lesson.seat(*NAMES[:pupils])
    lesson.order("start")
    return lesson


def sizes(lesson):
    """The pupils and the bots of each table that plays."""
    seats = [table["seats"] for table in lesson.tables() if table["status"] == "playing"]
    return [(sum("bot" not in s for s in each), sum("bot" in s for s in each)) for each in seats]


def seconds_left(lesson):
    return ok(lesson.get("overview"))["seconds_left"]


def statuses(lesson):
    return {table["status"] for table in lesson.tables()}


@pytest.mark.parametrize("joined", [[4, 4, 1], [4, 2], [1, 4, 4], [1, 1, 1], [0, 2, 0, 3, 2], []])
def test_the_fewest_pupils_move_that_make_threes_and_fours(joined):
    ids = iter(range(1, 99))
    tables = {number: [next(ids) for _ in range(count)] for number, count in enumerate(joined)}
    moves = moves_to_even_out(tables)
    after = [moves.get(pupil, number) for number, pupils in tables.items() for pupil in pupils]
    assert {after.count(number) for number in after} <= {3, 4}
    assert len(moves) <= 3


@pytest.mark.parametrize(
    ("pupils", "game", "expected"),
    [
        (1, "gotham", [(1, 2)]),
        (2, "lineup", [(2, 1)]),
        (4, "carmen", [(4, 0)]),
        (5, "carmen", [(3, 0), (2, 1)]),
        (6, "gotham", [(3, 0), (3, 0)]),
        (13, "lineup", [(4, 0), (3, 0), (3, 0), (3, 0)]),
    ],
)
def test_tables_seat_three_or_four_however_many_were_asked_for(server, pupils, game, expected):
    assert sizes(begun(server, pupils, game, tables=7)) == expected


def test_a_pupil_who_is_moved_at_the_start_is_told_where_to(server):
    lesson = Lesson(server, minutes=10)
    first, second = lesson.seat(*NAMES[:6])
    socket = first.socket(3)
    lesson.order("start")
    assert socket.until(lambda message: "error" in message)["table"] == second.code
    late = first.get(token=first.tokens[3])
    assert (*refused(late), late.json()["table"]) == (409, "moved", second.code)
    frame = ok(second.get(token=first.tokens[3]))
    assert (frame["status"], frame["seats"][frame["seat"]]["name"]) == ("playing", NAMES[3])


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ({"minutes": 10}, "quick"),
        ({"minutes": 10, "options": {"map": "full"}}, "full"),
        ({}, None),
    ],
)
def test_a_lesson_has_the_quick_map_unless_the_teacher_chooses(server, more, expected):
    [party] = Lesson(server, **more).seat("Ann")
    assert party.frame()["table"]["options"].get("map") == expected


@pytest.mark.parametrize("game", ["carmen", "lineup", "gotham"])
def test_latecomers_play_at_once_and_take_over_from_bots(server, game):
    lesson = begun(server, 3, game)
    for name, expected in [("W", (1, 2)), ("X", (2, 1)), ("Y", (3, 0))]:
        party, is_waiting = lesson.join(name)
        assert (sizes(lesson), is_waiting) == ([(3, 0), expected], False)
    party.play(lambda frame: frame["seat"] == 2 and frame["legal"])
    assert party.frame(2)["view"]["round"] <= 2
    assert party.frame(2)["lesson"]["seconds"] == 600


def test_a_latecomer_gets_neither_a_bots_marks_nor_a_removed_pupils_seat(server):
    lesson = begun(server, 2, pack={"token": save(server)})
    [party] = lesson.parties.values()
    party.play(lambda frame: frame["view"]["round"] == 3)
    ok(party.command(lesson.token, "remove", seat=1))
    assert lesson.join("Late")[0] is party
    assert lesson.join("Later")[0] is not party
    marks = {each["name"]: each["marks"] for each in ok(lesson.get("report"))["pupils"]}
    assert sum(marks[NAMES[1]].values()) >= 2
    assert sum(marks["Late"].values()) == 0
    table = server.app.rooms.held[party.code].table
    assert 2 in table.bot_steps.values()


@pytest.mark.parametrize("game", ["carmen", "lineup", "gotham"])
def test_a_finished_table_starts_its_next_case_and_the_bell_ends_it(serve, game):
    lesson = begun(server := serve(), 3, game)
    [party] = lesson.parties.values()
    sockets = [party.socket(0), party.socket(1)]
    server.pass_time(100)
    ok(party.command(lesson.token, "end"))
    assert party.frame(0)["lesson"] == {"seconds": 500, "running": True, "next_case": 15}
    assert refused(party.post("/rematch", token=party.tokens[0])) == (403, "forbidden")
    server.pass_time(14)
    assert statuses(lesson) == {"over"}
    server.pass_time(1)
    following = Party(server, sockets[0].until(lambda f: "rematch" in f)["rematch"], lesson.token)
    frame = ok(following.get(token=party.tokens[0]))
    assert (frame["status"], frame["seat"], frame["lesson"]["seconds"]) == ("playing", 2, 485)
    assert [seat.get("stand_in", False) for seat in frame["seats"]] == [False, True, False]
    server.pass_time(485)
    frame = following.frame()
    assert (frame["outcome"]["reason"], len(frame["standings"])) == ("The lesson is over.", 3)
    assert frame["table"]["closed"]
    assert refused(server.post(f"{lesson.path}/join", {"name": "Late"})) == (400, "over")


def test_a_bot_stands_in_while_a_pupil_is_gone_but_not_for_a_whole_table(serve):
    [party] = begun(server := serve(), 3).parties.values()

    def stood_in_for():
        return [seat.get("stand_in", False) for seat in party.frame()["seats"]]

    server.pass_time(60)
    assert stood_in_for() == [False, False, False]
    party.socket(0)
    server.pass_time(1)
    server.pass_time(1)
    assert stood_in_for() == [False, True, True]
    party.socket(1)
    party.frame(2)
    server.pass_time(1)
    assert stood_in_for() == [False, False, False]


def test_a_pause_stops_the_clock_and_five_minutes_can_be_added(serve):
    lesson = begun(server := serve(), 4)
    server.pass_time(100)
    lesson.order("pause")
    server.pass_time(5000)
    late, _ = lesson.join("Late")
    assert (late.frame()["paused"], late.frame()["lesson"]["seconds"]) == (True, 500)
    lesson.order("extend")
    assert not any(table["paused"] for table in lesson.order("resume"))
    server.pass_time(799)
    assert (seconds_left(lesson), statuses(lesson)) == (1, {"playing"})
    server.pass_time(1)
    assert statuses(lesson) == {"over"}
    for order in "extend", "start":
        again = server.post(f"{lesson.path}/orders", {"do": order}, lesson.token)
        assert refused(again) == (400, "over")


def test_an_answer_that_waits_at_the_bell_reaches_the_report(serve):
    server = serve()
    lesson = begun(server, 3, pack={"token": save(server, SUMS)})
    answer(*lesson.parties.values(), "a guess", "appeal:yes")
    server.pass_time(600)
    assert ok(lesson.get("report"))["marks"]["not_ruled"] == 1


@pytest.mark.parametrize("ahead", [0, 7200, -7200])
def test_the_bell_rings_on_time_after_the_clock_is_set_and_a_restart(serve, clock, ahead):
    lesson = begun(server := serve(), 6)
    server.pass_time(99)
    server.set_clock(ahead)
    assert seconds_left(lesson) == 500
    server.pass_time(10)
    server.stop()
    clock.time += 90
    server = serve()
    server.pass_time(399)
    assert not server.inside(lambda: server.app.classes.get(lesson.code)).present.over
    for _ in range(6):
        server.pass_time(1)
    # Nobody has asked this server for anything.
    assert server.inside(lambda: server.app.classes.get(lesson.code)).present.over
    assert {room.table.status for room in server.app.rooms.held.values()} == {"over"}


def test_an_order_that_a_crash_cut_short_is_finished(serve):
    lesson = Lesson(server := serve(), minutes=10, settings=PLAIN)
    lesson.seat(*NAMES[:9])
    server.inside(lambda: server.app.lessons._timed.note_order(lesson.code, 1, "start"))
    server.stop()
    lesson.server = server = serve()
    assert statuses(lesson) == {"lobby"}
    server.pass_time(1)
    assert sizes(lesson) == [(3, 0)] * 3


def test_two_servers_open_one_next_case_and_either_rings_the_bell(serve, postgres_url):
    first, second = serve(postgres_url), serve(postgres_url)
    lesson = begun(first, 3)
    [party] = lesson.parties.values()
    party.socket(0)
    socket = party.at(second).socket(1)
    ok(party.command(lesson.token, "end"))
    socket.until(lambda frame: frame["status"] == "over")
    first.pass_time(15, settle=False)
    second.pass_time(0)
    first.settle()
    code = socket.until(lambda frame: "rematch" in frame)["rematch"]
    stored = second.inside(lambda: second.app.classes.get(lesson.code))
    assert list(stored.present.tables) == [party.code, code]
    assert second.inside(second.app.services.store.tables.count) == 2
    first.stop()
    second.pass_time(585)
    second.pass_time(1)
    assert Party(second, code, lesson.token).frame()["status"] == "over"


def test_a_server_that_reads_a_table_after_the_clock_is_set_rings_no_bell(serve, postgres_url):
    first, second = serve(postgres_url), serve(postgres_url)
    lesson = begun(first, 3)
    [party] = lesson.parties.values()
    first.pass_time(98)
    first.clock.error += 7200
    socket = party.at(second).socket(0)
    assert socket.first["lesson"]["seconds"] == 0
    second.pass_time(1)
    first.pass_time(1)
    socket.until(lambda frame: frame["lesson"]["seconds"] == 500)
    second.pass_time(10)
    lesson.server = second
    assert (seconds_left(lesson), statuses(lesson)) == (490, {"playing"})
