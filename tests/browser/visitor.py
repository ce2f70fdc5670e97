"""One person's device, and the checks that every page must pass."""

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
TV = {"viewport": {"width": 1920, "height": 1080}}

PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)

VIOLATIONS = """async () => {
    await Promise.allSettled(document.getAnimations()
        .filter((animation) => animation.effect.getComputedTiming().endTime < 2000)
        .map((animation) => animation.finished));
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html} ${n.failureSummary}`));
}"""


class Visitor:
    """Motion is reduced unless asked for, which lets a whole game be played in seconds."""

    def __init__(self, browser, screen=DESKTOP, motion=False, script=None):
        self.context = browser.new_context(
            **screen, reduced_motion="no-preference" if motion else "reduce"
        )
        self.context.set_default_timeout(PATIENCE_MS)
        if script:
            self.context.add_init_script(script)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)

    def _note(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} {message.location['url']}")

    def forgive(self, words):
        """Drop the errors that a test caused on purpose: browsers log each refused request."""
        self.errors[:] = [error for error in self.errors if words not in error]

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def press(self, *names):
        for name in names:
            self.button(name).first.click()

    def sees(self, words, within="body"):
        expect(self.page.locator(within)).to_contain_text(words)

    def join(self, name):
        # The home page, which may still be up, has a box and a button of the same names.
        expect(self.page.locator(".code-box")).to_have_count(0)
        self.page.get_by_label("Your name").fill(name)
        self.press("Join")
        self.sees(name, ".seats")

    def audit(self):
        """Nothing scrolls sideways, and axe-core finds nothing serious or critical."""
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        violations = self.page.evaluate(VIOLATIONS)
        assert not violations, "\n".join(violations)
