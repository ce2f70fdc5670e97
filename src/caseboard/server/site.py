"""One running server's parts, as routes find them."""

from starlette.requests import HTTPConnection

from caseboard.server import refusals
from caseboard.server.archive import Archive
from caseboard.server.caretaker import Caretaker
from caseboard.server.classes import Classes
from caseboard.server.clock import Clock
from caseboard.server.config import Config
from caseboard.server.door import Door
from caseboard.server.packs import Packs
from caseboard.server.printer import Printer
from caseboard.server.rooms import Rooms
from caseboard.server.services import Services, log
from caseboard.server.weigher import Weigher
from caseboard.store import Damaged, Store, Unavailable
from caseboard.table import Refusal


class Site:
    def __init__(self, config: Config, store: Store, clock: Clock) -> None:
        self.config = config
        self.services = Services(config, store, clock)
        self.rooms = Rooms(self.services)
        self.door = Door(self.rooms, self.services)
        self.packs = Packs(self.services)
        self.classes = Classes(self.rooms, self.packs, self.services)
        self.archive = Archive()
        self.weigher = Weigher(self.rooms, self.services)
        self.printer = Printer(self.services)
        self._caretaker = Caretaker(self.rooms, self.classes, self.services)

    def start(self) -> None:
        self._caretaker.start()

    async def stop(self) -> None:
        self._caretaker.stop()
        await self.services.stop()

    def refusal_for(self, error: Exception) -> Refusal:
        """What to tell the client of anything that went wrong. It is counted, too."""
        if isinstance(error, Refusal):
            refusal = error
        elif isinstance(error, Unavailable):
            self.services.complain(error)
            refusal = (
                refusals.damaged_copy() if isinstance(error, Damaged) else refusals.unavailable()
            )
        else:
            log.error("A request failed.", exc_info=error)
            refusal = Refusal("fault", "Something went wrong in the server. Its log says what.")
        self.services.metrics.refusals.labels(refusal.code).inc()
        return refusal


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app
    return site
