"""How a bot keeps faces, and loses them.

A face is four details. Each is still there at the lineup with a chance that falls with every round
that passes and every other face that is carried, as it does for a person.
"""

from functools import cache
from math import comb
from random import Random
from statistics import fmean

from caseboard.games.lineup.content import FACES
from caseboard.games.lineup.content.cast import TRAITS_IN_A_DECK as DETAILS
from caseboard.games.lineup.events import LineUpEvent
from caseboard.games.lineup.rules.look_alikes import LOOP

# A detail is kept with chance `memory ** strain`. These add up to the strain.
STRAIN_OF_A_GLIMPSE = 0.5
STRAIN_OF_A_ROUND = 0.15
STRAIN_OF_ANOTHER_FACE = 0.7
SUBTLE_STRAIN = 1.25
"""The strain is this many times greater where faces differ subtly."""


class Memory:
    """Its faces come from fleeting events. How sure it feels comes from lasting ones alone, so a
    hint can weigh a person's trip without knowing what they saw."""

    def __init__(self, seat: int, strength: float, subtle: bool) -> None:
        self.seat = seat
        self.strength = strength ** (SUBTLE_STRAIN if subtle else 1)
        self.faces: dict[str, int] = {}
        self.seen_in: dict[str, int] = {}
        """The round in which each face-down suspect was last seen."""
        self.crowding: dict[str, int] = {}
        """How many other faces each has shared the bot's head with since then."""

    def observe(self, event: LineUpEvent) -> None:
        if event.kind == "over" or event.data["seat"] != self.seat:
            return
        match event.kind:
            case "suspect":
                for scene in self.crowding:
                    self.crowding[scene] += 1
                self.crowding[event.data["scene"]] = len(self.crowding)
            case "look":
                scene = event.data["scene"]
                if scene in self.seen_in:
                    self.crowding[scene] = 0
                self.seen_in[scene] = event.data["round"]
            case "face":
                self.faces[event.data["scene"]] = event.data["face"]
            case "right":
                self._forget(event.data["scene"])
            case "wrong":
                for scene in event.data["returned"]:
                    self._forget(scene)

    def _forget(self, scene: str) -> None:
        for notes in (self.faces, self.seen_in, self.crowding):
            notes.pop(scene, None)

    def grip(self, rounds: float, other_faces: int) -> float:
        """The chance of keeping a detail for so long, in such company."""
        strain = STRAIN_OF_A_ROUND * rounds + STRAIN_OF_ANOTHER_FACE * other_faces
        return float(self.strength ** (STRAIN_OF_A_GLIMPSE + strain))

    def grip_on(self, scene: str, when: float, more_faces: int = 0) -> float:
        """The chance of still having a detail of this suspect in round `when`."""
        age = when - self.seen_in.get(scene, when)
        return self.grip(age, self.crowding.get(scene, 0) + more_faces)

    def recognise(self, scene: str, faces: list[int], when: int, rng: Random) -> list[int]:
        """The positions in a lineup that fit what is left of the face."""
        grip = self.grip_on(scene, when) if scene in self.faces else 0
        kept = sum(1 << detail for detail in range(DETAILS) if rng.random() < grip)
        seen = self.faces.get(scene, 0)
        return [position for position, face in enumerate(faces) if not (face ^ seen) & kept]


def chance_of_picking(grip: float, size: int, *, alike: bool) -> float:
    """The chance of a right pick among `size` look-alikes, or random faces."""
    return _chance_of_picking(round(grip * 100), size, alike)


@cache
def _chance_of_picking(percent: int, size: int, alike: bool) -> float:
    grip, right = percent / 100, _among_look_alikes if alike else _among_random_faces
    return sum(
        comb(DETAILS, kept) * grip**kept * (1 - grip) ** (DETAILS - kept) * right(kept, size)
        for kept in range(DETAILS + 1)
    )


@cache
def _among_look_alikes(kept: int, size: int) -> float:
    """With so many details kept: the groups that they tell apart, as a share of the faces."""
    rows = [(LOOP * 2)[start : start + size] for start in FACES]
    masks = [mask for mask in FACES if mask.bit_count() == kept]
    return fmean(len({face & mask for face in row}) / size for row in rows for mask in masks)


@cache
def _among_random_faces(kept: int, size: int) -> float:
    innocents, fitting = len(FACES) - 1, (1 << DETAILS - kept) - 1
    return sum(
        comb(fitting, present) * comb(innocents - fitting, size - 1 - present) / (present + 1)
        for present in range(size)
    ) / comb(innocents, size - 1)
