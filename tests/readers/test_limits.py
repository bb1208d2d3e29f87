"""Each input here would hang or crash a careless reader.

So each gets a process of its own, whose timeout is the only clock.
"""

import pytest

from tests.project import title

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
DOUBLING = {f"{n}.inc": f".. include:: {n + 1}.inc\n" * 2 for n in range(25)} | {"25.inc": "x\n"}
MYST = "extensions = ['myst_parser']"
REFUSED = {
    "large page": ({"a.md": "x" * 10_000_001}, "larger than the limit"),
    "long heading": ({"a.md": "# " + "Word " * 50_000}, "a.md:1: a heading is longer"),
    "long title": ({"a.rst": title("[" * 50_000 + "a")}, "a.rst:1: a heading is longer"),
    "nested quotes": ({"a.md": ">" * 20_000 + " x"}, "a.md:1: nested deeper"),
    "nested bullets": ({"a.rst": "- " * 20_000 + "x"}, "a.rst:1: nested deeper"),
    "nested directives": (
        {"a.rst": "".join(f"{'    ' * n}.. note::\n\n" for n in range(1000))},
        "nested deeper",
    ),
    "nested fences": ({"conf.py": MYST, "a.md": "```{note}\n" * 1000}, "nested deeper"),
    "nested admonitions": (
        {
            "mkdocs.yml": "markdown_extensions: [admonition]",
            "docs/a.md": "".join(f"{'    ' * n}!!! note\n\n" for n in range(1000)),
        },
        "nested deeper",
    ),
    "nested yaml": ({"a.md": "---\na: " + "[" * 500 + "]" * 500 + "\n---\n"}, "nested deeper"),
    "alias bomb": ({"a.md": f"---\n{BOMB}---\n"}, "aliases expanded"),
    "alias bomb in mkdocs.yml": ({"mkdocs.yml": BOMB, "docs/a.md": ""}, "aliases expanded"),
    "alias cycle": ({"a.md": "---\nheadingcase: &a [*a]\n---\n"}, "aliases expanded"),
    "include cycle": (
        {"a.rst": ".. include:: b.inc\n", "b.inc": ".. include:: a.rst\n"},
        "include cycle",
    ),
    "include bomb": ({"a.rst": ".. include:: 0.inc\n", **DOUBLING}, "includes in one page"),
    "inherit cycle": ({"mkdocs.yml": "INHERIT: mkdocs.yml\n"}, "cycle"),
}
READ = {
    "brackets": "[" * 50_000,
    "unclosed roles": ":ref:`x " * 20_000,
    "unclosed markup": "*a **b ``c |d _`e " * 20_000,
    "quotes": "\"a 'b “c " * 20_000,
    "capitals": "see " + "Word " * 50_000 + "now.",
    "comments": "<!-- \n\n" * 20_000,
    "fences": "```a\n:::b\n$$\n" * 20_000,
    "colons": ":a" * 50_000,
    "deep indent in a directive": ".. note::\n\n  a\n\n" + " " * 500_000 + "b",
    "one word": "a-" * 100_000,
}


@pytest.mark.parametrize("case", REFUSED.values(), ids=REFUSED)
def test_refused(project, case):
    files, message = case
    result = project.write(files).run("check", "--style=sentence", process=True)
    assert (result.status, message in result.err) == (2, True), result.err


@pytest.mark.parametrize("text", READ.values(), ids=READ)
def test_read(project, text):
    page = f"{title('Bad Heading Text')}{text}\n"
    project.write({"a/conf.py": MYST, "a/index.rst": page, "a/b.md": page})
    project.write({"b/mkdocs.yml": "site_name: b", "b/docs/index.md": page})
    places = project.places("--style=sentence", process=True)
    assert places == ["a/b.md:1", "a/index.rst:1", "b/docs/index.md:1"]


@pytest.mark.slow
@pytest.mark.parametrize("style", ["sentence", "headline", "hctc"])
def test_long_headings_and_long_lines_of_labels(project, style):
    headings = [
        "Aa " * 300 + f"({'A' * 900})",
        "{{ " * 600,
        "api " * 450,
        "In " * 600,
        '"A" ' * 450,
    ]
    labels = ", ".join(f"{{Label {number}: a.md}}" for number in range(8000))
    project.write(
        {"mkdocs.yml": f"nav: [{labels}]", "docs/a.md": "".join(f"# {h}\n" for h in headings)}
    )
    assert project.run("check", f"--style={style}", process=True).status == 1


@pytest.mark.parametrize(("depth", "status"), [(100, 0), (101, 2)])
def test_directives_may_nest_up_to_the_limit(project, depth, status):
    notes = "".join(f"{' ' * n}.. note::\n\n" for n in range(depth))
    project.write({"a.rst": f"{notes}{' ' * depth}Text.\n"})
    assert project.run("check", "--style=sentence", process=True).status == status
