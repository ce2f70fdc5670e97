"""What must hold after every step. These, and nothing that chooses a step, may know the truth."""

from tests.explorer.fault import Fault
from tests.explorer.leaks import Leaks
from tests.explorer.secrets import ANYONE, TEACHER

MOST_IDLE_SECONDS = 15
"""Longer than a bot takes, and shorter than any turn timer that would hide a dead end."""
MOST_IDLE_GESTURES = 40


class Checks:
    """For one table."""

    def __init__(self, backend, code, devices, secrets_seen):
        self._backend, self.code, self._devices = backend, code, devices
        self._idle_seconds = self._idle_gestures = 0
        self.count = backend.count_decisions(code)
        """How many decisions have been stored."""
        self.truth = backend.truth(code)
        self.leaks = Leaks(secrets_seen)
        self.leaks.follow(self.truth, devices)

    def team_of(self, name):
        """The seats that share their secrets with this person."""
        names = self.truth.names
        return frozenset(self.truth.state.game.team(names.index(name)) if name else ())

    def is_behind(self, device):
        """Whether its table is on screen as it was some moves ago."""
        return bool(device.screen and device.screen.table) and device.screen.step != self.truth.step

    @property
    def has_news(self):
        return self._backend.count_decisions(self.code) != self.count

    def follow(self):
        """Catch up with the server. Returns what it has stored since the last call."""
        before, self.count = self.count, self._backend.count_decisions(self.code)
        if self.count == before:
            return []
        step, self.truth = self.truth.step, self._backend.truth(self.code)
        if self.truth.step != step:
            self._idle_seconds = self._idle_gestures = 0
        self.leaks.follow(self.truth, self._devices)
        return self._backend.decisions(self.code, before)

    def after_step(self, devices, actor=None, decided=(), most=1):
        """`devices` have been read anew. The gesture of `actor` has `decided` these things."""
        decided, faults = list(decided), []
        for device in devices:
            leaks = self.leaks.find(device, device.glimpsed, self._may_see(device))
            screen = device.screen
            # A look that is paused goes on with no new hand-over.
            if screen.seat is None and "The game is paused" not in screen.content:
                device.holder = None
            if device.is_online and screen.step == self.truth.step and not screen.has_scene:
                self.leaks.note_up_to_date(device)
            leaks |= self.leaks.find(device, screen.content, self._may_see(device))
            if (seat := self._seat_not_held(device)) is not None:
                name = self.truth.names[seat]
                faults.append(f"{device.name} shows {name}’s seat, and {name} did not take it up.")
                decided += [f"the hand-over to {name}"] if device is actor else []
            faults += sorted(leaks)
        if len(decided) > most:
            faults.insert(0, f"One gesture decided too much: {', then '.join(decided)}.")
        if faults:
            raise Fault("\n".join(faults))

    def after_hand_over(self, device, seat):
        if (again := device.screen.hand_over) and again.hands_over == seat:
            name = self.truth.names[seat]
            raise Fault(f"{name} has taken {device.name}, which still asks for {name}.")

    def after_trying(self):
        """For a gesture that was meant to lead the game on."""
        self._idle_gestures += 1
        if self._idle_gestures > MOST_IDLE_GESTURES:
            raise Fault(f"{MOST_IDLE_GESTURES} gestures in a row have not led the game on.")

    def before_waiting(self, seconds):
        """For a wait with everyone present, because no screen offered a way on."""
        if self._idle_seconds > MOST_IDLE_SECONDS:
            raise Fault("Everyone is here, no screen offers a way on, and nothing happens.")
        self._idle_seconds += seconds

    def _may_see(self, device):
        teams = {self.team_of(name) for name in device.people}
        seats = teams.pop() if len(teams) == 1 else self.team_of(device.holder)
        return {ANYONE, *seats, *([TEACHER] if device.is_teachers else [])}

    def _seat_not_held(self, device):
        screen = device.screen
        is_here = screen.table_code == self.code and screen.seat is not None
        return screen.seat if is_here and screen.seat not in self._may_see(device) else None


def check_errors(backend, devices):
    errors = [f"The server logged: {error}" for error in backend.errors]
    for device in devices:
        if not device.is_online:
            device.forgive_lost_requests()
        errors += [f"The console of {device.name} has: {error}" for error in device.errors]
    if errors:
        raise Fault("\n".join(errors))
