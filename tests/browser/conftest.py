"""A real server and a real Chromium. Every test here fails on an error in a page's console."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch_chromium
from tests.browser.serving import serving
from tests.browser.visitor import Visitor


@pytest.fixture(scope="package")
def browser():
    # Playwright keeps an event loop running, which must end before other packages' tests.
    with sync_playwright() as playwright:
        try:
            launched = launch_chromium(playwright)
        except FileNotFoundError as error:
            pytest.skip(str(error))
        yield launched
        launched.close()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visit(browser):
    """Opens an address on a new device. Keywords are those of `Visitor`."""
    visitors = []

    def open_page(address, **device):
        visitors.append(Visitor(browser, **device))
        visitors[-1].page.goto(address)
        return visitors[-1]

    yield open_page
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.context.close()
    assert errors == []
