import subprocess
import sys

import pytest

import headingcase


def test_public_names():
    assert sorted(headingcase.__all__) == ["Finding", "HeadingcaseError", "check", "convert"]


def test_check_returns_findings(project):
    project.write({"a.md": "# Garden\n\n## Related work\n"})
    (finding,) = headingcase.check(project.root, style="chicago-headline")
    assert (finding.path.name, finding.line, finding.scope) == ("a.md", 3, "section")
    assert finding.message == (
        '"Related work" should be "Related Work": capitalize "work", the last word (chicago-headline)'
    )


def test_check_raises_one_error_type(project):
    with pytest.raises(headingcase.HeadingcaseError, match="no pages"):
        project.check()
    project.write({"a.md": b"# Caf\xe9\n"})
    with pytest.raises(headingcase.HeadingcaseError, match=r"a\.md:1: not valid UTF-8"):
        project.check()
    with pytest.raises(headingcase.HeadingcaseError, match='Did you mean "style"'):
        project.check(stile="sentence")


def test_convert_works_line_by_line():
    text = "  the `first` line\r\n\nusing fernwick {{ name }} today"
    converted = headingcase.convert(text, "headline", names=["FernWick"])
    assert converted == "  The `first` Line\r\n\nUsing FernWick {{ name }} Today"


@pytest.mark.parametrize("style", ["auto", "consistent", "any", "sentence-first-word", "title"])
def test_convert_refuses_styles_that_cannot(style):
    with pytest.raises(headingcase.HeadingcaseError, match="chicago-headline"):
        headingcase.convert("text", style)


def test_the_core_imports_neither_host():
    code = "import headingcase.cli, sys; print({'sphinx', 'mkdocs', 'docutils'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
