"""Each address's share of what the server stores, so that no one of them can fill it."""

import hmac

from caseboard.i18n import marktr
from caseboard.server.limits import Limits
from caseboard.server.stored.formats import CLASS, PACK, PACK_SNAPSHOT
from caseboard.store.charges import TABLE, Charge
from caseboard.store.inventory import Inventory
from caseboard.table import Refusal

TAG_LENGTH = 5
"""So short that some 4,000 IPv4 addresses have each tag, and trying them all names none."""
UNTAGGED = "older"
"""The classes from before there were shares have one between them."""
PART_FOR_PACKS = 0.9
"""Of a share's bytes. The rest lets classes go on when packs have taken all that they may."""

_TOO_MANY = {
    TABLE: marktr("Your network has its full share of this server’s tables. Tell its owner."),
    PACK: marktr("Your network has its full share of this server’s packs. Delete one first."),
    CLASS: marktr("Your network has its full share of this server’s classes. Delete one first."),
}


class Shares:
    def __init__(self, inventory: Inventory, limits: Limits) -> None:
        self._inventory = inventory
        self._limits = limits
        self._salt: bytes | None = None

    async def of_address(self, address: str) -> Charge:
        self._salt = self._salt or await self._inventory.salt()
        tag = hmac.digest(self._salt, address.encode(), "sha256").hex()[:TAG_LENGTH]
        return Charge(tag, self._check)

    async def of_class(self, code: str) -> Charge:
        """That of the address that opened it, so nothing is kept of where its pupils are."""
        return Charge(await self._inventory.payer(CLASS, code) or UNTAGGED, self._check)

    def _check(self, kind: str, count: int, size: int) -> None:
        limits = self._limits
        if limits.share >= 1:
            return
        most = {TABLE: limits.tables, PACK: limits.packs, CLASS: limits.classes}
        if kind in most and count > most[kind] * limits.share:
            raise Refusal("too_many", _TOO_MANY[kind])
        part = PART_FOR_PACKS if kind in (PACK, PACK_SNAPSHOT) else 1
        if kind != TABLE and size > limits.document_bytes * limits.share * part:
            raise Refusal(
                "too_many",
                "Your network has filled its share of this server’s space. "
                "Delete a pack or a class first.",
            )
