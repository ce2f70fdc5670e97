"""What a page shows at one moment, as `page/screen.js` reads it."""

import re

import msgspec

RULINGS = ("Count it as right", "It stays wrong")


class Control(msgspec.Struct, frozen=True):
    """Something that can be used now."""

    index: int
    name: str
    kind: str
    value: str
    options: list[str]
    is_on: bool
    data: dict[str, str]

    @property
    def action(self):
        return self.data.get("action", "")

    @property
    def purpose(self):
        """The same for all controls that differ only in whom or what they pick."""
        if self.action.startswith(("answer:", "appeal:", "look:")):
            return self.action
        return self.action.partition(":")[0] or " ".join(sorted(self.data)) or self.name

    @property
    def hands_over(self):
        """The seat whose secrets it brings up. Any other control may only ask for a hand-over."""
        seat = self.data.get("handOver")
        return None if seat is None else int(seat)

    @property
    def only_opens(self):
        """It brings up other controls, and decides nothing."""
        return bool(self.data.keys() & {"group", "list", "mover"})

    @property
    def is_for_play(self):
        is_marked = bool(self.data.keys() & {"action", "target", "confirm", "handOver", "next"})
        return is_marked or self.only_opens or self.name in RULINGS


class Screen(msgspec.Struct):
    path: str
    table: dict[str, str]
    """The data-* attributes of the table, if one is in play or over."""
    dialog: str | None
    """The title of the open dialog. While there is one, only its controls can be used."""
    controls: list[Control]
    content: str
    code: str | None
    question: str | None
    notes: list[str]
    faces: list[str]
    sent_by_timers: list[str]
    """Since the screen was last read."""
    plain_words: dict[str, str]
    """In the pseudo-language: each word that is not in it, with the text around it."""
    clipped: list[str]
    has_timer: bool
    has_scene: bool

    @property
    def status(self):
        return self.table.get("status")

    @property
    def seat(self):
        """Whose view is up."""
        return int(self.table["seat"]) if "seat" in self.table else None

    @property
    def step(self):
        return int(self.table.get("step", -1))

    @property
    def table_code(self):
        found = re.match(r"/t/(\w+)", self.path)
        return found and found[1]

    @property
    def hand_over(self):
        return next((control for control in self.controls if "handOver" in control.data), None)

    @property
    def own_secrets(self):
        """The controls that uncover the secrets of whoever is playing a public turn."""
        player = self.table.get("player")
        return [it for it in self.controls if player and it.data.get("uncover") == player]

    @property
    def is_moving(self):
        """A move has set off, and is yet to be sent."""
        return any("takeBack" in control.data for control in self.controls)

    @property
    def ways_on(self):
        """The controls that lead the game on. To give up an appeal is no way to have it heard."""
        return [
            control
            for control in self.controls
            if control.is_for_play and control.name != "Drop the appeal"
        ]

    def find(self, name):
        """The first control whose name starts as this regular expression does."""
        return next((control for control in self.controls if re.match(name, control.name)), None)

    def offering(self, action):
        """The controls whose action starts with this."""
        return [control for control in self.controls if control.action.startswith(action)]
