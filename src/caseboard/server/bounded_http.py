"""uvicorn's HTTP, with the bounds that ASGI has no words for."""

import asyncio
from typing import ClassVar

import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from caseboard.server.limits import Limits
from caseboard.server.messages import Refused


class BoundedHttp(HttpToolsProtocol):
    """HTTP where the head of a request can be neither endless nor endlessly slow."""

    limits: ClassVar[Limits]

    _head_bytes: int | None = 0
    """None while a body is being read."""
    _deadline: asyncio.TimerHandle | None = None

    @classmethod
    def within(cls, limits: Limits) -> type["BoundedHttp"]:
        return type(cls.__name__, (cls,), {"limits": limits})

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._start_waiting()
            self._head_bytes += end if (end := data.find(b"\r\n\r\n")) >= 0 else len(data)
            if self._head_bytes > self.limits.head_bytes:
                most = self.limits.head_bytes // 1024
                self._refuse(431, "too_big", f"A request’s address and headers end at {most} KB.")
                return
        super().data_received(data)

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._stop_waiting()
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        self._stop_waiting()
        super().on_message_complete()

    def on_response_complete(self) -> None:
        if self._head_bytes is None:
            self._start_waiting()  # For the rest of a body that nobody wants.
        super().on_response_complete()

    def send_400_response(self, msg: str) -> None:
        self._refuse(400, "bad_request", "That is not an HTTP request that this server can read.")

    def _refuse(self, status: int, error: str, message: str) -> None:
        body = msgspec.json.encode(Refused(error, message))
        self.transport.write(
            b"HTTP/1.1 %d Refused\r\ncontent-type: application/json\r\ncontent-length: %d\r\n"
            b"connection: close\r\n\r\n%s" % (status, len(body), body)
        )
        self.transport.close()

    def _start_waiting(self) -> None:
        if self._deadline is None:
            seconds = self.limits.seconds_to_speak
            self._deadline = self.loop.call_later(seconds, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
