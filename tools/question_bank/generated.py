"""Questions made from the table of facts."""

import random
from collections.abc import Iterator
from itertools import combinations

from caseboard.quiz.bank.english import Wording
from caseboard.quiz.judge.words.places import place_name
from tools.question_bank.asking import Worded, ask_with, distance, nearby, nearby_names, worded
from tools.question_bank.facts import CHOICES, FAMOUS, KNOWN, Country, countries, names_of

CONTINENTS = ("Africa", "Asia", "Europe", "North America", "South America")
WORLD_LANGUAGES = ("English", "French", "Spanish", "Portuguese", "Arabic", "Dutch")
# "England" and "Congo" would be fair answers, but are not these countries' names.
NEVER_THE_ANSWER = ("GB", "CD", "CG")
# Capitals that children tend to get wrong, however famous the country.
TRICKY_CAPITALS = ("AU", "BR", "CA", "CH", "NZ", "TR")
# The name all but spells out the answer: Algiers, Brasília, San Salvador.
TELLTALE_CAPITALS = ("BR", "DO", "DZ", "SV", "GW", "MV", "ST", "TN")
# In Spanish or French these have one name, so no question offers both.
NAMESAKES = (("Koruna", "Krone"), ("Rupee", "Rupiah"), ("Lira", "Pound"))


def generated_questions() -> Iterator[Worded]:
    for country in countries().values():
        for kind in (_capital, _continent, _neighbours, _currency, _language, _cities):
            yield from kind(country)


def _usable(country: Country, fact: str) -> bool:
    return bool(getattr(country, fact)) and country.code not in CHOICES.left_out[fact].split()


def _wording(country: Country, *messages: str) -> Wording:
    """One of several ways to ask, always the same for a country: a pupil's history goes by text."""
    seed = country.code + messages[0].format(country="{}", city=country.capital)
    message = random.Random(seed).choice(messages)
    if "{city}" in message:
        return worded(message, city=country.capital)
    return worded(message, country=country)


def _name_it(
    topic: str, text: Wording, country: Country, *, easy: bool = False
) -> Iterator[Worded]:
    if country.code not in NEVER_THE_ANSWER:
        yield ask_with(topic, text, country.name, nearby_names(country), easy=easy)


def _capital(country: Country) -> Iterator[Worded]:
    if not _usable(country, "capital") or country.code in TELLTALE_CAPITALS:
        return
    if place_name(country.name).whole in place_name(country.capital).whole:
        return
    easy = country.code in FAMOUS and country.code not in TRICKY_CAPITALS
    text = _wording(
        country,
        "What is the capital of {country}?",
        "Which city is the capital of {country}?",
        "The trail leads to the capital of {country}. Which city is that?",
    )
    others = (other.capital for other in nearby(country) if _usable(other, "capital"))
    yield ask_with("capitals", text, country.capital, others, easy=easy)
    if country.code in KNOWN:
        text = _wording(
            country,
            "{city} is the capital of which country?",
            "A postcard arrives from {city}. Which country is it the capital of?",
        )
        yield from _name_it("capitals", text, country, easy=easy)


def _continent(country: Country) -> Iterator[Worded]:
    # Schools differ on the name of Oceania, and on where small islands belong.
    is_clear = country.continent in CONTINENTS and (country.neighbours or country.code in KNOWN)
    is_hard_enough = country.code in KNOWN or len(country.neighbours) in (2, 3)
    if _usable(country, "continent") and is_clear and is_hard_enough:
        text = _wording(
            country,
            "On which continent is {country}?",
            "Which continent would you travel to if you were visiting {country}?",
        )
        if not country.neighbours:
            text = worded("Which continent does {country} belong to?", country=country)
        # Schools divide the Americas in several ways, and the choices show which is meant.
        between = country.continent == "North America" and country.code not in ("CA", "US")
        easy = country.code in KNOWN and not between
        regions = (name for name, codes in CHOICES.regions.items() if country.code in codes.split())
        aliases = [name for region in regions for name in names_of(region)]
        yield ask_with(
            "continents",
            text,
            country.continent,
            CONTINENTS,
            *aliases,
            easy=easy,
            choices_only=between,
        )


def _neighbours(country: Country) -> Iterator[Worded]:
    if not _usable(country, "neighbours"):
        return
    around = [countries()[code] for code in country.neighbours if code in countries()]
    around = [other for other in around if _usable(other, "neighbours")]
    if len(country.neighbours) == len(around) == 1:
        text = worded(
            "Only one country shares a land border with {country}. Which?", country=country
        )
        yield from _name_it("neighbours", text, around[0], easy=country.code in FAMOUS)
    elif around and country.code in KNOWN:
        yield _one_neighbour(country, around)
    yield from _between(country, around)


def _one_neighbour(country: Country, around: list[Country]) -> Worded:
    """Asked with choices only. The wrong ones are at least two borders away by both sources."""
    right = min(around, key=lambda other: (other.code not in FAMOUS, distance(country, other)))
    apart = (
        other.name
        for other in nearby(country)
        if other.code not in country.neighbours and _usable(other, "neighbours")
    )
    text = worded("Which of these countries shares a land border with {country}?", country=country)
    easy = country.code in FAMOUS and right.code in FAMOUS
    return ask_with("neighbours", text, right.name, apart, easy=easy, choices_only=True)


def _between(country: Country, around: list[Country]) -> Iterator[Worded]:
    """Two of its neighbours that have no other neighbour in common, the best known first."""
    pairs = [
        pair
        for pair in combinations(around, 2)
        if set(pair[0].neighbours) & set(pair[1].neighbours) == {country.code}
        and any(other.code in KNOWN for other in pair)
    ]
    if pairs:
        pair = max(
            pairs, key=lambda pair: sum((c.code in KNOWN) + (c.code in FAMOUS) for c in pair)
        )
        message = "Which country has land borders with both {country} and {other}?"
        text = worded(message, country=pair[0], other=pair[1])
        yield from _name_it("neighbours", text, country)


def _currency(country: Country) -> Iterator[Worded]:
    units = CHOICES.currencies
    if not _usable(country, "currency") or country.currency not in units:
        return
    if country.code not in KNOWN:
        return
    unit, *others = units[country.currency]
    aliases = (*others, country.currency_name, country.currency)
    wrong = [units[other.currency][0] for other in nearby(country) if other.currency in units]
    for namesakes in NAMESAKES:
        kept = next((each for each in (unit, *wrong) if each in namesakes), None)
        wrong = [each for each in wrong if each == kept or each not in namesakes]
    text = _wording(
        country, "What is the currency of {country}?", "What is the money of {country} called?"
    )
    easy = country.code in FAMOUS and country.currency in ("AUD", "CAD", "EUR", "GBP", "JPY")
    yield ask_with("languages and money", text, unit, wrong, *aliases, easy=easy)


def _language(country: Country) -> Iterator[Worded]:
    language = names_of(country.language)[0]
    is_obvious = language[:3] == country.name[:3] or country.code == "FR"
    if not _usable(country, "language") or is_obvious or not country.neighbours:
        return
    spoken_nearby = (names_of(other.language)[0] for other in nearby(country))
    wrong = WORLD_LANGUAGES if language in WORLD_LANGUAGES else spoken_nearby
    text = worded("What is the main official language of {country}?", country=country)
    yield ask_with("languages and money", text, language, wrong, easy=country.code in FAMOUS)


def _cities(country: Country) -> Iterator[Worded]:
    for city in country.cities:
        wordings = (
            "In which country is the city of {city}?",
            "A suspect was last seen in the city of {city}. Which country is that in?",
            "Your plane lands in {city}. Which country are you in?",
        )
        easy = city in CHOICES.cities["easy"].get(country.code, ())
        text = worded(random.Random(city).choice(wordings), city=city)
        yield from _name_it("cities", text, country, easy=easy)
