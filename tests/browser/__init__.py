import pytest

pytest.register_assert_rewrite("tests.browser.serving", "tests.browser.visitor")
