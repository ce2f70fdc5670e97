"""A class's pages: what waits for the teacher, and pupils who share or lose a device."""

import json
from contextlib import closing
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.test_teacher import downloaded
from tests.browser.visitor import LAPTOP, PHONE
from tests.server.playing import Socket, first_move

pytestmark = pytest.mark.browser

CAPITALS = [{"text": f"Capital number {n}?", "answer": f"City {n}"} for n in range(4)]
ISLANDS = b"Question,Answer\nWhich is the largest island?,Greenland\n"
COUNTING_TAPS = """window.taps = 0;
    addEventListener("pointerdown", () => window.taps++, { capture: true });"""
TAPS_IN_THE_FILE_CHOOSER = 1


class Class:
    def __init__(self, server, tables, questions=CAPITALS):
        self.pack = pack = server.call("POST", "packs", title="Capitals", questions=questions)
        wanted = {"tables": tables, "pack": pack, "settings": {"bot_delay": 0}}
        opened = server.call("POST", "classes", game="carmen", **wanted)
        self.server, self.code, self.token = server, opened["code"], opened["token"]
        self.join_page = f"{server.address}c/{self.code}"
        self.teacher_page = f"{self.join_page}/teacher#token={self.token}"

    def join(self, name):
        return self.server.call("POST", f"classes/{self.code}/join", name=name)

    def order(self, do):
        self.server.call("POST", f"classes/{self.code}/orders", self.token, do=do)

    def appeal(self, pupil, answer):
        path, token = f"tables/{pupil['table']}", pupil["token"]
        # Moves go by HTTP, since on the socket a bot's frame could pass for the reply.
        act = partial(self.server.call, "POST", f"{path}/actions", token)
        with closing(Socket(f"{self.server.address}api/{path}/ws", token)) as socket:
            frame = socket.until(lambda frame: frame["legal"])
            while "appeal:yes" not in frame["legal"]:
                typed = {"answer": answer} if "answer:open" in frame["legal"] else {}
                step = act(**first_move(frame), **typed)["step"]
                frame = socket.until(lambda new, step=step: new["legal"] and new["step"] >= step)
        act(step=frame["step"], action="appeal:yes")


def test_appeals_hold_still_and_one_left_waiting_is_outside_the_score(server, visit):
    lesson = Class(server, 3)
    ann, ben, cy = map(lesson.join, ["Ann", "Ben", "Cy"])
    lesson.order("start")
    teacher = visit(lesson.teacher_page)
    cards = teacher.page.locator("[data-part=appeals] li")
    for count, pupil in enumerate([cy, ann, ben], 1):
        lesson.appeal(pupil, f"Atlantis {count}")
        expect(cards).to_have_count(count)
    assert [text.split()[0] for text in cards.all_text_contents()] == ["Cy", "Ann", "Ben"]
    places = [card.bounding_box() for card in cards.all()[:2]]
    point = teacher.point_on(teacher.button("Count it as right").first)
    teacher.page.mouse.click(*point)
    expect(teacher.button("Count it as right")).to_have_count(2)
    assert [card.bounding_box() for card in cards.all()[:2]] == places
    teacher.page.mouse.click(*point)
    teacher.audit()
    teacher.press("End the lesson", "End all games")
    teacher.sees("1 answer from 3 pupils")
    teacher.sees("Outside the score: 0 not answered, 2 not ruled on.")
    teacher.sees("100%")


def test_one_tap_changes_a_mark_for_all_and_moves_nothing(server, visit):
    lesson = Class(server, 3, [{"text": "Which is the largest island?", "answer": "Greenland"}])
    pupils = [lesson.join(name) for name in ("Ann", "Ben", "Cy")]
    lesson.order("start")
    for pupil, typed in zip(
        pupils, ["Kalaallit Nunaat", "kalaallit nunaat", "Borneo"], strict=True
    ):
        lesson.appeal(pupil, typed)
    lesson.order("end")
    teacher = visit(f"{server.address}pack#token={lesson.pack['token']}", screen=PHONE)
    teacher.sees("largest island")
    teacher.page.goto(lesson.teacher_page)
    row = teacher.page.get_by_role("group", name="Kalaallit Nunaat")
    expect(row).to_contain_text("2 pupils: Ann, Ben")

    def places():
        buttons = teacher.page.locator("[data-mark]").all()
        return [
            b.evaluate("b => [b.getBoundingClientRect().y + scrollY, b.offsetLeft]")
            for b in buttons
        ]

    def aliases():
        return server.call("GET", "pack", lesson.pack["token"])["questions"][0].get("aliases")

    before = places()
    row.get_by_role("button", name="Right").dblclick()
    teacher.sees("2 answers from 3 pupils")
    teacher.press("Add to pack")
    expect(teacher.button("In the pack")).to_be_visible()
    assert (aliases(), places()) == (["Kalaallit Nunaat"], before)
    teacher.audit()
    teacher.page.reload()
    expect(teacher.button("In the pack")).to_be_visible()
    teacher.press("Undo")
    teacher.sees("0 answers from 3 pupils")
    expect(teacher.button("In the pack")).to_be_hidden()
    assert aliases() is None


@pytest.mark.parametrize("started", [False, True])
def test_removing_a_pupil_asks_first(server, visit, started):
    lesson = Class(server, 1)
    lesson.join("Ann"), lesson.join("Ben")
    if started:
        lesson.order("start")
    teacher = visit(lesson.teacher_page)
    teacher.press("Manage Ann", "Remove f")
    teacher.sees("Remove Ann?", "dialog")
    teacher.press("Cancel", "Manage Ann", "Remove f", "Remove Ann")
    expect(teacher.button("Manage")).to_have_count(1)


def test_a_pupils_data_is_saved_and_can_be_erased_after_they_are_removed(server, visit):
    lesson = Class(server, 1)
    lesson.join("Ann"), lesson.join("Ben")
    teacher = visit(lesson.teacher_page, screen=PHONE)
    teacher.press("Pupils", "Ann Joined")
    teacher.page.get_by_text("What is kept about them").click()
    assert json.loads(downloaded(teacher, "Save their data").read_bytes())["name"] == "Ann"
    teacher.press("Remove", "Remove Ann")
    teacher.page.get_by_text("Removed from the class").click()
    teacher.press("Erase their data", "Erase for good")
    expect(teacher.page.locator("main")).not_to_contain_text("Ann")
    assert server.call("GET", f"classes/{lesson.code}/pupils", lesson.token)["removed"] == []


@pytest.mark.parametrize("tables", [1, 2])
def test_two_pupils_use_one_browser_in_turn(server, visit, tables):
    lesson = Class(server, tables)
    device = visit(lesson.join_page, screen=PHONE)

    def seat_shown():
        device.page.wait_for_selector("[data-step][data-seat]")
        return device.page.url, device.page.locator("[data-step]").get_attribute("data-seat")

    device.join("Ann")
    device.page.goto(lesson.join_page)
    device.join("Ben")
    lesson.order("start")
    bens = seat_shown()
    device.page.goto(server.address)
    expect(device.page.locator("a[href^='t/']")).to_have_count(1)
    device.page.goto(lesson.join_page)
    device.press("I am Ann")
    assert seat_shown() != bens
    lesson.order("end")
    device.page.goto(lesson.join_page)
    device.sees("This lesson is over")
    device.press("I am Ben")
    assert seat_shown() == bens


def test_the_teacher_gives_a_pupil_their_seat_on_a_new_device(server, visit):
    lesson = Class(server, 1)
    old_device = visit(lesson.join_page)
    old_device.join("Ann")
    lesson.order("start")
    old_device.page.close()
    teacher, ann = visit(lesson.teacher_page), visit(lesson.join_page, screen=PHONE)
    ann.press("I was already playing")
    ann.page.get_by_label("Your name in the game").fill("Ann")
    ann.page.keyboard.press("Enter")
    teacher.sees(ann.page.locator("[data-part=request-number]").inner_text(), "[data-part=appeals]")
    teacher.audit()
    teacher.press("Give them the name")
    expect(ann.page.locator("[data-step]")).to_have_attribute("data-seat", "0")


def test_eight_taps_from_a_file_to_a_lesson_and_four_to_one_on_what_was_missed(server, visit):
    teacher = visit(server.address, screen=LAPTOP, script=COUNTING_TAPS)

    def start_on_the_projector(button):
        with teacher.context.expect_page() as opened:
            button.click()
        projector = opened.value
        code = projector.locator("[data-code]").inner_text()
        pupil = server.call("POST", f"classes/{code}/join", name=names.pop())
        projector.get_by_role("button", name="Start the lesson").click()
        expect(projector.get_by_role("timer")).to_be_visible()
        taps = projector.evaluate("taps") + teacher.page.evaluate("taps")
        projector.close()
        return code, pupil, taps

    names = ["Ben", "Ann"]
    teacher.page.get_by_role("link", name="For teachers").first.click()
    with teacher.page.expect_file_chooser() as chooser:
        teacher.page.get_by_text("Choose a file").click()
    chooser.value.set_files({"name": "Islands.csv", "mimeType": "text/csv", "buffer": ISLANDS})
    teacher.press("Save the pack", "Save it, and open a class", "Open the class")
    teacher.sees("The class has its own link", "dialog")
    with teacher.page.expect_download():
        code, ann, taps = start_on_the_projector(teacher.button("Save it, and show the projector"))
    assert taps + TAPS_IN_THE_FILE_CHOOSER == 8
    with closing(Socket(f"{server.address}api/tables/{ann['table']}/ws", ann["token"])) as socket:
        frame = socket.next()
        if frame["legal"]:
            socket.send(first_move(frame))
            frame = socket.until(lambda new: "answer:open" in new["legal"])
        socket.send({"step": frame["step"], "action": "answer:open"})
        socket.until(lambda frame: frame["own"]["count"] == 1)
    teacher.press("End the lesson", "End all games")
    teacher.sees("1 answer from 1 pupil")

    teacher.page.goto(server.address)
    teacher.page.get_by_role("link", name=code).click()
    teacher.press("Open a lesson on what was missed")
    teacher.sees("Questions from “Missed: Islands”")
    *_, taps = start_on_the_projector(teacher.page.get_by_role("link", name="on the projector"))
    assert taps == 4


def test_a_class_with_a_list_of_names_has_a_lesson_the_next_lesson_and_homework(server, visit):
    teacher = visit(server.address)
    teacher.page.get_by_role("link", name="For teachers").click()
    file = {"name": "Islands.csv", "mimeType": "text/csv", "buffer": ISLANDS}
    teacher.page.get_by_label("Choose a file").set_input_files(file)
    teacher.press("Save the pack", "Save it, and open a class")
    teacher.page.get_by_label("Pupils’ names").fill("Ann\nBen\nann")
    teacher.press("Open the class")
    teacher.sees("Ann more than once", "dialog")
    teacher.page.get_by_label("Pupils’ names").fill("Ann\nBen")
    teacher.press("Open the class", "Save it as a file")
    teacher.forgive("409")
    class_page = teacher.page.url.removesuffix("/teacher")
    path, token = f"classes/{class_page[-7:]}", teacher.page.evaluate("history.state.token")
    ann = visit(class_page, screen=PHONE)
    ann.sees("Pick your name")
    ann.audit()
    ann.press("Ann")
    ben = server.call("POST", f"{path}/join", name="Ben")
    teacher.sees("2 pupils")
    teacher.press("Start")
    expect(ann.page.locator("[data-step]")).to_have_attribute("data-status", "playing")
    table = f"tables/{ben['table']}"
    step = server.call("GET", table, ben["token"])["step"]
    server.call("POST", f"{table}/actions", ben["token"], step=step, action="answer:open")
    server.call("POST", f"{path}/orders", token, do="end")

    teacher.page.goto(server.address)
    teacher.page.get_by_role("link", name="You teach it").click()
    teacher.press("Make a pack")
    teacher.sees("Saved as")
    teacher.audit()
    teacher.page.reload()
    teacher.press("Open a lesson on what was missed")
    teacher.sees("Questions from “Missed: Islands”")
    ann.page.get_by_role("link", name="Back to your class").click()
    teacher.sees("1 pupil")

    teacher.press("Homework", "Set homework", "Set the homework")
    ann.page.goto(teacher.page.get_by_label("Link to the homework").input_value())
    ann.press("I am Ann")
    expect(ann.page.locator("[data-step]")).to_have_attribute("data-status", "playing")
    teacher.press("Pupils", "Homework")
    teacher.sees("Ann", "[data-state=started]")
    teacher.audit()
    teacher.press("Close it now", "Close the homework")
    ann.sees("homework has closed", "[data-part=result]")
