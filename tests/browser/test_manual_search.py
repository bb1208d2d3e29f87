"""The built manual's own search puts the right page first for a newcomer's words."""

import subprocess
import sys
from importlib.util import find_spec
from urllib.parse import urlsplit

import pytest

from tests.browser.pages import lacks
from tests.project import REPOSITORY

pytestmark = pytest.mark.slow

FIRST_RESULTS = {
    "install": "install.html",
    "wrong finding": "ignoring.html",
    "false positive": "ignoring.html",
    "in doubt": "reviewing.html",
    "build failed": "failed-build.html",
}


@pytest.fixture(scope="module")
def manual(browser, tmp_path_factory):
    if not (find_spec("furo") and find_spec("hatchling")):
        lacks("the packages of docs/requirements.txt")
    folder = tmp_path_factory.mktemp("manual")
    subprocess.run([sys.executable, "-m", "sphinx", "-qW", REPOSITORY / "docs", folder], check=True)
    return folder


@pytest.mark.parametrize(("query", "expected"), FIRST_RESULTS.items())
def test_the_first_result(browser, manual, query, expected):
    with browser.new_page() as page:
        page.goto((manual / "index.html").as_uri())
        page.get_by_role("search").get_by_role("textbox").fill(query)
        page.keyboard.press("Enter")
        first = page.locator("ul.search a").first.get_attribute("href")
    assert urlsplit(first).path == expected
