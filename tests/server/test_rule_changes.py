"""What was stored under one edition of a game's rules, opened by a release with another."""

import pytest
from msgspec.structs import replace

import caseboard
from caseboard.engine.record import Record
from caseboard.games import REGISTRY, game_of, game_type
from caseboard.table.table import _shared_game
from caseboard.terminal.saves import BadSave, Save
from tests.games.playing import play
from tests.server.playing import Party, ok, refused
from tests.terminal.typist import ONES, piped

EDITIONS = {
    1: "tests.games.thimble.game:Thimble",
    2: "tests.games.thimble.second_edition:SecondThimble",
}


@pytest.fixture
def install(monkeypatch):
    """Acts as a change of release. The first edition is installed at the start."""

    def install(edition):
        monkeypatch.setitem(REGISTRY, "thimble", EDITIONS[edition])
        _shared_game.cache_clear()

    install(1)
    yield install
    _shared_game.cache_clear()


def record_of(actions):
    state = caseboard.load("thimble").new_state()
    play(state, actions)
    return Record.of(state)


def may_peek(party):
    return "peek:A" in party.turn()["legal"]


def test_an_old_record_is_replayed_under_its_own_rules(install):
    record = record_of("hide:A peek:B lift:A")
    install(2)
    state = record.final_state(game_of(record))
    assert state.outcome.winners == (1,)
    again = Record.of(state)
    assert (again.rules, again.final_state(game_of(again)).history) == (2, record.actions)
    as_if_new = replace(record, rules=2)
    with pytest.raises(caseboard.BadRecord, match="Step 2"):
        as_if_new.final_state(game_of(as_if_new))


def test_old_tables_play_on_as_they_began_and_a_rematch_takes_todays_rules(install, serve):
    old = serve()
    lobby, playing, over = old.lobby("thimble"), old.playing("thimble"), old.playing("thimble")
    for party in playing, over:
        party.act(0, {"step": party.frame(0)["step"], "action": "peek:A"})
    ok(over.command(over.host, "end"))
    record = over.get("/record").content
    old.stop()

    install(2)
    server = serve()
    lobby, playing, over = (party.at(server) for party in (lobby, playing, over))
    assert lobby.frame()["table"]["options"] == {"peeking": True}
    ok(lobby.command(lobby.host, "arrange", options={"max_rounds": 3}))
    lobby.fill()
    lobby.start()
    assert may_peek(lobby)
    assert may_peek(playing)
    assert ok(over.get("/record"))["actions"][1] == "peek:A"
    uploaded = ok(server.post("/api/records", content=record))["code"]
    for code in over.code, uploaded:
        ok(server.get(f"/api/tables/{code}/debrief"))

    rematch = Party(server, ok(over.post("/rematch", token=over.host))["code"], over.host)
    rematch.tokens = over.tokens
    rematch.start()
    assert not may_peek(rematch)
    assert not may_peek(server.playing("thimble"))


def test_an_old_terminal_save_plays_on_as_it_began(install, tmp_path):
    save = tmp_path / "game.save"
    piped("play", "thimble", "--seats", "human,human", "--save", save, lines=["1"])
    install(2)
    piped("play", "--resume", "--save", save, lines=ONES)
    actions = Save.open(save).table.record().actions
    assert actions[1:] == ["peek:A"] * 20


def test_what_a_newer_edition_stored_is_refused(install, serve, tmp_path):
    install(2)
    record, save, newer = record_of("hide:A lift:A"), tmp_path / "game.save", serve()
    piped("play", "thimble", "--save", save)
    party = newer.playing("thimble")
    newer.stop()

    install(1)
    with pytest.raises(caseboard.BadRecord, match=r"version 2 of the rules.*newer Caseboard"):
        game_of(record)
    with pytest.raises(BadSave, match="newer Caseboard"):
        Save.open(save)
    assert refused(party.at(serve()).get())[1] == "newer_release"


@pytest.mark.parametrize("name", [*REGISTRY, "thimble"])
def test_every_version_of_the_rules_has_options_that_tell_it_from_the_next(install, name):
    install(2)
    kind = game_type(name)
    versions = {option.added.version for option in kind.declared_options if option.added}
    assert versions == set(range(2, kind.rules_version + 1))
    kind(kind.player_counts[0], kind.options_under(1))
