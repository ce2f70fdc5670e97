"""Going on from a finished table, to the same game or another."""

from concurrent.futures import ThreadPoolExecutor

from caseboard.quiz import Question
from caseboard.server.teaching import pack_operations
from tests.server.playing import ok, refused
from tests.server.teacher import SUMS, Lesson, save


def go_on(party, game):
    """Play the lobby's game to a win for seat 0, and go to a table of another."""
    ok(party.start().command(party.tokens[1], "resign"))
    party.code = ok(party.post("/rematch", {"game": game}, party.tokens[1]))["code"]
    return party


def test_all_who_ask_for_a_rematch_get_the_same_one_whatever_game_they_chose(server):
    party = server.playing()
    assert refused(party.post("/rematch", token=party.host)) == (403, "not_over")
    ok(party.command(party.host, "end"))
    assert refused(party.post("/rematch", {"game": "chess"}, party.host)) == (400, "no_game")
    count = server.app.services.store.tables.count
    tokens, before = [party.host, *party.tokens.values()], server.inside(count)
    bodies = [{"game": "carmen"}, {"game": "lineup"}, None]
    with ThreadPoolExecutor() as crowd:
        first, *others = map(ok, crowd.map(party.post, ["/rematch"] * 3, bodies, tokens))
    assert (others, server.inside(count)) == ([first, first], before + 1)
    assert (party.frame()["rematch"], party.frame()["rematch_game"]) == tuple(first.values())
    assert refused(party.post("/rematch")) == (403, "forbidden")
    party.code = first["code"]
    frame = party.start().frame(1)
    assert (frame["seat"], frame["table"]["game"]) == (1, first["game"])


def test_wins_settings_and_the_pack_outlast_another_game_a_restart_and_the_first_table(serve):
    server = serve()
    party = server.lobby("carmen", turn_seconds=500).fill()
    first = party.code
    ok(party.post("/pack", {"token": save(server)}, party.host))
    go_on(party, "lineup")
    server.inside(lambda: server.app.rooms.delete(first))
    server.stop()
    party = go_on(party.at(serve()), "carmen")
    frame = party.frame()
    assert [seat.get("wins") for seat in frame["seats"]] == [2, None]
    assert frame["table"]["settings"]["turn_seconds"] == 500
    assert party.start().to_a_question()["question"]["text"] in [each["text"] for each in SUMS]


def test_the_servers_pack_comes_with_the_first_game_that_asks_and_is_not_forced_again(serve):
    snapshot = pack_operations.snapshot_of("Own", [Question("Two and two?", "Four")])
    party = go_on(serve(pack=("Own", snapshot)).lobby("gotham").fill(), "carmen")
    table = party.frame()["table"]
    assert (table["pack"], table["curriculum"]["built_in"]) == ("Own", False)
    ok(party.post("/pack", {}, party.host))
    assert go_on(go_on(party, "lineup"), "carmen").frame()["table"]["pack"] is None


def test_a_class_stays_with_its_game(server):
    lesson = Lesson(server, tables=1)
    party, _ = lesson.join("Ann")
    lesson.order("start")
    ok(party.command(party.tokens[0], "resign"))
    another = party.post("/rematch", {"game": "lineup"}, party.tokens[0])
    assert refused(another) == (403, "forbidden")
    assert ok(party.post("/rematch", token=party.tokens[0]))["game"] == "carmen"
