"""No one address can fill the store."""

from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from caseboard.quiz import bank
from caseboard.server.limits import Limits
from caseboard.server.stored.shares import PART_FOR_PACKS
from tests.server.access.test_guards import TABLE
from tests.server.maintenance.test_database_files import on_disk
from tests.server.playing import ok, refused
from tests.server.teacher import SUMS, Lesson, documents, everything_stored, save
from tests.server.teaching.test_packs import edit
from tests.server.teaching.test_pictures import TWO

SCHOOL, HOME = "203.0.113.7", "198.51.100.9"
FULL = (429, "too_many")
PACK = {"title": "Sums", "questions": SUMS}
CLASS = {"game": "carmen", "tables": 1}
SHARE_BYTES = 8000
SMALL = {"document_bytes": 4 * SHARE_BYTES}


@pytest.fixture
def host(serve):
    """Starts a server behind a proxy, with these limits. Its client is at the school."""

    def host(*db, **limits):
        settings = {"trusted_proxies": ("127.0.0.1",), "rate_limited": False}
        return at(serve(*db, limits=Limits(**limits), **settings), SCHOOL)

    return host


def at(server, address):
    server.http.headers["x-forwarded-for"] = address
    return server


def until_refused(request):
    """The request is given 0, 1, 2…, until the address's share stops it."""
    for number in range(500):
        if (reply := request(number)).status_code != 200:
            assert refused(reply) == FULL
            assert "share" in reply.json()["message"]
            return number
    pytest.fail("It was never refused.")


def bytes_stored(server):
    return server.inside(server.app.services.store.inventory.document_bytes)


@pytest.mark.parametrize(("what", "body"), [("packs", PACK), ("classes", CLASS), ("tables", TABLE)])
def test_an_address_has_a_quarter_of_each_even_after_a_restart(host, any_db, what, body):
    server = host(any_db, **{what: 8})
    assert until_refused(lambda _: server.post(f"/api/{what}", body)) == 2
    server.stop()
    server = host(any_db, **{what: 8})
    before = everything_stored(server)
    assert refused(server.post(f"/api/{what}", body)) == FULL
    assert everything_stored(server) == before
    ok(at(server, HOME).post(f"/api/{what}", body))


def test_requests_at_one_moment_to_two_servers_get_no_more(host, postgres_url):
    servers = [host(postgres_url, packs=12) for _ in range(2)]
    with ThreadPoolExecutor(12) as threads:
        replies = threads.map(lambda server: server.post("/api/packs", PACK), servers * 6)
    assert sorted(reply.status_code for reply in replies) == [200] * 3 + [429] * 9


def test_what_is_deleted_gives_its_room_back(host, any_db):
    server = host(any_db, packs=4, classes=4, tables=4)
    for _ in range(2):
        pack = save(server, TWO)
        Lesson(server, tables=1, pack={"token": pack}).delete()
        ok(server.post("/api/pack/delete", token=pack))
    assert everything_stored(server) == []


def packs_with_pictures(server):
    return lambda _: server.post("/api/packs", {"title": "A", "questions": TWO * 3})


def edits(server):
    token = save(server)
    return lambda n: edit(server, token, new={"text": f"{n}? " + "la " * 100, "answer": "a"})


def copies_at_a_table(server):
    token, party = save(server, SUMS * 5), server.lobby("carmen")

    def request(number):
        ok(edit(server, token, title=f"{999 - number}"))
        return party.post("/pack", {"token": token}, party.host)

    return request


def classes_with_a_pack(server):
    pack = {"token": save(server)}
    return lambda _: server.post("/api/classes", CLASS | {"pack": pack})


def lessons(server):
    lesson, due = Lesson(server, tables=1), server.clock.now() + 1000
    return lambda _: lesson.post("lessons", {"game": "lineup", "due": due})


def names(server):
    lesson = Lesson(server, tables=1, names="Ann")
    return lambda n: lesson.post("pupils", {"names": f"{n} of a long line\n{n} of a longer line"})


@pytest.mark.parametrize(
    "way", [packs_with_pictures, edits, copies_at_a_table, classes_with_a_pack, lessons, names]
)
def test_no_way_of_adding_bytes_passes_the_share(host, way):
    server = host(**SMALL)
    until_refused(way(server))
    assert 0.7 * SHARE_BYTES < bytes_stored(server) <= SHARE_BYTES
    save(at(server, HOME))


def test_a_class_that_is_refused_leaves_no_copy_of_its_pack(host):
    server = host(classes=4)
    Lesson(server, tables=1)
    assert refused(server.post("/api/classes", CLASS | {"pack": {"token": save(server)}})) == FULL
    assert documents(server) == ["class", "pack"]


def test_when_packs_have_had_their_fill_a_class_goes_on_and_a_pack_can_shrink(host):
    server = host(**SMALL)
    lesson, token = Lesson(server, tables=1), save(server)
    until_refused(lambda _: server.post("/api/packs", PACK))
    [party] = lesson.seat("Ann", "Ben")
    lesson.order("start")
    party.to_a_question()
    ok(edit(server, token, old=SUMS[0]))
    ok(edit(at(server, HOME), token, new={"text": "la " * 300, "answer": "a"}))


def test_a_classs_tables_count_for_its_teachers_address_and_a_rematch_for_its_players(host):
    server = host(tables=8)
    lesson = Lesson(server, tables=1)
    link = lesson.set_homework()
    at(server, HOME)
    assert until_refused(lambda n: lesson.post_join({"name": f"P{n}", "homework": link})) == 1
    party = server.playing()
    server.lobby()
    ok(party.command(party.host, "end"))
    assert refused(party.post("/rematch", token=party.host)) == FULL


def test_no_address_is_stored_and_two_databases_tag_it_differently(host, tmp_path):
    tags = set()
    for name in "ab":
        server = host(str(tmp_path / name))
        Lesson(server, pack={"token": save(server)})
        assert SCHOOL.encode() not in on_disk(server)
        [(tag,)] = server.app.services.store.database.rows("SELECT DISTINCT payer FROM charges")
        tags.add(tag)
    assert len(tags) == 2


def test_the_school_of_the_hosting_page_fits_in_one_share(host):
    """One of each thing is made and weighed, and stands for the rest."""
    server, limits = host(), Limits()
    packs, pictures, classes, weeks, pupils, per_class = 2000, 2000, 300, 39, 1000, 30
    written = [msgspec.to_builtins(each) for each in bank.questions() if not each.picture]
    pack = {"token": save(server, written[:50])}
    of_pack = bytes_stored(server)
    lesson = Lesson(server, tables=1, names="\n".join(f"Pupil {n}" for n in range(per_class)))
    of_class = bytes_stored(server) - of_pack
    lesson.add(tables=8, pack=pack)
    party, _ = lesson.join("Pupil 1", homework=lesson.set_homework(pack=pack))
    of_week = bytes_stored(server) - of_pack - of_class
    party.play(lambda frame: frame["step"] > 60)
    ok(lesson.post("lessons/3/close"))
    ok(lesson.get("report?lesson=3"))
    of_game = bytes_stored(server) - of_pack - of_class - of_week
    assert of_game > 500
    size = packs * of_pack + pictures * 50_000 + classes * of_class
    size += weeks * pupils * (of_week / per_class + 2 * of_game)
    assert size < limits.document_bytes * limits.share * PART_FOR_PACKS
    assert weeks * (pupils + pupils / 4) < limits.tables * limits.share
    assert packs < limits.packs * limits.share
    assert classes < limits.classes * limits.share
