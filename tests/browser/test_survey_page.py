import pytest

from tests.browser.pages import Tab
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


def test_it_leads_with_what_the_terminal_says_and_loads_nothing(project, tab, survey):
    terminal, page = survey(SITE), tab.page
    lead = page.locator(".verdict, .decision p, .decision pre").all_text_contents()
    assert lead[0].startswith("The site follows sentence case")
    assert page.locator(".verdict").bounding_box()["y"] < 150
    said = [line for text in lead for line in text.splitlines()]
    assert [line for line in said if line not in terminal] == []
    assert said[-1] == "headingcase init --style sentence"
    assert [request.url for request in tab.requests] == [page.url]
    assert str(project.root) not in page.content()


@pytest.mark.parametrize("forced_colors", ["none", "active"])
def test_the_bars_are_wide_and_differ_by_more_than_colour(tab, survey, forced_colors):
    survey({"a.md": SITE["docs/index.md"] + "## Sanding The Rough Edges\n## Notes\n"})
    page = tab.page
    page.emulate_media(forced_colors=forced_colors)
    assert page.locator(".styles code").all_text_contents() == ["sentence", "headline"]
    assert all(each.bounding_box()["width"] > 150 for each in page.locator(".bars").all())
    bars = page.locator(".split tbody tr").first.locator(".bars span")
    looks = bars.evaluate_all("(all) => all.map((each) => getComputedStyle(each).background)")
    kinds = [(each.startswith("rgba(0, 0, 0, 0)"), "gradient" in each) for each in looks]
    assert kinds == [(False, False), (True, True), (True, False)]
    assert not looks[0].startswith(page.evaluate("getComputedStyle(document.body).backgroundColor"))


def test_doubts_come_first_and_then_the_least_certain_findings(tab, survey):
    prose = "We like the Seed Library a lot.\n"
    page = "## Sanding The edges\n## Sanding The Edges\n## Joining the Seed Library\n\n" + prose
    survey({"headingcase.toml": 'style = "sentence"', "a.md": page})
    assert places(tab.page) == ["a.md:3", "a.md:2", "a.md:1"]
    assert "the site's prose capitalizes it" in tab.page.inner_text(".doubts .why")


def test_what_was_not_read_is_listed(tab, survey):
    survey(SITE)
    listed = tab.page.locator(".unread li").all_text_contents()
    assert "guidebook/b.md:2 heading with a keep comment: “Kept As It Is”" in listed


def test_the_search_matches_only_a_headings_text(tab, survey):
    survey(SITE)
    for term, found in (("guide", []), ("ordinary", []), ("EDGES", ["top.md:1"])):
        tab.page.get_by_label("Search").fill(term)
        assert places(tab.page) == found


def test_search_and_folder_agree_with_the_rows_even_after_back(tab, survey):
    survey(SITE)
    page, deep = tab.page, "guide/deep/a_rather_long_file_name_for_a_phone.md:1234"
    page.get_by_label("Folder").select_option("(top-level pages)")
    assert places(page) == ["top.md:1"]
    page.get_by_label("Folder").select_option("guide/deep/")
    assert places(page) == [deep]
    page.get_by_label("Folder").select_option("guide/")
    assert set(places(page)) == {"guide/a.md:1", "guide/a.md:2", deep}
    page.get_by_label("Search").fill("putty GUN")
    page.goto("about:blank")
    page.go_back()
    assert [page.get_by_label(name).input_value() for name in ("Search", "Folder")] == [
        "putty GUN",
        "guide/",
    ]
    assert (places(page), page.inner_text("output")) == (["guide/a.md:2"], "1 of 6 match")


def test_whole_words_are_marked_and_text_stays_text(tab, survey):
    survey(SITE)
    tab.page.get_by_label("Folder").select_option('x"<b>/')
    row = tab.page.locator(".findings tbody tr:visible")
    assert row.locator(".now").text_content() == HOSTILE
    assert row.locator("mark").all_text_contents() == ["And", "Here", "and", "here"]


def test_it_is_readable(tab, survey):
    survey(SITE)
    tab.assert_readable("main")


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
    assert (len(places(page)), page.inner_text("output")) == (200, "5,000 of 5,000 match")
    page.emulate_media(media="print")
    assert page.locator(".changes tbody tr:visible").count() == 5_000
    page.emulate_media(media="screen")
    page.get_by_label("Search").fill("edge 49-99")
    assert places(page) == ["part49/a.md:100"]
    page.get_by_label("Search").fill("1-")
    page.get_by_text("Show all 500").click()
    assert len(places(page)) == 500


def test_each_site_has_its_heading_and_an_empty_one_gets_a_sentence(tab, survey):
    api = {"api/conf.py": conf(), "api/index.rst": title("Saving old files")}
    survey({**api, "user/mkdocs.yml": mkdocs_yml(), "user/docs/b.md": "Prose.\n"})
    assert tab.page.locator("h2").all_text_contents() == [
        "api 1 heading on 1 page",
        "Demo: user/docs 0 headings on 1 page",
    ]
    empty = tab.page.locator(".site").last
    assert "no headings to judge" in empty.text_content()
    assert empty.locator("table, pre").count() == 0
