"""The built manual, with the real Pyodide from npm."""

import json
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest

from headingcase.styles.catalog import CONVERTING_STYLES
from tests.browser.pages import DESKTOP, Tab, lacks
from tests.project import REPOSITORY, conf
from tests.readers.test_pasted_text import BIBTEX, MARKDOWN, before

pytestmark = pytest.mark.slow

PYODIDE = REPOSITORY / "node_modules" / "pyodide"
HOSTILE = '<img src=x onerror=alert(1)> And </textarea><script>alert(2)</script> "Here" & #1'
TEXT = f"""Signing In With Github On Linux
what to do if non-blocking calls fail

  🚀 Étude Of The Café's `Menu` With fernwick
USING VISUAL STUDIO CODE WITH THE HTTP API
see [the user guide](https://example.org/a) for **fast** builds {{#id}} <!-- a note -->
Known issues Here <!-- headingcase: keep -- old name -->
life in {{the Wild west}} with $x + y$ at copper quay
{HOSTILE}"""
NAMES = 'FernWick; "Copper Quay", '


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


class OpenToAll(Quiet):
    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


@contextmanager
def serving(folder, handler=Quiet):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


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
    with serving(built) as origin:
        yield f"{origin}converter.html"


@pytest.fixture
def firefox(address):
    """Through Selenium, since Playwright drives only its own build of Firefox."""
    program, driver = shutil.which("firefox"), shutil.which("geckodriver")
    if not (program and driver and find_spec("selenium")):
        lacks("firefox and geckodriver on the path, and the selenium package")
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    # Firefox's own requests end at the test's server, so none leaves the machine.
    server = urlsplit(address).netloc
    options.proxy = webdriver.Proxy({"httpProxy": server, "sslProxy": server})
    options.set_preference("network.proxy.allow_bypass", False)
    options.set_preference("network.proxy.failover_direct", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        yield firefox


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


def by_the_command(project, style):
    flags = ["--name", "FernWick", "--name", "Copper Quay", "--all-caps", "report", "--stats"]
    return project.run("convert", "--style", style, *flags, input=TEXT)


def test_every_style_gives_what_the_command_gives(project, tab):
    page = tab.page
    assert page.locator("#converter-form option").all_text_contents() == list(CONVERTING_STYLES)
    page.get_by_label("Names").fill(NAMES)
    page.get_by_label("ALL CAPITALS").check()
    typed(page, TEXT)
    for style in CONVERTING_STYLES:
        command = by_the_command(project, style)
        page.get_by_label("Style").select_option(style)
        assert result(page) == command.out
        assert page.text_content(f"dd[data-style={style}]") == command.out.split("\n")[-1]
        assert page.text_content("#converter-size") == command.err.split("\n")[0]


def test_firefox_gives_the_same(project, firefox, address):
    from selenium.webdriver.support.ui import Select, WebDriverWait

    def all_of(selector):
        return firefox.find_elements("css selector", selector)

    def shown():
        WebDriverWait(firefox, 120, 0.05).until(
            lambda _: all_of("#converter-result[aria-busy=false]")
        )
        return "\n".join(
            line.get_property("textContent") for line in all_of("#converter-result .text")
        )

    firefox.get(address)
    all_of("[name=names]")[0].send_keys(NAMES)
    all_of("[name=all_caps]")[0].click()
    all_of("[name=text]")[0].send_keys(TEXT)
    for style in CONVERTING_STYLES:
        Select(all_of("[name=style]")[0]).select_by_visible_text(style)
        assert shown() == by_the_command(project, style).out
    all_of("[name=clear]")[0].click()
    assert shown() == ""
    all_of("[name=undo]")[0].click()
    assert shown() == by_the_command(project, style).out


def test_names_pasted_one_to_a_line_are_separate(tab):
    tab.page.get_by_label("Names").focus()
    tab.page.evaluate("navigator.clipboard.writeText('- FernWick\\r\\n- Copper Quay\\n')")
    tab.page.keyboard.press("ControlOrMeta+V")
    assert typed(tab.page, "From copper quay To fernwick") == "From Copper Quay to FernWick"


@pytest.mark.parametrize("sample", [BIBTEX["an entry"], MARKDOWN["the top of a page"]])
def test_bibtex_and_markdown_come_out_as_from_the_command(project, tab, sample):
    command = project.run("convert", "--style=headline", input=before(sample))
    tab.page.get_by_label("Style").select_option("headline")
    assert typed(tab.page, before(sample)) == command.out != before(sample)
    assert f"note: {tab.page.text_content('#converter-taken-for')}\n" == command.err


@pytest.mark.parametrize("by_way_of", [None, "index.html"], ids=["same page", "another page"])
def test_what_a_link_replaced_can_be_brought_back(fresh, address, by_way_of):
    page, restore = fresh.page, fresh.page.get_by_role("button", name="Bring it back")
    fields = [page.get_by_label(label) for label in ("Headings", "Names", "Style")]

    def follow(text):
        if by_way_of:
            page.goto(address.replace("converter.html", by_way_of))
        page.goto(f"{address}#style=hctc&text={text}")
        page.wait_for_function(f"document.getElementById('converter-text').value == '{text}'")

    follow("First")
    assert restore.is_hidden()  # There was nothing to lose.
    fields[0].fill("My Own Text")
    fields[1].fill("FernWick")
    fields[2].select_option("apa-title")
    follow("Second")
    follow("Third")
    fields[0].fill("Third, edited")
    page.reload()
    restore.click()
    assert fields[0].input_value() == "Second"
    restore.click()
    assert [each.input_value() for each in fields] == ["My Own Text", "FernWick", "apa-title"]
    assert (restore.is_hidden(), fresh.errors) == (True, [])


def test_clear_and_an_example_can_be_undone(tab):
    page, undo = tab.page, tab.page.get_by_role("button", name="Undo")
    typed(page, "My Long Text")
    assert undo.is_hidden()
    page.get_by_role("button", name="Clear").click()
    page.keyboard.press("ControlOrMeta+Z")
    assert result(page) == "My long text"
    for name in ("Titles", "Clear", "Clear"):
        page.get_by_role("button", name=name).click()
    assert result(page) == ""
    undo.click()
    assert (result(page), undo.is_hidden()) == ("My long text", True)


def test_the_text_survives_links_and_back(fresh, address):
    page, box = fresh.page, fresh.page.get_by_label("Headings")
    page.set_viewport_size({"width": 1500, "height": 800})  # Wide enough to show the contents.
    page.goto(f"{address}#style=hctc&text=Shared")
    box.fill("First")
    page.locator(".toc-tree").get_by_role("link", name="What it knows").click()
    page.reload()
    assert box.input_value() == "First"
    box.fill("Second")
    page.locator("article").get_by_role("link", name="the style").click()
    page.wait_for_url("**/styles.html")
    for move in (page.go_back, page.go_back, page.reload):
        move()
        assert (box.input_value(), page.get_by_label("Style").input_value()) == ("Second", "hctc")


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
        tab.page.get_by_role("button", name=f"Copy for {name}").click()
        assert tab.clipboard() == block
        content = conf(block, style=None) if name == "conf.py" else block
        project.write(
            {name: content, "index.rst": "", "docs/a.md": "# SEE ALSO\n# sent with fernwick\n"}
        )
        assert project.expected() == ["See Also", "Sent With FernWick"]
        (project.root / name).unlink()


def test_a_link_keeps_the_text_and_no_request_or_address_ever_has_it(tab, fresh):
    tab.page.get_by_label("Style").select_option("hctc")
    earlier, expected = len(tab.requests), typed(tab.page, f"Secret Plans\n{HOSTILE}")
    tab.page.get_by_role("button", name="Copy link").click()
    fresh.page.goto(tab.clipboard())
    assert result(fresh.page) == expected
    assert fresh.page.get_by_label("Style").input_value() == "hctc"
    assert (tab.requests[earlier:], fresh.errors) == ([], [])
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


def test_it_takes_pyodide_from_another_origin(fresh, built, tmp_path):
    """As on Read the Docs, where the manual has no copy of it."""
    shutil.copytree(built, tmp_path / "manual", ignore=shutil.ignore_patterns("pyodide-*"))
    manifest = tmp_path / "manual/_static/converter/manifest.json"
    with serving(PYODIDE, OpenToAll) as other, serving(tmp_path / "manual") as own:
        manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"pyodide": other}))
        fresh.page.goto(f"{own}converter.html")
        assert typed(fresh.page, "Bad Heading") == "Bad heading"


def test_it_says_when_loading_stalls_and_goes_on_if_it_can(fresh, address):
    """Text that is typed meanwhile is not lost."""
    page, held = fresh.page, []
    fresh.context.route("**/manifest.json", lambda route: held.append(route))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.goto(address)
    page.clock.run_for(4000)
    page.get_by_label("Headings").fill("Bad Heading")  # Typing does not put the message off.
    assert page.text_content("#converter-status").startswith("Loading")
    page.clock.run_for(4000)
    assert "taking longer than usual" in page.text_content("#converter-status")
    page.clock.resume()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    assert result(page) == "Bad heading"
    page.clock.run_for(60_000)
    assert page.text_content("#converter-status") == "Ready."


def test_the_word_list_comes_with_its_notice(tab, built):
    notice = (
        built / tab.page.get_by_role("link", name="notice").get_attribute("href")
    ).read_bytes()
    assert b"Copyright 2000-2018 by Kevin Atkinson" in notice and b"Geoff Kuenning" in notice
    with ZipFile(built / "_static/converter/dictionary.zip") as archive:
        assert archive.read("dictionary-licence.txt") == notice


@pytest.mark.parametrize(
    "missing", ["worker.js", "pyodide.mjs", "*.wasm", "python_stdlib.zip", "*.whl"]
)
def test_it_says_when_loading_failed(fresh, address, missing):
    fresh.context.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    fresh.page.goto(address)
    fresh.page.get_by_role("status").get_by_text("failed to load").wait_for(timeout=60_000)
    assert fresh.page.text_content("#converter-status") == (
        "The converter failed to load. Check your connection, and reload the page."
    )
    assert fresh.page.get_by_role("button", name="Copy", exact=True).is_disabled()


def test_opened_as_a_file_it_says_how_to_serve_it(fresh, built):
    fresh.page.goto((built / "converter.html").as_uri())
    fresh.page.get_by_role("status").get_by_text("make serve-docs").wait_for()
    assert fresh.errors == []
