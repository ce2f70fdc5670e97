"""How many taps a turn takes on one shared tablet, through the real pages. Prints a Markdown table.

From the repository's root, with the client built: python -m benchmarks.taps [--games N] [GAME ...]
It exits non-zero if LineUp misses its target.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from caseboard import Game
from caseboard.games import REGISTRY
from tests.browser.chromium import launch_chromium
from tests.browser.playing import REACHED
from tests.browser.serving import Server
from tests.browser.visitor import Visitor
from tests.explorer.device import LEAN_BROWSER, UNDRAWN
from tests.server.hosting import Hosted, ManualClock

Json = dict[str, Any]

GAMES = 5
MOST_TAPS_IN_LINEUP = 3
NAMES = ["Ann", "Bob", "Cy"]
TABLET = {"viewport": {"width": 1024, "height": 768}}
MOST_TAPS_A_DECISION = 60

# What the screen wants at this step: the selector of a control that must come first, "choice",
# or "gone" once the table has moved on. Scenes and other short waits are left to run out.
WANTED = """(step) => {
    const table = document.querySelector("[data-step]")?.dataset;
    if (table?.step > step) return "gone";
    const first = ["[data-hand-over]", "[data-next]"].find((css) => document.querySelector(css));
    const wanted = table?.step == step && (first ?? (table.deciding === "true" && "choice"));
    return wanted || endMoments();
}"""
# A point at which a finger would hit the first such control that can be used, or null.
AIM = """async (css) => {
    await new Promise(requestAnimationFrame);
    const scope = document.querySelector("dialog[open]") ?? document;
    for (const control of scope.querySelectorAll(`:is(${css}):not(:disabled)`)) {
        if (!control.dataset.target) control.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const point = [x + width / 2, y + height / 2];
        if (control.contains(document.elementFromPoint(...point))) return point;
    }
    return null;
}"""
# Those of the game's own buttons that only bring others up, as a card with several uses does.
OPENERS = """() => {
    const buttons = document.querySelectorAll(`:is([data-overlay], [data-part=instrument], dialog)
        button:enabled:not([data-action], [data-uncover], [data-mover])`);
    buttons.forEach((button, nth) => (button.dataset.opener = nth));
    return buttons.length;
}"""


class Tablet:
    """Makes each decision in the fewest taps that the screen allows, and counts them."""

    def __init__(self, page: Page) -> None:
        self.page, self.taps = page, Counter()

    def tap(self, css: str, kind: str = "other") -> bool:
        """Whether there was such a control to tap."""
        point = self.page.evaluate(AIM, css)
        if point:
            self.page.mouse.click(*point)
            self.taps[kind] += 1
        return bool(point)

    def has(self, css: str) -> bool:
        return self.page.locator(css).count() > 0

    def wait_for_choice(self, step: int) -> bool:
        """False if the step passed with no choice: by itself, or with a hand-over."""
        while (wanted := self.page.wait_for_function(WANTED, arg=step).json_value()) != "choice":
            if wanted == "gone":
                return False
            self.tap(wanted, "hand-overs" if "hand-over" in wanted else "secrets")
        return True

    def uncover(self, seat: int) -> None:
        if self.tap(f"[data-uncover='{seat}']", "secrets"):
            self.page.wait_for_function(REACHED, arg="[data-hand-over]")
            self.tap("[data-hand-over]", "secrets")

    def choose(self, frame: Json, offer: Json, *, is_secret: bool = False) -> None:
        tried = 0
        for attempt in range(MOST_TAPS_A_DECISION):
            if not self.wait_for_choice(frame["step"]):
                return
            if is_secret and not attempt:
                self.uncover(frame["seat"])
            elif not self._advance(offer):
                self._open(tried, offer)
                tried += 1
        raise AssertionError(f"The screen has no way to {offer}.")

    def type_answer(self, text: str) -> None:
        """The letters are not counted."""
        self.tap("[aria-label=Question] input")
        self.page.keyboard.insert_text(text)
        self.tap("[aria-label=Question] [type=submit]")

    def _advance(self, offer: Json) -> bool:
        """One tap on the way to the offer, if the screen shows one."""
        action, group = f"[data-action='{offer['action']}']", f'[data-group="{offer.get("group")}"]'
        if self.tap(f"dialog [data-confirm], {action}"):
            return True
        if self.tap(f"[data-mover='{offer.get('piece')}'][aria-pressed=false]"):
            return True
        target = f'[data-target][title="{offer["label"]}"][data-target="{offer.get("space")}"]'
        if self.has(target):
            return self.tap(target) or self.tap("[aria-label='Show the whole board']")
        return not self.has("[aria-label^='Back from']") and self.tap(group)

    def _open(self, tried: int, offer: Json) -> None:
        """Tries one of the game's own buttons. A player knows which, so a wrong try is free."""
        if not (count := self.page.evaluate(OPENERS)):
            self.tap("[data-list]")
            return
        ways = f"""[data-action='{offer["action"]}'], [data-group="{offer.get("group")}"]"""
        if self.tap(f"[data-opener='{tried % count}']") and not self.page.evaluate(AIM, ways):
            self.taps["other"] -= 1
            self.page.keyboard.press("Escape")


class Bots:
    """A `normal` bot for each seat, which follows the table's game on a state of its own."""

    def __init__(self, game: Game, rng: Random) -> None:
        self.state, self.turns, self._turn = game.new_state(), 0, None
        self._bots = [game.bots()["normal"](game, seat, rng) for seat in game.seats]

    def follow(self, history: list[str]) -> bool:
        """Whether a new turn has begun: a player's, or in Gotham a piece's."""
        before = self.turns
        for action in history[len(self.state.history) :]:
            for event in self.state.apply(action):
                for bot in self._bots:
                    if event.reaches(bot.seat):
                        bot.observe(event)
            view = self.state.view(None)
            turn = view["round"], view.get("turn", view.get("mover"))
            if self.state.actor in self.state.game.seats and turn != self._turn:
                self.turns, self._turn = self.turns + 1, turn
        return self.turns > before

    def choose(self, legal: list[str]) -> str:
        return self._bots[self.state.actor].choose(self.state.view(self.state.actor), legal)

    def is_right(self, way: str, rng: Random) -> bool:
        """As in self-play, by the seat's `knowledge`."""
        ahead = self.state.clone()
        ahead.apply(way)
        return rng.choices(*zip(*ahead.odds(), strict=True))[0] == "verdict:right"


def play(browser: Browser, hosted: Hosted, name: str, seed: int) -> tuple[Counter, Counter]:
    """The taps of one game by kind; and its `turns`, and `waits` that a tap could cut short."""
    server, rng = Server(f"{hosted.url}/", hosted.http), Random(seed)
    hosted.app.services.rng = Random(seed)
    seated = server.table(name, ["human"] * len(NAMES), NAMES)
    table = hosted.app.rooms.held[seated.code].table
    visitor = Visitor(browser, TABLET, script=f"{seated.held_by(0, 1, 2)};{UNDRAWN}")
    visitor.page.goto(seated.address)
    tablet, bots, waits = Tablet(visitor.page), Bots(table.game, rng), 0
    while (public := server.frame(seated))["status"] == "playing":
        frame = server.frame(seated, public["deciders"][0])
        if not frame["legal"] or not tablet.wait_for_choice(frame["step"]):
            continue
        is_new_turn = bots.follow(table.state.history)
        if "countdown" in frame or "automatic" in frame:
            waits += 1
            hosted.pass_time(frame.get("countdown", 0) + 0.01)
            visitor.page.evaluate("endMoments", 6000 if "automatic" in frame else 0)
        elif frame["question"]:
            _answer(tablet, frame, table.question.question.answer, bots, rng)
        else:
            if is_new_turn and frame["view"].get("mover") == "minion-1":
                tablet.uncover(frame["seat"])
            _decide(tablet, frame, bots)
        visitor.page.wait_for_function(f"(step) => ({WANTED})(step) === 'gone'", arg=frame["step"])
    bots.follow(table.state.history)
    assert not visitor.errors, visitor.errors
    visitor.context.close()
    return tablet.taps, Counter(turns=bots.turns, waits=waits)


def _offer(frame: Json, action: str) -> Json:
    return next(offer for offer in frame["offers"] if offer["action"] == action)


def _decide(tablet: Tablet, frame: Json, bots: Bots) -> None:
    """A team votes as its bot chose."""
    is_vote = "vote:yes" in frame["legal"]
    action = "vote:yes" if is_vote else bots.choose(frame["legal"])
    is_secret = bots.state.game.table_rules.tells_secret(action)
    tablet.choose(frame, _offer(frame, action), is_secret=is_secret)


def _answer(tablet: Tablet, frame: Json, answer: str, bots: Bots, rng: Random) -> None:
    if choices := frame["question"].get("choices"):
        is_right = bots.is_right("answer:choices", rng)
        place = next(n for n, choice in enumerate(choices) if (choice == answer) == is_right)
        tablet.choose(frame, _offer(frame, f"choice:{place}"))
    elif (way := bots.choose(frame["legal"])) == "answer:open" and bots.is_right(way, rng):
        tablet.type_answer(answer)
    else:
        tablet.choose(frame, _offer(frame, way))


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(REGISTRY))
    parser.add_argument("--games", type=int, default=GAMES)
    given, by_game = parser.parse_args(), {}
    print("| Game | Turns | Taps a turn | Hand-overs | Uncover, cover | Waits |")
    print("|---|---|---|---|---|---|")
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        launch_chromium(playwright, LEAN_BROWSER) as browser,
    ):
        hosted = Hosted(str(Path(folder) / "tables.db"), ManualClock(), rate_limited=False)
        for name in given.names:
            games = [play(browser, hosted, name, seed) for seed in range(given.games)]
            taps, totals = (sum(counts, Counter()) for counts in zip(*games, strict=True))
            turns = totals["turns"]
            by_game[name] = taps.total() / turns
            counts = taps.total(), taps["hand-overs"], taps["secrets"], totals["waits"]
            figures = " | ".join(f"{count / turns:.2f}" for count in counts)
            print(f"| {name} | {turns} | {figures} |", flush=True)
        hosted.stop()
    return by_game.get("lineup", 0) > MOST_TAPS_IN_LINEUP


if __name__ == "__main__":
    sys.exit(main())
