"""Setting a table up, while the network is slow or others change it too."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

pytestmark = pytest.mark.browser

# Commands wait in the page until `release()`.
HELD_BACK = """{
    const { fetch } = window;
    const released = new Promise((resolve) => (window.release = resolve));
    window.fetch = async (address, how) => {
        if (address.endsWith("/commands")) await released;
        return fetch(address, how);
    };
}"""


def test_quick_changes_add_up(server, visit):
    table = server.table("carmen", ["human", "normal"], ["Ann"], start=False)
    ann = visit(table.link(0), script=HELD_BACK)
    ann.press("Capitals", "Flags", "Add a bot", "Add a bot")
    ann.page.get_by_label("Hints").click()
    ann.page.get_by_label("Answer aloud").click()
    ann.page.evaluate("release()")
    expect(ann.page.locator("[data-part=seat]")).to_have_count(4)
    ann.press("Start the game")
    expect(ann.page.locator("[data-step]")).to_be_visible()
    setup = server.frame(table)["table"]
    assert setup["curriculum"]["topics"] == ["capitals", "flags"]
    assert setup["settings"]["hints"]
    assert setup["settings"]["answer_aloud"]


def test_a_shared_device_with_no_open_seat_adds_a_player_by_a_double_tap(server, visit):
    table = server.table("gotham", ["human", "human"], ["Ann", "Bob"], start=False)
    sofa = visit(table.address, script=table.held_by(0, 1))
    box = sofa.page.get_by_label("Next player on this device")
    box.fill("Cy")
    box.evaluate("(box) => box.addEventListener('invalid', () => (window.scolded = true))")
    add = sofa.page.get_by_role("button", name="Add", exact=True)
    sofa.double_tap(sofa.point_on(add), lambda: expect(box).to_have_value(""))
    sofa.sees("Cy", "[data-part=seats]")
    assert not sofa.page.evaluate("window.scolded")


def test_a_dialog_and_the_focus_follow_the_person(server, visit):
    table = server.table("lineup", ["human"] * 3, ["Ann", "Bob", "Cy"], start=False)
    ann = visit(table.link(0))
    for way, places in ("earlier", (2, 1)), ("later", (2, 3)):
        ann.button(f"Move Cy {way}").focus()
        for place in places:
            ann.page.keyboard.press("Enter")
            ann.sees("Cy", f"[data-part=seat]:nth-child({place})")

    ann.press("Change Bob")
    server.command(table, do="arrange", seats=[0, 2, 1])
    ann.sees("Bob", "[data-part=seat]:nth-child(3)")
    ann.press("Remove from the table")
    ann.sees("Remove Bob?", "dialog")
    assert server.frame(table)["seats"][2]["name"] == "Bob"
    ann.page.locator("[data-confirm]").click()
    ann.sees("Open seat", "[data-part=seat]:nth-child(3)")
    ann.sees("Cy", "[data-part=seats]")


def test_removing_a_person_is_confirmed_and_a_bot_keeps_its_name(server, visit):
    table = server.table("lineup", ["human", "human", "normal"], ["Ann", "Bob"], start=False)
    server.command(table, do="restyle", seat=2, name="Robbie")
    ann = visit(table.link(0), screen=PHONE)
    ann.page.get_by_label("Level of Robbie").select_option("hard")
    limit = ann.page.get_by_label("Round limit")
    limit.fill("2.5")
    assert limit.evaluate("(input) => input.validity.stepMismatch")
    limit.fill("3")
    ann.press("Change Bob", "Remove from the table", "Cancel", "Start the game")
    ann.press("Players")
    ann.sees("Robbie hard bot", "dialog")
    ann.sees("Bob", "dialog")


@pytest.mark.parametrize("plays", [True, False], ids=["plays", "watches"])
def test_a_host_with_no_name_is_asked_before_the_start(server, visit, plays):
    table = server.table("lineup", ["normal", "normal"], start=False, bot_delay=2)
    host = visit(table.address, script=table.held_by(host=True), screen=PHONE)
    host.press("Start the game")
    if plays:
        host.page.locator("dialog").get_by_label("Your name").fill("Ann")
        host.audit()
    host.press("Join and start" if plays else "just watch")
    expect(host.page.locator("[data-part=players] li")).to_have_count(2 + plays)
    expect(host.page.locator("[data-step][data-seat='2']")).to_have_count(int(plays))


def test_the_lobby_says_when_easy_questions_are_few(server, visit):
    table = server.table(
        "carmen",
        ["human", "normal"],
        ["Ann"],
        start=False,
        topics=["neighbours"],
        easy_questions=True,
    )
    count = server.frame(table).get("few_easy")
    visit(table.link(0)).sees(f"only {count} easy questions", "[data-part=lobby-topics]")


def test_a_name_stays_whole_on_the_smallest_phone(server, visit):
    table = server.table("lineup", ["human", "normal", "easy"], ["W" * 40], start=False)
    ann = visit(table.link(0), screen={"viewport": {"width": 320, "height": 640}})
    name = ann.page.get_by_text("Sprocket", exact=True)
    lines = """(name) => {
        const range = new Range();
        range.selectNodeContents(name);
        return range.getClientRects().length;
    }"""
    assert name.evaluate(lines) == 1
    ann.audit()


def test_a_screen_becomes_the_tv_and_stops_being_it_and_can_do_so_in_mid_game(server, visit):
    table = server.table("lineup", ["human", "easy"], ["Ann"], start=False)
    screen = visit(table.address)
    become_tv = screen.page.get_by_role("link", name="This is the TV")
    screen.double_tap(screen.point_on(become_tv))
    screen.page.get_by_role("link", name="This is not the TV").click()
    expect(become_tv).to_be_visible()
    server.call("POST", f"tables/{table.code}/start", table.host_token)
    screen.press("Menu")
    become_tv.click()
    expect(screen.page.locator("[data-screen=tv]")).to_be_visible()
