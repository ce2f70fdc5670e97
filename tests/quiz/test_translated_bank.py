from collections import defaultdict

import pytest
from anyascii import anyascii
from msgspec.structs import replace
from rapidfuzz import fuzz, process

from caseboard.i18n import languages, use_language
from caseboard.i18n.registry import MORE_LANGUAGES
from caseboard.quiz import bank, is_correct
from caseboard.quiz.bank.marking import name_key
from caseboard.quiz.bank.translation import translation_into
from tools.translations import catalogues, pseudo, questions

QUESTIONS = bank.questions()
BY_ANSWER = {question.answer: question for question in QUESTIONS}
CODES = ["en", "es", "fr"]
GERMANY = next(q for q in QUESTIONS if q.text.startswith("Berlin is") or "from Berlin" in q.text)


def asked_in(code, question):
    with use_language(code):
        return bank.translated(question)


def saying(*words):
    return next(q for q in QUESTIONS if all(word in q.text for word in words))


def add_language(monkeypatch, folder, phrases):
    (folder / "it").mkdir()
    (folder / "it" / "language.toml").write_text('name = "Italiano"\nlocale = "it"')
    uses = [use for use in questions.uses() if use.key in phrases]
    catalogues.update(folder / "it" / "questions.po", uses, phrases)
    monkeypatch.setenv(MORE_LANGUAGES, str(folder))
    return languages()["it"]


def in_italian(text="Quale città è la capitale del Galles?", **names):
    names = {name: name for name in ("Cardiff", "Swansea", "Belfast", "Bristol")} | names
    phrases = {("name", english): name for english, name in names.items() if name}
    return phrases | {("", saying("Wales").text): text}


@pytest.mark.parametrize("code", CODES[1:])
def test_every_question_is_translated_and_none_gives_its_answer_away(code):
    language = languages()[code]
    assert list(questions.faults(language)) == []
    asked = [asked_in(code, question) for question in QUESTIONS]
    assert len({each.text for each in asked} - {each.text for each in QUESTIONS}) == len(QUESTIONS)
    for each, english in zip(asked, QUESTIONS, strict=True):
        assert not set("{}[]|") & set("".join((each.text, each.answer, *each.wrong)))
        assert each.text.startswith(each.picture_description)
        assert bool(each.picture_description) == bool(english.picture)


@pytest.mark.parametrize(
    ("words", "spanish", "french"),
    [
        (["capital of the Netherlands"], "de los Países Bajos", "des Pays-Bas"),
        (["capital of the United Kingdom"], "del Reino Unido", "du Royaume-Uni"),
        (["language of El Salvador"], "de El Salvador", "du Salvador"),
        (["capital of India"], "de la India", "de l’Inde"),
        (["capital of Oman"], "de Omán", "d’Oman"),
        (["capital of Cuba"], "de Cuba", "de Cuba"),
        (["continent", "Philippines"], "pertenece Filipinas", "appartiennent les Philippines"),
    ],
)
def test_a_name_takes_its_article_and_preposition(words, spanish, french):
    assert spanish in asked_in("es", saying(*words)).text
    assert french in asked_in("fr", saying(*words)).text


@pytest.mark.parametrize("code", CODES)
def test_every_answer_is_right_in_every_language(code):
    refused = set()
    with use_language(code):
        for question in {(q.answer, q.aliases): q for q in QUESTIONS}.values():
            for name in bank.right_answers(question):
                if not is_correct(question, name):
                    refused.add((question.answer, name))
                elif name not in question.aliases:
                    assert is_correct(question, anyascii(name).lower()), name
    # To a player who is asked in English, each of these names a country.
    others = {("Equator", "Ecuador"), ("North America", "América"), ("South America", "América")}
    assert refused == (others if code == "en" else set())


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("Germany", "l'Allemagne"),
        ("Germany", "Allemagme"),
        ("Switzerland", "Suisa"),
        ("United States", "les etats unis"),
        ("United States", "EEUU"),
        ("Cairo", "Caire"),
        ("Nile", "el río Nilo"),
        ("Pacific Ocean", "el pacifico"),
        ("Lake Baikal", "le lac Baikal"),
        ("Five", "cinq"),
    ],
)
def test_a_name_may_come_with_an_article_or_a_slip(code, answer, typed):
    with use_language(code):
        assert is_correct(BY_ANSWER[answer], typed)


@pytest.mark.parametrize("code", CODES)
def test_no_wrong_choice_is_right_in_any_language(code):
    pairs = {(q.answer, wrong): q for q in QUESTIONS for wrong in q.wrong}
    names = [translation_into(languages()[other]).names for other in CODES[1:]]
    with use_language(code):
        accepted = [
            (question.text, name)
            for (_, wrong), question in pairs.items()
            for name in {each[wrong].alone for each in names} - {wrong}
            if is_correct(question, name)
        ]
    assert accepted == []


@pytest.mark.parametrize("code", CODES)
def test_another_answer_is_right_only_where_a_language_has_one_name_for_both(code):
    """A known name is never a slip, so only one that is spelt much alike needs to be tried."""
    meanings = defaultdict(set)
    for answer, question in BY_ANSWER.items():
        for other in CODES:
            meanings[asked_in(other, question).answer].add(answer)
    keys = {name: name_key(name) for name in meanings}
    accepted = set()
    with use_language(code):
        for answer, question in BY_ANSWER.items():
            bare = replace(question, wrong=())
            for own in set(map(name_key, bank.right_answers(question))):
                alike = process.extract(own, keys, scorer=fuzz.ratio, score_cutoff=70, limit=None)
                for name in (name for _, _, name in alike if answer not in meanings[name]):
                    if is_correct(bare, name) and not is_correct(replace(bare, set=""), name):
                        accepted.add((answer, name))
    assert accepted == {("Southern Ocean", "Antarctique")}


@pytest.mark.parametrize(("code", "is_right"), [("en", False), ("es", True), ("fr", True)])
def test_the_americas_are_one_continent_where_schools_teach_so(code, is_right):
    with use_language(code):
        assert is_correct(BY_ANSWER["South America"], "America") == is_right


def test_one_crown_is_not_taken_for_another():
    denmark = saying("currency of Denmark")
    assert is_correct(denmark, "corona danesa")
    assert not any(is_correct(denmark, name) for name in ("corona checa", "Koruna"))


def test_a_packs_copy_of_a_question_is_not_translated():
    copy = replace(GERMANY, set="")
    assert asked_in("es", copy) is copy
    assert not is_correct(copy, "Alemania")


def test_a_stored_question_that_the_bank_no_longer_has_stays_english():
    gone = replace(GERMANY, text="Where is Bonn?")
    alike = replace(saying("currency of Denmark"), wrong=("Koruna", "Euro", "Pound"))
    for question in (gone, alike):
        with use_language("es"):
            assert bank.translated(question) is question
            assert bank.translated_choice(question, question.answer) == question.answer


@pytest.mark.parametrize("code", CODES)
def test_a_stored_question_whose_answer_has_been_renamed_is_still_marked_fairly(code):
    stored = replace(BY_ANSWER["Everest"], answer="Mount Everest", aliases=("Sagarmatha",))
    with use_language(code):
        assert is_correct(stored, "Everest")
        assert not is_correct(stored, "Makalu")


def test_a_new_language_asks_what_it_has_and_the_rest_in_english(monkeypatch, tmp_path):
    add_language(monkeypatch, tmp_path, in_italian(Cardiff="Caerdydd"))
    assert asked_in("it", saying("Wales")).answer == "Caerdydd"
    assert is_correct(saying("Wales"), "caerdydd")
    assert asked_in("it", GERMANY) is GERMANY


def test_a_question_that_lacks_one_choice_stays_english(monkeypatch, tmp_path):
    add_language(monkeypatch, tmp_path, in_italian(Bristol=""))
    assert asked_in("it", saying("Wales")) is saying("Wales")


@pytest.mark.parametrize(
    ("phrases", "fault"),
    [
        (in_italian("Dove vivono i cardiffesi?"), "gives away its answer, Cardiff"),
        (in_italian(Bristol="Belfast"), "has two choices with the same name"),
        (in_italian(Cardiff="Cardiff | Bristol"), "has a wrong choice that is a name of its"),
    ],
)
def test_a_translators_mistake_is_found(monkeypatch, tmp_path, phrases, fault):
    [found] = questions.faults(add_language(monkeypatch, tmp_path, phrases))
    assert fault in found


def test_the_pseudo_language_leaves_no_plain_letter(monkeypatch, tmp_path):
    pseudo.write(tmp_path, {"questions": questions.uses()})
    monkeypatch.setenv(MORE_LANGUAGES, str(tmp_path))
    for question in QUESTIONS:
        each = asked_in(pseudo.CODE, question)
        shown = "".join((each.text, each.answer, *each.wrong, each.picture_description))
        assert not any(letter.isascii() and letter.isalpha() for letter in shown), shown
