"""A language for each device, which follows its browser and can be changed in mid-game."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

WORDS = {
    "en-GB": {"log": "Log and chat", "joined": "Ann joins."},
    "es-MX": {"log": "Historial y chat", "joined": "Ann se une."},
    "fr-CA": {"log": "Journal et discussion", "joined": "Ann rejoint la table."},
}
NOTING_SEATS = """new MutationObserver(() => {
    window.showedASeat ||= document.querySelector("[data-step][data-seat]") !== null;
}).observe(document, { subtree: true, childList: true, attributes: true })"""


def question_of(server, table, language):
    headers = {"Accept-Language": language}
    return server.client.get(f"api/tables/{table.code}", headers=headers).json()["question"]["text"]


def test_three_people_play_one_game_each_in_their_own_language(server, visit):
    table = server.table("carmen", ["human"] * 3, ["Ann", "Bea", "Cyr"], topics=["capitals"])
    for person in range(3):
        server.act(table, person, server.frame(table, person)["legal"][0])
    people = {
        locale: visit(table.link(person), screen=PHONE | {"locale": locale})
        for person, locale in enumerate(WORDS)
    }
    for answerer in people.values():
        asked = {locale: question_of(server, table, locale) for locale in WORDS}
        assert len(set(asked.values())) == 3
        for locale, person in people.items():
            person.sees(asked[locale], "[data-part=question]")
        step = server.frame(table)["step"]
        answerer.page.locator("[data-action='answer:open']").click()
        expect(answerer.page.locator(f"[data-step='{step}']")).to_have_count(0)
    for locale, person in people.items():
        person.press(WORDS[locale]["log"])
        person.sees(WORDS[locale]["joined"])
        page = person.page.content()
        others = [words["joined"] for other, words in WORDS.items() if other != locale]
        assert not any(line in page for line in others)
        expect(person.page.locator("html")).to_have_attribute("lang", locale[:2])


def test_a_language_is_changed_in_mid_game_and_is_kept_for_other_pages(server, visit):
    table = server.table("lineup", ["human", "human"], ["Ann", "Bob"])
    ann = visit(table.link(0), screen=PHONE)
    ann.press("Menu", "Language", "Français")
    ann.press("Journal et discussion")
    ann.sees("Ann rejoint la table.")
    expect(ann.page.locator("[data-step][data-seat='0']")).to_be_visible()

    ann.page.goto(server.address)
    ann.sees("Choisis une enquête")
    ann.audit()
    ann.double_tap(ann.point_on(ann.button("Langue")))
    ann.audit()
    ann.press("Español")
    ann.sees("Elige un caso")


def test_a_shared_device_comes_back_covered_from_a_change_of_language(server, visit):
    table = server.table("gotham", ["human", "human"], ["Vic", "Ann"])
    sofa = visit(table.address, script=f"{table.held_by(0, 1)};{NOTING_SEATS}", screen=PHONE)
    sofa.press("I am Vic", "Menu")
    assert sofa.page.evaluate("window.showedASeat")
    sofa.press("Language", "Français")
    expect(sofa.button("Je suis Vic")).to_be_visible()
    assert not sofa.page.evaluate("window.showedASeat")
