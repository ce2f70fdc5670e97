"""Plays any game from what is on the screen, as a person who has not read the rules might."""

import random
from itertools import cycle

from caseboard.quiz import bank

ANSWERS = {question.text: question.answer for question in bank.questions()}
TYPED_TOPICS = ["capitals"]
"""In other topics, some questions come with their choices and take no typed answer."""
MOST_GESTURES = 6000
CONTROLS = (
    "[data-action], [data-target], [data-group], [data-mover], [data-list], "
    "[data-hand-over], [data-next]"
)
REACHED = "(css) => document.querySelector(css) !== null || endMoments()"

# Each control that could be used now, by a selector of its own.
LOOK = """(controls) => {
    const table = document.querySelector("[data-step]");
    const dialog = document.querySelector("dialog[open]");
    const overlay = table.querySelector("[data-overlay]");
    const inSight = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === element;
    };
    const usable = (element) => !element.disabled && !element.closest("[inert]")
        && element.checkVisibility() && (!element.dataset.target || inSight(element));
    const selector = (element) => {
        const name = element.getAttributeNames().find((name) => controls.includes(`[${name}]`));
        return `[${name}=${JSON.stringify(element.getAttribute(name))}]`;
    };
    const found = [...(dialog ?? table).querySelectorAll(controls)].filter(usable);
    const parts = ["[data-part=choices]", "[data-part=answers]", "[data-action^=vote]"]
        .filter((css) => table.querySelector(css));
    return {
        ...table.dataset,
        scope: dialog ? "dialog" : "[data-step]",
        confirming: Boolean((dialog ?? table).querySelector("[data-confirm]")),
        controls: found.map(selector),
        notable: found.filter((element) => element.matches("[data-notable]")).map(selector),
        question: document.querySelector("[data-part=question]:has(input) h2")?.textContent,
        sight: [table.dataset.phase, overlay?.dataset.overlay, ...parts].join(),
    };
}"""


class Player:
    """Makes one gesture at a time on a visitor's table, and audits each new kind of screen."""

    def __init__(self, visitor, seed=0, audits=True):
        self.visitor, self.page = visitor, visitor.page
        self.rng = random.Random(seed)
        self.audits, self.sights = audits, set()

    def look(self, other_seats=()):
        """The screen, once this device is wanted, or the game is over, or it waits for another."""
        states = [
            "[data-deciding=true]",
            ":has([data-hand-over], [data-next])",
            ":has([data-part=result])",
        ]
        states += [f"[data-waiting-for='{seat}']" for seat in other_seats]
        self.page.wait_for_function(REACHED, arg=f"[data-step]:is({', '.join(states)})")
        screen = self.page.evaluate(LOOK, CONTROLS)
        if self.audits and is_wanted(screen) and screen["sight"] not in self.sights:
            self.sights.add(screen["sight"])
            self.visitor.audit()
            return self.look(other_seats)
        return screen

    def make_gesture(self, screen):
        if screen["confirming"]:
            self.use(f"{screen['scope']} [data-confirm]")
        elif screen.get("question") and self.rng.random() < 0.8:
            self.answer(ANSWERS[screen["question"]] if self.rng.random() < 0.8 else "Atlantis")
        else:
            self.use(f"{screen['scope']} {self.choose(screen)}")

    def choose(self, screen):
        controls = screen["controls"]
        assert controls, f"The player is to act, and the screen offers no way to: {screen}"
        if screen["notable"] and self.rng.random() < 0.6:
            return self.rng.choice(screen["notable"])
        targets = [control for control in controls if control.startswith("[data-target")]
        return self.rng.choice(targets if targets and self.rng.random() < 0.85 else controls)

    def use(self, selector):
        self.page.locator(f"{selector}:enabled >> visible=true").first.click()

    def answer(self, text):
        box = self.page.get_by_label("Your answer")
        box.fill(text)
        box.press("Enter")

    def play_until(self, reached):
        """Play alone until `reached(screen)`, and return that screen."""
        for _ in range(MOST_GESTURES):
            screen = self.look()
            if reached(screen):
                return screen
            assert screen["status"] == "playing"
            if is_wanted(screen):
                self.make_gesture(screen)
        raise AssertionError("The game did not get there.")


class KeyboardPlayer(Player):
    """Never touches the mouse, and never moves the focus but by keys."""

    def use(self, selector):
        if "[data-target" in selector:
            self.tab_to("[data-target]")
            for _ in range(4):
                self.page.keyboard.press(f"Arrow{self.rng.choice(['Up', 'Down', 'Left', 'Right'])}")
        else:
            self.tab_to(selector)
        self.page.keyboard.press("Enter")

    def answer(self, text):
        self.tab_to("[data-part=question] input")
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")

    def tab_to(self, selector):
        way = """(css) => {
            const focused = document.activeElement;
            if (focused.matches(css)) return null;
            const place = focused.compareDocumentPosition(document.querySelector(css));
            return place & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
        }"""
        for _ in range(150):
            if not (key := self.page.evaluate(way, selector)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {selector}.")


def is_wanted(screen):
    passes_on = any(c.startswith(("[data-hand-over", "[data-next")) for c in screen["controls"])
    return screen["deciding"] == "true" or passes_on


def has_targets(screen):
    return is_wanted(screen) and any("data-target" in control for control in screen["controls"])


def is_a_move(screen):
    return has_targets(screen) and screen["phase"] != "place"


def is_over(screen):
    return screen["status"] == "over"


def play_to_the_end(players, before_gesture=lambda player, screen, count: None):
    """`players` is by seat, for the people who each have a device."""
    count = 0
    for _, (seat, player) in zip(range(MOST_GESTURES), cycle(players.items()), strict=False):
        while is_wanted(screen := player.look(players.keys() - {seat})):
            count += 1
            assert count < MOST_GESTURES
            if not before_gesture(player, screen, count):
                player.make_gesture(screen)
        if is_over(screen):
            return
    raise AssertionError("The game did not end.")


def play_first_choices(server, table, until, avoid=()):
    """Everyone is a person, and takes their first choice. Returns the frame that was wanted."""
    while not until(frame := server.frame(table, server.frame(table)["waiting_for"])):
        action = next(action for action in frame["legal"] if not action.startswith(avoid))
        answer = frame["question"] and ANSWERS[frame["question"]["text"]]
        server.act(table, frame["seat"], action, answer=answer)
    return frame
