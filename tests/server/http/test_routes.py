"""The routes, used as they are meant to be and as they are not."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from caseboard import Record
from caseboard.games import REGISTRY, game_of
from caseboard.quiz.question import Question
from caseboard.server.stored.formats import PACK_SNAPSHOT
from caseboard.server.teaching import pack_operations
from caseboard.table.entries import PackSnapshot
from caseboard.table.seats import keys, lobby
from tests.server.playing import Party, first_move, ok, refused

SHORT = {"max_rounds": 6}


@pytest.mark.parametrize("game", REGISTRY)
def test_sending_entries_of_legal_plays_a_game_to_its_end(server, game):
    party = server.playing(game, ["human", "normal", "human"], options=SHORT)
    assert refused(party.get("/record", party.host)) == (403, "not_over")
    last = party.play()
    record = Record.from_json(party.get("/record").content)
    assert record.final_state(game_of(record)).outcome.reason == last["outcome"]["reason"]
    assert list(record.outcome.winners) == last["outcome"]["winners"]
    assert (last["legal"], record.names[::2]) == ([], ["Ann", "Cy"])


@pytest.mark.parametrize("game", REGISTRY)
def test_a_socket_gets_a_frame_for_every_step_and_each_line_of_the_log_once(server, game):
    party = server.playing(game, ["human", "random"], options={"max_rounds": 3})
    socket = party.socket(0)
    frames = [socket.first]
    while (frame := frames[-1])["status"] != "over":
        if frame["legal"]:
            socket.send({"step": frame["step"], "action": party.rng.choice(frame["legal"])})
        frames.append(socket.next())
    assert [frame["step"] for frame in frames] == list(range(frames[0]["step"], frame["step"] + 1))
    assert [line for frame in frames for line in frame["log"]] == party.frame(0)["log"]


def test_the_example_in_the_docs_plays_a_game(server, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    page = (Path(__file__).parents[3] / "docs" / "http.md").read_text()
    example = page.split("```python")[1].split("```")[0]
    names = {}
    exec(example.replace("http://127.0.0.1:8000", server.url), names)
    assert capsys.readouterr().out.strip() == ok(server.get(names["table"]))["outcome"]["reason"]


def test_a_lobby_fills_in_order_and_only_its_host_starts_it(server):
    party = server.lobby(seats=["easy", "human", "human"])
    assert party.frame().keys() >= {"step", "status", "seat", "legal", "view", "outcome"}
    party.join("Ann")
    assert refused(party.post("/start", token=party.host)) == (400, "seats_free")
    party.join("Ben")
    assert list(party.tokens) == [1, 2]
    assert refused(party.post("/join", {"name": "Cy"})) == (409, "full")
    for token in (None, party.tokens[1]):
        assert refused(party.post("/start", token=token)) == (403, "forbidden")
    assert refused(party.start().post("/join", {"name": "Cy"})) == (409, "started")


def test_whoever_leaves_the_lobby_is_answered_as_a_spectator(server):
    party = server.lobby().fill()
    assert ok(party.command(party.tokens[1], "remove", seat=1))["seat"] is None
    assert refused(party.get(token=party.tokens[1])) == (401, "bad_token")


def test_a_refused_action_changes_nothing_and_says_how_things_stand(server):
    party = server.playing()
    frame, before = party.turn(), server.stored(party.code)
    seat, move = frame["seat"], first_move(frame)
    assert refused(party.post("/actions", move)) == (401, "bad_token")
    for who, change, expected in [
        (seat, {"step": frame["step"] - 1}, (409, "stale")),
        (seat, {"action": "fly"}, (400, "illegal")),
        (1 - seat, {}, (400, "not_your_turn")),
    ]:
        response = party.act(who, move | change)
        assert refused(response) == expected
        now = response.json()["frame"]
        assert (now["step"], now["seat"], now["log"]) == (frame["step"], who, [])
    assert server.stored(party.code) == before


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (b"", "must be a JSON object"),
        (b'{"game": "\xff"}', "in UTF-8"),
        (b"[]", "The message must be an object, not a list."),
        (b'{"game": "gotham"}', "The message needs “seats”."),
        (b'{"game": "gotham", "seats": [1]}', "“seats[0]” must be text, not a whole number."),
        (b'{"game": "gotham", "seats": [], "bot_delay": -1}', "“bot_delay” must be at least 0."),
        (b'{"game": "chess", "seats": []}', "There is no game 'chess'"),
        (b'{"game": "gotham", "seats": ["human"]}', "2 to 5 players"),
        (b'{"game": "gotham", "seats": ["human", "os:system"]}', "A seat is one of"),
        (b'{"game": "gotham", "seats": ["easy", "easy"], "options": {"x": 1}}', "no option 'x'"),
    ],
)
def test_a_malformed_request_gets_a_sentence(server, body, words):
    response = server.post("/api/tables", content=body)
    assert refused(response)[0] == 400
    assert words in response.json()["message"]


def test_null_stands_for_whatever_may_be_left_out(server):
    left_out = dict.fromkeys(["options", "bot_delay", "turn_seconds"])
    body = json.dumps({"game": "gotham", "seats": ["human", "easy"], **left_out})
    code = ok(server.post("/api/tables", content=body))["code"]
    assert ok(server.get(f"/api/tables/{code}"))["table"]["options"] == {}


def test_unknown_paths_and_methods_are_refused_in_the_same_shape(server):
    art = "/api/games/gotham/1/art"
    for path in ("/api/nothing", "/api/tables/", "/api/games/gotham/99/board", f"{art}/no.svg"):
        assert refused(server.get(path)) == (404, "not_found")
    assert refused(server.get("/api/tables/CCCCCC")) == (404, "no_table")
    response = server.http.delete("/api/tables")
    assert (refused(response), response.headers["allow"]) == ((405, "bad_method"), "POST")


def test_a_hint_is_a_legal_action_for_whoever_is_to_act_if_the_host_allows(server):
    party = server.playing()
    frame = party.play(lambda frame: frame["step"] > 3 and frame["legal"])
    own, other = party.tokens[frame["seat"]], party.tokens[1 - frame["seat"]]
    assert refused(party.post("/hint", token=own)) == (403, "forbidden")
    ok(party.command(party.host, "configure", settings={"hints": True}))
    hint = ok(party.post("/hint", token=own))
    assert (hint["action"] in frame["legal"], hint["step"]) == (True, frame["step"])
    assert refused(party.post("/hint", token=other)) == (400, "not_your_turn")


def test_a_table_asks_from_its_pack(server):
    questions = pack_operations.snapshot_of(
        "Sums", [Question("Two and two?", "Four", wrong=("Five",))]
    )
    now, key = server.clock.now(), keys.key_of("host")
    server.inside(
        lambda: server.app.services.store.documents.add(PACK_SNAPSHOT, "e", questions, now)
    )

    def first_entry(code):
        setup = lobby.new_setup("carmen", key, pack=PackSnapshot("e", "Sums"))
        return lobby.open_table(setup, ["human"] * 2, code=code, now=now)

    charge = server.inside(lambda: server.app.services.shares.of_address("127.0.0.1"))
    room = server.inside(lambda: server.app.rooms.open(first_entry, charge))
    party = Party(server, room.code, "host").fill().start()
    assert party.to_a_question()["question"]["text"] == "Two and two?"


def test_the_rules_are_those_of_the_game_that_is_described(server):
    def rules(**changes):
        wanted = {"game": "lineup", "content": 1, "players": 2, "options": {}}
        return server.post("/api/rules", wanted | changes)

    assert "are look-alikes" in str(ok(rules()))
    assert "“House rule” marks" in ok(rules())["sections"][0]["paragraphs"][-1]
    assert "drawn at random" in str(ok(rules(options={"innocents": "random"})))
    assert rules(game="chess").status_code == 404
    for wrong in ({"players": 9}, {"content": 9}, {"options": {"innocents": []}}):
        assert rules(**wrong).json()["error"] == "bad_option"


def test_the_site_describes_each_game_and_serves_its_pictures(server):
    games = ok(server.get("/api/site"))["games"]
    assert [game["name"] for game in games] == list(REGISTRY)
    assert games[list(REGISTRY).index("gotham")]["roles"]["2"] == ["Villain", "Heroes"]
    for game in games:
        folder = f"/api/games/{game['name']}/{game['content']}"
        assert ok(server.get(f"{folder}/board"))["layout"]["spaces"]
        cover = server.get(f"{folder}/art/cover.svg")
        assert ElementTree.fromstring(cover.content).tag.endswith("svg")
        again = server.get(
            f"{folder}/art/cover.svg", headers={"if-none-match": cover.headers["etag"]}
        )
        assert again.status_code == 304


def test_a_table_names_its_board_and_each_board_has_its_own_pictures(server):
    found = {}
    for choice in ("full", "quick"):
        board = server.lobby("carmen", options={"map": choice}).frame()["table"]["board"]
        layout = ok(server.get(f"/api/games/carmen/{board}/board"))["layout"]
        picture = ElementTree.fromstring(
            server.get(f"/api/games/carmen/{board}/art/board.svg").text
        )
        assert picture.get("viewBox") == f"0 0 {layout['width']} {layout['height']}"
        found[board] = len(layout["spaces"])
    assert found == {"2": 28 * 20, "2-quick": 20 * 12}
    for nowhere in ("carmen/1-quick", "carmen/2-full", "gotham/1-quick", "chess/1"):
        assert server.get(f"/api/games/{nowhere}/board").status_code == 404


def test_pages_and_assets_lie_under_the_base_path(serve, client_files):
    server = serve(base_path="/games", client=client_files)
    for page in ("/", "/t/CCCCCC", "/t/CCCCCC/tv"):
        assert server.get(page).text == '<base href="/games/">'
    script = server.get("/assets/app-1.js")
    assert script.headers["content-type"].startswith("text/javascript")
    assert "immutable" in script.headers["cache-control"]
    assert script.num_bytes_downloaded < len(script.content) / 10
    assert refused(server.get("/assets/..%2Findex.html")) == (404, "not_found")
    root = server.url.removesuffix("/games")
    assert server.get(f"{root}/games").headers["location"] == "/games/"
    assert refused(server.get(f"{root}/api/health")) == (404, "not_found")


def test_a_missing_client_is_explained(serve, tmp_path):
    assert "not built" in serve(client=tmp_path / "nowhere").get("/").text


def test_metrics_count_what_happens(serve):
    server = serve()
    server.playing().socket()
    server.get("/api/tables/CCCCCC")
    assert set(server.get("/metrics").text.splitlines()) >= {
        "caseboard_rooms 1.0",
        "caseboard_tables 1.0",
        "caseboard_sockets 1.0",
        "caseboard_commit_seconds_count 4.0",
        "caseboard_changes_total 4.0",
        'caseboard_refusals_total{error="no_table"} 1.0',
    }


def test_a_long_reply_is_compressed_for_whoever_accepts_that(server):
    path = f"/api/tables/{server.playing().code}"
    packed, plain = (server.get(path, headers={"accept-encoding": e}) for e in ("gzip", "identity"))
    assert (packed.headers["content-encoding"], packed.json()) == ("gzip", plain.json())
    assert packed.num_bytes_downloaded < plain.num_bytes_downloaded / 2
