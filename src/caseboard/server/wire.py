"""uvicorn's two protocols, with the bounds and the short cut that ASGI has no words for."""

import asyncio
from collections.abc import Callable
from struct import pack
from typing import Any, ClassVar

import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import State

from caseboard.server.limits import Limits
from caseboard.server.messages import Refused

EXTENSION = "caseboard.wire"
MOST_UNSENT_BYTES = 256 * 1024
MOST_FRAGMENTS = 1024
WHOLE_TEXT = 0x81


class Wire(WebSocketsSansIOProtocol):
    """A WebSocket that is written to without waiting, so a frame costs no task and no queue.

    The application finds it among the extensions of its scope.
    """

    is_backed_up = False
    """The other end is not reading as fast as it is written to."""
    on_drained: Callable[[], None] | None = None
    _unsent: bytes | None = None

    def say(self, text: bytes) -> None:
        """It goes out at the event loop's next turn.

        So all the frames of a commit are made and then all are written, which is far quicker
        than going in and out of the kernel between them.
        """
        self._flush()
        self._unsent = text
        self.loop.call_soon(self._flush)

    def hang_up(self, code: int) -> None:
        self._flush()
        if self.is_backed_up:
            self.transport.abort()
        elif self._is_open():
            self.conn.send_close(code)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
            self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)

    def handle_connect(self, event: Request) -> None:
        if not event.path.isascii():
            self.transport.abort()
            return
        super().handle_connect(event)
        if self.response.status_code == 101:
            extensions: Any = self.scope["extensions"]
            extensions[EXTENSION] = self

    def handle_cont(self, event: Frame) -> None:
        if len(self.frames) < MOST_FRAGMENTS:
            super().handle_cont(event)
        else:
            self.transport.abort()

    def send_receive_event_to_app(self) -> None:
        # uvicorn stops reading after every message, unless it thinks that it already has. That
        # costs calls to the kernel, and is needed only once messages are piling up.
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False

    def handle_ping(self) -> None:
        if not self.transport.is_closing():
            super().handle_ping()
            self._bound_backlog()

    def pause_writing(self) -> None:
        self.is_backed_up = True

    def resume_writing(self) -> None:
        self.is_backed_up = False
        if self.on_drained:
            self.loop.call_soon(self.on_drained)

    def keepalive_timeout(self) -> None:
        # A plain close would wait for ever to send what nobody is reading.
        self.transport.abort()

    def shutdown(self) -> None:
        self._flush()
        if self.is_backed_up or not self._is_open():
            self.transport.abort()
        else:
            super().shutdown()

    def _flush(self) -> None:
        text, self._unsent = self._unsent, None
        if text is not None and self._is_open():
            self.transport.write(_text_header(len(text)) + text)
            self._bound_backlog()

    def _is_open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()

    def _bound_backlog(self) -> None:
        if self.is_backed_up and self.transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self.transport.abort()


def _text_header(size: int) -> bytes:
    """What comes before a whole, uncompressed text message from a server (RFC 6455, 5.2)."""
    if size < 126:
        return pack("!BB", WHOLE_TEXT, size)
    if size < 65_536:
        return pack("!BBH", WHOLE_TEXT, 126, size)
    return pack("!BBQ", WHOLE_TEXT, 127, size)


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
