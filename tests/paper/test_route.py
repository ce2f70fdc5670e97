from io import BytesIO

import httpx
import pytest
from pypdf import PdfReader

from caseboard.server.limits import Limits, Rate
from tests.paper.reading import cards, words
from tests.server.hosting import Hosted, ManualClock


@pytest.fixture
def site(tmp_path):
    limits = Limits(prints_per_address=Rate(2, 0.01), questions_to_print=2)
    server = Hosted(str(tmp_path / "games.db"), ManualClock(), limits=limits)
    with httpx.Client(base_url=f"http://127.0.0.1:{server.port}/api", timeout=120) as client:
        yield client
    server.stop()


def with_pack(site, *texts):
    pack = {"title": "Mine", "questions": [{"text": text, "answer": "Lima"} for text in texts]}
    return {"authorization": f"Bearer {site.post('/packs', json=pack).json()['token']}"}


def test_a_pack_is_printed_once_and_new_sets_are_rationed(site):
    mine, large = with_pack(site, "Peru?"), with_pack(site, "A?", "B?", "C?")
    pdf = site.get("/print/carmen/a4.pdf", headers=mine)
    assert pdf.headers["content-type"] == "application/pdf"
    assert "Peru?" in words(cards(PdfReader(BytesIO(pdf.content)))[-1].front)
    assert "1 to 2 questions" in site.get("/print/carmen/a4.pdf", headers=large).json()["message"]
    assert site.get("/print/carmen/a4.pdf").status_code == 429
    assert site.get("/print/carmen/a4.pdf", headers=mine).content == pdf.content
    site.post("/pack/delete", headers=mine)
    assert site.get("/print/carmen/a4.pdf", headers=mine).status_code == 404


def test_the_query_picks_the_board(site):
    pdf = site.get("/print/carmen/a4.pdf?map=quick", headers=with_pack(site, "Peru?"))
    text = "".join(page.extract_text() for page in PdfReader(BytesIO(pdf.content)).pages)
    assert "Big Ben" in text
    assert "Mount Erebus" not in text
    assert "one of full, quick" in site.get("/print/carmen/a4.pdf?map=tiny").json()["message"]


def test_what_does_not_exist_is_refused(site):
    assert site.get("/print/chess/a4.pdf").status_code == 404
    assert site.get("/print/gotham/a3.pdf").status_code == 404
    assert site.get("/print/gotham/a4.pdf", headers=with_pack(site, "Peru?")).status_code == 400
