"""Lists that know their own JSON, for what is sent again and again."""

from collections.abc import Iterable
from typing import TypeVar

import msgspec

_Item = TypeVar("_Item")

_encode = msgspec.json.Encoder().encode


class Encoded(list[_Item]):
    """A list with its JSON. It may be shared, so never change one."""

    __slots__ = ("json",)

    json: bytes


def kept(items: Iterable[_Item]) -> Encoded[_Item]:
    """A run of items, such as offers, that will be part of many lists."""
    run = Encoded(items)
    run.json = _encode(run)
    return run


def joined(*runs: list[_Item]) -> list[_Item]:
    """Only those that are not `kept` are encoded anew."""
    runs = (*filter(None, runs),)
    if len(runs) == 1:
        return runs[0]
    whole: Encoded[_Item] = Encoded()
    parts = []
    for run in runs:
        whole += run
        parts.append(json_of(run)[1:-1])
    whole.json = b"[%b]" % b",".join(parts)
    return whole


def replaced(run: list[_Item], index: int, item: _Item) -> Encoded[_Item]:
    """A copy with one other item. The old one's JSON must occur just once in the run's."""
    copy = Encoded(run)
    copy[index] = item
    copy.json = json_of(run).replace(_encode(run[index]), _encode(item), 1)
    return copy


def json_of(items: list[_Item]) -> bytes:
    return items.json if isinstance(items, Encoded) else _encode(items)
