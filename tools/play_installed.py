"""Start an installed `caseboard` command, fetch its client, and play each game to the end."""

import json
import re
import socket
import subprocess
import sys
import tempfile
import time
from random import Random
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

SECONDS_ALLOWED = 120


class Site:
    def __init__(self, port: int) -> None:
        self.address = f"http://127.0.0.1:{port}/"
        self.deadline = time.monotonic() + SECONDS_ALLOWED

    def fetch(self, path: str, body: object = None, token: str | None = None) -> str:
        if time.monotonic() > self.deadline:
            sys.exit("The installed server took too long.")
        headers = {"Content-Type": "application/json"}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.address + path, data, headers)
        with build_opener(ProxyHandler({})).open(request, timeout=30) as reply:
            return str(reply.read().decode())

    def call(self, path: str, body: object = None, token: str | None = None) -> Any:
        return json.loads(self.fetch(f"api/{path}", body, token))

    def wait_until_up(self) -> None:
        while True:
            try:
                self.fetch("api/health")
                return
            except OSError:
                time.sleep(0.2)


def play(site: Site, game: str) -> str:
    wanted = {"game": game, "seats": ["human", "normal"], "options": {"max_rounds": 5}}
    opened = site.call("tables", wanted | {"bot_delay": 0})
    table, rng = f"tables/{opened['code']}", Random(0)
    token = site.call(f"{table}/join", {"name": "Tester"})["token"]
    site.call(f"{table}/start", {}, opened["host_token"])
    while (frame := site.call(table, token=token))["status"] != "over":
        if frame["legal"]:
            move = {"step": frame["step"], "action": rng.choice(frame["legal"])}
            site.call(f"{table}/actions", move, token)
    return str(frame["outcome"]["reason"])


def main(command: str) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = ["--port", str(port), "--no-open", "--no-rate-limit"]
    with tempfile.TemporaryDirectory() as folder:
        server = subprocess.Popen([command, "serve", *flags, "--db", f"{folder}/check.db"])
        try:
            site = Site(port)
            site.wait_until_up()
            assets = re.findall(r'"(assets/[^"]+)"', site.fetch(""))
            if not assets or not all(map(site.fetch, assets)):
                sys.exit("The installed page has no client.")
            for game in site.call("site")["games"]:
                print(f"{game['name']}: {play(site, game['name'])}")
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    main(sys.argv[1])
