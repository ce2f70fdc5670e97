"""The ways to use a control. Each is one gesture: the person meant one thing by it.

A gesture is given the device, the control, dice, and `meanwhile(ms)`, which lets the server answer
and the page redraw while that much time passes on the device.
"""

from tests.explorer.fault import Fault

SECOND_TAP_MS = (60, 400)
FIRST_REPEAT_MS = 500
REPEATS = 4
REPEAT_MS = 300
"""Slower than any keyboard, so that the key is still down when a wait for a second tap is over."""


def tap(device, control, rng, meanwhile):
    _striker(device, control, rng)(1)


def tap_twice(device, control, rng, meanwhile):
    strike = _striker(device, control, rng)
    strike(1)
    meanwhile(rng.randint(*SECOND_TAP_MS))
    strike(2)


def press_enter_twice(device, control, rng, meanwhile):
    _focus(device, control)
    device.page.keyboard.press("Enter")
    meanwhile(rng.randint(*SECOND_TAP_MS))
    device.page.keyboard.press("Enter")


def hold_enter(device, control, rng, meanwhile):
    _focus(device, control)
    device.page.keyboard.down("Enter")
    for ms in [FIRST_REPEAT_MS, *[REPEAT_MS] * REPEATS]:
        meanwhile(ms)
        device.page.keyboard.down("Enter")
    device.page.keyboard.up("Enter")


def tap_late(run_out):
    """A tap that is aimed in time, and lands just after `run_out` has let the timer run out."""

    def tap_late(device, control, rng, meanwhile):
        strike = _striker(device, control, rng)
        run_out()
        meanwhile(rng.randint(*SECOND_TAP_MS))
        strike(1)

    return tap_late


def any_gesture(rng):
    return rng.choices([tap, tap_twice, press_enter_twice, hold_enter], [72, 18, 4, 6])[0]


def _striker(device, control, rng):
    """A function that taps wherever the control is now. It is told which tap of a run this is."""
    page, point = device.page, device.aim(control, rng.uniform(0.05, 0.95))
    if point is None:
        if "target" not in control.data:
            raise Fault(f"No finger can reach “{control.name}” on {device.name}: it is covered.")
        # The keyboard brings a space into sight.
        _focus(device, control)
        return lambda count: page.keyboard.press("Enter")
    if device.has_touch:
        return lambda count: page.touchscreen.tap(*point)

    def click(count):
        page.mouse.move(*point)
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)

    return click


def _focus(device, control):
    # The page moves the focus on only for someone who has used the keys.
    device.page.evaluate("document.activeElement.blur()")
    device.page.keyboard.press("Shift")
    device.element(control).focus()
