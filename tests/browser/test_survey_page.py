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
    "docs/guide/a.md": "# Using Copper Quay\n## Tying boats at Kestrel Wharf\n## Using Gunwale Putty\n\n"
    "We moor at Copper Quay, and we leave Copper Quay at night.\n",
    "docs/guide/deep/a_rather_long_file_name_for_a_phone.md": "\n" * 1233
    + "## Sending Large Files\n",
    "docs/guidebook/b.md": "## Reading Internationalization Notes\n## Kept As It Is <!-- headingcase: keep -->\n",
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
    return page.locator(".findings tbody tr:visible .place").all_text_contents()


def test_it_leads_with_what_the_terminal_says_and_loads_nothing(project, tab, survey):
    titles = {f"docs/{verb}.md": f"# {verb} Old Maps\n" for verb in VERBS[:5]}
    terminal, page = survey(SITE | titles), tab.page
    lead = page.locator(".verdict, .decision p, .decision pre").all_text_contents()
    assert lead[0].startswith("The site is mixed, but leans to sentence case")
    assert page.locator(".verdict").bounding_box()["y"] < 150
    said = [line for text in lead for line in text.splitlines()]
    assert [line for line in said if line not in terminal] == [
        "# mkdocs.yml, in place of line 4",
        '    names: ["nginx"]',
        "Next, with these settings in place:",
    ]
    for start in (
        "Recommended settings, which bring 9",
        "The site has no",
        "If titles",
        "headingcase check --fix",
    ):
        assert any(line.startswith(start) for line in said)
    assert [request.url for request in tab.requests] == [page.url]
    assert str(project.root) not in page.content()


def test_the_charts_explain_themselves(tab, survey):
    survey(SITE)
    page = tab.page
    recommended = page.locator(".styles .recommended").inner_text().split()
    assert (
        " ".join(recommended)
        == "sentence Recommended Capitals only on the first word and on names 4"
    )
    assert page.locator(".recommended .bars span").bounding_box()["width"] > 0
    assert all(page.locator(".styles small").all_text_contents())
    assert sorted(page.locator(".lenient code").all_text_contents()) == [
        "consistent",
        "sentence-first-word",
    ]
    columns = page.locator(".split").first.locator("thead th").all_text_contents()
    assert columns == ["Scope", "Sentence case", "Title case", "Could be either"]


def test_each_word_to_review_has_its_evidence_and_headings(tab, survey):
    survey(SITE)
    learned, in_doubt, lowercased = (
        tab.page.locator(f".{kind}") for kind in ("learned", "in-doubt", "lowercased")
    )
    assert learned.locator("b").all_text_contents() == ["Copper Quay"]
    assert tab.page.locator(".unused b").all_text_contents() == ["Demo"]
    assert (
        "2 uses with a capital in mid-sentence" in learned.locator(".evidence").first.text_content()
    )
    assert learned.locator(".affected li").text_content() == "Using Copper Quay guide/a.md:1"
    assert in_doubt.locator("b").all_text_contents() == ["Kestrel Wharf"]
    assert "the capital may be meant" in in_doubt.locator(".evidence").text_content()
    assert "Gunwale Putty" in lowercased.locator("b").all_text_contents()
    assert (
        "guidebook/b.md:2 heading with a keep comment: “Kept As It Is”"
        in tab.page.locator(".unread li").all_text_contents()
    )


def test_a_word_that_is_no_english_is_up_for_review_and_a_name_has_its_right_spelling(tab, survey):
    prose = "We run zibble, and zibble, and zibble on Sqlite, and like Sqlite.\n"
    survey({"a.md": SITE["docs/index.md"] + "## Using The Zibble With Sqlite\n\n" + prose})
    assert tab.page.locator(".lowercased b, .learned b").all_text_contents() == ["Zibble", "SQLite"]


def test_ticks_give_settings_that_do_what_was_ticked(project, tab, survey):
    survey(SITE)
    for word, label in (
        ("Gunwale Putty", "Name"),
        ("Kestrel Wharf", "Name"),
        ("Kestrel Wharf", "Ordinary"),
        ("Copper Quay", "Ordinary"),
    ):
        tab.page.get_by_role("group", name=word).get_by_label(label).check()
    assert tab.page.locator(":checked[type=checkbox]").count() == 3
    tab.page.get_by_label("Other names").fill("Large Files, ")
    tab.page.reload()
    tab.page.locator(".copy").last.click()
    assert tab.page.locator(".settings pre").all_text_contents() == [tab.clipboard()] * 2
    assert '    names: ["nginx", "Gunwale Putty", "Large Files"]\n' in tab.clipboard()
    expected = project.write({"mkdocs.yml": CONFIG + tab.clipboard()}).expected()
    assert "Tying boats at kestrel wharf" in expected
    assert "Using gunwale putty" not in expected
    assert "Using copper quay" in expected


def test_search_and_folder_agree_with_the_rows_even_after_back(tab, survey):
    survey(SITE)
    page, deep = tab.page, "guide/deep/a_rather_long_file_name_for_a_phone.md:1234"
    page.get_by_label("Folder").select_option("guide/deep/")
    assert places(page) == [deep]
    page.get_by_label("Folder").select_option("guide/")
    assert places(page) == ["guide/a.md:3", deep]
    page.get_by_label("Search").fill("putty GUN")
    page.goto("about:blank")
    page.go_back()
    assert [page.get_by_label(name).input_value() for name in ("Search", "Folder")] == [
        "putty GUN",
        "guide/",
    ]
    assert (places(page), page.inner_text("output")) == (["guide/a.md:3"], "1 of 4 match")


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
    tab.tab_to('[data-word="Kestrel Wharf"] [value=names]')
    keyboard.press("Space")
    tab.tab_to("li summary")
    keyboard.press("Enter")
    assert tab.page.locator(".in-doubt .evidence").is_visible()
    tab.tab_to(".copy")
    keyboard.press("Enter")
    assert "Kestrel Wharf" in tab.clipboard()
    tab.tab_to("[type=search]")
    keyboard.type("notes")
    assert places(tab.page) == ["guidebook/b.md:1"]
    tab.tab_to("select")
    keyboard.press("ArrowDown")
    assert places(tab.page) == []


def test_five_thousand_findings_show_a_part_and_are_all_searched(tab, survey):
    pages = {
        f"part{n}/a.md": "".join(f"## Old Note {n}{m:02}\n" for m in range(100)) for n in range(50)
    }
    survey({"index.md": SITE["docs/index.md"], **pages})
    page = tab.page
    assert (len(places(page)), page.inner_text("output")) == (200, "5,000 of 5,000 match")
    page.get_by_label("Search").fill("note 4999")
    assert places(page) == ["part49/a.md:100"]
    page.get_by_label("Search").fill("part1")
    page.get_by_text("Show all 1,100").click()
    assert len(places(page)) == 1_100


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
