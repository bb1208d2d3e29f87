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


def knowledge_of(lessons):
    knowledge = Knowledge(lessons=lambda: lessons)
    knowledge.replace([], lessons)
    return knowledge


def facts(knowledge):
    tables = {name: table for name, table in knowledge.totals.items() if table}
    return tables, knowledge.forms("quay"), knowledge.lowercase_uses("copper quay")


@given(kept=st.lists(TEXTS, max_size=3), dropped=st.lists(TEXTS, min_size=1, max_size=3))
def test_taking_a_page_away_equals_never_having_read_it(kept, dropped):
    knowledge = knowledge_of([*map(lesson, [*dropped, *kept])])
    for _ in range(20):  # Enough searches to get an index.
        facts(knowledge)
    for text in dropped:
        knowledge.replace([lesson(text)], [])
    assert facts(knowledge) == facts(knowledge_of([*map(lesson, kept)]))


@given(old=TEXTS, new=TEXTS)
def test_a_change_names_every_question_whose_answer_it_changes(old, new):
    knowledge = knowledge_of([lesson(old)])
    asks = [
        lambda: knowledge.forms("quay"),
        lambda: knowledge.lowercase_uses("copper quay"),
        lambda: knowledge.alone["copper"],
        lambda: "Dock" in knowledge.code_tokens,
    ]
    before = [knowledge.questions.behind(ask) for ask in asks]
    change = knowledge.replace([lesson(old)], [lesson(new)])
    for ask, (answer, asked) in zip(asks, before, strict=True):
        assert change.affected(set(asked)) or ask() == answer


def test_a_phrase_is_counted_alike_with_the_index_and_without():
    knowledge = knowledge_of(
        [lesson("Sail there (copper quay is near), or to copper quays, or f(x)y dock.")]
    )
    for phrase, uses in (("copper quay", 2), ("f(x)y dock", 1)):
        assert {knowledge.lowercase_uses(phrase) for _ in range(20)} == {uses}


def test_text_that_two_pages_include_counts_once():
    shared = lesson("See Copper Quay.", "part.md")
    assert knowledge_of([shared, shared]).phrases["copper quay"] == 1


def test_a_lesson_is_plain_data():
    def plain(value):
        if isinstance(value, dict):
            return plain(tuple(value.items()))
        return [plain(each) for each in value] if isinstance(value, tuple) else value

    stored = plain(lesson("We sail to Copper Quay."))
    assert json.loads(json.dumps(stored)) == stored


def test_what_is_known_of_a_phrase_does_not_depend_on_the_headings():
    knowledge = knowledge_of([lesson("Create a storage account, or two storage accounts.")])
    assert knowledge.lowercase_uses("storage account") == 2
