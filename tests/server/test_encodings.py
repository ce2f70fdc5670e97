"""A PostgreSQL database works whatever encoding it was made with."""

from contextlib import closing
from math import inf

import pytest

from caseboard.server.stored.formats import CLASS
from caseboard.store.opening import locate
from tests.server.playing import ok, refused
from tests.server.teacher import Lesson, save


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_names_and_questions_of_any_script_are_kept(serve, cluster, encoding):
    with closing(locate(cluster.url("postgres"))) as database:
        database.run(f"CREATE DATABASE in_{encoding} ENCODING '{encoding}' TEMPLATE template0")
    url = cluster.url(f"in_{encoding.lower()}")
    first, second = serve(url), serve(url)
    pack = save(first, [{"text": "Где Łódź?", "answer": "ポーランド"}])
    lesson = Lesson(first, tables=1, title="Τάξη", pack={"token": pack})
    [party] = lesson.seat("Zoë", "美咲")
    lesson.order("start")
    question = party.at(second).to_a_question()["question"]
    assert question["text"] == "Где Łódź?"
    assert [seat["name"] for seat in party.at(second).frame()["seats"]] == ["Zoë", "美咲"]
    assert ok(second.get("/api/pack", pack))["questions"][0]["answer"] == "ポーランド"
    # Expiry, timers and pictures go by ids that are read back.
    assert second.inside(lambda: second.app.services.store.documents.unused(CLASS, inf)) == [
        lesson.code
    ]
    for path in ("/api/classes/美咲美咲美咲美", "/api/pictures/美咲"):
        assert refused(second.get(path))[0] == 404
    ok(second.post("/api/pack/delete", token=pack))
    lesson.delete()
    assert refused(party.at(second).get()) == (404, "no_table")
