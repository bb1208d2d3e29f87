"""`convert` reads a line as a page's heading is read, and leaves TeX alone."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from headingcase import convert
from headingcase.model.place import Place
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.markdown import ParsedText, read_heading
from headingcase.readers.inline.pasted import read_pasted
from headingcase.readers.inline.pieces import tidy
from headingcase.styles.catalog import CONVERTING_STYLES

MARKDOWN = {
    "## Known Issues <!-- headingcase: keep -- old name -->": None,
    "## known Issues <!-- headingcase: keep -->": None,
    "## what it is for <!-- a note to self -->": "## What It Is For <!-- a note to self -->",
    "## using **fast** builds": "## Using **Fast** Builds",
    "## _really_ ***fast*** and ~~slow~~ builds": "## _Really_ ***Fast*** and ~~Slow~~ Builds",
    "## see [the user guide](https://example.org/a) first": "## See [the User Guide](https://example.org/a) First",
    '## [user guide](a_(b).md "the big one")': '## [User Guide](a_(b).md "the big one")',
    "## the [user guide][user guide] and [open][]": "## The [User Guide][user guide] and [open][]",
    "## ![a red logo](a.png) the garden[^note]": "## ![a red logo](a.png) The Garden[^note]",
    "## the ``a `b` word`` and *`big * stars`* rule": "## The ``a `b` word`` and *`big * stars`* Rule",
    "## what it is for { #look .wide }": "## What It Is For { #look .wide }",
    "> ### what it is for ###": "> ### What It Is For ###",
    '## press <kbd>page up</kbd> <span class="big red">now</span>': '## Press <kbd>page up</kbd> <span class="big red">Now</span>',
    "## passing *args and **kwargs to __init__": "## Passing *args and **kwargs to __init__",
    "## salt &amp; pepper for the table": "## Salt &amp; Pepper for the Table",
    "## write to <help@example.org> today": "## Write to <help@example.org> Today",
    "## from $5 a month to $10 a year": "## From $5 a Month to $10 a Year",
}
TEX = {
    "{the wild west}": None,
    "life in {the {very} wild west} today": "Life in {the {very} wild west} Today",
    "{{the {very}} wild west}": None,
    "Growth Of {E. coli} And The {B}ayesian View": "Growth of {E. coli} and the {B}ayesian View",
    "{GPU}-based methods": "{GPU}-Based Methods",
    r"a {B}ayesian view of Schr{\"o}dinger cats": r"A {B}ayesian View of Schr{\"o}dinger Cats",
    r"growing \emph{in vivo} with \LaTeX\ \& glue": r"Growing \emph{in vivo} with \LaTeX\ \& Glue",
    r"the $n$th root of $a \to b$ maps": r"The $n$th Root of $a \to b$ Maps",
    r"when $ x \in the set $ or $$ sin x $$ holds": r"When $ x \in the set $ or $$ sin x $$ Holds",
    r"when \( sin x \) or \[ cos x \] holds": r"When \( sin x \) or \[ cos x \] Holds",
    r"storing CO$_2 + the rest x$ safely": r"Storing CO$_2 + the rest x$ Safely",
    "  title = {a study of {DNA} repair},": "  title = {A Study of {DNA} Repair},",
    '  title = "a study of {DNA} repair",': '  title = "A Study of {DNA} Repair",',
    r'  author = "M\"uller, Hans and van Dam, Jo",': None,
    "  title = {a title that runs on": None,
    "    into the next line},": None,
}


@pytest.mark.parametrize(("line", "expected"), (MARKDOWN | TEX).items())
def test_the_api_and_the_command(project, line, expected):
    assert convert(line, "chicago-headline") == (expected or line)
    assert project.run("convert", "--style=chicago-headline", input=line).out == (expected or line)


@pytest.mark.parametrize("style", CONVERTING_STYLES)
def test_the_result_is_that_of_a_fix(project, style):
    lines = [*MARKDOWN, *filter(None, MARKDOWN.values())]
    project.write({"a.md": "\n\n".join(lines)}).run(
        "check", "--fix", "--doubts=guess", "--style", style
    )
    assert [convert(line, style) for line in lines] == project.read("a.md").split("\n\n")


def test_a_letter_that_is_an_entity_stays():
    assert convert("&eacute;clair caf&eacute;", "headline") == "&eacute;clair Caf&eacute;"


WORDS = st.sampled_from(
    [
        *"the Cache café 日本 snake_case 2 * & don't C# (old) a<b &amp; &#233; \\* \\_ [^1] [1]".split(),
        *"`a*b` ``a`b`` __init__ <br> <name> ![alt](a.png) {#id}".split(),
        *["<!-- a *note* -->", "<code>a b</code>", "$x + y$", "++ctrl+c++"],
    ]
)


def wrapped(content, *forms):
    return st.builds(str.format, st.sampled_from(forms), content)


def phrases(part):
    return st.lists(part, min_size=1, max_size=3).map(" ".join)


PLAIN = phrases(WORDS.filter(lambda word: word != "*"))
STRESSED = wrapped(PLAIN, "*a {} b*", "_a {} b_", "**a {} b**", "***a {} b***", "~~a {} b~~")
LINKS = wrapped(PLAIN | STRESSED, "[{}](a_b.md)", "[{}][id]", '<a href="a">{}</a>')
ADDRESS = st.just("<https://example.org/a_b_>")
STRESSED_LINKS = wrapped(PLAIN, "**[{}](a)**", "*see [{}][id]*")


@settings(max_examples=max(settings().max_examples, 500))
@given(
    wrapped(
        phrases(WORDS | STRESSED | LINKS | STRESSED_LINKS | ADDRESS),
        "## {}",
        "# {} ##",
        "  ### {}  ",
    )
)
def test_each_letter_has_the_kind_and_place_that_pyromark_gives_it(line):
    def letters(pieces):
        return [
            (letter, piece.kind, piece.place.column + index)
            for piece in pieces
            for index, letter in enumerate(piece.text)
        ]

    place = Place(Path("text"), 1, 0)
    parsed = ParsedText(Excerpt([line], [place]))
    next(parsed.events)
    assert letters(read_pasted(line, place)) == letters(tidy(read_heading(parsed, 0).pieces))


@given(st.text('aB é*_~`[]()!<>{}$\\&#;-"\udcff', max_size=40))
def test_only_case_changes_in_any_markup(line):
    assert convert(line, "headline").lower() == line.lower()


@pytest.mark.parametrize("mark", [*"*_~`[{$< ", "*_", "**_", "[*", "<!--"])
def test_the_longest_line_of_markup(mark):
    line = (mark * 999)[:999] + "A" + (mark[::-1] * 999)[:999].translate(str.maketrans("[{", "]}"))
    assert convert(line, "headline") == line
