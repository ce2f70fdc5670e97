"""A real server in a thread, on loopback, with a clock that moves only when it is told to."""

import asyncio
import inspect
import threading
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from caseboard.server.clock import Clock
from caseboard.server.config import Config
from caseboard.server.run import Server, listen
from caseboard.store import Unavailable, open_database
from tests.server.playing import PATIENCE, Client

BOOTED_AT = 1_700_000_000.0


class ManualClock(Clock):
    """Several servers may share one. `time` passes, and `error` is how far it was set ahead."""

    def __init__(self):
        self.time = 1_800_000_000.0
        self.error = 0.0
        self._alarms = set()

    def now(self):
        return self.time + self.error

    def monotonic(self):
        return self.time - BOOTED_AT

    def call_at(self, when, callback):
        when += BOOTED_AT
        if when <= self.time:
            return asyncio.get_running_loop().call_soon(callback)
        return _Alarm(when, callback, self._alarms)

    def ring(self):
        """Those of the calling server's alarms that are due."""
        for alarm in sorted(self._alarms.copy(), key=lambda alarm: alarm.when):
            mine = alarm.loop is asyncio.get_running_loop() and alarm in self._alarms
            if mine and alarm.when <= self.time:
                alarm.cancel()
                alarm.callback()


class _Alarm:
    def __init__(self, when, callback, alarms):
        self.when, self.callback, self.loop = when, callback, asyncio.get_running_loop()
        self._alarms = alarms
        alarms.add(self)

    def cancel(self):
        self._alarms.discard(self)


class Hosted(Client):
    """`settings` are those of Config. Its dice are seeded."""

    def __init__(self, db, clock, **settings):
        self.db, self.clock, self.config = db, clock, Config(**settings)
        listener, ready = listen("127.0.0.1", 0), threading.Event()
        self.port = listener.getsockname()[1]
        super().__init__(f"http://127.0.0.1:{self.port}{self.config.base_path}")

        def on_ready():
            self._loop = asyncio.get_running_loop()
            ready.set()

        self._server = Server(self.config, open_database(db), clock, on_ready)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        assert ready.wait(PATIENCE)
        self.app = self._server.app
        self.app.services.rng = Random(1)
        self.settle()

    def stop(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive()
        self.close()

    def inside(self, work):
        """Call a function, async or not, on the server's event loop."""

        async def call():
            result = work()
            return await result if inspect.isawaitable(result) else result

        return asyncio.run_coroutine_threadsafe(call(), self._loop).result(PATIENCE)

    def settle(self):
        """Wait until the server has nothing left to do at this time."""

        async def until_idle():
            tasks, calm = self.app.services.tasks, 0
            while calm < 5:
                calm = 0 if tasks else calm + 1
                await (asyncio.wait(tasks) if tasks else asyncio.sleep(0))

        self.inside(until_idle)

    def pass_time(self, seconds, *, settle=True):
        """All in one jump."""
        self.clock.time += seconds
        self.inside(self.clock.ring)
        if settle:
            self.settle()

    def set_clock(self, ahead):
        """Move the system's clock, and let the server's next round see it."""
        self.clock.error += ahead
        self.pass_time(1)

    def transport_to(self, socket):
        """The server's end of a client's connection."""
        transports = (each.transport for each in self._server.server_state.connections.copy())
        return next(t for t in transports if t.get_extra_info("peername") == socket.getsockname())

    def stored(self, code):
        return self.inside(lambda: self.app.services.store.tables.read(code))

    @contextmanager
    def unable_to_write(self, *, committing=False):
        """With `committing`, the writes are made, but word of that is lost."""
        database = self.app.services.store.database
        run = database.run

        def fail(statement, values=()):
            if committing and statement.startswith("INSERT"):
                run(statement, values)
            raise Unavailable("database or disk is full")

        with patch.object(database, "run", fail):
            yield
