"""One device's connection to the server. It can be cut, and it counts its sockets' messages."""

import asyncio
from contextlib import suppress

LAST_DATA_OPCODE = 2
EXTENDED_LENGTH_BYTES = {126: 2, 127: 8}


class _Socket:
    def __init__(self):
        self.sent = self.received = 0
        self.awaits_reply = False

    def note_sent(self):
        self.sent += 1
        self.awaits_reply = True

    def note_received(self):
        self.received += 1
        self.awaits_reply = False


class Relay:
    """Passes bytes between two ports of loopback. Use it on one event loop only."""

    def __init__(self, server_port):
        self._server_port = server_port
        self._connections = set()
        self._sockets = []
        self._is_cut = False

    async def start(self):
        """Returns the port for the browser."""
        self._listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        return self._listener.sockets[0].getsockname()[1]

    def stop(self):
        self._listener.close()
        self.cut()

    def cut(self):
        """Drop every connection with no farewell, and each new one until `mend`."""
        self._is_cut = True
        for writer in self._connections:
            writer.transport.abort()

    def mend(self):
        self._is_cut = False

    @property
    def awaits_reply(self):
        return any(socket.awaits_reply for socket in self._sockets)

    def counts(self):
        return [f"{socket.sent}/{socket.received}" for socket in self._sockets]

    async def _connect(self, from_page, to_page):
        if self._is_cut:
            to_page.transport.abort()
            return
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
        self._connections |= {to_page, to_server}
        try:
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                await self._carry(from_page, to_page, from_server, to_server)
        finally:
            self._connections -= {to_page, to_server}
            to_page.close()
            to_server.close()

    async def _carry(self, from_page, to_page, from_server, to_server):
        request = await from_page.readuntil(b"\r\n\r\n")
        to_server.write(request)
        # A browser opens a new connection for each WebSocket.
        if b"upgrade: websocket" not in request.lower():
            await _until_one_ends(_copy(from_page, to_server), _copy(from_server, to_page))
            return
        self._sockets.append(socket := _Socket())
        try:
            to_page.write(await from_server.readuntil(b"\r\n\r\n"))
            await _until_one_ends(
                _copy_frames(from_page, to_server, socket.note_sent),
                _copy_frames(from_server, to_page, socket.note_received),
            )
        finally:
            self._sockets.remove(socket)


async def _until_one_ends(*copiers):
    tasks = [asyncio.create_task(copier) for copier in copiers]
    await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in tasks:
        task.cancel()


async def _copy(reader, writer):
    with suppress(ConnectionError):
        while chunk := await reader.read(1 << 16):
            writer.write(chunk)


async def _copy_frames(reader, writer, on_message):
    """Frames are laid out as in RFC 6455, section 5.2."""
    with suppress(ConnectionError, asyncio.IncompleteReadError):
        while True:
            head = await reader.readexactly(2)
            is_final, opcode = head[0] >> 7, head[0] & 0x0F
            is_masked, length = head[1] >> 7, head[1] & 0x7F
            extended = await reader.readexactly(EXTENDED_LENGTH_BYTES.get(length, 0))
            length = int.from_bytes(extended) if extended else length
            writer.write(head + extended + await reader.readexactly(4 * is_masked + length))
            if is_final and opcode <= LAST_DATA_OPCODE:
                on_message()
