"""A tap on Carmen's map does what the thing under the finger seems to promise."""

import pytest
from playwright.sync_api import expect

from tests.browser.measures import boxes, overlap, small_controls
from tests.browser.playing import TYPED_TOPICS, play_first_choices
from tests.browser.visitor import LAPTOP, PHONE

pytestmark = pytest.mark.browser


def is_moving(frame):
    return frame["view"]["phase"] == "move"


def test_an_arrow_only_pans_and_a_sign_makes_the_whole_move(server, visit):
    table = server.table("carmen", ["human"] * 3, ["Ann", "Bob", "Cy"], topics=TYPED_TOPICS)
    frame = play_first_choices(server, table, is_moving)
    ann = visit(table.link(frame["seat"]), screen=PHONE)
    sign, arrow = (ann.page.locator(css).first for css in ("[data-sign]", "[data-points-at]"))
    expect(arrow).to_be_visible()
    assert small_controls(ann.page) == []
    for marker in boxes(ann, ":is([data-side], [data-points-at])"):
        assert all(overlap(marker, box) < 0.01 for box in boxes(ann, "[data-sign]"))

    piece = ann.page.locator(f"[data-piece={arrow.get_attribute('data-points-at')}]")
    with ann.in_one_moment():
        ann.double_tap(ann.point_on(arrow))
        expect(piece).to_be_in_viewport(ratio=1)
        expect(ann.button("Take back")).to_have_count(0)

    ann.press("Show the whole board")
    action = sign.get_attribute("data-sign")
    with ann.in_one_moment():
        sign.click()
        expect(ann.button("Take back")).to_be_visible()
    expect(ann.page.locator(f"[data-step='{frame['step']}']")).to_have_count(0)
    detective = server.frame(table)["view"]["players"][frame["seat"]]["detective"]
    assert f"detective:{detective}" == action


def test_a_tap_on_a_clue_sends_the_henchman_though_the_detective_is_chosen(server, visit):
    table = server.table("carmen", ["human"] * 2, ["Ann", "Bob"], topics=TYPED_TOPICS, map="quick")
    while True:
        frame = play_first_choices(server, table, is_moving)
        advised = [o for o in frame["offers"] if "reason" in o and "henchman" in o["piece"]]
        if clue := next((offer for offer in advised if offer.get("wins")), None):
            break
        server.act(table, frame["seat"], advised[0]["action"])
    mover = visit(table.link(frame["seat"]), screen=LAPTOP)
    expect(mover.page.locator("[data-mover^=detective]")).to_have_attribute("aria-pressed", "true")
    (box,) = boxes(mover, f"[data-piece^=clue][data-space={clue['space']}]")
    mover.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    mover.sees("henchman picks up", "[data-part=log]")
