import os
import shutil

import pytest

from tests.browser.pages import DESKTOP, PHONE, lacks


@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not path:
        lacks("chromium on the path, or named in CHROMIUM")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        lacks("the playwright package")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="module", params=[DESKTOP, PHONE], ids=["desktop", "phone"])
def screen(request):
    return request.param
