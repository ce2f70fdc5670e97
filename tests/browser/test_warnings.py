"""An offer with a warning is sent only once the warning has been read."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

pytestmark = pytest.mark.browser


def test_a_card_says_what_it_would_cost_before_it_is_played(server, visit):
    table, rng = (
        server.table("lineup", ["human", "human"], ["Ann", "Bob"], max_rounds=1000),
        Random(1),
    )
    frame = server.frame(table, 0)
    while not (warned := [o for o in frame["offers"] if "warning" in o and "group" not in o]):
        assert frame["status"] == "playing"
        if frame["legal"]:
            stars = [o["action"] for o in frame["offers"] if o["label"].startswith("Lucky")]
            others = [a for a in frame["legal"] if a not in ("decline", "play:short-cut")]
            frame = server.act(table, frame["seat"], rng.choice(stars or others))
        else:
            frame = server.frame(table, frame["waiting_for"])
    player = visit(table.link(frame["seat"]), screen=PHONE)
    card = player.page.locator(f"[data-action='{warned[0]['action']}']").first
    card.click()
    player.sees(warned[0]["warning"], "dialog")
    name = warned[0]["action"].removeprefix("play:")
    expect(player.page.locator(f"dialog img[src*='card-{name}']")).to_be_visible()
    player.press("Cancel")
    assert server.frame(table)["step"] == frame["step"]
    card.click()
    player.press("Confirm")
    expect(player.page.locator("[data-step]")).not_to_have_attribute(
        "data-step", str(frame["step"])
    )
