"""Takes survey.png afresh, from the example site. It needs Chromium."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

DOCS = Path(__file__).parent

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    site = shutil.copytree(DOCS.parent / "example_site" / "mkdocs", Path(folder, "site"))
    (site / "mkdocs.yml").write_text("site_name: Boatyard\n")
    survey = [sys.executable, "-m", "headingcase", "survey", "--no-cache", "--html", "survey.html"]
    subprocess.run(survey, cwd=site, check=True, capture_output=True)
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 900, "height": 715})
    page.goto((site / "survey.html").as_uri())
    page.screenshot(path=DOCS / "survey.png")
