"""Built-in questions take any fair answer, and give none away by the form of their choices."""

import re

import pytest

from caseboard.i18n import use_language
from caseboard.quiz import Question, bank, is_correct
from tools.question_bank.facts import CHOICES, countries

KINDS = {
    "en": "bay canal channel desert falls island lake loch mont monte mount mountain ocean "
    "peninsula river rock sea strait trench tropic",
    "es": "bahía canal catarata cordillera desierto estrecho fosa golfo isla lago mar "
    "mont montaña monte océano península río trópico",
    "fr": "baie canal chute désert détroit fleuve fosse golfe île lac loch mer mont montagne "
    "océan péninsule rivière tropique",
}
"""Words for a kind of place, which some names carry and others do not."""
ISLAND_COUNTRIES = {
    *("Barbados", "Cuba", "Cyprus", "Iceland", "Indonesia", "Ireland", "Jamaica", "Madagascar"),
    *("Maldives", "Malta", "Philippines", "Seychelles", "Singapore", "Sri Lanka"),
}


def kinds_in(text, code):
    if " " not in text:
        return set()  # Détroit is no strait.
    return set(re.findall(rf"\b({'|'.join(KINDS[code].split())})s?\b", text.lower()))


def stands_out(question, code):
    """The answer alone has such a word, or alone lacks one, or has the one that is asked for."""
    right = kinds_in(question.answer, code)
    wrong = [kinds_in(choice, code) for choice in question.wrong]
    asked_for = right & kinds_in(question.text, code)
    is_alone = all(bool(each) != bool(right) for each in wrong)
    return is_alone or not all(asked_for <= each for each in wrong)


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        ("What flows by Cairo?", "Nile River, Po, Rhine", True),
        ("What flows by Cairo?", "Nile, Red River, Yellow River", True),
        ("Which tropic?", "Tropic of Cancer, Tropic of Capricorn, Arctic Circle", True),
        ("Which river?", "Nile, Po, Yellow River", False),
        ("Which sea?", "Red Sea, Black Sea, North Sea", False),
    ],
)
def test_an_odd_choice_out_is_found(text, choices, expected):
    answer, *wrong = choices.split(", ")
    assert stands_out(Question(text, answer, wrong=tuple(wrong)), "en") is expected


@pytest.mark.parametrize("code", KINDS)
def test_no_answer_stands_out_by_its_form(code):
    with use_language(code):
        asked = [bank.translated(question) for question in bank.questions()]
    assert [(q.text, q.answer, *q.wrong) for q in asked if stands_out(q, code)] == []


def test_where_an_island_is_asked_for_no_choice_is_a_mainland_country():
    mainland = {country.name for country in countries().values()} - ISLAND_COUNTRIES
    asked = [
        q for q in bank.questions() if re.search(r"(?i)which (\w+ )?island|one island", q.text)
    ]
    assert len(asked) > 10
    assert [(q.text, *q.wrong) for q in asked if mainland.intersection(q.wrong)] == []


@pytest.mark.parametrize("code", KINDS)
@pytest.mark.parametrize(
    ("country", "right", "wrong"),
    [
        (
            "Costa Rica",
            "Central America, Centroamérica, America Central, l'Amerique centrale, North America",
            "South America, Caribbean, América del Sur",
        ),
        ("Jamaica", "the Caribbean, West Indies, el Caribe, les Antilles", "South America"),
        ("Canada", "North America, Norteamérica", "Central America, Amérique centrale"),
        ("Peru", "Sudamérica, Amérique du Sud", "Central America, Centroamérica, Latin America"),
        (
            "Ghana",
            "West Africa, the African continent, África occidental, le continent africain",
            "East Africa, South Africa, Afrique de l'Est",
        ),
        ("Zimbabwe", "Southern Africa, Afrique australe", "South Africa, Sudáfrica"),
        ("Vietnam", "South-East Asia, Sudeste Asiático, Asie du Sud-Est", "West Asia, Eurasia"),
        ("Norway", "northern Europe, Europa del Norte", "Southern Europe, Europe du Sud"),
    ],
)
def test_a_country_may_be_placed_in_its_own_part_of_its_continent(code, country, right, wrong):
    [question] = (q for q in bank.questions() if "continent" in q.text and country in q.text)
    with use_language(code):
        assert [name for name in right.split(", ") if not is_correct(question, name)] == []
        assert [name for name in wrong.split(", ") if is_correct(question, name)] == []


def test_a_region_is_right_only_on_its_own_continent():
    for question in bank.questions():
        for region in CHOICES.regions.keys() & question.aliases:
            assert question.answer.split()[-1] in region or region == "Caribbean", question
