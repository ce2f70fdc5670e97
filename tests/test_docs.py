"""Every `python` block of the README and the docs runs. A page's blocks share their names."""

import re
from pathlib import Path

import pytest

from tests.server.hosting import Hosted, ManualClock

ROOT = Path(__file__).parents[1]
EXAMPLE = re.compile(r"^( *)```python\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
SERVER = "127.0.0.1:8000"
PAGES = [
    page.relative_to(ROOT).as_posix()
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
    if EXAMPLE.search(page.read_text(encoding="utf-8"))
]


def run_examples(text, filename):
    names = {"__name__": "__main__"}
    for example in EXAMPLE.finditer(text):
        # Blank lines in front, so that a traceback points into the page.
        code = "\n" * text.count("\n", 0, example.start(2))
        code += re.sub(f"(?m)^{example[1]}", "", example[2])
        exec(compile(code, filename, "exec"), names)


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_run(page, tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / page).read_text(encoding="utf-8")
    if any(SERVER in example[2] for example in EXAMPLE.finditer(text)):
        server = Hosted(str(tmp_path / "games.db"), ManualClock(), rate_limited=False)
        request.addfinalizer(server.stop)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        text = text.replace(SERVER, f"127.0.0.1:{server.port}")
    run_examples(text, str(ROOT / page))


def test_a_broken_example_fails_at_its_line():
    page = "Words\n```python\nx = 0\n```\n- A list\n  ```python\n  1 / x\n  ```\n"
    with pytest.raises(ZeroDivisionError) as failure:
        run_examples(page, "page.md")
    assert failure.traceback[-1].lineno + 1 == 7
