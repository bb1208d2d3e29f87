from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from headingcase.engine.cache.tracking import TrackedFacts, keys_of
from headingcase.model.page import Page, Passage, Section
from headingcase.words.counts.nearby import NearbyCounts
from headingcase.words.counts.page_counts import count_page
from headingcase.words.counts.prose import Use, phrase_key
from headingcase.words.counts.site_counts import CountedPage, SiteCounts

WORDS = ["the", "Copper", "copper", "Quay", "quay.", "Quay's", "of", "Dock,"]
TEXTS = st.lists(st.sampled_from(WORDS), min_size=1, max_size=12).map(" ".join)
QUESTIONS = [
    lambda site: site.spellings("quay"),
    lambda site: site.lowercase_uses("copper quay"),
    lambda site: site.lowercase_uses("quay's copper"),
    lambda site: site.word("copper"),
    lambda site: site.in_code("Dock"),
]


def counts_of(text):
    path = Path("a.md")
    return count_page(Page(path, path, sections=(Section(None, (Passage(path, 1, text),), text),)))


def update(site, texts):
    pages = {f"{number} {text}".encode(): counts_of(text) for number, text in enumerate(texts)}
    return site.update({CountedPage(key, ()): counts for key, counts in pages.items()})


def site_of(*texts):
    update(site := SiteCounts(), texts)
    return site


def facts(site):
    return [ask(site) for ask in QUESTIONS], site.tables


@given(kept=st.lists(TEXTS, max_size=3), dropped=st.lists(TEXTS, min_size=1, max_size=3))
def test_taking_a_page_away_equals_never_having_read_it(kept, dropped):
    site = site_of(*kept, *dropped)
    facts(site)
    update(site, kept)
    assert facts(site) == facts(site_of(*kept))


@given(old=TEXTS, new=TEXTS, ask=st.sampled_from(QUESTIONS))
def test_an_update_names_every_look_up_whose_answer_it_changes(old, new, ask):
    site = site_of(old)
    answer = ask(tracked := TrackedFacts(site))
    assert keys_of(update(site, [new])) & tracked.looked_up or ask(site) == answer


def test_a_phrase_is_counted_alike_with_the_index_and_without():
    text = "Sail there (copper quay is near). Or to copper quays, or to the mate's dock."
    for searches in (0, 20):
        update(site := site_of("Other prose."), [text])  # A first sum has its index at once.
        assert not any(site.lowercase_uses(f"other {number}") for number in range(searches))
        assert [site.lowercase_uses(each) for each in ("copper quay", "mate's dock")] == [2, 1]


@pytest.mark.parametrize(
    ("phrase", "key"),
    [
        ("Skiff S", "skiff s"),
        ("Skiff S's", "skiff s"),
        ("Skiff 's", "skiff 's"),
        ("Skiff X-S", "skiff x-s"),
        ("Copper Quays", "copper quay"),
        ("Copper Quay’s", "copper quay"),
        ("Skiff IDs", "skiff id"),
    ],
)
def test_a_phrase_loses_an_ending_but_never_a_word(phrase, key):
    assert phrase_key(phrase) == key


def test_a_name_that_ends_in_the_letter_s_is_learned_like_any_other(project):
    page = "# Notes\n\n" + "We sail a Skiff {0} here.\n\n" * 3 + "## Rigging The Skiff {0}\n"
    for letter in "ST":
        project.write({"a.md": page.format(letter)})
        assert project.expected(style="sentence") == [f"Rigging the Skiff {letter}"]


def test_text_that_two_pages_include_counts_once():
    assert site_of(*["We see Copper Quay."] * 2).count(Use.PHRASE, "copper quay") == 1


@given(text=TEXTS)
def test_a_page_and_its_site_count_alike(text):
    site, page = site_of(text), NearbyCounts(counts_of(text).sections)
    assert page.tally("quay") == site.word("quay")
    assert page.tally("copper quay").lowercase == site.lowercase_uses("copper quay")


def test_a_sentence_starts_after_the_line_that_opens_an_admonition():
    assert site_of("!!! tip\n    Added in the spring.").word("added").capitals == 0
