"""`caseboard serve` in a process of its own, on a free loopback port."""

import json
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import httpx

from tests.browser.playing import TYPED_TOPICS

SEEDED_COMMAND = Path(__file__).with_name("seeded_command.py")


class Table(NamedTuple):
    code: str
    address: str
    host_token: str
    tokens: list[str]

    def link(self, person):
        """The private link of the nth person at the table."""
        return f"{self.address}#token={self.tokens[person]}"

    def held_by(self, *people, host=False):
        """A page's first script, which makes its device the one that these people joined on."""
        keys = {
            "seats": [self.tokens[person] for person in people],
            "host": self.host_token if host else None,
        }
        visits = {self.code: keys | {"game": "", "players": [], "over": False, "at": 0}}
        return f"localStorage['caseboard/1/tables'] ??= {json.dumps(json.dumps(visits))}"


class Server:
    def __init__(self, address, client):
        self.address, self.client = address, client

    def call(self, method, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        reply = self.client.request(method, f"api/{path}", json=body or None, headers=headers)
        assert reply.is_success, reply.text
        return reply.json()

    def table(self, game, seats, names=(), *, start=True, bot_delay=0, topics=(), **options):
        """A table with these people seated, the first of them as its host."""
        opened = self.call(
            "POST", "tables", game=game, seats=seats, options=options, bot_delay=bot_delay
        )
        code, host = opened["code"], opened["host_token"]
        tokens = [
            self.call("POST", f"tables/{code}/join", None if nth else host, name=name)["token"]
            for nth, name in enumerate(names)
        ]
        if topics:
            arrange = {"do": "arrange", "curriculum": {"topics": topics}}
            self.call("POST", f"tables/{code}/commands", host, **arrange)
        if start:
            self.call("POST", f"tables/{code}/start", host)
        return Table(code, f"{self.address}t/{code}", host, tokens)

    def frame(self, table, person=None):
        return self.call(
            "GET", f"tables/{table.code}", None if person is None else table.tokens[person]
        )

    def act(self, table, person, action, **answer):
        step = self.frame(table, person)["step"]
        path = f"tables/{table.code}/actions"
        return self.call("POST", path, table.tokens[person], step=step, action=action, **answer)

    def command(self, table, person=None, **command):
        token = table.host_token if person is None else table.tokens[person]
        return self.call("POST", f"tables/{table.code}/commands", token, **command)

    def at_a_question(self):
        """A table of Carmen for Ann and Bob, where Ann is to type an answer."""
        table = self.table("carmen", ["human", "human"], ["Ann", "Bob"], topics=TYPED_TOPICS)
        for person in 0, 1:
            self.act(table, person, self.frame(table, person)["legal"][0])
        return table

    def before_a_look(self, names=("Ann",)):
        """A table of LineUp where a person has walked to a scene, and has yet to see the face."""
        seats = ["human", "human" if len(names) > 1 else "normal"]
        table = self.table("lineup", seats, names, look_seconds=60)
        settings = self.frame(table)["table"]["settings"] | {"hints": True}
        self.command(table, do="configure", settings=settings)
        for person in cycle(range(len(names))):
            if "look:start" in (legal := self.frame(table, person)["legal"]):
                break
            if legal:
                hint = self.call("POST", f"tables/{table.code}/hint", table.tokens[person])
                self.act(table, person, hint["action"])
        return table


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serving(folder, *arguments, base_path="", port=None, seed=1):
    """Tables that are set up and played alike get the same dice. With no `seed`, the system's."""
    port = port or free_port()
    program = ["-m", "caseboard"] if seed is None else ["-P", str(SEEDED_COMMAND), str(seed)]
    command = [sys.executable, *program, "serve", "--no-open", "--no-rate-limit"]
    command += ["--port", str(port), "--db", str(folder / "tables.db"), *arguments]
    command += ["--base-path", base_path] if base_path else []
    address, log = f"http://127.0.0.1:{port}{base_path}/", folder / "server.log"
    with (
        log.open("a") as output,
        subprocess.Popen(command, stdout=output, stderr=output) as process,
        httpx.Client(base_url=address, timeout=60, trust_env=False) as client,
    ):
        try:
            wait_until_ready(process, client, log)
            yield Server(address, client)
        finally:
            process.terminate()


def wait_until_ready(process, client, log):
    for _ in range(1200):
        with suppress(httpx.TransportError):
            if client.get("api/health").is_success:
                return
        with suppress(subprocess.TimeoutExpired):
            process.wait(0.1)
            break
    raise RuntimeError(f"The server did not start:\n{log.read_text()}")
