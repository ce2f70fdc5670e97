"""A tap or key that was meant for one control never lands on the next."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import Player, has_targets
from tests.browser.visitor import PHONE, PREVIEWING

pytestmark = pytest.mark.browser


def sent_by(visitor):
    """The page's messages from now on. It reads them in the page, so none can be on its way."""
    visitor.page.evaluate(
        """() => {
            const { send } = WebSocket.prototype;
            window.sent = [];
            WebSocket.prototype.send = function (text) {
                sent.push(JSON.parse(text).action);
                send.call(this, text);
            };
        }"""
    )
    return lambda: visitor.page.evaluate("sent.filter(Boolean)")


def test_asking_for_the_choices_picks_none(server, visit):
    ann = visit(server.at_a_question().link(0), screen=PHONE)
    sent = sent_by(ann)
    ann.press("Show the choices")
    choice = ann.point_on(ann.page.locator("[data-part=choices] button").last)
    with ann.hurrying():
        ann.page.mouse.click(*choice)
        ann.page.locator("[data-part=choices] button").first.evaluate("(button) => button.click()")
    assert sent() == ["answer:choices"]
    ann.page.mouse.click(*choice)
    assert len(sent()) == 2


@pytest.mark.parametrize("held", [False, True], ids=["twice", "held"])
def test_enter_on_an_answer_keeps_the_appeal(server, visit, held):
    ann = visit(server.at_a_question().link(0))
    sent = sent_by(ann)
    ann.page.get_by_label("Your answer").fill("Atlantis")
    ann.page.keyboard.press("Tab")

    def next_control_has_the_focus():
        expect(
            ann.page.locator("[data-part=question]:has([data-part=answers]) [data-action]").first
        ).to_be_focused()

    if held:
        ann.hold("Enter", next_control_has_the_focus)
    else:
        ann.page.keyboard.press("Enter")
        next_control_has_the_focus()
        with ann.hurrying():
            ann.page.keyboard.press("Enter")
    assert sent() == ["answer:open"]

    appeal = ann.point_on(ann.button("I think I was right"), across=0.05)
    ann.double_tap(appeal, expect(ann.button("I think I was right")).to_be_hidden)
    assert len(sent()) == 2


def test_asking_for_the_face_does_not_end_the_look(server, visit):
    ann = visit(server.before_a_look().link(0), screen=PHONE)
    sent = sent_by(ann)
    ann.press("Show me the face")
    done = ann.point_on(ann.page.locator("[data-action='look:done']"))
    with ann.hurrying():
        ann.page.mouse.click(*done)
    assert sent() == ["look:start"]


def at_a_move(server, visit, **device):
    """Ann's page, what it sends from now on, and two of the spaces that she can move to."""
    table = server.table("gotham", ["normal", "human"], ["Ann"])
    ann = visit(table.link(0), **device)
    screen = Player(ann, audits=False).play_until(has_targets)
    targets = [ann.page.locator(css) for css in screen["controls"] if "data-target" in css]
    return ann, sent_by(ann), targets[0], targets[-1]


def move_to(target):
    return f"move:{target.get_attribute('data-target')}"


def test_a_double_tap_makes_one_move_and_does_not_take_it_back(server, visit):
    ann, sent, target, other = at_a_move(server, visit)
    move, beside = move_to(target), ann.point_on(other)
    with ann.in_one_moment():
        ann.double_tap(ann.point_on(target), expect(ann.button("Take back")).to_be_visible)
        undo = ann.point_on(ann.button("Take back"))
        with ann.hurrying():
            ann.page.mouse.click(*beside)
            ann.page.mouse.click(*undo)
        assert sent() == []
    with ann.hurrying():
        ann.page.mouse.click(*undo)
    assert sent() == [move]


def test_a_move_is_taken_back_or_changed_on_a_device_that_stored_the_old_default(server, visit):
    stored = """localStorage["caseboard/1/preferences"] = '{"confirmMoves": true}'"""
    ann, sent, target, other = at_a_move(server, visit, script=stored)
    there = ann.page.locator(f"[data-piece=batman][data-space='{move_to(target)[5:]}']")
    with ann.in_one_moment():
        target.click()
        expect(there).to_have_count(1)
        ann.press("Take back")
        expect(there).to_have_count(0)
    with ann.in_one_moment():
        target.click()
        other.click()
        move = move_to(other)
    assert sent() == [move]


def test_a_destination_from_the_list_sets_off_as_a_tap_on_the_board_does(server, visit):
    ann, sent, *_ = at_a_move(server, visit)
    ann.press("Destinations")
    listed = ann.page.locator("dialog [data-action]").first
    move = listed.get_attribute("data-action")
    with ann.in_one_moment():
        listed.click()
        expect(ann.button("Take back")).to_be_visible()
        assert sent() == []
    assert sent() == [move]


def test_the_keyboard_previews_a_move(server, visit):
    ann, sent, target, _ = at_a_move(server, visit)
    move = move_to(target)
    with ann.in_one_moment():
        target.press("Enter")
        expect(ann.button("Confirm")).to_be_visible()
    assert sent() == []
    target.press("Enter")
    assert sent() == [move]


def test_someone_who_is_merely_quick_is_not_slowed(server, visit):
    ann, sent, target, _ = at_a_move(server, visit, script=PREVIEWING)
    ann.double_tap(ann.point_on(target), expect(ann.button("Confirm")).to_be_visible)
    assert len(sent()) == 1

    ann.double_tap(ann.point_on(ann.button("Menu")), expect(ann.button("Close")).to_be_visible)
    ann.press("Your preferences")
    tips = ann.page.get_by_label("Tips")
    ann.double_tap(ann.point_on(ann.page.locator("label", has_text="Tips")), tips.is_checked)
    expect(tips).to_be_checked()
    ann.page.locator("label", has_text="Tips").click()
    expect(tips).not_to_be_checked()
    ann.page.mouse.click(2, 2)
    expect(ann.page.locator("dialog")).to_have_count(0)
