"""A question from asking to verdict. The rules hear of it only then, so nothing is undone."""

from caseboard.engine.artist import Picture
from caseboard.engine.customs import ANSWER_CHOICES, ANSWER_OPEN, VERDICT_RIGHT, VERDICT_WRONG
from caseboard.quiz import is_correct
from caseboard.table.advance import advance
from caseboard.table.facts import Asked, Fact, Graded, Notice, Result, Staged
from caseboard.table.protocol import QuestionCard
from caseboard.table.scene import Scene, Viewer
from caseboard.table.table import Table
from caseboard.table.words import one_line

LONGEST_ANSWER = 300

_LABELS = {
    ANSWER_OPEN: "Answer",
    ANSWER_CHOICES: "Show the choices",
    "answer:reveal": "We answered aloud: show the answer",
    "judge:right": "That was right",
    "judge:wrong": "That was wrong",
    "appeal:no": "Go on",
    "appeal:yes": "I think I was right",
    "appeal:grant": "Count it as right",
    "appeal:deny": "It stays wrong",
}


def legal(table: Table, asked: Asked, viewer: Viewer) -> list[str]:
    if asked.stage == "appealed" and _may_judge(table, asked, viewer):
        return ["appeal:grant", "appeal:deny"]
    if viewer.seat != asked.seat or not table.seats[asked.seat].is_person:
        return []
    match asked.stage:
        case "open":
            with_choices = [ANSWER_CHOICES] if asked.choices else []
            aloud = ["answer:reveal"] if table.setup.settings.answer_aloud else []
            return [ANSWER_OPEN, *with_choices, *aloud, *_other_actions(table)]
        case "choices":
            # Asking for choices commits a player to the question. Being shown them does not.
            others = _other_actions(table) if asked.question.choices_only else []
            return [f"choice:{number}" for number in range(len(asked.choices))] + others
        case "revealed":
            return ["judge:right", "judge:wrong"]
        case "missed":
            return ["appeal:no", "appeal:yes"]
        case "appealed":
            return ["appeal:no"]


def label(asked: Asked, action: str) -> str | None:
    """None for an action of the game that has nothing to do with the question."""
    if action.startswith("choice:"):
        return _chosen(asked, action)
    if action == "appeal:no" and asked.stage == "appealed":
        return "Drop the appeal"
    return _LABELS.get(action)


def respond(table: Table, asked: Asked, action: str, answer: str, scene: Scene) -> list[Fact]:
    """Carry out one of the question's own legal actions."""
    name = table.names[asked.seat]
    match action:
        case "answer:open":
            typed = one_line(answer)[:LONGEST_ANSWER]
            if typed and not is_correct(asked.question, typed):
                return [Staged("missed", typed)]
            return grade(table, asked, scene, right=bool(typed), typed=typed)
        case "answer:choices":
            return [Staged("choices")]
        case "answer:reveal":
            return [Staged("revealed")]
        case "appeal:yes" if _has_judge(table, asked):
            return [Notice(f"{name} appeals."), Staged("appealed", asked.typed)]
        case "appeal:yes" | "appeal:grant" | "judge:right":
            return grade(table, asked, scene, right=True)
        case "appeal:no" | "appeal:deny" | "judge:wrong":
            return grade(table, asked, scene, right=False)
    chosen = _chosen(asked, action)
    return grade(table, asked, scene, right=chosen == asked.question.answer, typed=chosen)


def grade(table: Table, asked: Asked, scene: Scene, *, right: bool, typed: str = "") -> list[Fact]:
    """Give the rules the answer and its verdict together."""
    question, had_choices = asked.question, asked.stage == "choices"
    result: Result = "wrong" if not right else "right_with_choices" if had_choices else "right"
    pays_in_full = ANSWER_OPEN in table.position.legal() and (
        question.choices_only or not had_choices
    )
    return [
        _graded(asked, typed or asked.typed, result),
        *advance(
            table,
            scene,
            ANSWER_OPEN if pays_in_full else ANSWER_CHOICES,
            VERDICT_RIGHT if right else VERDICT_WRONG,
        ),
    ]


def cut_short(asked: Asked | None) -> list[Fact]:
    """For a game that is ended now: an answer that was marked wrong still goes in the report."""
    if asked is None or asked.stage not in ("missed", "appealed"):
        return []
    return [_graded(asked, asked.typed, "wrong")]


def card(asked: Asked) -> QuestionCard:
    """What everyone may see of the question now."""
    question = asked.question
    return QuestionCard(
        seat=asked.seat,
        stage=asked.stage,
        text=question.text,
        topic=question.topic,
        picture=Picture(question.picture, question.picture_description)
        if question.picture
        else None,
        choices=asked.choices if asked.stage == "choices" else (),
        answer=None if asked.stage in ("open", "choices") else question.answer,
        typed=asked.typed or None,
    )


def prompt(table: Table, asked: Asked, viewer: Viewer) -> str | None:
    """None while the game's own prompt will do."""
    name, own = table.names[asked.seat], viewer.seat == asked.seat
    match asked.stage:
        case "open":
            return None
        case "choices":
            return "Your turn: pick an answer." if own else f"{name} is picking an answer."
        case "revealed":
            return "Was your answer right?" if own else f"Was {name}’s answer right?"
        case "missed" if own:
            return "That is not the answer. Go on, or appeal if yours was right too."
        case "missed":
            return f"{name} missed, and may appeal."
        case "appealed" if _may_judge(table, asked, viewer):
            return f"{name} appeals. Does the answer count?"
        case "appealed":
            judge = "another player" if _hosts_own(table, asked) else "the host"
            return f"{'Your' if own else name + '’s'} appeal waits for {judge}."


def _graded(asked: Asked, typed: str, result: Result) -> Graded:
    question = asked.question
    return Graded(asked.seat, question.text, question.answer, question.topic, typed, result)


def _chosen(asked: Asked, action: str) -> str:
    return asked.choices[int(action.removeprefix("choice:"))]


def _other_actions(table: Table) -> list[str]:
    return [a for a in table.position.legal() if a not in (ANSWER_OPEN, ANSWER_CHOICES)]


def _hosts_own(table: Table, asked: Asked) -> bool:
    return table.seats[asked.seat].host


def _may_judge(table: Table, asked: Asked, viewer: Viewer) -> bool:
    if not _hosts_own(table, asked):
        return viewer.host
    if viewer.seat == asked.seat:
        return not _has_judge(table, asked)
    return viewer.seat is not None


def _has_judge(table: Table, asked: Asked) -> bool:
    """A host who plays alone against bots is taken at their word."""
    others = (seat for number, seat in enumerate(table.seats) if number != asked.seat)
    return not _hosts_own(table, asked) or any(seat.is_person for seat in others)
