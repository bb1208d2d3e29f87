import os
import re
import shutil

import pytest

from tests.project import conf, mkdocs_yml, title

HOSTILE = "Avoid `<img src=x onerror=alert(1)>` And `</table><script>alert(2)</script>` Here"
PAGE = {"docs/a.md": "# Saving old files"}
FILES = {
    "guide/a.md": "# Writing good notes\n## Saving old files\n## Moving old files\n## Sending Large Files\n",
    'x"<b>/b.md': f"# Printing long notes\n## {HOSTILE}\n",
}


def test_text(project):
    out = project.write(FILES).run("survey").out
    assert re.search(r"^guide/ +3 +1 +0$", out, re.MULTILINE)
    assert re.search(r"^2 +2 +2 +0$", out, re.MULTILINE)
    assert re.search(r"^sentence +2$", out, re.MULTILINE)
    assert '# headingcase.toml\nstyle = "sentence"' in out


@pytest.mark.parametrize(
    ("files", "setting"),
    [
        (
            {"conf.py": conf(), "index.rst": title("Sending Large Files")},
            'headingcase_style = "headline"',
        ),
        (
            {"mkdocs.yml": "", **PAGE},
            "plugins:\n  - search\n  - headingcase:\n      style: sentence",
        ),
        ({"mkdocs.yml": "plugins: [tags]", **PAGE}, "in plugins\n  - headingcase:\n      style:"),
        (
            {"mkdocs.yml": mkdocs_yml(), **PAGE},
            "in plugins\n      style: sentence\n\nThe site has these",
        ),
    ],
)
def test_settings_are_in_the_hosts_syntax(project, files, setting):
    assert setting in project.write(files).run("survey").out


def test_html_in_a_browser(project):
    browser_path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    if not browser_path and not os.environ.get("CI"):
        pytest.skip("needs chromium on the path, or named in CHROMIUM")
    from playwright.sync_api import sync_playwright

    project.write(FILES).run("survey", "--html", "out/survey.html")
    address, events = (project.root / "out/survey.html").as_uri(), []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=browser_path).new_page()
        page.on("request", lambda request: events.append(request.url))
        for event in ("dialog", "pageerror", "console"):
            page.on(event, events.append)
        page.goto(address)
        rows = page.locator(".findings tbody tr:visible")
        assert rows.count() == 2
        assert page.locator(".bars span").first.bounding_box()["width"] > 0
        page.select_option("select", 'x"<b>/')
        assert rows.locator("td").nth(1).inner_text() == HOSTILE
        assert rows.locator("mark").all_inner_texts() == ["A", "H", "a", "h"]
    assert events == [address]
