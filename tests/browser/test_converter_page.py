"""The built manual, with the real Pyodide from npm."""

import json
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec

import pytest

from headingcase.styles.catalog import CONVERTING_STYLES
from tests.browser.pages import DESKTOP, Tab, lacks
from tests.project import REPOSITORY, conf

pytestmark = pytest.mark.slow

PYODIDE = REPOSITORY / "node_modules" / "pyodide"
HOSTILE = '<img src=x onerror=alert(1)> And </textarea><script>alert(2)</script> "Here" & #1'
TEXT = f"""## Signing In With Github On Linux
what to do if non-blocking calls fail

  🚀 Étude Of The Café's `Menu` With fernwick
USING VISUAL STUDIO CODE WITH THE HTTP API
{HOSTILE}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def built(browser, tmp_path_factory):
    if not PYODIDE.is_dir():
        lacks("npm's pyodide: run make node_modules")
    if not (find_spec("furo") and find_spec("hatchling")):
        lacks("the packages of docs/requirements.txt")
    folder = tmp_path_factory.mktemp("manual")
    subprocess.run([sys.executable, "-m", "sphinx", "-qW", REPOSITORY / "docs", folder], check=True)
    return folder


@pytest.fixture(scope="module")
def address(built):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=built)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/converter.html"
        server.shutdown()


@pytest.fixture(scope="module")
def loaded(browser, screen, address):
    """Python takes seconds to start, so the tests share a page."""
    tab = Tab(browser, screen)
    tab.page.goto(address.replace("converter.html", "index.html"))
    tab.page.locator("article").get_by_role("link", name="the converter").click()
    result(tab.page)
    yield tab
    tab.context.close()


@pytest.fixture
def tab(loaded):
    loaded.page.evaluate("location.hash = 'style=sentence'")
    loaded.page.wait_for_function("!location.hash")
    result(loaded.page)
    yield loaded
    assert loaded.errors == []


@pytest.fixture
def fresh(browser):
    tab = Tab(browser, DESKTOP)
    yield tab
    tab.context.close()


def result(page):
    page.wait_for_selector("#converter-result[aria-busy=false]", timeout=120_000)
    return "\n".join(page.locator("#converter-result .text").all_text_contents())


def typed(page, text):
    page.get_by_label("Headings, one a line").fill(text)
    return result(page)


def test_every_style_gives_what_the_command_gives(project, tab):
    page = tab.page
    assert page.locator("#converter-form option").all_text_contents() == list(CONVERTING_STYLES)
    page.get_by_label("Names").fill('FernWick; "Copper Quay", ')
    page.get_by_label("ALL CAPITALS").check()
    typed(page, TEXT)
    flags = ["--name", "FernWick", "--name", "Copper Quay", "--all-caps", "report", "--stats"]
    for style in CONVERTING_STYLES:
        command = project.run("convert", "--style", style, *flags, input=TEXT)
        page.get_by_label("Style").select_option(style)
        assert result(page) == command.out
        assert page.text_content(f"dd[data-style={style}]") == command.out.split("\n")[-1]
        assert page.text_content("#converter-size") == command.err.strip()


def test_the_result_follows_the_keys_and_gives_a_reason_for_each_word(tab):
    page = tab.page
    page.get_by_label("Headings").press_sequentially("Using Github At Night")
    assert result(page) == "Using GitHub at night"
    assert page.locator("#converter-result mark").all_text_contents() == ["GitHub", "at", "night"]
    assert page.locator("#converter-result small span").all_text_contents()[:2] == [
        "Github → GitHub: a name with one spelling",
        "At → at: an ordinary word",
    ]


def test_the_comparison_follows_the_cursor(tab):
    typed(tab.page, "sent with care\nOther Line")
    tab.page.keyboard.press("ArrowUp")
    result(tab.page)
    compared = tab.page.locator("#converter-compared dd").all_text_contents()
    assert set(compared) == {"Sent with care", "Sent with Care", "Sent With Care"}


def test_examples_copy_and_clear(tab):
    page = tab.page
    for example in page.locator("[data-example]").all():
        example.click()
        assert result(page) != page.get_by_label("Headings").input_value()
    page.get_by_role("button", name="Copy", exact=True).click()
    assert tab.clipboard() == "Frequently asked questions\nSee also the HTTP API"
    page.get_by_role("button", name="Clear").click()
    assert (result(page), page.text_content("#converter-size")) == (
        "",
        "0 characters, 0 words, 0 lines",
    )


def test_the_shown_settings_work(project, tab):
    tab.page.get_by_label("Style").select_option("apa-title")
    tab.page.get_by_label("Names").fill("FernWick")
    tab.page.get_by_label("ALL CAPITALS").check()
    result(tab.page)
    blocks = tab.page.locator("#converter-settings pre").all_text_contents()
    assert len(blocks) == 3
    for block in blocks:
        name = block.split()[1]
        content = conf(block, style=None) if name == "conf.py" else block
        project.write(
            {name: content, "index.rst": "", "docs/a.md": "# SEE ALSO\n# sent with fernwick\n"}
        )
        assert project.expected() == ["See Also", "Sent With FernWick"]
        (project.root / name).unlink()


def test_a_link_keeps_the_text_and_no_request_or_address_ever_has_it(tab, fresh):
    tab.page.get_by_label("Style").select_option("hctc")
    before, expected = len(tab.requests), typed(tab.page, f"Secret Plans\n{HOSTILE}")
    tab.page.get_by_role("button", name="Copy link").click()
    fresh.page.goto(tab.clipboard())
    assert result(fresh.page) == expected
    assert fresh.page.get_by_label("Style").input_value() == "hctc"
    assert (tab.requests[before:], fresh.errors) == ([], [])
    assert "Secret" not in str(
        [tab.page.url, fresh.page.url, *(each.all_headers() for each in fresh.requests)]
    )
    assert {(each.method, each.url.split("/")[2]) for each in fresh.requests} == {
        ("GET", tab.page.url.split("/")[2])
    }


def test_a_line_past_the_limit_is_left_and_the_others_are_converted(tab):
    assert typed(tab.page, "A" * 2001 + "\nBad Heading") == "A" * 2001 + "\nBad heading"
    assert "limit of 2,000" in tab.page.text_content("#converter-result .problem")


def test_five_thousand_lines_leave_the_page_free_to_answer(tab):
    page, text = tab.page, "\n".join(f"Sending {n} Large Files" for n in range(5000))
    paste = """(box, text) => new Promise((resolve) => {
        box.value = text;
        box.dispatchEvent(new Event("input", { bubbles: true }));
        let frames = 0;
        const next = () => document.querySelector("[aria-busy=true]")
            ? (frames++, requestAnimationFrame(next)) : resolve(frames);
        next();
    })"""
    assert page.get_by_label("Headings").evaluate(paste, text) > 10  # Frames drawn meanwhile.
    assert result(page) == text.replace("Files", "files").replace("Large", "large")


def test_it_is_readable(tab):
    typed(tab.page, TEXT + "\nInternationalization Of " + "Supercalifragilistic" * 3)
    tab.page.locator("#converter-result").scroll_into_view_if_needed()  # Else it is not laid out.
    tab.assert_readable("#converter-form")


def test_by_keyboard_alone(tab):
    keyboard = tab.page.keyboard
    tab.tab_to("[name=style]")
    keyboard.press("ArrowDown")
    tab.tab_to("textarea")
    keyboard.type("SEE ALSO")
    tab.tab_to("[name=all_caps]")
    keyboard.press("Space")
    assert result(tab.page) == "See Also"
    tab.tab_to("[name=copy]")
    keyboard.press("Enter")
    assert tab.clipboard() == "See Also"
    tab.tab_to("[name=clear]")
    keyboard.press("Enter")
    assert result(tab.page) == ""


def test_it_says_that_it_is_loading_and_takes_pyodide_from_another_host(fresh, address):
    """As on Read the Docs. Text that is typed meanwhile is not lost."""
    cdn, held = "https://cdn.example.org/", []
    manifest = fresh.context.request.get(
        address.replace("converter.html", "_static/converter/manifest.json")
    ).json()
    open_to_all = {"Access-Control-Allow-Origin": "*"}
    fresh.context.route(
        f"{cdn}*",
        lambda route: route.fulfill(
            path=PYODIDE / route.request.url.removeprefix(cdn), headers=open_to_all
        ),
    )
    fresh.context.route("**/manifest.json", lambda route: held.append(route))
    fresh.page.goto(address)
    fresh.page.get_by_label("Headings").fill("Bad Heading")
    assert fresh.page.text_content("#converter-status").startswith("Loading")
    while not held:
        fresh.page.wait_for_timeout(20)
    held[0].fulfill(body=json.dumps(manifest | {"pyodide": cdn}))
    assert result(fresh.page) == "Bad heading"


@pytest.mark.parametrize(
    "missing", ["worker.js", "pyodide.mjs", "*.wasm", "python_stdlib.zip", "*.whl"]
)
def test_it_says_when_loading_failed(fresh, address, missing):
    fresh.context.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    fresh.page.goto(address)
    fresh.page.get_by_role("status").get_by_text("failed to load").wait_for(timeout=60_000)
    assert fresh.page.get_by_role("button", name="Copy", exact=True).is_disabled()


def test_opened_as_a_file_it_says_how_to_serve_it(fresh, built):
    fresh.page.goto((built / "converter.html").as_uri())
    fresh.page.get_by_role("status").get_by_text("make serve-docs").wait_for()
    assert fresh.errors == []
