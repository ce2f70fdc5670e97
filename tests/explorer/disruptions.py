"""What people do to a game besides playing it.

Each is given the game, does nothing where the screens do not offer it, and says whether it
happened. One that lasts lets the game go on meanwhile, with other disruptions in it.
"""

import re

from tests.explorer import gestures
from tests.explorer.fault import Fault
from tests.explorer.lost_seat import lose_a_seat

SECONDS_UNTIL_HOST_IS_GONE = 50
SECONDS_UNTIL_COVERED = 40
MOST_MINUTES_OF_BOTS = 15


def reload(game):
    device = game.rng.choice(game.present)
    with game.session.arriving(device, "reloads"):
        device.page.reload()
    return True


def go_offline(game):
    session, rng, device = game.session, game.rng, game.rng.choice(game.present)
    with session.arriving(device, "goes offline"):
        device.go_offline()
    # A move that is made now must be played once, when the device is back.
    actions = [control for control in device.screen.ways_on if control.action]
    if actions and not device.is_teachers and rng.random() < 0.6:
        session.use(device, rng.choice(actions))
    if device.people and rng.random() < 0.4:
        _play_without(game, device)
    game.go_on(rng.randint(1, 6))
    with session.arriving(device, "is back online"):
        device.go_online()
    return True


def pause(game):
    session, host = game.session, game.session.host
    if game.is_paused or session.is_homework or host not in game.present:
        return False
    if host.is_teachers:
        session.press(host, "Pause all")
    elif not _choose_from_menu(game, host, "Pause the game"):
        return False
    game.is_paused = True
    game.go_on(game.rng.randint(1, 3))
    game.is_paused = False
    # A screen that was behind may have offered to pause a game that was over.
    if not game.is_over:
        session.wait_for(session.host, "Resume|Rematch")
    if not game.is_over:
        session.press(session.host, "Resume")
    return True


def chat(game):
    session = game.session
    device = _any(game, lambda device: device.people and device.screen.find("Log and chat"))
    if not device:
        return False
    session.press(device, "Log and chat")
    can_talk = device.screen.find("Chat message") is not None
    if can_talk:
        _say_something(game, device)
    if device.screen.find("Close the log"):
        session.press(device, "Close the log")
    return can_talk


def _say_something(game, device):
    session, rng = game.session, game.rng
    if device.screen.find("Who hears it") and rng.random() < 0.3:
        session.fill(device, "Who hears it", rng.choice(["Team", "All"]))
    text, audience = f"Psst {len(session.steps)}!", device.screen.find("Who hears it")
    if audience and audience.value == "Team":
        session.tally["chat with the team"] += 1
        team = session.checks.team_of(device.holder or device.people[0])
        session.checks.leaks.add("team chat", text, team)
    session.fill(device, "Chat message", text)
    # The turn may pass while a message is half typed.
    if rng.random() < 0.3:
        session.press(device, "Close the log")
        game.go_on(3, undisturbed=True)
        if not device.screen.dialog and device.screen.find("Log and chat"):
            session.press(device, "Log and chat")
    if device.screen.find("Send$") and text in device.screen.content:
        session.press(device, "Send$")


def let_a_bot_stand_in(game):
    device = _any(game, lambda device: device.people)
    if not device or not _manage_seat(game, device, device.people, "Let a bot stand in"):
        return False
    game.go_on(game.rng.randint(2, 10))
    return True


def tap_late(game):
    """Let a look or the turn timer run out under the finger."""
    device = _any(game, lambda device: device.screen.has_timer and device.screen.ways_on)
    actions = [control for control in device.screen.ways_on if control.action] if device else []
    if actions:
        late = gestures.tap_late(lambda: game.session.run_out_timer(device))
        game.session.use(device, game.rng.choice(actions), late)
    return False  # The gesture is counted.


def take_back(game):
    """Tap a space, and then take the move back or change it."""

    def spaces(device):
        screen = device.screen
        # A previewed move goes at once, and so does one whose time is nearly up.
        if screen.has_timer or any("confirm" in control.data for control in screen.controls):
            return []
        return [control for control in screen.controls if "target" in control.data]

    session, rng, device = game.session, game.rng, _any(game, spaces)
    # Spaces out of sight are left to the keyboard, which previews.
    tried = rng.sample(spaces(device), min(6, len(spaces(device)))) if device else []
    in_sight = [space for space in tried if device.aim(space, 0.5)]
    if not in_sight:
        return False
    first, other = in_sight[0], rng.choice([None, *in_sight[1:2]])
    session.use(device, first, gestures.tap_and_think_again(other), most=1 if other else 0)
    if any(words.split("+")[0].endswith(f":{first.data['target']}") for words in session.decided):
        raise Fault(f"{device.name} made the move to “{first.name}”, which had been changed.")
    return True


def look_at_secrets(game):
    """Anyone on a shared device uncovers theirs, which must be covered again in each way."""
    session, rng = game.session, game.rng
    device = _any(
        game, lambda it: it.people[1:] and it.screen.seat is None and it.screen.find("Players$")
    )
    if not device:
        return False
    session.press(device, "Players$")
    if not (owners := [it for it in device.screen.controls if "uncover" in it.data]):
        session.press(device, "Close")
        return False
    session.use(device, rng.choice(owners))
    session.press(device, ".*I am ")
    way = rng.choice(["a tap", "hiding the page", "a long wait"])
    if way == "a long wait":
        session.wait(SECONDS_UNTIL_COVERED)
    elif way == "hiding the page":
        with session.arriving(device, "is put away and picked up"):
            device.hide_and_show()
    elif device.screen.find("Hide .* secrets"):
        session.press(device, "Hide .* secrets")
    if device.screen.seat is not None:
        raise Fault(f"{device.name} still shows a seat’s secrets after {way}.")
    return True


def drop_an_appeal(game):
    if device := _any(game, lambda device: device.screen.find("Drop the appeal")):
        game.session.press(device, "Drop the appeal")
    return bool(device)


def resign(game, device=None):
    device = device or _any(game, lambda device: device.people)
    return bool(device) and _choose_from_menu(game, device, "Resign", confirm=True)


def leave_it_to_bots(game):
    """Everyone lets a bot stand in, and watches it play to the end."""
    for device in game.present:
        for name in device.people:
            if not game.is_over:
                _manage_seat(game, device, [name], "Let a bot stand in")
    for _ in range(MOST_MINUTES_OF_BOTS):
        if not game.is_over:
            game.session.wait(60)
    return True


def end_the_game(game):
    session, host = game.session, game.session.host
    if session.is_homework:
        # After a reload, the class's page is back at its first view.
        if not host.screen.find("Set homework"):
            session.press(host, "Homework$")
        session.press(host, "Close it now")
        session.press(host, "Close the homework")
    else:
        _choose_from_menu(game, host, "End the game", confirm=True)
    return True


def come_back(game):
    """Everyone for whom a bot is standing in takes their seat back."""
    for device in game.present:
        for name in device.people:
            if not game.is_over and re.search(f"{name} .{{,20}}standing in", device.screen.content):
                game.session.tally["come back"] += _manage_seat(
                    game, device, [name], "Take the seat back"
                )


DISRUPTIONS = (reload, go_offline, pause, chat, chat, let_a_bot_stand_in, tap_late, lose_a_seat)
"""Those that may happen at any time, and any number of times."""
WITH_STAND_INS = (go_offline, let_a_bot_stand_in, pause)


def _play_without(game, absent):
    """Those who are present do what they can to go on."""
    session = game.session
    device = _any(game, lambda device: device.people)
    if not device or game.is_paused:
        return
    if absent is session.host:
        session.wait(SECONDS_UNTIL_HOST_IS_GONE)
        if not game.is_over and _choose_from_menu(game, device, "Take over as host"):
            session.host_name = re.findall(r"(\w+) is now the host", device.screen.content)[-1]
            session.tally["take over as host"] += 1
    if not game.is_over and _manage_seat(game, device, absent.people, "(Let|Vote for) a bot"):
        session.tally["ask for a stand-in for another"] += 1


def _any(game, test):
    fitting = [it for it in game.present if not it.screen.dialog and test(it)]
    return game.rng.choice(fitting) if fitting else None


def _manage_seat(game, device, people, item):
    seat = f"Seat of {game.rng.choice(people)}$"
    if not device.screen.find("Players$"):
        return False
    game.session.press(device, "Players$")
    if device.screen.find(seat):
        return _choose_in_dialog(game.session, device, seat, item)
    game.session.press(device, "Close")
    return False


def _choose_from_menu(game, device, item, *, confirm=False):
    chosen = _choose_in_dialog(game.session, device, "Menu", item)
    if chosen and confirm and device.screen.dialog:
        game.session.press(device, item)
    return chosen


def _choose_in_dialog(session, device, opener, item):
    session.press(device, opener)
    is_offered = device.screen.find(item) is not None
    # The end of the game closes some dialogs.
    if device.screen.dialog:
        session.press(device, item if is_offered else "Close")
    return is_offered
