import io
import re

import pytest

from tests.browser.pages import DESKTOP, PHONE, Tab, lacks
from tests.project import conf, mkdocs_yml, title

pytestmark = pytest.mark.slow

HOSTILE = "Avoid `<img src=x onerror=alert(1)>` And `</script><script>alert(2)</script>` Here"
VERBS = "Saving Moving Sending Printing Folding Sorting Reading Writing Copying Sharing".split()
CONFIG = "site_name: Demo\nplugins:\n  headingcase:\n"
SITE = {
    "mkdocs.yml": CONFIG + "    names: [nginx]\n",
    "docs/index.md": "".join(
        f"## {verb} old {noun}\n" for verb in VERBS for noun in ("files", "notes")
    ),
    "docs/top.md": "## Sanding The Edges\n",
    "docs/guide/a.md": "# Joining the Seed Library\n## Using The gunwale putty\n\n"
    "We like the Seed Library a lot.\n",
    "docs/guide/deep/a_rather_long_file_name_for_a_phone.md": "\n" * 1233
    + "## Sending The large files\n",
    "docs/guidebook/b.md": "## reading internationalization notes\n## Kept As It Is <!-- headingcase: keep -->\n",
    'docs/x"<b>/b.md': f"## {HOSTILE}\n",
}


TABLET = {"viewport": {"width": 768, "height": 1024}, "color_scheme": "dark"}
LONG_WORDS = {
    "headingcase.toml": 'style = "sentence"',
    "docs/administration/internationalization/troubleshooting_authentication.md": "\n" * 129
    + "## Troubleshooting The `ConnectionPoolConfiguration`\n"
    + "## Using `boatyard.workshop.finishing.varnish.apply_second_coat()` With Care\n",
}


@pytest.fixture(scope="module", params=[DESKTOP, TABLET, PHONE], ids=["desktop", "tablet", "phone"])
def screen(request):
    return request.param


@pytest.fixture
def tab(browser, screen):
    tab = Tab(browser, screen)
    tab.page.on("console", lambda message: tab.errors.append(message.text))
    yield tab
    tab.context.close()
    assert tab.errors == []


@pytest.fixture
def survey(project, tab):
    """Opens the survey of some files, and gives what the terminal said."""

    def opened(files):
        result = project.write(files).run("survey", "--html", "out/survey.html")
        tab.page.goto((project.root / "out/survey.html").as_uri())
        return result.out

    return opened


def places(page):
    return page.locator(".changes tbody tr:visible .place").all_text_contents()


def counts(page):
    return page.locator("h4").all_text_contents()


def printed(page):
    """The pages of a real PDF. Backgrounds are on, as they are for someone who wants the bars."""
    try:
        from pypdf import PdfReader
    except ImportError:
        lacks("the pypdf package")
    return PdfReader(io.BytesIO(page.pdf(format="A4", print_background=True))).pages


def text_of(sheets):
    return "\n".join(each.extract_text() for each in sheets)


def test_it_leads_with_what_the_terminal_says_and_loads_nothing(project, tab, survey):
    terminal, page = survey(SITE), tab.page
    lead = page.locator(".verdict, .decision p, .decision pre").all_text_contents()
    assert lead[0].startswith("The site follows sentence case")
    assert page.locator(".verdict").bounding_box()["y"] < tab.screen["viewport"]["height"] / 3
    assert [text for text in lead if text not in terminal.replace("\n", " ")] == []
    assert lead[-2:] == ["headingcase init --style sentence", "style: sentence"]
    assert [request.url for request in tab.requests] == [page.url]
    assert str(project.root) not in page.content()


@pytest.mark.parametrize("forced_colors", ["none", "active"])
def test_the_bars_are_wide_and_differ_by_more_than_colour(tab, survey, forced_colors):
    survey({"a.md": SITE["docs/index.md"] + "## Sanding The Rough Edges\n## Notes\n"})
    page = tab.page
    page.emulate_media(forced_colors=forced_colors)
    assert page.locator(".styles b").all_text_contents() == ["sentence", "headline"]
    assert all(each.bounding_box()["width"] > 150 for each in page.locator(".bars").all())
    bars = page.locator(".split tbody tr").first.locator(".bars span")
    looks = bars.evaluate_all("(all) => all.map((each) => getComputedStyle(each).background)")
    kinds = [(each.startswith("rgba(0, 0, 0, 0)"), "gradient" in each) for each in looks]
    assert kinds == [(False, False), (True, True), (True, False)]
    assert not looks[0].startswith(page.evaluate("getComputedStyle(document.body).backgroundColor"))


def test_the_least_certain_findings_come_first_and_a_doubt_is_two_spellings(tab, survey):
    prose = "We like the Seed Library a lot.\n"
    verbs = "oil wash sweep paint scrub sand clean mend".split()
    prose += "".join(f"We {verb} the deck today.\n" for verb in verbs) + "We see the Deck now.\n"
    page = "## Sanding The edges\n## Oiling the Deck\n## Joining the Seed Library\n\n" + prose
    survey({"headingcase.toml": 'style = "sentence"', "a.md": page})
    assert places(tab.page) == ["a.md:2", "a.md:1", "a.md:3"]
    cells = tab.page.locator(".doubts td").all_text_contents()
    assert cells == ["a.md:3", "Joining the Seed Library", "Joining the seed library"]


def test_the_chart_has_the_sites_own_style(tab, survey):
    survey({"headingcase.toml": 'style = "apa-title"', "a.md": "## Working with Files\n"})
    row = tab.page.locator(".styles tr", has_text="the site's style")
    assert row.locator("b, td").all_text_contents() == ["apa-title", "1", "0"]


def test_what_was_not_read_is_listed(tab, survey):
    survey(SITE)
    listed = tab.page.locator(".unread li").all_text_contents()
    assert "guidebook/b.md:2 heading with a keep comment: “Kept As It Is”" in listed


def test_the_search_matches_only_a_headings_text(tab, survey):
    survey(SITE)
    for term, found in (("guide", []), ("ordinary", []), ("EDGES", ["top.md:1"])):
        tab.page.get_by_label("Search").fill(term)
        assert places(tab.page) == found


def test_the_search_matches_whole_words(tab, survey):
    texts = ["The API's Keys", "Rapid Sanding", "Using C++ With Care", "Éclair Notes", "使用API"]
    page = "".join(f"## Read The {text}\n" for text in texts)
    survey({"headingcase.toml": 'style = "sentence"', "a.md": page})
    searches = {"api": [1, 5], "api’s": [1], "sand": [], "clair": [], "éclair": [4], "c++": [3]}
    for term, lines in (searches | {"(": [], ".*": [], "\\": [], "care with": [3]}).items():
        tab.page.get_by_label("Search").fill(term)
        assert set(places(tab.page)) == {f"a.md:{line}" for line in lines}, term


def test_every_count_above_the_tables_follows_the_filter(tab, survey):
    survey(SITE)
    page = tab.page
    assert counts(page) == ["5 findings", "1 heading in doubt"]
    page.get_by_label("Folder").select_option("guide/")
    assert counts(page) == ["2 of 5 findings", "1 of 1 heading in doubt"]
    page.get_by_label("Search").fill("putty")
    assert counts(page) == ["1 of 5 findings", "0 of 1 heading in doubt"]
    assert page.locator("option").all_text_contents()[:3] == [
        "All (1)",
        "(top-level pages) (0)",
        "guide/ (1)",
    ]
    assert not page.is_visible(".doubts")
    page.get_by_label("Search").fill(" ")
    page.get_by_label("Folder").select_option("")
    assert counts(page) == ["5 findings", "1 heading in doubt"]


def test_search_and_folder_agree_with_the_rows_even_after_back(tab, survey):
    survey(SITE)
    page, deep = tab.page, "guide/deep/a_rather_long_file_name_for_a_phone.md:1234"
    page.get_by_label("Folder").select_option("(top-level pages)")
    assert places(page) == ["top.md:1"]
    page.get_by_label("Folder").select_option("guide/deep/")
    assert places(page) == [deep]
    page.get_by_label("Folder").select_option("guide/")
    assert set(places(page)) == {"guide/a.md:1", "guide/a.md:2", deep}
    page.get_by_label("Search").fill("putty GUNWALE")
    page.goto("about:blank")
    page.go_back()
    assert [page.get_by_label(name).input_value() for name in ("Search", "Folder")] == [
        "putty GUNWALE",
        "guide/",
    ]
    assert places(page) == ["guide/a.md:2"]
    assert page.inner_text("output") == "Showing only headings with “putty GUNWALE” in guide/"


def test_whole_words_are_marked_and_text_stays_text(tab, survey):
    survey(SITE)
    tab.page.get_by_label("Folder").select_option('x"<b>/')
    row = tab.page.locator(".findings tbody tr:visible")
    assert row.locator(".now").text_content() == HOSTILE
    assert row.locator("mark").all_text_contents() == ["And", "Here", "and", "here"]


def test_it_is_readable(tab, survey):
    survey(SITE)
    tab.assert_readable("main")


def test_long_words_and_paths_are_neither_clipped_nor_split(tab, survey):
    survey(LONG_WORDS)
    cells = tab.page.locator("td, th, pre")
    clipped = "(all) => all.filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.textContent)"
    assert cells.evaluate_all(clipped) == []
    tab.assert_readable("main")


def test_a_pdf_has_every_row_with_whole_words_and_line_numbers(tab, survey):
    many = "\n" * 99 + "".join(f"## Sanding The edge {n}\n" for n in range(60))
    survey(LONG_WORDS | {"a.md": many, "b.md": "## Kept As It Is <!-- headingcase: keep -->\n"})
    text = text_of(printed(tab.page))
    assert sorted(re.findall(r"\ba\.md:(\d+)", text)) == [str(n) for n in range(100, 160)]
    assert "authentication.md:130" in text
    for word in ("Troubleshooting", "ConnectionPoolConfiguration", "varnish"):
        assert text.count(word) == 2
    assert "Kept As It Is" in text  # On the screen, this is folded away.
    assert "Show all" not in text


def test_a_pdf_says_which_filter_it_was_printed_with(tab, survey):
    survey(SITE)
    tab.page.get_by_label("Search").fill("putty")
    text = text_of(printed(tab.page))
    assert "Showing only headings with “putty”" in text
    assert re.findall(r"\S+\.md:\d+", text.partition("What was not read")[0]) == ["guide/a.md:2"]


def test_a_pdf_from_dark_mode_is_the_same_as_from_light_mode(tab, survey):
    survey(SITE)
    drawings = {}
    for scheme in ("light", "dark"):
        tab.page.emulate_media(color_scheme=scheme)
        drawings[scheme] = [each.get_contents().get_data() for each in printed(tab.page)]
    colours = {
        scheme: set(re.findall(rb"[\d.]+ [\d.]+ [\d.]+ rg", b"".join(sheets)))
        for scheme, sheets in drawings.items()
    }
    assert len(colours["light"]) > 3
    assert colours["dark"] == colours["light"]


def test_on_a_large_site_each_list_is_near_and_one_click_away(tab, survey):
    slips = "".join(f"## Sanding The edge {n}\n" for n in range(5))
    doubts = "## Meeting Zorblax\n" * 300
    pages = {f"part{n}/a.md": slips for n in range(100)}
    survey({"headingcase.toml": 'style = "sentence"', "b.md": doubts, **pages})
    page, height = tab.page, tab.screen["viewport"]["height"]
    assert page.locator(".findings").bounding_box()["y"] < 5 * height
    assert page.get_by_role("link", name="500 findings").bounding_box()["y"] < height
    for link, target in (("In doubt", "300 headings in doubt"), ("Findings", "500 findings")):
        page.locator(".parts").get_by_text(link).click()
        bar = page.locator(".parts").bounding_box()
        assert bar["y"] == 0
        assert bar["height"] <= page.locator("h4", has_text=target).bounding_box()["y"] < height / 2


def test_by_keyboard_alone(tab, survey):
    survey(SITE)
    keyboard = tab.page.keyboard
    tab.tab_to("[type=search]")
    keyboard.type("notes")
    assert places(tab.page) == ["guidebook/b.md:1"]
    tab.tab_to("select")
    keyboard.press("ArrowDown")
    assert places(tab.page) == []


def test_five_thousand_findings_show_a_part_and_are_all_searched(tab, survey):
    pages = {
        f"part{n}/a.md": "".join(f"## Sanding The edge {n}-{m:02}\n" for m in range(100))
        for n in range(50)
    }
    survey({"headingcase.toml": 'style = "sentence"', **pages})
    page = tab.page
    assert (len(places(page)), counts(page)[0]) == (25, "5,000 findings")
    page.emulate_media(media="print")
    assert page.locator(".changes tbody tr:visible").count() == 5_000
    page.emulate_media(media="screen")
    page.get_by_label("Search").fill("edge 49-99")
    assert places(page) == ["part49/a.md:100"]
    page.get_by_label("Search").fill("21-")
    page.get_by_text("Show all 100").click()
    assert len(places(page)) == 100


def test_each_site_has_its_heading_and_an_empty_one_gets_a_sentence(tab, survey):
    api = {"api/conf.py": conf(), "api/index.rst": title("Saving old files")}
    survey({**api, "user/mkdocs.yml": mkdocs_yml(), "user/docs/b.md": "Prose.\n"})
    assert tab.page.locator("h2").all_text_contents() == [
        "api 1 heading on 1 page",
        "Demo: user/docs 0 headings on 1 page",
    ]
    empty = tab.page.locator(".site").last
    assert "no headings to check" in empty.text_content()
    assert empty.locator("table, pre").count() == 0
