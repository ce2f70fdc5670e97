"""Getting to a table, and what every page owes its visitor."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Player
from tests.browser.serving import serving
from tests.browser.visitor import DESKTOP, PHONE

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)><b>Ann</b>"

# What a browser withholds from a page served by plain HTTP to another machine.
PLAIN_HTTP = """
    delete Navigator.prototype.clipboard;
    delete Crypto.prototype.randomUUID;
    delete window.Notification;
"""

BREAKABLE_NETWORK = """window.WebSocket = class extends WebSocket {
    send(message) {
        window.socket = this;
        if (window.isDown) this.close();
        else super.send(message);
    }
}"""


def test_alone_against_bots_in_two_clicks_and_back_from_the_home_page(server, visit):
    ann = visit(server.address, screen=PHONE)
    ann.sees("unofficial")
    ann.audit()
    ann.press("Play LineUp")
    ann.sees("Six crimes", "dialog")
    ann.audit()
    ann.press("Play against bots")
    seat = Player(ann, audits=False).look()
    assert (seat["status"], seat["seat"]) == ("playing", "0")
    expect(ann.page).to_have_title("● Your turn · LineUp · Caseboard")

    ann.page.goto(server.address)
    ann.sees("Scout, Sprocket and Gizmo", "[data-part=unfinished]")
    ann.audit()
    ann.page.locator("[data-part=unfinished] a").click()
    assert Player(ann, audits=False).look() == seat


@pytest.mark.parametrize("side", ["Heroes", "Villain"])
def test_either_side_of_gotham_is_two_clicks_away(server, visit, side):
    ann = visit(server.address)
    ann.press("Play Batman", f"Play the {side}")
    ann.press("Players")
    expect(ann.page.locator("dialog li", has_text="you")).to_contain_text(side)
    ann.press("Close")
    expect(ann.button("Hint")).to_be_visible()


@pytest.mark.parametrize("game", ["carmen", "lineup", "gotham"])
def test_a_first_visit_is_light_and_stays_on_this_host(server, visit, game):
    """In French, whose catalogue is the longest."""
    table = server.table(game, ["human", "normal", "normal"], ["Ann"])
    ann = visit("about:blank", screen=DESKTOP | {"locale": "fr"})
    requests, sockets = [], []
    ann.page.on("request", lambda request: requests.append(request))
    ann.page.on("websocket", lambda socket: sockets.append(socket.url))
    ann.page.goto(table.link(0))
    Player(ann, audits=False).look()
    ann.page.evaluate("Promise.allSettled([...document.images].map((image) => image.decode()))")

    fetched = [request for request in requests if not request.url.startswith("data:")]
    assert any("/board.svg" in request.url for request in fetched)
    assert all(request.url.startswith(server.address) for request in fetched)
    socket = f"{server.address.replace('http', 'ws')}api/tables/{table.code}/ws?language=fr"
    assert sockets == [socket]
    sizes = [request.sizes() for request in fetched]
    assert sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) <= 400_000


def test_markup_in_names_and_chat_stays_text(server, visit):
    table = server.table("gotham", ["human", "human"], ["Bob"], start=False)
    ann = visit(table.address)
    ann.join(MARKUP)
    server.command(table, do="start")
    bob = visit(table.link(0))
    ann.press("Log and chat")
    ann.page.get_by_label("Chat message").fill(f"<script>alert(2)</script>{MARKUP}")
    ann.press("Send")
    for visitor in ann, bob:
        visitor.sees(MARKUP, "[data-part=players]")
        visitor.sees(f"{MARKUP}: <script>alert(2)</script>{MARKUP}", "[data-part=log]")
        expect(visitor.page.locator("img[src=x], body script")).to_have_count(0)


def test_a_seat_moves_to_another_device_by_its_link(server, visit):
    table = server.table("lineup", ["human", "human"], ["Ann"], start=False)
    laptop = visit(table.address)
    laptop.page.get_by_label("Your name").fill("ann")
    laptop.press("Join")
    laptop.sees("already called ann", "[data-part=toast]")
    laptop.forgive("/join")
    laptop.join("Bob")
    laptop.page.get_by_text("Move to another device").click()

    phone = visit(laptop.page.get_by_label("Private link for Bob").input_value(), screen=PHONE)
    phone.sees("You", "[data-part=seat]:nth-child(2)")
    assert phone.page.url == table.address


def test_the_host_arranges_seats_colours_and_handicaps(server, visit):
    table = server.table("lineup", ["human", "normal"], ["Ann"], start=False)
    ann = visit(table.link(0), screen=PHONE)
    ann.page.get_by_label("Level of Sprocket").select_option("hard")
    ann.press("Change Ann", "Teal")
    expect(ann.button("Teal")).to_have_attribute("aria-pressed", "true")
    ann.audit()
    ann.press("Close", "Set for each player: Difficulty")
    ann.page.get_by_role("group", name="Difficulty").get_by_label("Ann").select_option("hard")
    ann.page.locator("[data-part=seat]").nth(1).get_by_role("button", name="earlier").click()
    ann.sees("Ann", "[data-part=seat]:nth-child(2)")

    frame = server.frame(table)
    assert frame["seats"][1]["colour"] == "teal"
    assert frame["seats"][0]["bot"] == "hard"
    first, second = frame["table"]["options"]["difficulty"]
    assert first != second == "hard"


def test_a_wrong_code_is_explained(server, visit):
    lost = visit(f"{server.address}t/CCCCCC", screen=PHONE)
    lost.sees("No such table")
    lost.audit()


def test_under_a_base_path_by_plain_http_with_a_host_key(tmp_path, visit):
    with serving(tmp_path, "--host-key", "sesame-street", base_path="/games") as server:
        ann = visit(server.address, script=PLAIN_HTTP)
        ann.press("Play LineUp", "Set up a game with bots")
        ann.sees("key", "[data-part=toast]")
        ann.forgive("api/tables")
        ann.page.get_by_label("Host key").fill("sesame-street")
        ann.press("Set up a game with bots", "Copy")
        ann.sees("Link copied", "[data-part=toast]")
        expect(ann.page.get_by_label("Hints")).to_be_checked()
        expect(ann.page.get_by_label("Link to join")).to_have_value(ann.page.url.partition("?")[0])
        assert ann.page.url.startswith(f"{server.address}t/")
        ann.page.get_by_alt_text("QR code").evaluate("(image) => image.decode()")
        ann.press("Start the game", "Menu", "Your preferences")
        expect(ann.page.get_by_label("Notify me")).to_be_disabled()
        ann.page.close()


def test_a_page_finds_its_way_back_and_sends_the_move_made_meanwhile(server, visit):
    ann = visit("about:blank", script=BREAKABLE_NETWORK)
    ann.page.goto(server.table("lineup", ["human", "normal"], ["Ann"]).link(0))
    step = Player(ann, audits=False).look()["step"]
    ann.page.evaluate("window.isDown = true; socket.close()")
    ann.sees("Reconnecting")
    with ann.in_one_moment():
        ann.page.locator("[data-target][tabindex='0']").click()
    ann.page.evaluate("window.isDown = false")
    expect(ann.page.locator("[data-step]")).not_to_have_attribute("data-step", step)
    expect(ann.page.get_by_text("Reconnecting…")).to_have_count(0)
