import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from headingcase import convert
from headingcase.styles.catalog import CONVERTING_STYLES, STYLES
from headingcase.styles.title_tables import TITLE_TABLES
from tests.project import Project, fix_in_process

WORDS = """the an of to for with from between as if how so yet up about is not it your log look turn
    set cache page server windows go rest github api linux zorblax nginx self-hosted non-blocking
    door-to-door how-to import/export k-means don't user's vs. etc `code` 3 v2.0 café step may
    (optional) "quoted" pre- i""".split()
PARTICLES = ["in", "on", "a"]


def headings(words):
    word = st.tuples(
        st.sampled_from(words),
        st.sampled_from([str, str.capitalize, str.capitalize, str.title, str.upper]),
        st.sampled_from([""] * 8 + [":", ",", "?", ".", " -"]),
    ).map(lambda parts: parts[1](parts[0]) + parts[2])
    return st.lists(word, min_size=1, max_size=7).map(" ".join)


@pytest.mark.parametrize("style", CONVERTING_STYLES)
@given(text=headings(WORDS + PARTICLES) | st.text(max_size=30))
def test_convert_changes_case_only_and_once(style, text):
    converted = convert(text, style, ["Signal Desk", "REST"])
    assert [char.casefold() for char in converted] == [char.casefold() for char in text]
    assert convert(converted, style, ["Signal Desk", "REST"]) == converted


@pytest.mark.parametrize("style", [name for name, style in STYLES.items() if style.scopes])
@given(
    pages=st.lists(
        st.lists(headings(WORDS + PARTICLES), min_size=1, max_size=8), min_size=1, max_size=3
    )
)
def test_a_fix_changes_case_only_and_leaves_nothing_fixable(tmp_path_factory, style, pages):
    project = Project(tmp_path_factory.mktemp("site"))
    project.write({f"{n}.md": "".join(f"## {h}\n" for h in page) for n, page in enumerate(pages)})
    before = project.snapshot()
    fix_in_process(project, style)
    after = project.snapshot()
    assert {k: v.decode().lower() for k, v in after.items()} == {
        k: v.decode().lower() for k, v in before.items()
    }
    assert not any(finding.fixable for finding in project.check(style=style))
    fix_in_process(project, style)
    assert project.snapshot() == after


# A phrase of a heading is only looked up in the prose if the prose has it with capitals too.
SHARED_WORDS = "Skiff Skiffs Skiff's skiff S S's 's s A X-S 3 3s É Café's of".split()
PHRASES = st.lists(st.sampled_from(SHARED_WORDS), min_size=1, max_size=3).map(" ".join)
USES = ["We sail a {} here.", "{} sails.", "Press **{}** now.", "See [{}](https://example.org)."]


@pytest.mark.parametrize("style", [name for name in STYLES if name != "any"])
@settings(max_examples=settings().max_examples // 5)
@given(uses=st.lists(st.tuples(PHRASES, st.sampled_from(USES)), min_size=20, max_size=30))
def test_a_page_whose_prose_repeats_its_headings_is_checked(tmp_path_factory, style, uses):
    page = "".join(f"## {text}\n## Rigging the {text}\n{use.format(text)}\n" for text, use in uses)
    project = Project(tmp_path_factory.mktemp("site")).write({"a.md": page})
    for finding in project.check(style=style, doubts="list"):
        assert page.split("\n")[finding.line - 1] == f"## {finding.text}"
        assert finding.expected.lower() == finding.text.lower()


@pytest.mark.parametrize(
    "style", [name for name, table in TITLE_TABLES.items() if not table.is_cautious]
)
@given(text=headings(WORDS))
def test_headline_accepts_what_any_variant_does(style, text):
    """`in`, `on` and `A` are the exceptions, and are left out. So is the style that keeps silences."""
    accepted = convert(text, style)
    assert convert(accepted, "headline") == accepted
