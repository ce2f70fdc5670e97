"""The line that says what the table is waiting for, wherever the game's own does not apply."""

from caseboard.engine import View
from caseboard.i18n import tr
from caseboard.table.entries import Asked, Vote
from caseboard.table.play import questions, votes
from caseboard.table.protocol import Frame
from caseboard.table.table import Table


def lobby_prompt(table: Table, frame: Frame) -> str:
    if table.setup.closed:
        return tr("The teacher has ended the class.")
    if free := sum(seat.is_free for seat in table.seats):
        waiting = tr(
            "Waiting for {free, plural, one {# more player} other {# more players}}.", free=free
        )
    elif frame.host:
        return tr("Everyone is here. Start when you like.")
    else:
        waiting = tr(
            "Waiting for the teacher." if table.setup.class_id else "Waiting for the host."
        )
    return _offering_to_host(waiting, frame)


def play_prompt(table: Table, frame: Frame, view: View) -> str:
    names, decider = table.names, table.decider
    assert decider is not None
    if frame.paused:
        return _offering_to_host(_pause_prompt(table, frame), frame)
    if frame.seat == decider and not table.seats[decider].is_person:
        return tr("A bot is playing your turn.")
    if frame.timed_out and frame.seat == decider:
        return tr("Your time ran out, so a bot is finishing your turn. You can take over.")
    if frame.timed_out:
        return tr("A bot is finishing {name}’s turn.", name=names[decider])
    if table.vote:
        return _vote_prompt(table, table.vote, frame.seat)
    if (asked := table.question) and _has_own_prompt(table, asked, frame.seat):
        return _question_prompt(table, asked, frame)
    if decider != view["actor"]:
        names = tuple(names[decider if n == view["actor"] else n] for n in table.game.seats)
    return table.game.narrator.prompt(view, names)


def _pause_prompt(table: Table, frame: Frame) -> str:
    if frame.host:
        return tr("The game is paused.")
    if table.setup.class_id:
        return tr("The teacher has paused the game.")
    return tr("The host has paused the game.")


def _vote_prompt(table: Table, vote: Vote, seat: int | None) -> str:
    proposer, voter = table.names[vote.proposer], vote.waiting[0]
    if seat == voter:
        action = votes.label(table, vote.action)
        return tr("{name} proposes: {action}. Do you agree?", name=proposer, action=action)
    if seat in table.game.team(voter):
        return tr("Your team is voting. Waiting for {name}.", name=table.names[voter])
    return tr("{name}’s team is conferring.", name=proposer)


def _has_own_prompt(table: Table, asked: Asked, seat: int | None) -> bool:
    # Where the rules give the choices, as for a Warrant, the game says what is at stake.
    if asked.stage == "open" or (asked.stage == "choices" and len(table.position.legal()) == 1):
        return False
    return not asked.private or seat == asked.seat or questions.awaits_judge(asked)


def _question_prompt(table: Table, asked: Asked, frame: Frame) -> str:
    name, own = table.names[asked.seat], frame.seat == asked.seat
    match asked.stage:
        case "choices" if own:
            return table.game.narrator.choices_prompt(asked_for=asked.helped)
        case "choices":
            return tr("{name} is picking an answer.", name=name)
        case "revealed" if own and not frame.legal:
            return tr("Another player says whether you were right.")
        case "revealed":
            return tr("Was your answer right?" if own else "Was {name}’s answer right?", name=name)
        case "missed" if own:
            return tr("That is not the answer. Go on, or appeal if yours was right too.")
        case "missed":
            return tr("{name} missed, and may appeal.", name=name)
    if "appeal:grant" in frame.legal:
        return tr("{name} appeals. Does the answer count?", name=name)
    if table.seats[asked.seat].host:
        return tr(
            "Your appeal waits for another player."
            if own
            else "{name}’s appeal waits for another player.",
            name=name,
        )
    if table.setup.class_id:
        return tr(
            "Your appeal waits for the teacher."
            if own
            else "{name}’s appeal waits for the teacher.",
            name=name,
        )
    waits = tr(
        "Your appeal waits for the host." if own else "{name}’s appeal waits for the host.",
        name=name,
    )
    return _offering_to_host(waits, frame)


def _offering_to_host(prompt: str, frame: Frame) -> str:
    if not frame.may_host:
        return prompt
    return f"{prompt} {tr('The host has gone, so you can take over as host.')}"
