"""A teacher's day: a file, a pack, a class and its report."""

import csv
import subprocess
import sys
from contextlib import closing

from playwright.sync_api import expect

from caseboard.quiz import formats
from tests.browser.playing import Player
from tests.browser.serving import serving
from tests.browser.visitor import PHONE
from tests.quiz.formats.files import xlsx
from tests.server.playing import Socket, first_move

MARKUP = "<b>Bo</b>"
CAPITALS = {"Peru": "Lima", "Cuba": "Havana", "Kenya": "Nairobi"}
KAHOOT = [
    *[["", "Quiz template"]] * 7,
    [
        "",
        "Question - max 120 characters",
        *(f"Answer {number} - max 75 characters" for number in range(1, 5)),
        "Time limit (sec)",
        "Correct answer(s) - choose at least one",
    ],
    ["1", "Capital of Peru?", "Quito", "Lima", "Cusco", "La Paz", "20", "2"],
    ["2", "Capital of Cuba?", "Havana", "Nassau", "Kingston", "Miami", "20", "1"],
    ["3", "Capital of Kenya?", "Mombasa", "Kampala", "Nairobi", "Kigali", "20", ""],
]
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def upload(teacher, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    teacher.page.get_by_label("Choose a file").set_input_files(file)


def downloaded(teacher, button):
    with teacher.page.expect_download() as download:
        teacher.press(button)
    return download.value.path()


def next_question(pupil):
    """Plays on until the pupil is asked, and returns the right answer."""
    screen = Player(pupil, audits=False).play_until(lambda screen: screen.get("question"))
    return CAPITALS[screen["question"].removeprefix("Capital of ").removesuffix("?")]


def pass_until_the_bot_wins(server, enrolled, teacher):
    """For a latecomer with no browser. Returns how many questions they did not know."""
    table, token, passes = f"tables/{enrolled['table']}", enrolled["token"], 0
    server.call("POST", f"{table}/commands", teacher, do="standin", seat=0)
    with closing(Socket(f"{server.address}api/{table}/ws", token)) as socket:
        step = 0
        while (frame := socket.next())["status"] != "over":
            if frame["waiting_for"] == frame["seat"] and frame["step"] > step:
                step, passes = frame["step"], passes + (frame["legal"][0] == "answer:open")
                socket.send(first_move(frame))
    return passes


def test_from_a_kahoot_spreadsheet_to_a_finished_class_game_and_its_report(server, visit):
    teacher = visit(server.address)
    teacher.page.get_by_role("link", name="For teachers").click()
    upload(teacher, "Capitals.xlsx", xlsx(KAHOOT))
    teacher.sees("2 questions ready, 1 left out")
    teacher.audit()
    teacher.press("Mend row 11", "Nairobi")
    teacher.audit()
    teacher.page.get_by_role("button", name="Save", exact=True).click()
    teacher.sees("3 questions ready")
    teacher.press("Save the pack", "Copy", "Play with a class")
    teacher.page.get_by_text("More settings").click()
    teacher.page.get_by_label("Help with the Key").check()
    teacher.audit()
    teacher.press("Open the class", "Save it as a file")
    code = teacher.page.locator("[data-code]").inner_text()
    assert "token" not in teacher.page.url

    pupil = visit(server.address, screen=PHONE)
    pupil.page.locator("[data-part=code-box] input").fill(code.lower())
    pupil.press("Join")
    pupil.sees("Class", "h1")
    pupil.audit()
    pupil.join(MARKUP)
    pupil.sees("Waiting for your teacher")
    token = teacher.page.evaluate("history.state.token")
    route = f"tables/{pupil.page.url.rpartition('/')[2]}"
    table = server.call("GET", route)["table"]
    assert table["options"]["key_help"] is True
    teacher.sees("1 pupil here")
    teacher.press("Start the lesson")
    teacher.sees("1 playing")
    unhurried = table["settings"] | {"bot_delay": 0, "hold_seconds": None}
    server.call("POST", f"{route}/commands", token, do="configure", settings=unhurried)

    def answer(text):
        Player(pupil).answer(text)
        pupil.page.wait_for_selector("[data-part=question] input", state="detached")

    def pieces():
        own = server.call("GET", route)["view"]["players"][0]
        return own["detective"], own["henchman"]

    next_question(pupil)
    placed = pieces()
    answer("Atlantis")
    pupil.press("I think I was right")
    teacher.sees(f"{MARKUP} appeals, at table 1", "[data-part=appeals]")
    teacher.audit()
    teacher.press("It stays wrong")
    pupil.page.wait_for_selector("[data-part=question] input")  # A miss earns no move.
    assert pieces() == placed
    answer(next_question(pupil))
    teacher.press("Report")
    teacher.sees("2 answers from 1 pupil")

    teacher.press("Tables", "Pause all")
    pupil.sees("paused")
    teacher.press("Resume all")
    teacher.sees("Pause all")
    zoe = server.call("POST", f"classes/{code}/join", name="Zoe")
    passes = pass_until_the_bot_wins(server, zoe, token)
    server.call("POST", f"classes/{code}/orders", token, do="end")  # Before the next case begins.
    teacher.sees("Winner", "[data-status=over]")
    pupil.press("Review answers")
    pupil.sees("Questions that you missed (1)")
    teacher.sees("All finished")
    teacher.page.reload()
    teacher.sees("not “Atlantis”", "[data-part=report]")
    teacher.sees(MARKUP, "[data-part=report]")
    with teacher.page.expect_download() as download:
        teacher.page.locator("[data-part=report]").get_by_role("button", name="Pupils").click()
    with download.value.path().open(encoding="utf-8-sig") as sheet:
        rows = list(csv.reader(sheet))
    scored = [row[:5] for row in rows[1:]]
    assert scored == [[MARKUP, "1", "1", "0", "1"], ["Zoe", "1", "0", "0", str(passes)]]
    teacher.page.set_viewport_size(PHONE["viewport"])
    teacher.audit()

    teacher.press("Tables")
    teacher.page.get_by_text("Move to another device").click()
    teacher.audit()
    teacher.press("Delete the class", "Delete for good")
    pupil.sees("No such table")
    expect(teacher.page.locator("[data-part=shelf] li")).to_have_count(1)
    teacher.forgive("404")  # The page may have asked after the class once more.


def test_pasted_columns_are_named_and_the_pack_is_edited_from_two_devices(server, visit):
    teacher = visit(f"{server.address}teach", screen=PHONE)
    upload(teacher, "lesson.pdf", b"%PDF-1.7")
    teacher.sees("The file is a PDF", "[data-part=complaint]")
    teacher.forgive("400")
    teacher.audit()
    teacher.page.get_by_label("Or paste").fill("Lima\tPeru\nHavana\tCuba\nNairobi\tKenya")
    teacher.press("Read the text")
    teacher.page.get_by_text("Say which column is which").click()
    teacher.page.get_by_label("Column B").select_option("Question")
    teacher.page.get_by_label("Column A").select_option("Right answer")
    teacher.audit()
    teacher.press("Read again")
    expect(teacher.button("Edit: Peru")).to_be_visible()
    teacher.press("Save the pack", "Close")
    teacher.page.get_by_text("Share, export or delete").click()
    teacher.audit()

    colleague = visit(teacher.page.get_by_label("Private link").input_value())
    colleague.press("Edit: Cuba", "Drop the question")
    colleague.sees("2 questions")
    teacher.press("Edit: Cuba")
    teacher.page.get_by_label("Topic").fill("Islands")
    save = teacher.page.get_by_role("button", name="Save", exact=True)
    save.click()
    teacher.sees("dropped in another tab", "[data-part=complaint]")
    teacher.forgive("409")
    save.click()
    teacher.sees("Islands", "[data-part=questions] ul")
    exported = formats.read(downloaded(teacher, "GIFT").read_bytes()).questions
    assert [q.topic or q.answer for q in exported] == ["Lima", "Nairobi", "Islands"]

    teacher.press("Play at one table")
    teacher.sees("This table asks from the pack “My questions”.")
    teacher.page.get_by_label("Ask from").select_option("Built-in geography")
    teacher.sees("All topics")


def test_a_dropped_file_of_20000_questions_is_drawn_a_page_at_a_time(server, visit):
    teacher = visit(f"{server.address}teach")
    teacher.sees("Choose a file")
    teacher.page.evaluate(DROP, "".join(f"What follows {n}?\t{n + 1}\n" for n in range(20_000)))
    teacher.sees("20,000 questions ready")
    expect(teacher.page.locator("[data-part=questions] li")).to_have_count(25)
    teacher.page.get_by_label("Search the questions").fill("follows 19998")
    expect(teacher.page.locator("[data-part=questions] li")).to_have_text(
        ["What follows 19998? Right: 19999"]
    )


def test_a_server_started_with_a_file_asks_from_it_and_lists_its_bad_rows(tmp_path, visit):
    (file := tmp_path / "Capitals.xlsx").write_bytes(xlsx(KAHOOT))
    with serving(tmp_path, "--questions", str(file)) as server:
        host = visit(server.table("carmen", ["human", "easy"], ["Ann"], start=False).link(0))
        host.sees("This table asks from the pack “Capitals”.")
        host.press("Start the game")
        assert next_question(host) in ("Lima", "Havana")
        host.page.close()
    assert "Left out, row 11" in (tmp_path / "server.log").read_text()


def test_a_server_does_not_start_with_a_file_that_is_no_pack(tmp_path):
    (file := tmp_path / "lesson.pdf").write_bytes(b"%PDF-1.7")
    command = [sys.executable, "-m", "caseboard", "serve", "--no-open", "--port", "0"]
    command += ["--db", str(tmp_path / "games.db"), "--questions", str(file)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode != 0
    assert "The file is a PDF" in " ".join(done.stderr.split())
    assert "Traceback" not in done.stderr
    assert list(tmp_path.iterdir()) == [file]


# A draft is written in the background, and no person reloads before that is done.
EDITED_DRAFT_IS_STORED = """async () => {
    const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const database = await result(indexedDB.open("caseboard"));
    for (const end = Date.now() + 30000; Date.now() < end; ) {
        const drafts = await result(database.transaction("drafts").objectStore("drafts").getAll());
        if (drafts.some((draft) => draft.touched)) return true;
    }
    return false;
}"""


def test_another_reading_of_a_file_is_a_tap_away_and_outlasts_a_reload(server, visit):
    teacher = visit(f"{server.address}teach", screen=PHONE)
    sheet = "Question,A,B,C,Answer\nOn the Oder?,Oslo,Wrocław,Lima,1\nChad?,a,b,c,\n"
    upload(teacher, "Rivers.csv", sheet.encode("cp1250"))
    teacher.sees("1 question ready, 1 left out")
    teacher.audit()
    teacher.page.get_by_role("radio", name="Central European").click()
    teacher.page.get_by_role("radio", name="counted from 0 On the Oder? → Wrocław").click()
    expect(teacher.page.get_by_text("A guess").last).to_be_hidden()
    teacher.press("Drop row 3")
    assert teacher.page.evaluate(EDITED_DRAFT_IS_STORED)
    teacher.page.reload()
    teacher.page.get_by_role("radio", name="counted from 1").click()
    teacher.sees("Discard your changes?")
    teacher.page.keyboard.press("Escape")
    expect(teacher.page.get_by_role("radio", name="counted from 0")).to_be_checked()
    with teacher.page.expect_request("**/api/packs") as saving:
        teacher.press("Save the pack")
    assert saving.value.post_data_json["questions"][0]["answer"] == "Wrocław"
