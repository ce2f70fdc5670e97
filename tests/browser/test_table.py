"""Moving, answering and running a table."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser import measures
from tests.browser.playing import TYPED_TOPICS, Player, has_targets, is_wanted
from tests.browser.visitor import LAPTOP, PHONE, PREVIEWING, TV

pytestmark = pytest.mark.browser

OVERVIEW = "[aria-label='Show the whole board']"


def seated(visit, table, count, **device):
    return [visit(table.link(person), **device) for person in range(count)]


def test_a_move_is_previewed_cancelled_and_then_travels(server, visit):
    table = server.table("lineup", ["human", "human"], ["Ann", "Bob"], bot_delay=0.9)
    ann, bob = seated(visit, table, 2, motion=True, script=PREVIEWING)
    bob.page.locator("[data-part=viewport]").click(position={"x": 5, "y": 5})
    bob.sees("It is not your turn.", "[data-part=toast]")
    step = Player(ann, audits=False).play_until(has_targets)["step"]
    ann.page.locator("[data-part=viewport]").click(position={"x": 5, "y": 5})
    ann.sees("Choose a marked space.", "[data-part=toast]")

    target = ann.page.locator("[data-target]").last
    space = target.get_attribute("data-target")
    target.click()
    expect(ann.page.locator("[data-part=route]")).to_have_count(1)
    ann.press("Cancel")
    expect(ann.page.locator("[data-part=route]")).to_have_count(0)
    assert server.frame(table)["step"] == int(step)

    bob.page.evaluate(
        """() => {
            const { animate } = Element.prototype;
            window.travellers = [];
            Element.prototype.animate = function (...how) {
                travellers.push(this.dataset.space);
                return animate.apply(this, how);
            };
        }"""
    )
    target.click()
    target.click()
    expect(bob.page.locator(f"[data-piece][data-space='{space}']")).to_have_count(1)
    assert space in bob.page.evaluate("travellers")
    bob.sees(re.compile("Ann (stops|enters)"), "[role=log]")


def test_a_preview_does_not_shift_the_board_on_a_laptop(server, visit):
    table = server.table("carmen", ["human", "normal"], ["Ann"], knowledge=0.01)
    ann = visit(table.link(0), screen=LAPTOP, script=PREVIEWING)
    player = Player(ann, audits=False)
    screen = player.play_until(lambda seen: has_targets(seen) and seen["phase"] == "move")
    before = ann.page.locator("[data-part=board]").bounding_box()
    player.use(next(control for control in screen["controls"] if "data-target" in control))
    expect(ann.page.locator("[data-confirm]")).to_be_visible()
    assert ann.page.locator("[data-part=board]").bounding_box() == before


def test_heroes_are_shown_the_round_limit(server, visit):
    for options, limit in ({}, 40), ({"max_rounds": 12}, 12):
        table = server.table("gotham", ["normal", "human"], ["Ann"], **options)
        visit(table.link(0)).sees(f"Round 1/{limit}", "[data-part=top-bar]")


def test_a_phone_shows_its_own_targets_and_not_the_move_before(server, visit):
    table = server.table("gotham", ["normal", "human"], ["Ann"], start=False)
    ann = visit(table.link(0), screen=PHONE)
    ann.sees("Ann", "[data-part=seats]")
    server.command(table, do="start")
    expect(ann.page.locator("[data-target='a2']")).to_be_in_viewport()


def test_a_phone_plays_with_targets_a_fingertip_wide_until_it_is_zoomed_out(server, visit):
    ann = visit(server.table("carmen", ["human", "normal"], ["Ann"]).link(0), screen=PHONE)
    Player(ann, audits=False).play_until(has_targets)
    target = ann.page.locator("[data-target]").first
    expect(ann.page.locator("[data-part=viewport]")).to_have_attribute("data-zoomed", "")
    near = target.bounding_box()
    assert near["width"] >= 43.9

    view = ann.page.locator("[data-part=viewport]").bounding_box()
    x, y = view["x"] + view["width"] / 2, view["y"] + view["height"] / 2
    ann.page.mouse.move(x, y)
    ann.page.mouse.down()
    ann.page.mouse.move(x + 30, y, steps=3)
    ann.page.mouse.up()
    assert target.bounding_box()["x"] == pytest.approx(near["x"] + 30, abs=1)
    expect(ann.page.locator("[data-confirm], [data-part=toast]")).to_have_count(0)

    def share(part, whole):
        part, whole = (ann.page.locator(css).bounding_box() for css in (part, whole))
        return [(part["x"] - whole["x"]) / whole["width"], part["width"] / whole["width"]]

    in_view = share("[data-part=viewport]", "[data-part=ground]")
    assert share(f"{OVERVIEW} span", f"{OVERVIEW} img") == pytest.approx(in_view, abs=0.02)

    ann.press("Show the whole board")
    far = ann.page.locator("[data-part=ground]").bounding_box()
    assert far["width"] <= view["width"]
    with ann.in_one_moment():
        target.click()
        expect(ann.button("Take back")).to_be_visible()
    expect(ann.page.locator("[data-part=question]")).to_be_visible()
    assert ann.page.locator("[data-part=ground]").bounding_box()["width"] == far["width"]


def test_either_of_carmens_pieces_can_move_or_stay(server, visit):
    ann = visit(server.table("carmen", ["human", "normal"], ["Ann"]).link(0), screen=PHONE)
    Player(ann, audits=False).play_until(lambda s: has_targets(s) and s["phase"] == "move")
    ann.press("Henchman")
    expect(ann.button("Stay put")).to_be_visible()
    ann.press("Destinations")
    expect(ann.page.locator("dialog [data-action]").first).to_have_attribute(
        "data-action", re.compile("^henchman:")
    )


def test_two_fingers_zoom_the_board(server, visit):
    table = server.table("lineup", ["human", "normal"], ["Ann"])
    board = visit(table.address, screen=PHONE).page.locator("[data-part=ground]")
    before = board.bounding_box()
    x, y = 180, 300
    screen = board.page.context.new_cdp_session(board.page)
    for kind, apart in ("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchEnd", 60):
        fingers = [{"x": x + side * apart, "y": y} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    measures.resize(board.page, **PHONE["viewport"])
    assert board.bounding_box()["width"] == pytest.approx(2 * before["width"], rel=0.05)


@pytest.mark.parametrize("screen", [PHONE, TV], ids=["phone", "tv"])
def test_a_verdict_fits_on_its_step(server, visit, screen):
    options = {"difficulty": "hard", "memory": 0, "look_seconds": 60}
    table = server.table("lineup", ["human", "normal"], ["Ann"], **options)
    ann = visit(table.link(0), screen=screen)
    Player(ann, audits=False).play_until(lambda seen: is_wanted(seen) and seen["phase"] == "reveal")
    step = ann.page.locator("[data-part=plate]", has_text="Innocent")
    assert step.locator("em").bounding_box()["height"] <= step.bounding_box()["height"] + 2
    ann.audit()


def test_a_missed_answer_is_appealed_to_the_host(server, visit):
    table = server.table("carmen", ["human", "human"], ["Ann", "Bob"], topics=TYPED_TOPICS)
    ann, bob = seated(visit, table, 2)
    for visitor in ann, bob:
        visitor.press("Destinations")
        visitor.page.locator("dialog [data-action]").first.click()
    ann.press("I don’t know")
    Player(bob).answer("Atlantis")
    bob.press("I think I was right")
    ann.sees("Atlantis", "[data-part=question]")
    ann.audit()
    ann.press("Count it as right")
    expect(bob.page.locator("[data-target]").first).to_be_attached()

    ann.press("Menu", "End the game now")
    ann.page.locator("[data-confirm]").click()
    ann.press("Review answers")
    ann.sees("Questions that you missed (1)")
    bob.sees("The host ended the game.", "[data-part=result]")
    expect(bob.button("Review answers")).to_have_count(0)


def test_the_host_pauses_seats_a_stand_in_hands_over_and_removes(server, visit):
    table = server.table("lineup", ["human"] * 3, ["Ann", "Bob", "Cy"])
    ann, bob = seated(visit, table, 2)
    ann.press("Players")
    ann.sees("away", "dialog li:nth-child(3)")
    ann.press("Close", "Menu", "Pause the game")
    bob.sees("The game is paused", "[data-part=interruption]")
    bob.audit()
    ann.press("Resume", "Players", "Seat of Bob", "Let a bot stand in")
    bob.press("Take the seat back")
    ann.sees("Bob is back", "[data-part=log]")

    ann.press("Players", "Seat of Bob", "Make host")
    bob.press("Players")
    bob.sees("host", "dialog li:nth-child(2)")
    bob.press("Seat of Ann", "Remove from the game")
    bob.page.locator("[data-confirm]").click()
    expect(ann.page.locator("[data-step]")).not_to_have_attribute("data-seat", "0")

    bob.press("Menu", "Resign")
    bob.page.locator("[data-confirm]").click()
    bob.sees("Bob resigned", "[data-part=log]")


def test_heroes_talk_and_point_among_themselves(server, visit):
    table = server.table("gotham", ["human"] * 3, ["Vic", "Ann", "Bob"])
    vic, ann, bob = seated(visit, table, 3)
    ann.press("Log and chat", "Point at the board")
    ann.page.get_by_label("Tap a space").select_option(label="Museum")
    ann.audit()
    ann.press("Point at it")
    bob.sees("Ann", "[data-part=pointer]")
    bob.sees("Look here: Museum.", "[data-part=log]")

    ann.page.get_by_label("Who hears it").select_option("all")
    ann.page.get_by_label("Chat message").fill("Good luck")
    ann.press("Send")
    vic.sees("Ann: Good luck", "[data-part=log]")
    expect(vic.page.locator("[data-part=log]")).not_to_contain_text("Look here")


def play_to_the_first_capture(server, table):
    """Everyone wanders, but takes a space with a Minion on it if they can. Returns the captor."""
    rng = random.Random(1)
    while True:
        frame = server.frame(table, server.frame(table)["waiting_for"])
        if any(action.startswith("guess:") for action in frame["legal"]):
            return frame["seat"]
        minions = {piece["space"] for piece in frame["pieces"] if "Minion" in piece["name"]}
        offers = [offer for offer in frame["offers"] if not offer.get("group")] or frame["offers"]
        offer = rng.choice([offer for offer in offers if offer.get("space") in minions] or offers)
        path, token = f"tables/{table.code}/actions", table.tokens[frame["seat"]]
        server.call("POST", path, token, step=frame["step"], action=offer["action"])


def test_heroes_vote_on_their_one_guess(server, visit):
    table = server.table("gotham", ["human"] * 3, ["Vic", "Ann", "Bob"], max_rounds=1000)
    seat = play_to_the_first_capture(server, table)
    proposer, voter = visit(table.link(seat)), visit(table.link(3 - seat), screen=PHONE)
    proposer.page.locator("[data-part=dock] [data-group]").click()
    proposer.audit()
    proposer.page.locator("[data-overlay] [data-action^=guess]").first.click()
    proposer.page.locator("[data-confirm]").click()
    voter.sees("proposes", "[data-part=notices]")
    voter.audit()
    voter.page.locator("[data-action='vote:yes']").click()
    proposer.sees("win", "[data-part=result] h2")


def test_help_is_at_hand(server, visit):
    table = server.table("lineup", ["human", "normal"], ["Ann"])
    ann = visit(table.link(0), screen=PHONE)
    first = Player(ann, audits=False).play_until(has_targets)
    tip = ann.page.locator("[data-part=advice]").inner_text()
    Player(ann, audits=False).play_until(lambda s: has_targets(s) and s["step"] != first["step"])
    ann.page.reload()
    ann.press("Menu", "How to play")
    ann.sees("5 seconds to look", "dialog")
    expect(ann.page.get_by_text(tip)).to_have_count(0)
    ann.audit()
    ann.press("Close", "Menu")
    ann.audit()
    ann.press("Close")

    for sheet in "Describe the table", "Links and other", "Your preferences", "Table settings":
        ann.press("Menu")
        ann.page.locator("dialog").get_by_role("button", name=sheet).click()
        if sheet == "Describe the table":
            ann.sees(server.frame(table, 0)["summary"][0], "dialog")
        ann.audit()
        if sheet == "Table settings":
            ann.page.get_by_label("Hints").click()
            expect(ann.page.locator("[aria-label=Hint]")).to_be_attached()
            ann.page.get_by_label("Turn timer").select_option(label="5 minutes")
        ann.press("Close")
    expect(ann.page.get_by_role("timer")).to_have_text(re.compile(r"[345]:\d\d"))

    Player(ann, audits=False).play_until(has_targets)
    ann.press("Hint")
    hint = server.call("POST", f"tables/{table.code}/hint", table.tokens[0])
    expect(ann.page.locator("[data-confirm]")).to_have_attribute("data-action", hint["action"])
    ann.sees(hint["reason"], "[data-part=advice]")


def test_the_end_of_the_game_closes_the_dialogs_that_are_about_playing_it(server, visit):
    table = server.table("lineup", ["human"] * 2, ["Ann", "Bob"])
    ann, bob = seated(visit, table, 2)
    ann.press("Players", "Seat of Bob")
    bob.press("Menu", "Resign")
    for visitor in ann, bob:
        expect(visitor.page.get_by_role("dialog")).to_be_visible()
    server.command(table, do="end")
    for visitor in ann, bob:
        visitor.sees("The host ended the game.")
        assert visitor.page.get_by_role("dialog").count() == 0
