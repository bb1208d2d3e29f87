"""MkDocs reads a `mkdocs.yml` in UTF-16, which Windows PowerShell writes by default."""

import pytest

from tests.cli.test_review import PAGE, review
from tests.project import mkdocs_yml

pytestmark = pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])

NAV = "nav:\n  - Café 🫖 and The Kettle: index.md\n"
INDEX = {"docs/index.md": "# Top\n"}


def encoded(text, encoding):
    return ("\ufeff" + text.replace("\n", "\r\n")).encode(encoding)


@pytest.mark.mkdocs
def test_the_build_the_command_and_the_fix(project, encoding):
    project.write({"mkdocs.yml": encoded(mkdocs_yml(NAV), encoding), **INDEX})
    assert project.mkdocs("--strict").places == project.places("--build") == ["mkdocs.yml:5"]
    assert project.run("check", "--fix").status == 0
    fixed = mkdocs_yml(NAV.replace("The Kettle", "the kettle"))
    assert project.snapshot()["mkdocs.yml"] == encoded(fixed, encoding)
    assert project.mkdocs("--strict").status == 0


@pytest.mark.parametrize(
    ("config", "command"),
    [
        ("site_name: Demo\n" + NAV, ["init", "--yes", "--style", "sentence"]),
        (mkdocs_yml(NAV), ["names", "--add", "Café Kettle"]),
        (mkdocs_yml(NAV), ["baseline"]),
    ],
    ids=["init", "names", "baseline"],
)
def test_an_edit_is_the_same_as_in_utf_8(project, encoding, config, command):
    assert project.write({"mkdocs.yml": config, **INDEX}).run(*command).status == 0
    edited = project.read("mkdocs.yml")
    (project.root / "headingcase-baseline.json").unlink(missing_ok=True)
    assert project.write({"mkdocs.yml": encoded(config, encoding)}).run(*command).status == 0
    assert edited != config
    assert project.snapshot()["mkdocs.yml"] == encoded(edited, encoding)


def test_review_keeps_the_encoding(project, encoding):
    project.write({"mkdocs.yml": encoded(mkdocs_yml(), encoding), "docs/index.md": PAGE})
    with review(project) as terminal:
        terminal.press("k")
    assert "baseline" in project.snapshot()["mkdocs.yml"].decode(encoding)


def test_a_renamed_file_and_the_one_that_it_inherits(project, encoding):
    files = {"site.yml": "INHERIT: base.yml\n", "base.yml": mkdocs_yml(NAV)}
    project.write({name: encoded(text, encoding) for name, text in files.items()} | INDEX)
    assert project.places("site.yml") == ["base.yml:5"]


@pytest.mark.parametrize("part", [slice(2, None), slice(None, -1)], ids=["no BOM", "cut short"])
def test_a_file_that_mkdocs_cannot_read_is_an_error(project, encoding, part):
    project.write({"mkdocs.yml": encoded(mkdocs_yml(), encoding)[part], **INDEX})
    result = project.run("check")
    assert (result.status, "save the file as" in result.err) == (2, True)
