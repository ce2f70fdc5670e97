from pypdf import PdfReader

from tests.browser.visitor import PHONE


def downloaded(visitor):
    with visitor.page.expect_download() as download:
        visitor.press("Download the PDF")
    return PdfReader(download.value.path())


def test_a_game_is_printed_from_the_home_page(server, visit):
    visitor = visit(server.address, screen=PHONE)
    visitor.press("Print Batman")
    visitor.page.get_by_label("Paper").select_option("letter")
    visitor.audit()
    first = downloaded(visitor).pages[0]
    assert "Gotham" in first.extract_text()
    assert round(first.mediabox.width) == 612


def test_a_pack_is_printed_from_its_page(server, visit):
    pack = {"title": "Mine", "questions": [{"text": "Capital of Peru?", "answer": "Lima"}]}
    token = server.client.post("api/packs", json=pack).json()["token"]
    visitor = visit(f"{server.address}pack#token={token}")
    visitor.press("Print with these questions")
    assert "Capital of Peru?" in downloaded(visitor).pages[-2].extract_text()
