import os
import stat
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from headingcase.base import serialization
from headingcase.base.sources import Sources
from headingcase.engine.cache import files as cache_files
from headingcase.engine.cache import store
from headingcase.engine.failures import ExcludeSetting
from headingcase.engine.open_site import OpenSite
from headingcase.engine.reading import Reading, read_file
from headingcase.engine.workspace import open_workspace
from headingcase.readers import read_page
from headingcase.readers.dialect import Dialect
from headingcase.sites.site import PageFile
from tests.project import conf, mkdocs_yml, notebook, posix_only, title

PROSE = "Buy from Copper Quay, or ask Copper Quay.\n" * 3
PAGES = {
    "headingcase.toml": 'style = "sentence"',
    "a.md": "# Using Copper Quay\n",
    "b.md": "# Bad Heading\n",
    "c.md": "# Notes\n",
}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HEADINGCASE_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def work(monkeypatch):
    """The names of the pages that get read, and of those that get judged."""
    done = {"read": [], "judged": []}
    read, judge = read_page.read_page, store.judge_page

    def reading(path, *more):
        done["read"].append(path.name)
        return read(path, *more)

    def judging(configured, **more):
        done["judged"].append(configured.page.path.name)
        return judge(configured, **more)

    monkeypatch.setattr(read_page, "read_page", reading)
    monkeypatch.setattr(store, "judge_page", judging)
    return done


def with_store(site):
    return OpenSite(site, store.Store(site))


def check(project, work=None, path=".", open_site=with_store):
    for names in (work or {}).values():
        names.clear()
    workspace = open_workspace([project.root / path], {}, open_site)
    texts = [each.heading.text for result in workspace.judge() for each in result.wrong]
    workspace.save_cache()
    return texts


def test_an_unchanged_site_is_neither_read_nor_judged(project, folder, work):
    first = check(project.write(PAGES), work)
    assert len(work["read"]) == 3
    assert check(project, work) == first
    assert work == {"read": [], "judged": []}


def test_new_prose_is_read_and_only_the_pages_that_asked_about_it_are_judged(project, folder, work):
    check(project.write(PAGES))
    assert check(project.write({"c.md": "# Notes\n" + PROSE}), work) == ["Bad Heading"]
    assert work == {"read": ["c.md"], "judged": ["a.md", "c.md"]}


def test_a_check_of_one_file_judges_no_other(project, folder, work):
    assert check(project.write(PAGES), work, "b.md") == ["Bad Heading"]
    assert work["judged"] == ["b.md"]


def test_a_file_that_an_include_glob_now_matches_is_read(project, folder):
    config = mkdocs_yml("  - include-markdown")
    project.write({"mkdocs.yml": config, "docs/index.md": '{% include "../parts/*.txt" %}\n'})
    assert check(project.write({"parts/a.txt": "## Fine\n"})) == []
    assert check(project.write({"parts/b.txt": "## Bad Heading\n"})) == ["Bad Heading"]


def test_an_edit_to_code_alone_is_learned(project, folder):
    code = "Run `{}` for more.\n"
    project.write({**PAGES, "a.md": "# Tables With Rich\n", "c.md": code.format("Plain")})
    assert project.findings("a.md")[0]["expected"] == "Tables with rich"
    project.write({"c.md": code.format("Rich")})
    assert project.findings("a.md") == project.findings("a.md", "--no-cache")
    assert project.findings("a.md")[0]["expected"] == "Tables with Rich"


def test_each_include_reads_a_file_in_its_own_encoding(project, folder):
    include = ".. include:: part.txt\n"
    files = {"a.rst": include + "   :encoding: latin-1\n", "index.rst": include}
    project.write(
        {"conf.py": conf(), "part.txt": title("Café For The Cooks").encode("latin-1"), **files}
    )
    project.run("check")
    project.write({"a.rst": files["a.rst"] + "\nMore.\n"})
    result = project.run("check")
    assert result.text == project.run("check", "--no-cache").text
    assert "1 | Café For The Cooks" in result.out
    assert "not valid UTF-8" in result.err


def test_a_page_comes_back_from_its_bytes_as_it_was_read(project):
    options = ".. headingcase::\n   :names: A, B\n\n.. headingcase: keep\n\n"
    body = "See `it <https://example.org>`_ and ``code``.\n\n.. toctree::\n\n   A Label <a>\n\n"
    include = ".. include:: part.txt\n   :start-after: Start\n\n.. automodule:: x\n"
    project.write({"a.rst": options + title("A *Kept* One") + body + include, "part.txt": "Start"})
    file = PageFile(project.root / "a.rst", "rst")
    result = read_file(file, Dialect(), Sources(), ExcludeSetting(file.path, "none"))
    read = result.page
    assert all([read.options, read.include_markers, read.unread, read.includes])
    reading = serialization.unpack(serialization.pack(result), Reading)
    assert reading.page._replace(headings=tuple(reading.page.headings), sections=()) == read
    assert reading.counts == result.counts


def test_a_run_without_the_cache_uses_no_store(project, monkeypatch):
    monkeypatch.setattr(store.Store, "__init__", None)
    assert project.write(PAGES).places("--no-cache") == ["a.md:1", "b.md:1"]


@pytest.mark.sphinx
def test_conf_py_may_give_a_subclass_of_str(project, folder):
    lines = [
        "from markupsafe import Markup as Text",
        "project = Text('Demo')",
        "headingcase_style = Text('sentence')",
    ]
    project.write({"docs/conf.py": conf(*lines), "docs/index.rst": title("Bad Heading")})
    assert project.sphinx().places == ["docs/index.rst:1"]


def test_a_new_dictionary_or_program_starts_afresh(project, folder, work, monkeypatch):
    dictionary = project.root.parent / "words.dic"
    monkeypatch.setattr(cache_files.word_list, "files", lambda: [dictionary])
    monkeypatch.setattr(cache_files, "_code_fingerprint", cache_files._code_fingerprint.__wrapped__)
    project.write(PAGES)
    for words, version in (("one", "1"), ("one two", "1"), (None, "2")):
        if words:
            dictionary.write_text(words)
        monkeypatch.setattr(cache_files, "VERSION", version)
        check(project, work)
        assert len(work["read"]) == 3


def test_a_damaged_cache_is_an_empty_one(project, folder):
    expected = check(project.write(PAGES))
    (file,) = folder.iterdir()
    whole = file.read_bytes()
    for content in (b"", whole[:-9], whole.replace(b"Bad Heading", b"Sad Heading"), b"\0" * 99):
        file.write_bytes(content)
        assert check(project) == expected


@pytest.mark.parametrize("place", ["a.md/cache", os.devnull, "/proc/headingcase"])
def test_a_folder_that_cannot_be_written_changes_nothing(project, place):
    expected = project.write(PAGES).run("check", "--no-cache")
    result = project.run("check", env={"HEADINGCASE_CACHE_DIR": place})
    assert (result.status, result.text) == (1, expected.text)


def test_a_full_disk_changes_nothing_and_leaves_nothing(project, folder):
    resource = pytest.importorskip("resource")
    expected = project.write(PAGES).run("check", "--no-cache")
    result = project.run(
        "check", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99))
    )
    assert (result.text, list(folder.iterdir())) == (expected.text, [])


def test_runs_at_the_same_time_agree(project, folder):
    project.write(PAGES)
    styles = ["sentence", "headline"] * 3
    with ThreadPoolExecutor(len(styles)) as threads:
        results = list(threads.map(lambda style: project.places("--style", style), styles))
    assert results == [["a.md:1", "b.md:1"], []] * 3
    assert len(list(folder.iterdir())) == 1


def test_text_that_is_no_valid_unicode_only_goes_without_the_cache(project, folder):
    project.write({**PAGES, "d.ipynb": notebook("# Odd Heading \ud800\n\nAnd \ud800 here.")})
    assert len(check(project)) == len(check(project)) == 3


@pytest.mark.parametrize("command", ["check", "survey", "names", "baseline"])
def test_no_cache_writes_none_and_the_repository_never_gets_one(project, folder, command):
    project.write(PAGES).run(command, "--no-cache")
    assert not folder.exists()
    before = project.snapshot()
    project.run(command)
    assert (len(list(folder.iterdir())), project.snapshot()) == (1, before)


@posix_only("permission bits")
def test_only_its_owner_can_read_it(project, folder):
    project.write(PAGES).run("check")
    (file,) = folder.iterdir()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_no_cache_reads_none(project, folder):
    project.write(PAGES).run("check")
    (file,) = folder.iterdir()
    os.utime(file, (1, 1))
    project.run("check", "--no-cache")
    assert file.stat().st_mtime == 1
    project.run("check")
    assert file.stat().st_mtime > 1


@posix_only("HOME that moves the user's cache folder")
def test_by_default_it_is_in_the_users_cache_folder(project, tmp_path):
    home = {"HEADINGCASE_CACHE_DIR": "", "XDG_CACHE_HOME": "", "HOME": str(tmp_path / "home")}
    project.write(PAGES).run("check", env=home)
    assert len(list(tmp_path.glob("home/**/headingcase/*.msgpack"))) == 1


@pytest.mark.parametrize(
    ("limit", "value"), [("MOST_FILES", 2), ("MOST_BYTES", 250), ("MOST_SECONDS_UNUSED", 1500)]
)
def test_the_files_that_were_used_longest_ago_go(folder, monkeypatch, limit, value):
    for age in (1, 2, 3):
        file = folder / f"headingcase-{str(age) * 32}.msgpack"
        cache_files.write(file, b"x" * 100)
        os.utime(file, (time.time() - 1000 * age,) * 2)
    (folder / "notes.msgpack").write_text("Somebody else's")
    os.utime(folder / "notes.msgpack", (1, 1))
    monkeypatch.setattr(cache_files, limit, value)
    cache_files.write(folder / f"headingcase-{0:032}.msgpack", b"x" * 100)
    assert sorted(file.stem[-2:] for file in folder.iterdir()) == ["00", "11", "es"]


def test_a_sites_file_does_not_grow_with_its_edits(project, folder):
    project.write(PAGES)
    sizes = []
    for number in range(100, 160):
        check(project.write({"b.md": f"# Bad Heading {number}\n\nAsk Person{number}.\n"}))
        sizes.append(next(folder.iterdir()).stat().st_size)
    assert sizes[-1] < 1.05 * sizes[20]


@pytest.mark.parametrize(
    "host",
    [pytest.param(host, marks=getattr(pytest.mark, host)) for host in ("sphinx", "mkdocs")],
)
def test_a_rebuild_uses_the_cache_and_follows_another_pages_prose(project, folder, host):
    config = {"docs/conf.py": conf()} if host == "sphinx" else {"mkdocs.yml": mkdocs_yml()}
    project.write({**config, "docs/index.md": PAGES["a.md"], "docs/c.md": PAGES["c.md"]})
    build = getattr(project, host)
    assert build().places == build().places == ["docs/index.md:1"]
    assert len(list(folder.iterdir())) == 1
    project.write({"docs/c.md": PAGES["c.md"] + PROSE})
    assert build().places == []


@pytest.mark.mkdocs
def test_build_with_no_cache_writes_none_in_the_child_either(project, folder):
    config = mkdocs_yml(options="style: sentence, derived_labels: recase")
    project.write({"mkdocs.yml": config, "docs/index.md": title("Bad Heading")})
    assert project.places("--build", "--no-cache") == ["docs/index.md:1"]
    assert not folder.exists()


def test_a_page_of_toctree_entries_is_judged_again_when_their_target_goes(project):
    project.write(
        {
            "conf.py": 'project = "Boat"\nheadingcase_style = "sentence"\n',
            "index.rst": ".. toctree::\n\n   Sanding The Edges <hull>\n",
            "hull.rst": "",
            "no_headings.rst": "",
        }
    )

    assert check(project) == ["Sanding The Edges"]
    (project.root / "hull.rst").unlink()
    assert check(project) == check(project, open_site=OpenSite) == ["Sanding The Edges"]
