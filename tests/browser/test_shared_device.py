"""Several players on one device."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Player
from tests.browser.visitor import PHONE

pytestmark = pytest.mark.browser


def shown_seat(sofa):
    return sofa.page.locator("[data-step]").get_attribute("data-seat")


def test_a_question_and_its_appeal_are_played_in_public(server, visit):
    table = server.at_a_question()
    sofa = visit(table.address, script=table.held_by(0, 1), screen=PHONE)
    sofa.press("I am Ann")
    clue = next(line for line in server.frame(table, 0)["log"] if line["kind"] == "clue")
    sofa.sees(clue["text"], "[role=log]")
    sofa.press("Hide Ann’s secrets", "I am Bob", "Hide Bob’s secrets")
    sofa.page.reload()
    # It is Ann's turn, but the clue with Bob's disc on it asks for Bob.
    sofa.press("Show Bob’s clues")
    sofa.sees("For Bob’s eyes only")
    sofa.press("Cancel")
    Player(sofa).answer("Atlantis")
    sofa.sees("Atlantis", "[data-missed=true]")
    sofa.press("I think I was right")
    expect(sofa.page.locator("[data-step]")).to_have_attribute("data-player", "1")
    sofa.audit()
    sofa.press("Count it as right")
    expect(sofa.page.locator("[data-target]").first).to_be_attached()
    assert shown_seat(sofa) is None


def test_a_pause_covers_the_secrets_and_keeps_a_half_typed_answer(server, visit):
    table = server.at_a_question()
    sofa = visit(table.address, script=table.held_by(0, 1))
    sofa.press("I am Ann", "Hide Ann’s", "I am Bob", "Hide Bob’s", "Show Ann’s secrets")
    sofa.press("I am Ann")
    sofa.page.get_by_label("Your answer").fill("Atlan")
    sofa.press("Menu", "Pause the game", "Resume")
    expect(sofa.page.get_by_label("Your answer")).to_have_value("Atlan")
    assert shown_seat(sofa) is None


def test_only_a_deliberate_gesture_uncovers_a_seat(server, visit):
    table = server.table("gotham", ["human", "human"], ["Vic", "Ann"])
    sofa = visit(table.address, script=table.held_by(0, 1))
    covered = sofa.page.locator("[data-step]:not([data-seat])")

    def withstands_a_run_of_taps(control):
        point = sofa.point_on(control)
        with sofa.hurrying():
            for _ in range(8):
                sofa.page.mouse.click(*point)
                assert covered.count() == 1
            control.focus()
            sofa.hold("Enter")
        assert covered.count() == 1
        sofa.page.mouse.click(*point)

    sofa.audit()
    withstands_a_run_of_taps(sofa.button("I am Vic"))
    expect(sofa.page.locator("[data-step]")).to_have_attribute("data-seat", "0")
    # The turn ends by no gesture here, as when a timer runs out.
    while legal := server.frame(table, 0)["legal"]:
        server.act(table, 0, legal[0])
    expect(sofa.page.locator("[data-step]")).to_have_attribute("data-player", "1")
    sofa.press("Show Ann’s secrets")
    withstands_a_run_of_taps(sofa.button("I am Ann"))
    expect(sofa.page.locator("[data-step]")).to_have_attribute("data-seat", "1")


def test_anyone_can_look_out_of_turn_and_is_offered_nothing(server, visit):
    table = server.table("gotham", ["human", "human"], ["Vic", "Ann"])
    server.act(table, 0, server.frame(table, 0)["legal"][0])
    sofa = visit(table.address, script=table.held_by(0, 1), screen=PHONE)
    sofa.press("Players")
    sofa.audit()
    sofa.page.locator("dialog [data-uncover='1']").click()
    sofa.sees("For Ann’s eyes only")
    sofa.audit()
    assert shown_seat(sofa) is None
    sofa.press("I am Ann")
    expect(sofa.page.locator("[data-step]")).to_have_attribute("data-seat", "1")
    expect(sofa.page.locator("[data-target]")).to_have_count(0)
    sofa.press("Hide Ann’s secrets")
    expect(sofa.page.locator("[data-target]").first).to_be_attached()
    assert shown_seat(sofa) is None


def test_the_tap_that_takes_the_device_starts_the_look(server, visit):
    table = server.before_a_look(["Ann", "Bob"])
    seat = server.frame(table)["waiting_for"]
    sofa = visit(table.address, script=table.held_by(0, 1), screen=PHONE)
    point = sofa.point_on(sofa.page.locator("[data-hand-over]"))
    sofa.double_tap(point, expect(sofa.page.get_by_label("Seconds left")).to_be_visible)
    assert (shown_seat(sofa), server.frame(table)["view"]["phase"]) == (str(seat), "look")
    sofa.page.locator("[data-action='look:done']").click()
    expect(sofa.page.locator("[data-step]:not([data-seat])")).to_be_attached()


def test_two_heroes_keep_their_teams_view_and_their_message(server, visit):
    table = server.table("gotham", ["human"] * 3, ["Vic", "Ann", "Bob"])
    laptop = visit(table.address, script=table.held_by(1, 2))
    laptop.press("Log and chat")
    expect(laptop.page.get_by_label("Who hears it")).to_have_value("team")
    laptop.page.get_by_label("Chat message").fill("It is the Joker")
    while (seat := server.frame(table)["waiting_for"]) != 2:
        server.act(table, seat, server.frame(table, seat)["legal"][0])
    expect(laptop.page.locator("[data-step]")).to_have_attribute("data-seat", "2")
    laptop.page.get_by_label("Chat message").press("Enter")
    laptop.sees("Bob: It is the Joker", "[data-part=log]")
    assert "It is the Joker" not in [line["text"] for line in server.frame(table, 0)["log"]]
    laptop.press("Menu")
    expect(laptop.button("Resign")).to_have_count(2)


def test_the_device_that_opened_the_table_hosts_after_its_first_player_leaves(server, visit):
    table = server.table("lineup", ["human"] * 3, ["Ann", "Bob", "Cy"], start=False)
    sofa = visit(table.address, script=table.held_by(0, 1, 2, host=True))
    sofa.sees("Cy", "[data-part=seats]")
    server.command(table, do="remove", seat=0)
    expect(sofa.page.locator("[data-part=seat]", has_text="Open seat")).to_have_count(1)
    sofa.page.reload()
    sofa.press("Start the game", "Menu")
    expect(sofa.button("Pause the game")).to_be_visible()
