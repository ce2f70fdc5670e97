"""A server and its devices, stepped one gesture at a time. Every step ends with the checks."""

from collections import Counter
from contextlib import contextmanager
from random import Random
from time import monotonic

from tests.browser.visitor import PHONE, TV
from tests.explorer import gestures
from tests.explorer.backend import Backend
from tests.explorer.checks import Checks, check_errors
from tests.explorer.device import Device
from tests.explorer.fault import Fault
from tests.explorer.wording import Wording
from tools.translations import pseudo

PATIENCE_SECONDS = 90
"""Real time, after which a page counts as hung. No game that passes waits for it."""
SECONDS_TO_APPEAR = 20
LONGEST_TIMER_SECONDS = 125


class Session:
    def __init__(self, browser, folder, seed, *, in_pseudo=False):
        self.rng = Random(seed)
        self.devices = []
        self.host_name = None
        self.is_homework = False
        self.checks = None
        self.steps = []
        self.decided = []
        """What the last step decided."""
        self.tally = Counter()
        self.secrets_seen = Counter()
        self.wording = Wording()
        self._in_pseudo = in_pseudo
        self._browser = browser
        self._backend = Backend(folder, seed)
        self._paced = self.rng.random() < 0.25
        self._uses = Counter()

    def close(self):
        for device in self.devices:
            device.close()
        self._backend.close()

    @property
    def host(self):
        """The device that can start, pause and end the game."""
        return next(it for it in self.devices if it.is_teachers or self.host_name in it.people)

    def add_device(self, name, screen, people=()):
        if self._in_pseudo:
            screen = {**(screen if screen is TV else PHONE), "locale": pseudo.CODE}
        device = Device(
            name, self._browser, self._backend, screen, people=people, paced=self._paced
        )
        self.devices.append(device)
        return device

    def remove_device(self, device):
        self.devices.remove(device)
        device.close()

    def watch_table(self, code):
        """From now on, check the screens against this table."""
        self.checks = Checks(self._backend, code, self.devices, self.secrets_seen)
        for device in self.devices:
            device.holder = None

    def visit(self, device, path):
        with self.arriving(device, f"opens {path}"):
            device.visit(path)

    def press(self, device, name, *, hastily=True, most=1):
        """Use the control of this name, which must be there."""
        self.use(device, self.wait_for(device, name), None if hastily else gestures.tap, most)

    def use(self, device, control, gesture=None, most=1):
        """By any gesture, unless one is given. `most` is how many decisions it stands for."""
        gesture = gesture or gestures.any_gesture(self.rng, self._uses[control.purpose])
        self._uses[control.purpose] += 1
        manner = gesture.__name__.replace("_", " ")
        self.tally[manner] += gesture is not gestures.tap
        seat = control.hands_over
        if control.only_opens or "uncover" in control.data:
            most = 0
        self.tally["uncover"] += "uncover" in control.data
        with self._step(device, f"{manner} on “{control.name}”", most=most):
            if seat is not None:
                device.holder = self.checks.truth.names[seat]
                self.tally["hand-over"] += 1
                # One that says that it also starts a look counts as that decision.
                self.decided += [] if control.action else [f"the hand-over to {device.holder}"]
            gesture(device, control, self.rng, lambda ms: self._meanwhile(device, ms))
        if seat is not None:
            self.checks.after_hand_over(device, seat)

    def fill(self, device, name, text):
        """Type in a field, or choose from a list."""
        control = self.wait_for(device, name)
        with self._step(device, f"puts “{text}” in “{control.name}”"):
            element = device.element(control)
            if control.kind == "select-one":
                element.select_option(index=control.options.index(text))
            else:
                self.wording.allow(text)
                element.fill(text)
            if control.kind == "number":
                element.press("Tab")

    @contextmanager
    def arriving(self, device, words):
        """A step that connects or disconnects. That may bring its people back from a stand-in."""
        with self._step(device, words, is_gesture=False):
            yield

    def wait(self, seconds):
        with self._step(None, f"{seconds} s pass", most=0, seconds=seconds):
            for _ in range(seconds):
                self._tick()
                # The checks are for one table, which in a lesson is soon left for the next.
                if self.checks and self.checks.truth.in_class and self.checks.truth.state.outcome:
                    break

    def wait_for(self, device, name):
        """The control of this name. What is still being played on the screen may delay it."""
        for _ in range(SECONDS_TO_APPEAR):
            if control := device.screen.find(name):
                return control
            self.wait(1)
        offered = ", ".join(control.name for control in device.screen.controls)
        raise Fault(f"{device.name} has no control named “{name}”. It has: {offered}")

    def run_out_timer(self, device):
        """For the middle of a gesture: time passes until the table goes on by itself."""
        step = self.checks.truth.step
        for _ in range(LONGEST_TIMER_SECONDS):
            device.pass_time(1000)
            self._settle([device])
            self._tick()
            if self.checks.truth.step != step:
                return

    @contextmanager
    def _step(self, actor, words, *, most=1, is_gesture=True, seconds=0):
        self.steps.append(f"{actor.name}: {words}" if actor else words)
        self.decided, count = [], self.checks and self.checks.count
        is_behind = actor and self.checks and self.checks.is_behind(actor)
        yield
        stored, sent_by_timers = [], []
        while True:
            self._settle([actor] if actor else [])
            stored += self.checks.follow() if self.checks else []
            # What stays within one page needs no look at the others.
            is_local = actor and is_gesture and self.checks and self.checks.count == count
            devices = [actor] if is_local else list(self.devices)
            self._read(devices, seconds)
            sent_by_timers += [action for it in devices for action in it.screen.sent_by_timers]
            # As its moment passed, a page may have sent a move, or an action that makes itself.
            is_moving = any(device.screen.is_moving for device in devices)
            if not self.checks or not (is_moving or self.checks.has_news):
                break
            stored, seconds = stored + self.checks.follow(), 0
            self.checks.after_step(devices, actor)
        for decision in stored:
            if decision.automatic in sent_by_timers:
                sent_by_timers.remove(decision.automatic)
                self.tally["an action makes itself"] += 1
            elif is_gesture or not decision.is_about_seats:
                self.decided.append(decision.words)
        if is_behind:
            actor.forgive_refusals()
        check_errors(self._backend, devices)
        if self.checks:
            self.checks.after_step(devices, actor, self.decided, most)

    def _tick(self):
        self._backend.pass_time(1)
        if self.checks:
            self.checks.follow()

    def _meanwhile(self, device, ms):
        self._settle([device])
        device.pass_time(ms)
        self._settle([device])

    def _settle(self, devices):
        """Until nothing is on its way between the server and these devices."""
        deadline = monotonic() + PATIENCE_SECONDS
        while True:
            self._backend.settle()
            restless = [device.name for device in devices if not device.is_calm()]
            if not restless:
                return
            if monotonic() > deadline:
                raise Fault(f"The page of {restless[0]} never finishes loading.")

    def _read(self, devices, seconds):
        self._settle(devices)
        for device in devices:
            is_read = device.read(max(device.moment_ms, 1000 * seconds))
            while not is_read:
                self._settle([device])
                is_read = device.read(0)
            self.wording.check(device)
