import random

import pytest

from headingcase.engine.cache.store import Store
from headingcase.engine.open_site import OpenSite
from headingcase.engine.workspace import open_workspace
from headingcase.settings.options import check_layer
from headingcase.settings.values import Where
from tests.project import conf, title

PROSE = "Buy from Copper Quay, or ask Copper Quay.\n" * 3


def opened(project):
    (site,) = open_workspace([project.root], {"style": "sentence"}).sites
    return site


def for_editor(site):
    return OpenSite(site, Store(site, on_disk=False, for_editor=True))


def only(project, name):
    return lambda file: file == project.root / name


def texts(result):
    return [each.heading.text for each in result.wrong]


@pytest.mark.parametrize("open_site", [OpenSite, for_editor])
def test_other_texts_give_another_site_and_leave_this_one(project, open_site):
    project.write({"a.md": "# Using Copper Quay\n", "b.md": ""})
    (site,) = open_workspace([project.root], {"style": "sentence"}, open_site).sites
    edited = site.with_changes({project.root / "b.md": "# Bad Heading\n" + PROSE})
    for _ in range(2):
        assert texts(edited.judge()) == ["Bad Heading"]
        assert texts(site.judge()) == ["Using Copper Quay"]
    assert texts(edited.with_changes({project.root / "b.md": None}).judge()) == texts(site.judge())
    assert project.read("b.md") == ""


@pytest.mark.parametrize(
    ("settings", "wrong"),
    [
        ({"style": "headline"}, ["Fine heading"]),
        ({"names": ["Bad Heading"]}, []),
        ({"exclude": ["a.md"]}, []),
    ],
)
def test_other_settings_give_another_site_and_leave_this_one(project, settings, wrong):
    site = opened(project.write({"a.md": "# Bad Heading\n", "b.md": "# Fine heading\n"}))
    layer = check_layer(settings, Where("", project.root))
    assert texts(site.with_changes(settings=layer).judge()) == wrong
    assert texts(site.judge()) == ["Bad Heading"]


def test_a_label_is_read_again_with_its_file(project):
    site = opened(project.write({"mkdocs.yml": "nav: [Bad Label: a.md]", "docs/a.md": "# A"}))
    edited = site.with_changes({project.root / "mkdocs.yml": "\nnav: [Worse Label: a.md]"})
    assert [(h.heading.text, h.heading.place.line) for h in edited.judge().wrong] == [
        ("Worse Label", 2)
    ]


def test_the_result_keeps_the_evidence_even_for_a_heading_that_passes(project):
    (judged,) = (
        opened(project.write({"a.md": "# Using Copper Quay\n" + PROSE * 4})).judge().headings
    )
    assert (judged.corrections, judged.doubts) == ([], [])
    assert [each.score.phrase for each in judged.weighed] == ["Copper Quay"] * 2


def test_one_file_gets_the_verdict_of_the_whole_site(project):
    pages = {"a.md": "# Using Copper Quay\n## Bad Heading\n", "b.md": "# Other Notes\n" + PROSE}
    assert texts(opened(project.write(pages)).judge(only(project, "a.md"))) == ["Bad Heading"]


def test_an_included_file_can_come_from_memory(project):
    project.write({"conf.py": conf(), "index.rst": ".. include:: part.inc\n", "part.inc": ""})
    site = opened(project).with_changes({project.root / "part.inc": title("Bad Heading")})
    assert texts(site.judge(only(project, "part.inc"))) == ["Bad Heading"]
    assert texts(site.judge(only(project, "index.rst"))) == []


def test_an_unreadable_page_can_be_mended_in_memory(project):
    site = opened(project.write({"a.md": b"\xff"}))
    assert site.problems
    mended = site.with_changes({project.root / "a.md": "# Bad Heading\n"})
    assert (mended.problems, texts(mended.judge())) == ([], ["Bad Heading"])


def sections(*texts):
    return "".join(f"## {text}\n" for text in texts)


THINGS = "boats ropes sails masts oars nets decks hulls keels flags maps bells".split()


def styles_in(site):
    return {setting: (each.style.name, each.lean) for setting, each in site.choices().items()}


def test_typing_has_the_votes_counted_again_only_when_the_choice_could_change(project):
    project.write({"a.md": sections(*(f"Cleaning old {each}" for each in THINGS)), "b.md": ""})
    (site,) = open_workspace([project.root], {}, for_editor).sites
    votes = []
    for number in range(6):
        new = sections(*(f"Painting New {each.title()}" for each in THINGS[:number]))
        site = site.with_changes({project.root / "b.md": new + "## Notes\n" * 2})
        votes.append(site.choices()["headings"].votes)
    assert votes == [(12, 0), (12, 0), (12, 0), (12, 0), (12, 4), (12, 5)]
    assert styles_in(site) == {"headings": ("consistent", "sentence")}


@pytest.mark.parametrize("seed", range(6))
def test_while_typing_auto_chooses_as_it_would_afresh(project, seed):
    """A title-case heading stops voting when the prose shows that its words are a name."""
    choose = random.Random(seed)
    names = [f"{kind} {each.title()}" for kind in ("Copper", "Silver") for each in THINGS]
    plain = [f"{verb} old {each}" for verb in ("Cleaning", "Selling") for each in THINGS]
    headings = plain[: 4 * seed] + [f"Using {name}" for name in names]
    project.write({"a.md": sections(*headings), "b.md": "", "c.md": ""})
    sites = [open_workspace([project.root], {}, kind).sites[0] for kind in (for_editor, OpenSite)]
    texts = {"b.md": "", "c.md": ""}
    for _ in range(50):
        prose = "Buy from {0}, or ask {0}.\n\n".format(choose.choice(names)) * 3
        file = choose.choice(list(texts))
        line = choose.choice([prose, prose, prose, f"# {choose.choice(plain)}\n"])
        texts[file] = "" if choose.random() < 0.03 else texts[file] + line
        sites = [each.with_changes({project.root / file: texts[file]}) for each in sites]
        cached, afresh = (
            {"title": ("any", None), "headings": ("consistent", None)} | styles_in(each)
            for each in sites
        )
        assert cached == afresh
