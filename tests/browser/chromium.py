"""Finding and starting Chromium."""

import os
import shutil
from pathlib import Path

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-gpu")


def launch_chromium(playwright, *arguments):
    path = (
        os.environ.get("CASEBOARD_CHROMIUM")
        or next(filter(None, map(shutil.which, BROWSERS)), None)
        or playwright.chromium.executable_path
    )
    if not Path(path).exists():
        raise FileNotFoundError(
            "No Chromium: set CASEBOARD_CHROMIUM or run `playwright install chromium`."
        )
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *arguments])
