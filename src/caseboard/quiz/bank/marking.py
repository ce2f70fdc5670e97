"""The verdict on a typed answer, which for a built-in question may be in any language."""

from collections.abc import Iterable
from functools import cache, lru_cache

from caseboard.i18n import ENGLISH, Language, current_language, languages
from caseboard.quiz import judge
from caseboard.quiz.bank.english import names_in, questions
from caseboard.quiz.bank.translation import translated, translation_into
from caseboard.quiz.judge.folding import key_of, plain, without_article
from caseboard.quiz.judge.verdict import LONGEST_JUDGED
from caseboard.quiz.judge.vocabulary import language as vocabulary
from caseboard.quiz.question import Question


def is_correct(question: Question, typed: str) -> bool:
    """Whether a fair teacher would take `typed` for the question's answer or one of its aliases.

    A name that the bank knows is never taken as a slip for another. One with two meanings is read
    in the current language: "Ecuador" is the equator only to a player who is asked in Spanish.
    """
    if not question.set or len(typed) > LONGEST_JUDGED:
        return judge.is_correct(question, typed)
    key = name_key(typed)
    known_to = [each for each in languages().values() if key in _known_names(each)]
    if not known_to:
        versions = (translation_into(each).question(question) for each in languages().values())
        return any(judge.is_correct(version, typed) for version in dict.fromkeys(versions))
    # One that an earlier bank worded otherwise is shown in English to everybody.
    asked_in = ENGLISH if translated(question) is question else current_language()
    readings = [asked_in] if asked_in in known_to else known_to
    if any(key in _keys(translation_into(each).right_answers(question)) for each in readings):
        return True
    if key in _keys((question.answer, *question.aliases)):
        return True
    return ENGLISH in readings and judge.is_correct(question, typed)


def right_answers(question: Question) -> tuple[str, ...]:
    """The answer and its aliases; for a built-in question, in every language."""
    names = question.answer, *question.aliases
    for language in languages().values() if question.set else ():
        names += translation_into(language).right_answers(question)
    return names


def load() -> None:
    """Read every language's questions. It takes a moment, so a server does it as it starts."""
    for language in languages().values():
        _known_names(language)


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """What is left of it without case, accents, punctuation or a leading article."""
    return key_of(without_article(plain(name), _articles()))


def _keys(names: Iterable[str]) -> frozenset[str]:
    return frozenset(map(name_key, names))


@cache
def _known_names(language: Language) -> frozenset[str]:
    names = translation_into(language).names.values()
    if language is ENGLISH:
        return _keys({name for each in questions() for name in (*names_in(each), *each.aliases)})
    return _keys(each for name in names for each in (name.alone, name.in_a_sentence, *name.others))


@cache
def _articles() -> list[str]:
    articles = {article for each in vocabulary.languages() for article in each.articles}
    return sorted(articles, key=len, reverse=True)
