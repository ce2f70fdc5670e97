"""What a newcomer needs is in sight, and nothing is sent by a slip."""

import re
from itertools import combinations
from random import Random

import pytest
from playwright.sync_api import expect

import caseboard
from tests.browser.measures import boxes, overlap
from tests.browser.playing import TYPED_TOPICS, Player, has_targets, play_first_choices
from tests.browser.visitor import LAPTOP, PHONE

pytestmark = pytest.mark.browser


def test_a_listed_destination_is_explained_and_the_keyboard_previews_it(server, visit):
    table = server.table("carmen", ["human", "human"], ["Ann", "Bob"], topics=TYPED_TOPICS)
    frame = play_first_choices(server, table, lambda frame: frame["view"]["phase"] == "move")
    mover, rival = visit(table.link(frame["seat"])), ["Bob", "Ann"][frame["seat"]]
    mover.press("Destinations")
    first = mover.page.locator("dialog [data-action]").first
    expect(first).to_contain_text(f"{rival}’s henchman")
    mover.audit()
    action = first.get_attribute("data-action")
    first.press("Enter")
    expect(mover.page.locator("[data-part=route]")).to_have_count(1)
    mover.sees("Detective: ", "[data-confirm]")
    assert server.frame(table)["step"] == frame["step"]

    mover.press("Confirm")
    expect(mover.page.locator("[data-part=track]")).to_have_count(1)
    detective = server.frame(table)["view"]["players"][frame["seat"]]["detective"]
    assert f"detective:{detective}" == action


def test_a_card_is_previewed_before_it_is_spent(server, visit):
    table = server.table("gotham", ["human", "human"], ["Vic", "Ann"])
    frame = play_first_choices(
        server,
        table,
        lambda frame: "card:reroll" in frame["legal"] and frame["view"]["roll"] < 6,
        avoid=("card", "guess"),
    )
    player = visit(table.link(frame["seat"]))
    card = player.page.locator("[data-part=instrument] [data-action='card:reroll']")
    card.click()
    player.sees("Re-roll the", "[data-confirm]")
    player.press("Cancel")
    assert server.frame(table)["step"] == frame["step"]
    expect(player.page.locator("[data-part=toast]")).to_have_count(0)
    player.double_tap(player.point_on(card), expect(player.button("Confirm")).to_be_visible)
    expect(card).to_have_attribute("aria-pressed", "true")
    card.click()
    expect(card).to_have_attribute("aria-pressed", "false")
    assert server.frame(table)["step"] == frame["step"]
    card.click()
    player.press("Confirm")
    player.sees("Re-roll.", "[data-part=log]")


def test_a_card_is_played_on_a_piece_by_its_picture(server, visit):
    def uses(frame):
        return [o for o in frame["offers"] if o.keys() & {"group", "piece", "space"} == on_a_piece]

    on_a_piece = {"group", "piece"}
    table = server.table("gotham", ["human", "human"], ["Vic", "Ann"])
    frame = play_first_choices(server, table, lambda now: len(uses(now)) > 1, avoid="guess")
    use = uses(frame)[-1]
    player = visit(table.link(frame["seat"]), screen=PHONE)
    player.page.locator(f"[data-part=instrument] [data-group='{use['group']}']").click()
    assert len({box["y"] for box in boxes(player, "[data-part=dock] button")}) == 1
    button = player.button(use["label"])
    expect(button.locator("img")).to_have_attribute("src", re.compile(use["piece"]))
    button.click()
    expect(button).to_have_count(0)
    assert server.frame(table)["step"] > frame["step"]


def test_one_card_is_chosen_at_a_time_and_none_outlasts_hiding_the_hand(server, visit):
    def cards(frame):
        return {action.split(":")[1] for action in frame["legal"] if action.startswith("card:")}

    def has_both_kinds(frame):
        return cards(frame) & {"batwing", "hostage"} and cards(frame) & {"rooftop", "jetpack"}

    table = server.table("gotham", ["human", "human"], ["Vic", "Ann"])
    frame = play_first_choices(server, table, has_both_kinds, avoid=("card", "guess"))
    name = ["Vic", "Ann"][frame["seat"]]
    sofa = visit(table.address, script=table.held_by(0, 1))
    hand = sofa.page.locator("[data-part=instrument]")
    chosen, toast = hand.locator("[aria-pressed=true]"), sofa.page.locator("[data-part=toast]")
    sofa.press(f"Show {name}’s secrets", f"I am {name}")
    hand.locator("[data-group]:not([data-group^='Set Off'])").first.click()
    hand.locator("[data-action]:not([data-action='card:reroll'])").first.click()
    expect(chosen).to_have_count(1)
    with sofa.in_one_moment():
        expect(toast).to_be_visible()
        sofa.press(f"Hide {name}’s secrets")
        expect(toast).to_have_count(0)
    sofa.press(f"Show {name}’s secrets", f"I am {name}")
    expect(hand.locator("[aria-pressed=false]").first).to_be_visible()
    assert chosen.count() == 0


def test_a_question_tells_what_was_missed_and_can_be_put_aside(server, visit):
    table = server.table("carmen", ["human", "human"], ["Ann", "Bob"], topics=TYPED_TOPICS)
    frame = play_first_choices(server, table, lambda frame: frame["question"])
    server.act(table, frame["seat"], "answer:open")
    second = visit(table.link(1 - frame["seat"]), screen=PHONE)
    second.sees(f"{['Ann', 'Bob'][frame['seat']]} gets a question wrong", "[data-part=recap]")
    box = second.page.locator("[data-part=question] input")
    box.fill("Pe")
    second.press("See the board")
    expect(box).to_be_hidden()
    expect(second.button("Zoom in")).to_be_visible()
    second.audit()
    second.press("Back to the question")
    expect(box).to_have_value("Pe")


def test_pieces_on_one_space_stand_clear_of_each_other(server, visit):
    table = server.table("carmen", ["human"] * 4, ["Ann", "Bob", "Cy", "Di"])
    play_first_choices(server, table, lambda frame: frame["question"])
    watcher = visit(table.address, screen=LAPTOP)
    expect(watcher.page.locator("[data-piece^=detective]")).to_have_count(4)
    assert len({p["detective"] for p in server.frame(table)["view"]["players"]}) == 1
    for one, other in combinations(boxes(watcher, "[data-piece^=detective]"), 2):
        assert overlap(one, other) < 0.15


def test_a_laptop_shows_the_whole_key_and_both_own_pieces_at_the_start(server, visit):
    ann = visit(server.table("carmen", ["human", "normal"], ["Ann"]).link(0), screen=LAPTOP)
    expect(ann.page.locator("[data-target]").first).to_be_visible()
    expect(ann.page.locator("[data-part=viewport]")).not_to_have_attribute("data-zoomed", "")
    expect(ann.page.locator("[data-part=key] img").last).to_be_in_viewport(ratio=1)


def test_a_phone_shows_the_scores_and_every_way_to_go_at_one_zoom(server, visit):
    ann = visit(server.table("lineup", ["human", "easy", "easy"], ["Ann"]).link(0), screen=PHONE)
    player, seen, widths = Player(ann, audits=False), set(), set()
    while len(seen) < 5:
        screen = player.play_until(lambda now: has_targets(now) and now["step"] not in seen)
        seen.add(screen["step"])
        expect(ann.page.locator("[data-part=players] li")).to_have_count(3)
        (view,), targets = (
            boxes(ann, "[data-part=viewport]"),
            ann.page.locator("[data-target]").all(),
        )
        in_sight = [t for t in targets if overlap(t.bounding_box(), view) > 0.25]
        assert in_sight == targets or ann.page.locator("[data-side]").count() > 0
        widths.add(round(boxes(ann, "[data-part=ground]")[0]["width"]))
    assert len(widths) == 1


def test_a_card_played_on_a_player_shows_on_them_until_it_is_spent(server, visit):
    table = server.table("lineup", ["human", "human"], ["Ann", "Bob"], max_rounds=1000)
    rng = Random(1)

    def play_until(reached, frame):
        """Nobody holds a lineup, and everybody makes for the stars."""
        while not reached(frame["view"]):
            if not frame["legal"]:
                frame = server.frame(table, frame["waiting_for"])
            legal = [a for a in frame["legal"] if not a.startswith(("lineup", "decline"))]
            cards = [a for a in legal if a.startswith("play")]
            stars = [o["action"] for o in frame["offers"] if o["label"].startswith("Lucky")]
            frame = server.act(table, frame["seat"], rng.choice(cards or stars or legal))
        return frame

    frame = play_until(lambda view: "flat-tyre" in view["used"], server.frame(table, 0))
    frame = play_until(lambda view: view["stuck"], frame)
    # A player's own device would end the spoilt turn by itself.
    onlooker = visit(table.address, screen=PHONE)
    tokens = onlooker.page.locator("[data-token=flat-tyre]:visible")
    for part in "players", "instrument":
        expect(onlooker.page.locator(f"[data-part={part}]").locator(tokens)).to_be_in_viewport()
    news = onlooker.page.locator("[data-part=strips]")
    expect(news.locator("img[src*=token-flat-tyre]")).to_be_in_viewport()
    expect(news.locator("img[src*=catch-roll]")).to_be_in_viewport()
    onlooker.audit()
    onlooker.press("Players")
    expect(onlooker.page.locator("dialog img[src*=effect-flat-tyre]")).to_be_visible()
    server.act(table, frame["waiting_for"], "end")
    expect(tokens).to_have_count(0)


def test_a_tap_on_a_place_that_is_too_far_points_at_the_best_step_towards_it(server, visit):
    table = server.table("lineup", ["human", "human"], ["Ann", "Bob"])
    offers = server.act(table, 0, "roll")["offers"]
    (best,) = (offer["space"] for offer in offers if "pet-shop" in offer.get("towards", ()))
    ann = visit(table.link(0), screen=LAPTOP)
    expect(ann.page.locator("[data-target]").first).to_be_visible()
    (ground,) = boxes(ann, "[data-part=ground]")
    layout = caseboard.load("lineup").artist.layout
    shop, scale = layout.spaces["pet-shop"], ground["width"] / layout.width
    ann.page.mouse.click(ground["x"] + shop.x * scale, ground["y"] + shop.y * scale)
    pointer = ann.page.locator("[data-part=best-step]")
    assert overlap(pointer.bounding_box(), boxes(ann, f"[data-target={best}]")[0]) > 0.5
    ann.page.locator(f"[data-target={best}]").click()
    expect(pointer).to_have_count(0)
