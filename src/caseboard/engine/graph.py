"""Distances and paths on a board."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def shortest_paths(
    start: Node,
    neighbours: Callable[[Node], Iterable[Node]],
    *,
    within: int | None = None,
    stops: Callable[[Node], bool] = lambda node: False,
) -> dict[Node, tuple[Node, ...]]:
    """A shortest path from `start` to each node in reach, nearest first, both ends included.

    A path may end on a node that `stops` it, or start there, but never passes through.
    """
    paths: dict[Node, tuple[Node, ...]] = {start: (start,)}
    frontier = deque([start])
    while frontier:
        node = frontier.popleft()
        path = paths[node]
        if len(path) - 1 == within or (node != start and stops(node)):
            continue
        for neighbour in neighbours(node):
            if neighbour not in paths:
                paths[neighbour] = (*path, neighbour)
                frontier.append(neighbour)
    return paths
