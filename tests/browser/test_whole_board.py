"""When a small screen shows the whole board, and what it shows there."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Player, has_targets
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.browser

TABLET = PHONE | {"viewport": {"width": 1024, "height": 768}}
WHOLE = "[data-part=viewport]:not([data-zoomed])"
ZOOMED = "[data-part=viewport][data-zoomed]"


def test_a_game_opens_on_the_whole_board_and_a_device_remembers_choosing_it(server, visit):
    table = server.table("gotham", ["human", "human"], ["Vic", "Ann"])
    vic, ann = visit(table.link(0), screen=TABLET), visit(table.link(1), screen=PHONE)
    expect(vic.page.locator(WHOLE)).to_be_visible()
    server.act(table, 0, "mission:joker")
    Player(vic, audits=False).play_until(has_targets)
    expect(vic.page.locator(ZOOMED)).to_be_visible()
    expect(ann.page.locator(WHOLE)).to_be_visible()
    while (frame := server.frame(table, 0))["legal"]:
        server.act(table, 0, frame["legal"][0])
    expect(ann.page.locator(ZOOMED)).to_be_visible()

    ann.press("Show the whole board")
    ann.page.reload()
    Player(ann, audits=False).play_until(has_targets)
    expect(ann.page.locator(WHOLE)).to_be_visible()
    ann.page.goto(server.table("lineup", ["human", "easy"], ["Ann"]).link(0))
    expect(ann.page.locator(ZOOMED)).to_be_visible()


def test_a_tapped_suspect_opens_with_the_robbed_buildings_marked(server, visit):
    table = server.table("gotham", ["normal", "human"], ["Ann"])
    ann = visit(table.link(0), screen=PHONE)
    Player(ann, audits=False).play_until(has_targets)
    ann.page.locator("[data-suspect=penguin]").click(force=True)
    expect(ann.page.locator("dialog [aria-pressed=true]")).to_have_text("Penguin")
    thefts = server.frame(table)["view"]["ledger"]
    assert any(theft["place"] == "zoo" for theft in thefts)
    zoo = ann.page.locator("dialog li", has_text="Zoo").first
    expect(zoo.get_by_role("img", name="taken here")).to_be_visible()
    ann.audit()
