"""Which question comes next."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from caseboard.engine.table_rules import Syllabus
from caseboard.quiz import bank
from caseboard.quiz.question import Question
from caseboard.table.context import Context
from caseboard.table.entries import History, Setup, Support
from caseboard.table.marks import Answered, Rulings, is_right, question_id
from caseboard.table.table import Table, game_for

FEW = 20
"""With fewer easy questions than this, a game is likely to repeat some."""

QUESTIONS_A_MINUTE = 1.4
"""How many new questions a slowish pupil meets, beside those that come back."""


SMALLEST_SET = 10

SOONEST_RETURN = 3
"""So many other questions come between a miss and its return, as practice."""
LATEST_RETURN = 8
"""After so many, it returns for a turn, since a slow player has no time to practise."""

_GUESSES = 8


class Need(NamedTuple):
    """Whom a question is for, and how the table will stand when it is asked."""

    seat: int
    syllabus: Syllabus
    private: bool
    practice: bool
    answers: Sequence[Answered]
    in_use: Sequence[Question]
    """Those that are open at the table."""


def set_size(minutes: float) -> int:
    """A `Setup.question_count` for a lesson, such that most pupils meet most of the set."""
    return max(SMALLEST_SET, round(minutes * QUESTIONS_A_MINUTE))


def history_of(table: Table, seat: int, rulings: Rulings) -> History:
    """The seat's history with this table's answers, as its player's next table should have it."""
    return _history(table.seats[seat].history, table.answers, rulings, seat)


def next_question(table: Table, need: Need, context: Context) -> Question:
    """A miss that is due; or one not yet met; or any miss but the latest; or one met long ago."""
    seat, rng = table.seats[need.seat], context.rng
    sources = _sources(table.setup, need.syllabus, seat.support, context.pack)
    # In a mix the pack gets half the turns, or a short one would be lost among the built-in ones.
    questions = sources[len(sources) > 1 and rng.random() >= 0.5]
    in_use = set(map(question_id, need.in_use))
    if need.private or table.setup.question_count:
        history = _history(seat.history, need.answers, context.rulings, need.seat)
        wait = SOONEST_RETURN if need.practice else LATEST_RETURN
        if due := _missed([q for each in sources for q in each], history, wait, in_use):
            return due
        if new := _any_but(questions, in_use.union(history), rng):
            return new
    else:
        # The whole table has seen each answer, so a question returns only when all are used up.
        if new := _any_but(questions, in_use | {a.question_id for a in need.answers}, rng):
            return new
        history = _history({}, need.answers, context.rulings)
    wait = max(1, min(SOONEST_RETURN, len(questions) // 4))
    if due := _missed(questions, history, wait, in_use):
        return due
    met = list(history)
    recent, last = set(met[-max(1, len(questions) // 2) :]), set(met[-1:])
    choices = (_any_but(questions, ids, rng) for ids in (recent | in_use, last | in_use, last))
    return next(filter(None, choices), questions[0])


def few_easy(table: Table) -> int | None:
    """For a lobby: how many easy questions there are, if a seat wants them and they are few."""
    setup = table.setup
    game = game_for(setup, len(table.seats), setup.options)
    syllabus = next((s for s in map(game.table_rules.syllabus, game.seats) if s and s.easy), None)
    if syllabus is None or (count := setup.pack.easy if setup.pack else 0) is None:
        return None
    if setup.curriculum.built_in:
        count += sum(q.easy for q in _built_in(syllabus.question_set, setup.curriculum.topics))
    return count if count < FEW else None


def _history(
    earlier: History, answers: Iterable[Answered], rulings: Rulings, seat: int | None = None
) -> History:
    history = dict(earlier)
    for answered in answers:
        if seat in (None, answered.seat):
            history.pop(answered.question_id, None)
            history[answered.question_id] = not is_right(rulings.result_of(answered))
    return history


def _missed(
    questions: Sequence[Question], history: History, wait: int, in_use: set[str]
) -> Question | None:
    """The one that was missed longest ago, if `wait` others have been met since."""
    due = [id for id in list(history)[:-wait] if history[id] and id not in in_use]
    by_id = {question_id(question): question for question in questions} if due else {}
    return next((by_id[id] for id in due if id in by_id), None)


def _any_but(questions: Sequence[Question], ids: set[str], rng: Random) -> Question | None:
    # A few guesses spare working out every id of a large pack.
    for _ in range(_GUESSES):
        if question_id(question := rng.choice(questions)) not in ids:
            return question
    left = [question for question in questions if question_id(question) not in ids]
    return rng.choice(left) if left else None


def _sources(
    setup: Setup, syllabus: Syllabus, support: Support, pack: Sequence[Question]
) -> list[Sequence[Question]]:
    """What this seat is asked from: the pack and the built-in questions, or a lesson's one set."""
    sources = [pack] if pack else []
    if setup.curriculum.built_in or not pack:
        sources.append(_built_in(syllabus.question_set, setup.curriculum.topics))
    if syllabus.easy:
        sources = [[q for q in each if q.easy] or each for each in sources]
    if not (count := setup.question_count):
        return [_supported(each, support, each) for each in sources]
    rng, common = Random(setup.question_seed), list[Question]()
    # The smaller goes first, so that the other makes up for what it lacks.
    for place, each in enumerate(sorted(sources, key=len)):
        share = (count - len(common)) // (len(sources) - place)
        common += rng.sample(each, min(share, len(each)))
    if support == Support():
        return [common]
    others = [question for each in sources for question in each]
    rng.shuffle(others)
    return [_supported(common, support, others)]


def _supported(
    questions: Sequence[Question], support: Support, spare: Sequence[Question]
) -> Sequence[Question]:
    """Those that suit the pupil, made up from `spare`, and then from any if they are very few."""
    if support.choices_only:
        spare = [question for question in spare if question.wrong] or spare
        questions = _made_up(questions, spare, lambda question: bool(question.wrong)) or questions
    if support.easy and (easy := _made_up(questions, spare, lambda question: question.easy)):
        hard = [question for question in questions if not question.easy]
        return easy + hard[: max(0, SMALLEST_SET - len(easy))]
    return questions


def _made_up(
    questions: Sequence[Question], spare: Sequence[Question], suits: Callable[[Question], bool]
) -> list[Question]:
    return list(dict.fromkeys(filter(suits, (*questions, *spare))))[: len(questions)]


@lru_cache(maxsize=64)
def _built_in(question_set: str, topics: tuple[str, ...]) -> Sequence[Question]:
    in_set = [question for question in bank.questions() if question.set == question_set]
    return [question for question in in_set if question.topic in topics] or in_set
