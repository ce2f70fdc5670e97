"""uvicorn's WebSocket, with the bounds and the short cuts that ASGI has no words for."""

from collections.abc import Callable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request
from websockets.protocol import OPEN

from caseboard.server import framing

EXTENSION = "caseboard.wire"
MOST_UNSENT_BYTES = 256 * 1024
MOST_FRAGMENTS = 1024


class Gone(Exception):
    """The socket has closed."""


class Wire(WebSocketsSansIOProtocol):
    """A WebSocket that is written to without waiting, so a frame costs no task and no queue.

    The application finds it among the extensions of its scope.
    """

    is_backed_up = False
    """The other end is not reading as fast as it is written to."""
    on_drained: Callable[[], None] | None = None
    _unsent: bytes | None = None
    _intercept: Callable[[bytes], bool] | None = None
    _between_frames = False
    """The library's parser is known to hold no part of a frame, so one may go round it.

    The parser does not say where its frames end. So after any read that is not exactly one short
    frame, this stays false, and the library reads all the rest.
    """

    async def next_message(self, intercept: Callable[[bytes], bool] | None = None) -> bytes:
        """Raises Gone once the socket has closed.

        While it waits, `intercept` may be offered messages as they arrive, which wakes no task.
        One for which that returns True has been dealt with.
        """
        self._intercept = intercept
        try:
            message = await self.receive()
        finally:
            self._intercept = None
        if message["type"] != "websocket.receive":
            raise Gone
        text = message.get("text")
        return text.encode() if text is not None else message.get("bytes") or b""

    def say(self, text: bytes) -> None:
        """It goes out at the event loop's next turn.

        So all the frames of a commit are made and then all are written, which is far quicker
        than going in and out of the kernel between them.
        """
        if self._unsent is not None:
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
            if self.read_paused:
                # Or the other end's reply goes unread, and the connection ends in a reset.
                self.read_paused = False
                self.transport.resume_reading()
            self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)

    def data_received(self, data: bytes) -> None:
        # Nearly every move arrives alone and in one piece, with the application waiting for it.
        self._between_frames = self._between_frames and framing.is_one_short_frame(data)
        is_next = self._between_frames and self.queue.empty() and not self.frames
        text = framing.text_of(data) if is_next else None
        if text is None:
            super().data_received(data)
        elif not (self._intercept and self._intercept(text)):
            self.queue.put_nowait({"type": "websocket.receive", "bytes": text})

    def handle_connect(self, event: Request) -> None:
        if not event.path.isascii():
            self.transport.abort()
            return
        super().handle_connect(event)
        if self.response.status_code == 101:
            extensions: Any = self.scope["extensions"]
            extensions[EXTENSION] = self
            self._between_frames = True

    def handle_cont(self, event: Frame) -> None:
        if len(self.frames) < MOST_FRAGMENTS:
            super().handle_cont(event)
        else:
            self.transport.abort()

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
            self.transport.write(framing.framed(text))
            self._bound_backlog()

    def _is_open(self) -> bool:
        return self.conn.state is OPEN and not self.transport.is_closing()

    def _bound_backlog(self) -> None:
        if self.is_backed_up and self.transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self.transport.abort()
