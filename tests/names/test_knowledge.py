import json
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from headingcase.model.page import Page, Passage, Section
from headingcase.names.knowledge import Knowledge
from headingcase.names.lesson import lesson_of

WORDS = ["the", "Copper", "copper", "Quay", "quay.", "Quay's", "of", "Dock,"]
TEXTS = st.lists(st.sampled_from(WORDS), min_size=1, max_size=12).map(" ".join)


def lesson(text, file="a.md"):
    path = Path(file)
    return lesson_of(Page(path, path, sections=(Section(None, (Passage(path, 1, text),), text),)))


def facts(knowledge):
    counts = [*vars(knowledge.capitals).values(), knowledge.spellings, knowledge.code_tokens]
    phrase = knowledge.lowercase_uses(("copper", "quay"))
    return [+each for each in counts], set(knowledge.commands), knowledge.forms("quay"), phrase


@given(kept=st.lists(TEXTS, max_size=3), dropped=st.lists(TEXTS, min_size=1, max_size=3))
def test_taking_a_page_away_equals_never_having_read_it(kept, dropped):
    knowledge = Knowledge(map(lesson, [*dropped, *kept]))
    facts(knowledge)
    for text in dropped:
        knowledge.remove([lesson(text)])
    assert facts(knowledge) == facts(Knowledge(map(lesson, kept)))


def test_text_that_two_pages_include_counts_once():
    shared = lesson("See Copper Quay.", "part.md")
    assert Knowledge([shared, shared]).capitals.phrases["copper", "quay"] == 1


def test_a_lesson_is_plain_data():
    def plain(value):
        if isinstance(value, dict):
            return plain(tuple(value.items()))
        return [plain(each) for each in value] if isinstance(value, tuple) else value

    stored = plain(lesson("We sail to Copper Quay."))
    assert json.loads(json.dumps(stored)) == stored


def test_what_is_known_of_a_phrase_does_not_depend_on_the_headings():
    knowledge = Knowledge([lesson("Create a storage account, or two storage accounts.")])
    assert knowledge.lowercase_uses(("storage", "account")) == 2
