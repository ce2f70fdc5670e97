"""Innocents who resemble the culprit, and yet do not give it away (rule 13).

The faces nearest to the culprit would make it the most average one. So the deck is laid in a loop,
in which each face is one trait from the next, and the row is a stretch of that loop with the
culprit anywhere in it. Every face lies in as many stretches as any other, whichever cards are out.
Given the row, each of its faces is therefore equally likely to be guilty.

Records depend on which rows can occur, so a change here is a change of the rules.
"""

from collections.abc import Iterable
from functools import cache, lru_cache, reduce
from itertools import permutations
from operator import and_
from typing import Final

from caseboard.games.lineup.content import FACES
from caseboard.games.lineup.content.cast import TRAITS_IN_A_DECK

LOOP: Final = bytes(face ^ face >> 1 for face in FACES)
"""The Gray code."""


def weights(out: frozenset[int], size: int, culprit: int, line: Iterable[int]) -> dict[int, int]:
    """How likely each face is to be the next innocent, after those in `line`."""
    rows, standing = rows_of_each(out, size), (culprit, *line)
    left = rows_with(out, size, standing)
    counts = {face: (left & its).bit_count() for face, its in rows.items() if face not in standing}
    return {face: count for face, count in counts.items() if count}


def rows_with(out: frozenset[int], size: int, faces: Iterable[int]) -> int:
    """The rows in which all these faces stand."""
    return reduce(and_, map(rows_of_each(out, size).__getitem__, faces))


@lru_cache(maxsize=2048)
def rows_of_each(out: frozenset[int], size: int) -> dict[int, int]:
    """For each face that is not `out`, the rows in which it stands: a bit for each stretch."""
    loops, length = _closest_loops(out), len(FACES) - len(out)
    covering = [sum(1 << (at - back) % length for back in range(size)) for at in range(length)]
    rows = {face: 0 for face in FACES if face not in out}
    for loop in loops:
        for face, stretches in zip(loop, covering, strict=True):
            rows[face] = rows[face] << length | stretches
    return rows


@lru_cache(maxsize=1024)
def _closest_loops(out: frozenset[int]) -> list[bytes]:
    """The loops that close up best without these faces. The culprit has no part in the choice."""
    loops = [loop.translate(None, bytes(out)) for loop in _loops()]
    faults = [sum(map(_loners, loop, loop[1:] + loop, loop[2:] + loop)) for loop in loops]
    fewest = min(faults)
    return [loop for loop, count in zip(loops, faults, strict=True) if count == fewest]


@cache
def _loners(*row: int) -> int:
    """How many of these faces have no other one trait away."""
    return sum(all((face ^ other).bit_count() != 1 for other in row) for face in row)


@cache
def _loops() -> list[bytes]:
    """`LOOP` for every order of the traits and of their values, each once."""
    loops = set()
    for order in permutations(range(TRAITS_IN_A_DECK)):
        moved = [sum((face >> old & 1) << new for new, old in enumerate(order)) for face in LOOP]
        for first in FACES:
            rest = [face ^ moved[first] for face in moved[first + 1 :] + moved[:first]]
            loops.add(bytes([0, *min(rest, rest[::-1])]))
    return sorted(loops)
