import shutil

import pytest

from tests.project import REPOSITORY


def copy(name, project):
    shutil.copytree(REPOSITORY / "example_site" / name, project.root, dirs_exist_ok=True)


def warnings(result):
    return [
        line.removesuffix(" [headingcase.case]")
        for line in result.err.splitlines()
        if '" should be "' in line
    ]


@pytest.mark.sphinx
def test_sphinx(project):
    copy("sphinx", project)
    assert warnings(project.sphinx(source=".")) == [
        'garden.rst:12: WARNING: "Related work" should be "Related Work": '
        'capitalize "work", the last word (chicago-headline)',
        'watering.md:9: WARNING: "Saving Water With a Rain Barrel" should be '
        '"Saving Water with a Rain Barrel": lowercase "With", a minor word (chicago-headline)',
    ]
    project.run("check", "--fix")
    assert project.sphinx("-W", "-E", source=".").status == 0


@pytest.mark.mkdocs
def test_mkdocs(project):
    copy("mkdocs", project)
    assert [line.partition("headingcase: ")[2] for line in warnings(project.mkdocs())] == [
        'docs/finishing.md:7: "Sharing photos on Youtube" should be "Sharing photos on YouTube": '
        'write "Youtube" as "YouTube", a name with one spelling (sentence)',
        'docs/hull.md:7: "Sanding The Edges" should be "Sanding the edges": '
        'lowercase "The", "Edges", ordinary words (sentence)',
        'mkdocs.yml:11: "Paint And Varnish" should be "Paint and varnish": '
        'lowercase "And", "Varnish", ordinary words (sentence)',
    ]
    project.run("check", "--fix")
    assert project.mkdocs("--strict").status == 0
