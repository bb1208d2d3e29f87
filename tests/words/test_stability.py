"""A verdict holds still when the text around it changes."""

from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.project import Project, fix_in_process

TERMS = ["Lantern", "Copper Lantern", "Zorblax", "Linux", "ZorbDB", "Pods", "Seed-Saver", "Sign In"]
SPELLINGS = [spelt for term in TERMS for spelt in (term, term.lower())]
HEADINGS = [
    shape.format(spelt)
    for spelt in SPELLINGS
    for shape in (
        "Using {}",
        "Moving From {} To Email",
        "Lighting big rooms with {}",
        "{} Notes",
        "The {} header",
        "Running Docker on {}",
    )
]
SENTENCES = st.builds(
    str.format,
    st.sampled_from(
        [
            "We use {0} here.",
            "We use {0}, and {0}, and more {0} here.",
            "{0} runs alone.",
            "Run `{0}` now.",
            "Press the **{0}** button.",
            "See [{0}](https://example.org/) too.",
        ]
    ),
    st.sampled_from(SPELLINGS),
)
STYLES = st.sampled_from(["sentence", "headline"])


def verdicts(project, style):
    """The words that are wrong, and those that are wrong or in doubt."""
    found = project.findings(f"--style={style}", "--doubts=list", "--no-cache")
    words = [
        (each.get("doubt"), (each["line"], word["word"].lower()))
        for each in found
        for word in each["words"]
    ]
    return {word for doubt, word in words if not doubt}, {word for _, word in words}


def write(project, headings, near, far):
    page = "".join(f"## {heading}\n\n" for heading in headings)
    project.write({"a.md": page + "\n\n".join(near), "b.md": "\n\n".join(far)})


@settings(max_examples=150)
@given(STYLES, st.lists(SENTENCES, max_size=6), st.lists(SENTENCES, max_size=14), st.data())
def test_one_sentence_takes_no_word_from_right_to_wrong(tmp_path_factory, style, near, far, data):
    project, sentence = Project(tmp_path_factory.mktemp("site")), data.draw(SENTENCES)
    headings = data.draw(st.permutations(HEADINGS))
    write(project, headings, near, far)
    wrong, not_right = verdicts(project, style)
    for edited in (([*near, sentence], far), (near, [*far, sentence])):
        write(project, headings, *edited)
        wrong_after, not_right_after = verdicts(project, style)
        assert wrong_after <= not_right
        assert wrong <= not_right_after  # The same edit, undone.


@settings(max_examples=150)
@given(STYLES, st.lists(SENTENCES, max_size=10), SENTENCES, SENTENCES)
def test_nor_does_one_sentence_in_place_of_another(tmp_path_factory, style, near, old, new):
    project, results = Project(tmp_path_factory.mktemp("site")), []
    for sentence in (old, new):
        write(project, HEADINGS, [*near, sentence], [])
        results.append(verdicts(project, style))
    (wrong, not_right), (wrong_after, not_right_after) = results
    assert wrong_after <= not_right
    assert wrong <= not_right_after


@given(STYLES, st.lists(SENTENCES, max_size=6), st.lists(st.sampled_from(HEADINGS), max_size=6))
def test_fixing_one_heading_makes_no_other_wrong(tmp_path_factory, style, near, headings):
    project = Project(tmp_path_factory.mktemp("site"))
    write(project, headings, near, [])
    (wrong, not_right), before = verdicts(project, style), project.read("a.md").split("\n")
    # A slip is held back beside a doubt, and is reported once that doubt has cleared.
    held_back = {a for a, b in permutations(not_right - wrong, 2) if a[0] == b[0]}
    fix_in_process(project, style)
    for number, fixed in enumerate(project.read("a.md").split("\n")):
        if fixed != before[number]:
            project.write({"a.md": "\n".join([*before[:number], fixed, *before[number + 1 :]])})
            assert verdicts(project, style)[0] <= wrong | held_back
