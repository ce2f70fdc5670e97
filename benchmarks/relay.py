"""The peer of `server_speed`: a bare Starlette relay, with no rules.

Each move is one synced SQLite commit and then one small frame to each of two seats. It has just
enough of Caseboard's routes for the same client to play on it, and uvicorn's default loop and
protocols, as Caseboard does.
"""

import argparse
import json
import sqlite3
from dataclasses import dataclass, field

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

MOVES_IN_A_GAME = 350
"""About as many as in a random game of Gotham."""


@dataclass
class Table:
    step: int = 0
    joined: int = 0
    sockets: dict[int, WebSocket] = field(default_factory=dict)

    def frame(self, seat: int) -> str:
        status = "playing" if self.step < MOVES_IN_A_GAME else "over"
        legal = ["left", "right"] if self.step % 2 == seat else []
        return json.dumps({"step": self.step, "status": status, "seat": seat, "legal": legal})


tables: list[Table] = []


async def ready(request: Request) -> JSONResponse:
    return JSONResponse({})


async def open_table(request: Request) -> JSONResponse:
    tables.append(Table())
    return JSONResponse({"code": len(tables) - 1, "host_token": "host"})


async def join(request: Request) -> JSONResponse:
    table = tables[request.path_params["code"]]
    seat, table.joined = table.joined, table.joined + 1
    return JSONResponse({"seat": seat, "token": seat})


async def relay(socket: WebSocket) -> None:
    code, database = socket.path_params["code"], socket.app.state.database
    table = tables[code]
    await socket.accept()
    seat = (await socket.receive_json())["token"]
    table.sockets[seat] = socket
    await socket.send_text(table.frame(seat))
    async for move in socket.iter_json():
        database.execute("INSERT INTO moves VALUES (?, ?, ?)", (code, table.step, move["action"]))
        table.step += 1
        for number, other in table.sockets.items():
            await other.send_text(table.frame(number))


def serve(command_line: list[str]) -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    parser.add_argument("--db")
    arguments = parser.parse_args(command_line)
    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{code:int}/ws", relay),
            Route("/api/health", ready),
            Route("/api/tables", open_table, methods=["POST"]),
            Route("/api/tables/{code:int}/join", join, methods=["POST"]),
            Route("/api/tables/{code:int}/start", ready, methods=["POST"]),
        ]
    )
    app.state.database = database = sqlite3.connect(arguments.db, isolation_level=None)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("CREATE TABLE moves (code INTEGER, step INTEGER, action TEXT)")
    # Caseboard does not compress frames either, and for frames this small it is pure cost.
    uvicorn.run(app, port=arguments.port, log_level="error", ws_per_message_deflate=False)
