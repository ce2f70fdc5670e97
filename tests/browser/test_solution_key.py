"""Carmen's Solution Key, which each player works through by hand."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

pytestmark = pytest.mark.browser


def test_marks_outlast_a_reload_and_stay_with_their_seat(server, visit):
    table = server.table("carmen", ["human", "human"], ["Ann", "Bob"], map="quick")
    sofa = visit(table.address, script=table.held_by(0, 1), screen=PHONE)
    crossed = sofa.page.locator("dialog [data-out]")
    sofa.press("I am Ann", "Solution Key")
    expect(sofa.page.locator("dialog [data-part=key] button")).to_have_count(16)
    expect(sofa.page.locator("[data-out], [data-known]")).to_have_count(0)
    sofa.press("Cross off Otto Bounds", "Cross off Meri Dian", "Cross off Otto Bounds")
    expect(crossed).to_have_text(["Meri Dian"])
    sofa.audit()

    sofa.press("Close", "Hide Ann’s secrets")
    expect(sofa.button("I am Bob")).to_be_visible()
    assert sofa.page.locator("[data-out]").count() == 0
    sofa.press("I am Bob", "Solution Key", "Cross off Isla Vanish")
    expect(crossed).to_have_text(["Isla Vanish"])

    sofa.page.reload()
    # The Key leads to its own uncovering, and opens again.
    sofa.press("Solution Key")
    sofa.page.locator("dialog [data-uncover='0']").click()
    sofa.press("I am Ann")
    expect(crossed).to_have_text(["Meri Dian"])


def test_the_help_crosses_off_for_its_own_seat_alone(server, visit):
    table = server.table("carmen", ["human", "human"], ["Ann", "Bob"], key_help=[False, True])
    bob = visit(table.link(1))
    bob.press("Solution Key")
    page = bob.page
    expect(page.locator("dialog [data-part=key]").get_by_text("Ruled out")).to_have_count(8)
    expect(page.locator("dialog [data-part=key] button")).to_have_count(0)
