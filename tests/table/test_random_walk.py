"""Anyone does anything at any moment. The table may refuse, but never breaks or gets stuck."""

from contextlib import suppress
from random import Random

import pytest

from caseboard.table import Refusal, Table, Viewer, chores, commands, hints, lobby
from caseboard.table.facts import decode_entry
from caseboard.table.protocol import Settings
from tests.table.sitting import Sitting

STEPS = 400
TABLES = {
    "carmen": ["human", "human", "random", "human"],
    "lineup": ["human", "random", "human", "human"],
    "gotham": ["human", "random", "human", "human", "human"],
}


@pytest.fixture(autouse=True)
def quick_stand_ins(monkeypatch):
    """How well a stand-in plays is beside the point, and a good one takes its time."""
    monkeypatch.setattr(chores, "STAND_IN_LEVEL", "random")
    monkeypatch.setattr("caseboard.table.manners.STAND_IN_LEVEL", "random")


def present(sitting):
    """Everyone whose token still works, and a spectator."""
    table = sitting.table
    keys = [table.setup.host_key, *(seat.key for seat in table.seats)]
    return [*filter(None, keys), None]


def any_command(rng, seats):
    seat = rng.randrange(-1, seats + 1)
    settings = Settings(
        bot_delay=rng.choice([0, 1, 60]),
        turn_seconds=rng.choice([None, 5]),
        hints=rng.random() < 0.5,
        answer_aloud=rng.random() < 0.5,
        bots_play_cards=rng.random() < 0.5,
    )
    order = rng.choices([*range(seats + 1), "human", "random"], k=rng.randint(1, 4))
    weights = {
        commands.Return(): 40,
        commands.StandIn(seat): 25,
        commands.Pause(False): 20,
        commands.Pause(True): 5,
        commands.MakeHost(seat): 8,
        commands.Configure(settings): 8,
        commands.Say("Over here", team=rng.random() < 0.5): 3,
        commands.Start(): 3,
        commands.Remove(seat): 2,
        commands.Restyle(seat, rng.choice(["Ada", "Zed", None]), rng.choice(["red", None])): 2,
        commands.Resign(): 1,
        commands.End(): 0.1,
    }
    if rng.random() < 0.03:
        return commands.Arrange(order)
    return rng.choices(list(weights), list(weights.values()))[0]


def move_on(sitting, frames, rng):
    """Take a step that is on offer, which must never be refused."""
    table = sitting.table
    offered = [(who, action) for who, frame in frames.items() for action in frame.legal]
    if chores.due(table) is not None and (not offered or rng.random() < 0.15):
        sitting.run_chore()
    elif offered:
        # Most votes fail, or the first guess would end the walk.
        weights = [0.2 if action == "vote:yes" else 1 for _, action in offered]
        answer = table.question and rng.choice([None, "Atlantis", table.question.question.answer])
        sitting.act(*rng.choices(offered, weights)[0], answer)
    else:
        assert table.paused, "Nobody can move, and nothing is due."
        assert table.host_keys, "The game is paused, and nobody is its host."
        sitting.do(table.host_keys[0], commands.Pause(False))


def meddle(sitting, rng):
    table, who = sitting.table, rng.choice(present(sitting))
    sitting.left_at = {key: sitting.now - 60 for key in present(sitting) if rng.random() < 0.5}
    sitting.left_at.pop(who, None)
    with suppress(Refusal):
        sitting.do(who, any_command(rng, len(table.seats)))
    with suppress(Refusal):
        sitting.act(who, rng.choice(["vote:yes", "appeal:grant", "choice:9", "answer:open", ""]))
    with suppress(Refusal):
        hints.adviser(table, sitting.viewer(who))


def check(table, frames):
    for number, seat in enumerate(table.seats):
        assert seat.bot is None or not (seat.stand_in or seat.stand_in_votes), number
    if table.status != "playing":
        assert not any(frame.legal for frame in frames.values())
        return
    for frame in frames.values():
        assert [offer.action for offer in frame.offers] == frame.legal
        assert frame.prompt
    if table.question:
        assert table.question.seat == table.decider == table.position.actor
    elif table.seats[table.decider].is_person:
        assert "answer:open" not in table.position.legal(), "A person has no question to answer."
    if table.question and table.question.stage == "appealed" and not table.paused:
        asked = table.seats[table.question.seat]
        judges = [frame for frame in frames.values() if "appeal:grant" in frame.legal]
        assert judges or not asked.is_person, "An appeal waits for nobody."


def in_the_lobby(sitting, rng):
    for newcomer in range(40):
        with suppress(Refusal):
            sitting.do(rng.choice(present(sitting)), any_command(rng, len(sitting.table.seats)))
        with suppress(Refusal):
            sitting.join(f"Guest {newcomer}", f"guest-{newcomer}", by=rng.choice(present(sitting)))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", TABLES)
def test_a_table_survives_whatever_its_people_do(game, seed):
    rng = Random(seed)
    sitting = Sitting(game, TABLES[game], seed=seed, host_sits=seed % 2)
    if seed % 3 == 0:
        in_the_lobby(sitting, rng)
    if sitting.table.status == "lobby":
        start_somehow(sitting)
    for _ in range(STEPS):
        frames = {who: sitting.frame(who) for who in present(sitting)}
        check(sitting.table, frames)
        if sitting.table.status == "over":
            opening, _ = lobby.rematch(sitting.table, Viewer(None, True), "NEXT", sitting.scene)
            assert Table.of([opening]).status == "lobby"
            break
        if rng.random() < 0.4:
            meddle(sitting, rng)
        else:
            move_on(sitting, frames, rng)

    before = [sitting.frame(who) for who in present(sitting)]
    sitting.table = Table.of(map(decode_entry, sitting.stored))
    assert [sitting.frame(who) for who in present(sitting)] == before


def start_somehow(sitting):
    for number, seat in enumerate(sitting.table.seats):
        if seat.is_free:
            sitting.join(f"Late {number}", f"late-{number}")
    sitting.do(sitting.table.host_keys[0], commands.Start())
