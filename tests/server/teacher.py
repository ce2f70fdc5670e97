"""A teacher, who knows only the routes; and a look into the store."""

import json
import subprocess
from functools import partial

from caseboard.server.clock import DAY
from tests.server.playing import Party, ok

SUMS = [{"text": f"What is {n} times 7?", "answer": f"{n * 7}", "topic": "Sums"} for n in (2, 3, 4)]


def save(server, questions=SUMS):
    return ok(server.post("/api/packs", {"title": "Sums", "questions": questions}))["token"]


def documents(server):
    rows = server.app.services.store.database.rows("SELECT kind FROM documents ORDER BY kind")
    return [kind for (kind,) in rows]


def everything_stored(server):
    rows = server.app.services.store.database.rows
    names = "tables", "entries", "documents", "charges"
    return [row for name in names for row in rows(f"SELECT * FROM {name}")]


def on_disk(server):
    """Read by another process, since closing a file gives up this one's locks on it."""
    files = [server.db, f"{server.db}-wal"]
    return subprocess.run(["cat", *files], capture_output=True, check=True).stdout


def store_sample(server, sample):
    """A class with its tables, as an earlier release stored them. Returns its path."""
    store, now, code = server.app.services.store, server.clock.now(), sample["class"]["code"]
    server.inside(
        lambda: store.documents.add("class", code, json.dumps(sample["class"]).encode(), now)
    )
    for table, entries in sample["tables"].items():
        for number, entry in enumerate(entries):
            server.inside(
                partial(store.appender.append, table, number, json.dumps(entry).encode(), now)
            )
    return f"/api/classes/{code}"


def answer(party, *moves):
    """The next question gets these: each an action, words to type, or a choice in a list."""
    frame = party.to_a_question()
    for move in moves:
        if isinstance(move, list):
            move = f"choice:{frame['question']['choices'].index(*move)}"
        said = {"action": move} if ":" in move else {"action": "answer:open", "answer": move}
        frame = ok(party.act(frame["seat"], {"step": frame["step"], **said}))
    return frame["seats"][frame["seat"]]["name"]


class Lesson:
    """`parties` are by the code of their table, and `devices` are pupils' tokens by name."""

    def __init__(self, server, game="carmen", tables=2, **more):
        opened = ok(server.post("/api/classes", {"game": game, "tables": tables, **more}))
        self.server, self.code, self.token = server, opened["code"], opened["token"]
        self.path = f"/api/classes/{self.code}"
        self.parties, self.devices = {}, {}

    def join(self, name, **more):
        """The party at the pupil's table, and whether they were late."""
        return self._party(name, ok(self.post_join({"name": name} | more)))

    def rejoin(self, name, **more):
        """By the token that the pupil's device has kept."""
        return self._party(name, ok(self.post_join(more, self.devices[name])))[0]

    def post_join(self, body, token=None):
        return self.server.post(f"{self.path}/join", body, token)

    def _party(self, name, enrolled):
        code, token = enrolled["table"], enrolled["token"]
        self.devices[name] = token
        party = self.parties.setdefault(code, Party(self.server, code, self.token))
        party.tokens[ok(party.get(token=token))["seat"]] = token
        return party, enrolled["late"]

    def seat(self, *names):
        for name in names:
            self.join(name)
        return list(self.parties.values())

    def get(self, route):
        return self.server.get(f"{self.path}/{route}", self.token)

    def post(self, route, body=None, **more):
        return self.server.post(f"{self.path}/{route}", body, self.token, **more)

    def add(self, **more):
        """The next lesson."""
        return ok(self.post("lessons", {"game": "carmen"} | more))

    def set_homework(self, **more):
        """Its link. It is due in a week, and its bots do not wait."""
        due = self.server.clock.now() + 7 * DAY
        return self.add(due=due, settings={"bot_delay": 0}, **more)["link"]

    def order(self, do):
        return ok(self.server.post(f"{self.path}/orders", {"do": do}, self.token))["tables"]

    def tables(self):
        return ok(self.get("overview"))["tables"]

    def delete(self):
        ok(self.server.post(f"{self.path}/delete", token=self.token))
