"""The phrases of the built-in questions, and the faults that only a translated question has."""

from collections import defaultdict
from collections.abc import Iterator

from babel import Locale
from msgspec.structs import replace

from caseboard.i18n import Language, languages
from caseboard.i18n.language import Key
from caseboard.quiz import Question, bank
from caseboard.quiz.bank.english import names_in, wording_of
from caseboard.quiz.bank.marking import name_key
from caseboard.quiz.bank.translation import DOMAIN, NAME, translation_into
from caseboard.quiz.judge.folding import bare_words
from tools.question_bank.facts import CHOICES
from tools.translations.use import Use

_SOURCE = "src/caseboard/quiz/bank/questions.json"
_SHORTEST_STEM = 4


def uses() -> list[Use]:
    """The texts, and then the names. A note tells the translator how each is used."""
    texts: dict[Key, str] = {}
    roles: defaultdict[str, set[str]] = defaultdict(set)
    currencies = {name.lower() for name in Locale("en").currencies.values()}
    for question in bank.questions():
        wording, choices = wording_of(question), ", ".join(question.wrong)
        note = f"Right: {question.answer}. Wrong: {choices}."
        is_shared = wording.message != wording.text
        texts.setdefault(("", wording.message), f"As in: {question.text}" if is_shared else note)
        if question.picture_description:
            texts["", question.picture_description] = f"A flag. {note}"
        for name in names_in(question):
            roles[name].add("in a sentence" if name in wording.names.values() else "a choice")
        # Most aliases are other names of the answer, and each language has its own.
        distinct = (a for a in question.aliases if a.lower() in currencies or a in CHOICES.regions)
        for name in (question.answer, *distinct):
            roles[name].add("an answer")
    names = {(NAME, name): f"Used: {', '.join(sorted(roles[name]))}." for name in sorted(roles)}
    return [Use(key, _SOURCE, None, note) for key, note in (texts | names).items()]


def faults(language: Language) -> Iterator[str]:
    translation = translation_into(language)
    for english in bank.questions():
        where = f"{language.code}/{DOMAIN}.po: “{english.text}”"
        names = [translation.names.get(name) for name in (english.answer, *english.wrong)]
        keys = [name_key(name.alone) for name in names if name]
        if len(set(keys)) < len(keys):
            yield f"{where} has two choices with the same name."
        elif not set(keys[1:]).isdisjoint(map(name_key, bank.right_answers(english))):
            yield f"{where} has a wrong choice that is a name of its answer."
        if (question := translation.question(english)) is not english:
            aliases = [
                translation_into(each).question(english).answer for each in languages().values()
            ]
            if name := name_given_away(replace(question, aliases=(*question.aliases, *aliases))):
                yield f"{where} gives away its answer, {name}."


def name_given_away(question: Question) -> str | None:
    """A right answer that stands in the text, or begins one of its words (Tunis, Tunisie)."""
    words = " ".join(("", *bare_words(question.text), ""))
    for name in (question.answer, *question.aliases):
        bare = " ".join(bare_words(name))
        if bare and (f" {bare}" if len(bare) >= _SHORTEST_STEM else f" {bare} ") in words:
            return name
    return None
