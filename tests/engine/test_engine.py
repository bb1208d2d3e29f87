import random

import pytest

from headingcase.engine.cache.steps import CachedSteps
from headingcase.engine.steps import Steps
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


def sections(*texts):
    return "".join(f"## {text}\n" for text in texts)


THINGS = "boats ropes sails masts oars nets decks hulls keels flags maps bells".split()


def styles_in(engine):
    return {setting: (each.style.name, each.lean) for setting, each in engine.choices().items()}


def test_typing_has_the_votes_counted_again_only_when_the_choice_could_change(project):
    project.write({"a.md": sections(*(f"Cleaning old {each}" for each in THINGS)), "b.md": ""})
    (engine,) = open_workspace([project.root], {}, CachedSteps).engines
    votes = []
    for number in range(6):
        new = sections(*(f"Painting New {each.title()}" for each in THINGS[:number]))
        engine.set_text(project.root / "b.md", new + "## Notes\n" * 2)
        votes.append(engine.choices()["headings"].votes)
    assert votes == [(12, 0), (12, 0), (12, 0), (12, 0), (12, 4), (12, 5)]
    assert styles_in(engine) == {"headings": ("consistent", "sentence")}


@pytest.mark.parametrize("seed", range(6))
def test_while_typing_auto_chooses_as_it_would_afresh(project, seed):
    """A title-case heading stops voting when the prose shows that its words are a name."""
    choose = random.Random(seed)
    names = [f"{kind} {each.title()}" for kind in ("Copper", "Silver") for each in THINGS]
    plain = [f"{verb} old {each}" for verb in ("Cleaning", "Selling") for each in THINGS]
    headings = plain[: 4 * seed] + [f"Using {name}" for name in names]
    project.write({"a.md": sections(*headings), "b.md": "", "c.md": ""})
    engines = [open_workspace([project.root], {}, kind).engines[0] for kind in (CachedSteps, Steps)]
    texts = {"b.md": "", "c.md": ""}
    for _ in range(50):
        prose = "Buy from {0}, or ask {0}.\n\n".format(choose.choice(names)) * 3
        file = choose.choice(list(texts))
        line = choose.choice([prose, prose, prose, f"# {choose.choice(plain)}\n"])
        texts[file] = "" if choose.random() < 0.03 else texts[file] + line
        for engine in engines:
            engine.set_text(project.root / file, texts[file])
        cached, afresh = (
            {"title": ("any", None), "headings": ("consistent", None)} | styles_in(each)
            for each in engines
        )
        assert cached == afresh
