"""The page on pupils' data, and the ways to it."""

from tests.browser.serving import serving
from tests.browser.visitor import PHONE


def test_teachers_and_pupils_are_told_this_servers_own_periods(tmp_path, visit):
    with serving(tmp_path, "--keep-days", "7", seed=None) as server:
        code = server.call("POST", "classes", game="carmen", tables=1)["code"]
        for path in "teach", f"c/{code}":
            reader = visit(server.address + path, screen=PHONE)
            reader.page.get_by_role("link", name="What is kept about pupils").click()
            for period in "pupils, 39 days after", "waits 120 days", "deleted 7 days after":
                reader.sees(period)
        reader.audit()
