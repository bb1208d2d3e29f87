"""`convert` changes the titles of a pasted text, and nothing else.

In the samples, `«b»` stands for a letter that is given as `b` and must come back as `B`.
"""

import re
import subprocess
import sys

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from headingcase import HeadingcaseError, convert
from headingcase.readers.pasted.text import read_pasted_text
from headingcase.styles.catalog import CONVERTING_STYLES

BIBTEX = {
    "an entry": """@inproceedings{lind:tides,
  author    = {jo lind and
               ada van dam},
  title     = {«t»ides of the {north sea}},
  booktitle = "«n»otes on «s»ailing",
  ShortTitle={«t»ides},
  subtitle  = {«a» «s»hort «g»uide},
  journal   = {annals of sailing}, journaltitle = {annals of sailing},
  publisher = "small press",
  year      = 2020, month = jan
}""",
    "one line": "@book{a, author = {jo lind}, title = {«s»mall «b»oats}, note = {out of print}}",
    "parentheses": '@book(a,\n\ttitle\t=\t"«s»mall «b»oats"\n)',
    "fields alone": 'title = {«s»mall «b»oats},\ntitle = "«l»arge «b»oats",\nauthor = {jo\nlind},',
    "no title": "author = {jo lind and\n  ada van dam},",
    "wrapped": "title =\n  {«t»he «c»are\n   of «s»mall «b»oats in\n   the {far\n   north}},",
    "wholly in braces": "title = {{small boats}},",
    "quotes in quotes": r'title = "«t»he {"}x{"} of M\"uller «b»oats", note = "by post"',
    "commands": r"title = {«u»sing \emph{in vivo} \latex\ \& $x^{a b}$ «m»aps, \'etude},",
    "ties and quotations": "title = {«t»he~«w»ord ``small boat'' against~«t»ime},",
    "joined": 'booktitle = "«n»otes of " # acm # { on «b»oats},',
    "a macro": "@book{a,\n  title = boats,\n}",
    "a field in a value": "@misc{a, note = {cite as\n title = {small boats},\n# of hulls\n}}",
    "comments": """% my boats, title = {small boats}
@string{title = "small boats"}
@comment{
  title = {small boats}
}
some text between entries
@book{a,
  % title = {small boats},
  title = {«s»mall «b»oats}, % from the cover
}""",
    "keep comments": """% headingcase: keep
title = {small boats},
title = {small boats}, % headingcase: keep -- as printed
title = "small boats", <!-- headingcase: keep -->
title = {«s»mall «b»oats},""",
    "a missing brace": """@book{a,
  title = {small boats,
  author = {jo lind},
}
@book{b,
  title = {small boats,
  year = 2020
}
@book{c,
  note = {{by post,
}
@book{d, title = {«l»arge «b»oats}}""",
}  # fmt: skip
MARKDOWN = {
    "the top of a page": """---
title: «s»mall «b»oats  # for the tab
description: how to sail
seo:
  title: small boats
---

(small-boats)=
# «s»mall «b»oats

a paragraph about boats
% a comment

```sh
# install the tools
```

## «t»he «h»ull {#the-hull}""",
    "front matter alone": "\n---\nauthor: jo lind\n---\nsome text",
    "double quotes": '---\ntitle: "«b»oats: «t»he \\u00e9tude\\tof «s»ails"\n---',
    "single quotes": "---\ntitle: '«s»mall «b»oats'\n---",
    "a wrapped title": "---\ntitle: «t»he «c»are\n  of «b»oats\ntags: old boats\n---",
    "a block title": "---\ntitle: >-\n  «t»he «c»are\n  of «b»oats\ntags: old boats\n---",
    "a kept title": "---\ntitle: small boats # headingcase: keep\n---",
    "a title that is no text": "---\ntitle: *boats\n---",
    "a title that is a mapping": "---\ntitle:\n  en: small boats\n---",
    "an empty title": "---\ntitle:\ntags: old boats\n---",
    "TOML": '+++\n# the page\ntitle = "small boats"\n+++\n# «s»mall «b»oats',
    "rules": "---\n\n# «s»mall «b»oats\n\n---\n\nsome text",
    "underlines": "(a)=\n«t»he «c»are\nof «b»oats\n===\n\ntext\n\n«t»he «h»ull\n---\n- an item\n---",
    "a table": "# «b»oats\n| small boats |\n---",
    "fences": "````md\n```\n# small boats\n```\n````\n~~~\n# a b\n~~~\n# «b»oats\n```\n# cut off",
    "a fence alone": "```\nsmall boats\n```",
    "a fence in a list": "1. ```sh\n   # small boats\n   ```\n> ```\n> # a b\n> ```\n# «b»oats",
    "directives": ":::{code-block} sh\n# small boats\n:::\n$$\nx\n==\n$$\n# «b»oats",
    "indented code": "# «b»oats\n\n    # small boats\n\n\t# small boats\n>     # small boats",
    "all indented": "    # «s»mall «b»oats\n    some text",
    "containers": "> ## «b»oats\n\n- an item\n\n    ## «s»ails\n\n!!! note\n\n    ## «o»ars\n\n        # a b",
    "HTML": '<h1 id="a b">«s»mall «b»oats</h1>\n\n<!--\n# a b\n-->\n<pre>\n# a b\n</pre>\n\n# «o»ld «o»ars',
    "keep comments": """<!-- headingcase: keep -->
# small boats
## «s»mall «b»oats
% headingcase: keep -- an old name

(small)=
<a id="small"></a>

## small boats
## small boats <!-- headingcase: keep -->
<!--
  headingcase: keep
-->
small boats
-----------
<!-- headingcase: keep -->

a paragraph uses it up

## «s»mall «b»oats""",
    "a citation": "# «h»ow to «c»ite\n\n@book{a,\n  title = {small boats}\n}",
    "a fenced citation": "```bibtex\n@book{a,\n  title = {small boats}\n}\n```",
}  # fmt: skip
PLAIN = {
    "lines": "«s»mall «b»oats\n\n    «l»arge «b»oats\n- «o»ld «b»oats\n% Done in «b»oats",
    "near misses": "#1 «b»oat «t»ips\n@retry(3, 5) «c»alls «e»xplained\n«t»itle: «s»mall «b»oats\n~~~ «h»ello ~~~",
    "braces": "{small boats}\n«l»ife in {small boats} with $a b$",
    "an assignment": '«s»mall «b»oats\nColour = "deep red"\n«l»arge «b»oats',
    "keep comments": "<!-- headingcase: keep -->\nsmall boats\n«o»ars\nold oars <!-- headingcase: keep -->",
}  # fmt: skip
SAMPLES = {
    f"{kind}: {name}": (kind, sample)
    for kind, samples in {"BibTeX": BIBTEX, "Markdown": MARKDOWN, "plain lines": PLAIN}.items()
    for name, sample in samples.items()
}
SAVED_AS = {
    "no final newline": lambda text: text,
    "LF": lambda text: text + "\n",
    "CRLF": lambda text: (text + "\n").replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "BOM": lambda text: "\ufeff" + text,
}


def before(sample):
    return re.sub("[«»]", "", sample)


def after(sample):
    return re.sub("«(.)»", lambda letter: letter[1].upper(), sample)


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
@pytest.mark.parametrize(("kind", "sample"), SAMPLES.values(), ids=SAMPLES)
def test_only_the_titles_change(kind, sample, saved):
    assert read_pasted_text(saved(before(sample))).kind == kind
    assert convert(saved(before(sample)), "chicago-headline") == saved(after(sample))


@pytest.mark.parametrize("name", ["the top of a page", "underlines", "keep comments", "HTML"])
def test_markdown_comes_out_as_from_a_fix(project, name):
    page = before(MARKDOWN[name])
    project.write({"conf.py": "extensions = ['myst_parser']", "index.md": page})
    project.run("check", "--fix", "--unsafe-fixes", "--doubts=guess", "--style=headline")
    assert project.read("index.md") == convert(page, "headline") != page


def test_a_name_may_be_wrapped_over_lines():
    text = "title = {Tides At copper\r\n    quay Today},"
    expected = "title = {Tides at Copper\r\n    Quay today},"
    assert convert(text, "sentence", ["Copper Quay"]) == expected


def test_a_tex_command_is_not_spelt_as_a_name():
    text = r"title = {USING \LATEX\ AND \github},"
    expected = r"title = {Using \LATEX\ and \github},"
    assert convert(text, "sentence", ["LaTeX"], all_caps="report") == expected


def test_the_limit_on_length_holds_only_for_titles():
    page = "# Boats\n\n" + "word " * 1000
    assert convert(page, "sentence") == page
    with pytest.raises(HeadingcaseError, match="text:4: a heading is longer"):
        convert(f"{page}\r\n# {'word ' * 1000}", "sentence")


@pytest.mark.parametrize(
    ("sample", "said"),
    [
        (BIBTEX["an entry"], "note: Read as BibTeX, with 4 title fields to convert."),
        (BIBTEX["no title"], "note: Read as BibTeX, with 0 title fields to convert."),
        (BIBTEX["a missing brace"], "warning: line 2 is left as it is: a brace"),
        (MARKDOWN["the top of a page"], "note: Read as Markdown, with 3 headings to convert."),
        (PLAIN["lines"], "note: Read as plain lines"),
    ],
)
def test_the_command_says_on_standard_error_what_it_read(project, sample, said):
    result = project.run("convert", "--style=chicago-headline", input=before(sample))
    assert (result.status, result.out, said in result.err) == (0, after(sample), True), result.err


def test_the_command_says_nothing_of_a_lone_title(project):
    assert project.run("convert", "small boats", "--style=headline").text == "Small Boats\n"


SAMPLE_LINES = sorted({line for _, each in SAMPLES.values() for line in before(each).split("\n")})
SCRAPS = [*'{}"\\#%@=,-`~$> \t\ufeffßİﬁǆ', "title = {", "---\n", "e\u0301", "GITHUB", "The End"]


@seed(2024)
@settings(max_examples=max(settings().max_examples, 1000))
@given(
    st.lists(
        st.sampled_from(SAMPLE_LINES)
        | st.sampled_from([before(sample) for _, sample in SAMPLES.values()])
        | st.lists(st.sampled_from(SCRAPS) | st.text(max_size=3), max_size=8).map("".join),
        max_size=8,
    ),
    st.sampled_from(["\n", "\r\n", "\r", " "]),
    st.sampled_from(CONVERTING_STYLES),
)
def test_only_letter_case_ever_changes(parts, joint, style):
    text = joint.join(parts)
    converted = convert(text, style, ["Small BOATS"], all_caps="report")
    assert [*map(str.casefold, converted)] == [*map(str.casefold, text)]
    in_titles = {offset for title in read_pasted_text(text).titles for offset in title.offsets}
    assert {at for at, letter in enumerate(text) if letter != converted[at]} <= in_titles


def test_it_loads_no_dependency():
    """The browser has only the dictionary's files."""
    texts = [before(sample) for _, sample in SAMPLES.values()]
    code = f"""import sys
known = set(sys.modules)
import headingcase
for text in {texts!a}: headingcase.convert(text, "sentence")
print(*{{name.partition(".")[0] for name in set(sys.modules) - known}} - sys.stdlib_module_names)"""
    loaded = subprocess.check_output([sys.executable, "-"], input=code, text=True)
    assert set(loaded.split()) <= {"headingcase", "spylls"}
