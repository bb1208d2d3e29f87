from headingcase.engine.workspace import open_workspace
from tests.project import conf, title

PROSE = "Buy from Copper Quay, or ask Copper Quay.\n" * 3


def engine_of(project):
    (engine,) = open_workspace([project.root], {"style": "sentence"}).engines
    return engine


def only(project, name):
    return lambda file: file == project.root / name


def texts(outcome):
    return [found.finding.text for found in outcome.reported]


def test_text_from_memory_teaches_and_is_judged_until_it_is_dropped(project):
    engine = engine_of(project.write({"a.md": "# Using Copper Quay\n", "b.md": ""}))
    engine.set_text(project.root / "b.md", "# Bad Heading\n" + PROSE)
    assert texts(engine.judge()) == ["Bad Heading"]
    engine.set_text(project.root / "b.md", None)
    assert texts(engine.judge()) == ["Using Copper Quay"]
    assert project.read("b.md") == ""


def test_one_file_gets_the_verdict_of_the_whole_site(project):
    pages = {"a.md": "# Using Copper Quay\n## Bad Heading\n", "b.md": "# Other Notes\n" + PROSE}
    assert texts(engine_of(project.write(pages)).judge(only(project, "a.md"))) == ["Bad Heading"]


def test_an_included_file_can_come_from_memory(project):
    project.write({"conf.py": conf(), "index.rst": ".. include:: part.inc\n", "part.inc": ""})
    engine = engine_of(project)
    engine.set_text(project.root / "part.inc", title("Bad Heading"))
    assert texts(engine.judge(only(project, "part.inc"))) == ["Bad Heading"]
    assert texts(engine.judge(only(project, "index.rst"))) == []


def test_an_unreadable_page_can_be_mended_in_memory(project):
    engine = engine_of(project.write({"a.md": b"\xff"}))
    assert engine.loaded.problems
    engine.set_text(project.root / "a.md", "# Bad Heading\n")
    assert (engine.loaded.problems, texts(engine.judge())) == ([], ["Bad Heading"])
