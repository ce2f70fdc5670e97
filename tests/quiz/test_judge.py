import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from caseboard.quiz import Question, bank, is_correct
from tools.question_bank.facts import countries, names_of

KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def judge(answer, typed, *wrong):
    return is_correct(Question(text="?", answer=answer, wrong=wrong), typed)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("Bogotá", "  BOGOTA! "),
        ("Bogotá", "Bogota\u0301"),
        ("Łódź", "lodz"),
        ("Straße", "strasse"),
        ("N'Djamena", "n’djamena"),
        ("Port-au-Prince", "port au prince"),
        ("Washington, DC", "washington d.c."),
        ("Gambia", "The Gambia"),
        ("Saint Lucia", "St. Lucia"),
        ("Trinidad and Tobago", "trinidad & tobago"),
        ("Mount Fuji", "Mt. Fuji"),
        ("Mount Fuji", "fuji"),
        ("Nile", "the river Nile"),
        ("Nile River", "River Nile"),
        ("Lake Victoria", "Victoria"),
        ("The", "the"),
        ("1,000,000", "1000000"),
        ("1000", "1 000"),
        ("3.14", "3,14"),
        ("0.5", ".5"),
        ("1969", "1969.0"),
        ("1969", "1969."),
        ("-5", "−5"),
        ("1/2", "½"),
        ("x²", "x^2"),
        ("x + 1", "x+1"),
        ("COVID-19", "covid 19"),
        ("C++", "c++"),
        ("?", "?"),
        ("🐘", "🐘"),
        ("北京", "北京。"),
        ("Tokyo", "Ｔｏｋｙｏ"),
        ("Москва", "МОСКВА"),
        ("Ёлка", "елка"),
        ("Αθήνα", "ΑΘΗΝΑ"),
    ],
)
def test_folding_forgives_what_nobody_would_mark_wrong(answer, typed):
    assert judge(answer, typed)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("London", "Lodnon"),
        ("Canberra", "Canbera"),
        ("Pacific Ocean", "Pacific Ocaen"),
        ("Pacific Ocean", "Pacfic"),
        ("South Korea", "South Koera"),
        ("Photosynthesis", "fotosynthesis"),
        ("Tehran", "Teheran"),
        ("Москва", "Масква"),
    ],
)
def test_a_slip_is_forgiven(answer, typed):
    assert judge(answer, typed)


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("Iran", "Iraq"),
        ("Austria", "Australia"),
        ("Iceland", "Ireland"),
        ("Kingston", "Kingstown"),
        ("Gambia", "Zambia"),
        ("Gambia", "Xambia"),
        ("Indian Ocean", "India"),
        ("Red Sea", "Red River"),
        ("Lake Victoria", "Victoria Falls"),
        ("Mexico City", "Mexico"),
        ("Paris", "Paris or Rome"),
        ("Rome", "Rone"),
        ("Mitosis", "Meiosis"),
        ("North Carolina", "South Carolina"),
        ("Eastern Australia", "Western Australia"),
        ("123456", "123457"),
        ("Apollo 11", "Apollo 12"),
        ("Henry VIII", "Henry VII"),
        ("Sixty", "Sixth"),
        ("Vitamin C", "Vitamin D"),
        ("5", "-5"),
        ("5", "5!"),
        ("50", "50%"),
        ("3.14", "314"),
        ("1.5", "1/5"),
        ("1.000", "1000"),
        ("1 1/2", "11/2"),
        ("1½", "11/2"),
        ("2²", "22"),
        ("3:2", "32"),
        ("x-y", "xy"),
        ("2(x+1)", "2x+1"),
        ("C", "C++"),
        ("C++", "C#"),
        ("?", "!"),
        ("🐘", "🐁"),
        ("北京", "背景"),
        ("中华人民共和国", "中华人民共和图"),
        ("かき", "かぎ"),
        ("कम", "काम"),
        ("мой", "мои"),
    ],
)
def test_a_different_answer_is_refused(answer, typed):
    assert not judge(answer, typed)


def test_an_alias_counts_and_may_have_a_slip():
    question = Question(text="?", answer="Netherlands", aliases=("Holland",))
    assert is_correct(question, "holland")
    assert is_correct(question, "Hollnad")
    assert not is_correct(question, "Poland")


def test_a_wrong_choice_is_never_a_slip_nor_is_anything_as_near_to_it():
    assert judge("Nitrate", "Nitrite")
    assert not judge("Nitrate", "nitrite", "Nitrite")
    assert not judge("Nitrate", "Nitrote", "Nitrite")


@pytest.mark.parametrize(
    ("answer", "wrong"),
    [("CO", "Co"), ("résumé", "resume"), ("it's", "its"), ("The Hague", "Hague"), ("a, b", "a b")],
)
def test_choices_that_fold_alike_are_compared_unfolded(answer, wrong):
    assert judge(answer, answer, wrong)
    assert not judge(answer, wrong, wrong)


def test_case_counts_only_where_nothing_else_tells_the_choices_apart():
    assert judge("résumé", "RÉSUMÉ", "resume")
    assert not judge("CO", "co", "Co")


@pytest.mark.parametrize("typed", ["", " \n", "...", "\0", "\ud800", "Paris" * 2000])
def test_empty_and_huge_answers_are_wrong(typed):
    assert not judge("Paris", typed)


def test_a_huge_answer_can_be_right():
    answer = "all work and no play " * 500
    assert judge(answer, answer.upper())
    assert not judge(answer, answer[:5000])


@settings(derandomize=True, deadline=None)
@given(st.text().filter(str.strip), st.text())
def test_any_answer_is_right_as_it_stands(answer, wrong):
    assert judge(answer, answer, wrong)


def test_every_built_in_answer_is_right_and_every_wrong_choice_wrong():
    for question in bank.questions():
        assert all(is_correct(question, name) for name in (question.answer, *question.aliases))
        assert not any(is_correct(question, choice) for choice in question.wrong)


def test_no_other_country_or_capital_is_accepted():
    places = {country.name for country in countries().values()}
    places |= {country.other_places[0] for country in countries().values()}
    names = {name for place in places for name in (place, *names_of(place))}
    # Without its wrong choices a question can only accept more.
    questions = {Question("?", q.answer, q.aliases) for q in bank.questions()}
    pairs = [(q, name) for q in questions for name in names if names_of(name)[0] != q.answer]
    accepted = [(q.answer, name) for q, name in pairs if is_correct(q, name)]
    print(f"Accepted {len(accepted)} of {len(pairs)} other names.")
    assert len(pairs) > 100_000
    assert accepted == []


def test_a_place_is_refused_though_it_is_one_edit_from_an_alias():
    question = Question(text="?", answer="Southern Ocean", aliases=("Antarctic Ocean",))
    assert not is_correct(question, "Antarctica")


def keys_around(letter):
    places = {key: (y, x + y / 2) for y, row in enumerate(KEYBOARD) for x, key in enumerate(row)}
    y, x = places[letter]
    return [k for k, (v, u) in places.items() if k != letter and max(abs(v - y), abs(u - x)) <= 1]


def slips(answer, rng):
    """Each kind of slip at each letter."""
    for at, letter in enumerate(answer):
        if letter in "".join(KEYBOARD):
            before, after = answer[:at], answer[at + 1 :]
            yield before + rng.choice(keys_around(letter)) + after
            yield before + after
            yield before + letter * 2 + after
            if after and after[0] != letter:
                yield before + after[0] + letter + after[1:]


def test_nine_in_ten_slips_are_forgiven():
    rng = random.Random(1)
    long = {q.answer: q for q in bank.questions() if sum(map(str.isalpha, q.answer)) >= 6}
    verdicts = [
        is_correct(question, slip)
        for answer, question in long.items()
        for slip in slips(answer.lower(), rng)
    ]
    print(f"Forgave {sum(verdicts)} of {len(verdicts)} slips.")
    assert sum(verdicts) / len(verdicts) >= 0.9
