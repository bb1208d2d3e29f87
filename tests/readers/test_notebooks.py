import pytest

from tests.project import fix_in_process, mkdocs_yml, notebook

SITE = mkdocs_yml("  - mkdocs-jupyter")


@pytest.mark.parametrize(
    "layout", [{}, {"indent": None}, {"ensure_ascii": False}, {"indent": "\t"}]
)
def test_a_fix_changes_only_the_letters(project, layout):
    def saved(heading):
        return notebook("# Top", ("# Bad Code", "# Bad Output"), f"Text.\n\n{heading}", **layout)

    project.write({"a.ipynb": saved('## The café\tand "its" Sink Is Old')})
    (finding,) = project.check(style="sentence")
    line = project.read("a.ipynb").split("\n")[finding.words[0].line - 1]
    assert (finding.cell, line[finding.words[0].column - 1 :][:4]) == (3, "Sink")
    fix_in_process(project, "sentence")
    assert project.read("a.ipynb") == saved('## The café\tand "its" sink is old')


def test_its_prose_teaches_names(project):
    prose = "We moor at Copper Quay. Then we leave Copper Quay, and later return to Copper Quay."
    project.write({"a.md": "# Leaving Copper Quay\n"})
    assert project.expected(style="sentence") == ["Leaving copper quay"]
    assert project.write({"b.ipynb": notebook(prose)}).expected(style="sentence") == []


def test_large_outputs_get_through(project):
    project.write({"a.ipynb": notebook(("plot()", "x" * 12_000_000), "# Bad Heading")})
    assert project.expected(style="sentence") == ["Bad heading"]


def test_a_percent_script(project):
    script = "# %% [markdown]\n# # Bad Heading\n\n# %%\n# # Bad Code\nx = 1\n"
    project.write({"mkdocs.yml": SITE, "docs/a.py": script})
    fix_in_process(project, "sentence")
    assert project.read("docs/a.py") == script.replace("Heading", "heading")


@pytest.mark.parametrize(
    ("name", "content", "place"),
    [
        ("b.ipynb", '{\n"cells": [\n<<<<<<< HEAD\n', "docs/b.ipynb:3"),
        ("b.ipynb", '{"cells": [\n{"cell_type": "markdown"}]}', "docs/b.ipynb:2"),
        ("b.ipynb", "[]", "docs/b.ipynb:1"),
        (".pages", "title: Fine\nnav: [a.md\nx: y\n", "docs/.pages:3"),
    ],
)
def test_a_broken_file_is_named_and_the_rest_is_checked(project, name, content, place):
    project.write({"mkdocs.yml": SITE + "  - awesome-pages\n", "docs/a.md": "# Bad Heading\n"})
    result = project.write({f"docs/{name}": content}).run("check")
    assert (result.status, place in result.err, "docs/a.md:1" in result.out) == (2, True, True)
