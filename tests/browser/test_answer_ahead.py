"""Answering ahead on one's own device, and in turn on a shared one."""

from playwright.sync_api import expect

from tests.browser.playing import ANSWERS, TYPED_TOPICS
from tests.browser.visitor import PHONE


def answering_ahead(server, bot_delay=0.4):
    """Ann, Bob and Cy each have a question, and the table waits for Ann's."""
    names = ["Ann", "Bob", "Cy"]
    table = server.table("carmen", ["human"] * 3, names, topics=TYPED_TOPICS, map="quick")
    server.command(table, do="configure", settings={"answer_ahead": True, "bot_delay": bot_delay})
    for person in range(3):
        server.act(table, person, server.frame(table, person)["legal"][0])
    return table


def answer_and_stay(server, table, person):
    answer = ANSWERS[server.frame(table, person)["question"]["text"]]
    server.act(table, person, "answer:open", answer=answer)
    server.act(table, person, "stay")


def answer_on_screen(visitor):
    question = visitor.page.locator("[data-part=question] h2")
    text = question.text_content()
    visitor.page.get_by_label("Your answer").fill(ANSWERS[text])
    visitor.page.keyboard.press("Enter")
    expect(question.filter(has_text=text)).to_have_count(0)
    return ANSWERS[text]


def test_a_player_types_on_while_others_move_and_practice_gives_way_to_their_turn(server, visit):
    table = answering_ahead(server)
    cy = visit(table.link(2), screen=PHONE, motion=True)
    cy.sees("For your next turn", "[data-part=question]")
    box = cy.page.get_by_label("Your answer")
    box.fill("Half an ans")
    field = box.element_handle()
    answer_and_stay(server, table, 0)
    expect(cy.page.locator("[data-waiting-for='1']")).to_be_visible()
    assert field.evaluate("field => [field === document.activeElement, field.value]") == [
        True,
        "Half an ans",
    ]

    answer = answer_on_screen(cy)
    cy.sees(f"Right! {answer}", "[data-part=verdict]")
    expect(cy.page.locator("[data-part=verdict]")).to_have_count(0)
    cy.sees("Just for practice", "[data-part=question]")
    cy.sees("kept for your next turn", "[data-part=kept]")
    cy.audit()
    answer_and_stay(server, table, 1)
    expect(cy.page.locator("[data-deciding=true][data-phase=move]")).to_be_visible()
    expect(cy.page.locator("[data-part=question]")).to_have_count(0)
    cy.page.locator("[data-action=stay]").click()
    cy.sees("For your next turn", "[data-part=question]")


def test_on_a_shared_device_questions_come_in_turn_with_no_hand_over(server, visit):
    table = answering_ahead(server, bot_delay=0)
    device = visit(table.address, script=table.held_by(0, 1))
    device.press("I am Ann", "Hide Ann’s secrets", "I am Bob", "Hide Bob’s secrets")
    device.sees("Ann’s question", "[data-part=question]")
    device.press("Show the choices")
    right = ANSWERS[device.page.locator("[data-part=question] h2").text_content()]
    device.page.locator("[data-part=choices] button").filter(has_text=right).first.click()
    device.sees(f"Ann: Right! {right}", "[data-part=verdict]")
    device.page.locator("[data-action=stay]").click()
    device.sees("Bob’s question", "[data-part=question]")
    device.press("I don’t know")
    expect(device.page.locator("[data-waiting-for='2']")).to_be_visible()
    expect(device.page.locator("[data-part=question]")).to_have_count(0)
