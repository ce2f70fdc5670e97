import subprocess
import sys

import pytest


def run(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def test_playing_loads_no_numpy():
    done = run(
        "import sys, caseboard\n"
        "for name in caseboard.games.REGISTRY: caseboard.load(name).new_state().view(0)\n"
        "print('numpy' in sys.modules)"
    )
    assert done.stdout == "False\n"


@pytest.mark.parametrize(
    ("adapter", "package"),
    [("pettingzoo", "numpy"), ("gymnasium", "numpy"), ("openspiel", "pyspiel")],
)
def test_a_missing_extra_is_named(adapter, package):
    done = run(
        f"import sys, caseboard; sys.modules[{package!r}] = None; caseboard.adapters.{adapter}"
    )
    assert f"needs the package {package}" in done.stderr
    assert "[research]" in done.stderr
