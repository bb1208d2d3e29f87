import errno
import os
import signal
import subprocess
import sys

import pytest

from headingcase import HeadingcaseError
from headingcase.base.writing import write_all
from headingcase.cli.flags import flag_layer
from headingcase.engine.workspace import open_workspace
from headingcase.fix import rewrite
from headingcase.fix.plan import changes_of, fix_all
from tests.project import conf, mkdocs_yml, needs_git, needs_links, posix_only, title, windows_only

BAD, GOOD = "# Bad Heading\n", "# Bad heading\n"
FIX = ("check", "--fix", "--style=sentence")


@posix_only("permission bits")
def test_keeps_permissions_and_links_and_skips_clean_files(project):
    project.write({"docs/clean.md": GOOD, "real.txt": BAD})
    (project.root / "real.txt").chmod(0o640)
    (project.root / "docs/link.md").symlink_to("../real.txt")
    clean = (project.root / "docs/clean.md").stat()
    assert project.run(*FIX).status == 0
    assert (project.root / "docs/link.md").is_symlink()
    assert project.read("real.txt") == GOOD
    assert (project.root / "real.txt").stat().st_mode & 0o777 == 0o640
    now = (project.root / "docs/clean.md").stat()
    assert (now.st_ino, now.st_mtime_ns) == (clean.st_ino, clean.st_mtime_ns)


@needs_links
def test_writes_nothing_outside_the_repository(project):
    outside = {
        "../out.md": BAD,
        "../out.inc": title("Bad Heading"),
        ".git/x.inc": title("Bad Heading"),
    }
    project.write({"a.rst": ".. include:: ../out.inc\n.. include:: .git/x.inc\n", **outside})
    (project.root / "link.md").symlink_to("../out.md")
    result = project.run(*FIX)
    assert (result.status, result.err.count("not fixed: its file is outside")) == (1, 3)
    assert {name: project.read(name) for name in outside} == outside


def test_a_read_only_file_stays_whole_and_the_others_are_fixed(project):
    project.write({"a.md": BAD, "b.md": BAD})
    (project.root / "a.md").chmod(0o444)
    result = project.run(*FIX)
    assert (result.status, "a.md: not written: the file is read-only" in result.err) == (2, True)
    assert project.snapshot() == {"a.md": BAD.encode(), "b.md": GOOD.encode()}


@windows_only
def test_a_file_that_another_program_holds_open_stays_whole(project):
    with (project.write({"a.md": BAD, "b.md": BAD}).root / "a.md").open("rb"):
        result = project.run(*FIX)
    assert (result.status, "a.md: not written: " in result.err) == (2, True)
    assert project.snapshot() == {"a.md": BAD.encode(), "b.md": GOOD.encode()}


def test_a_write_that_fails_midway_leaves_the_page_whole(project):
    resource = pytest.importorskip("resource")
    before = project.write({"a.md": BAD + "text\n" * 1000}).snapshot()
    result = project.run(
        *FIX, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99))
    )
    assert (result.status, project.snapshot()) == (2, before)


@posix_only("way to send SIGINT to one process")
def test_an_interrupt_leaves_every_page_whole(project):
    project.write({f"{n:03}.md": BAD for n in range(600)})
    command = [sys.executable, "-m", "headingcase", *FIX]
    with subprocess.Popen(command, cwd=project.root, stderr=subprocess.PIPE) as process:
        while process.poll() is None and project.read("000.md") == BAD:
            pass
        process.send_signal(signal.SIGINT)
        process.communicate()
    files = project.snapshot()
    assert len(files) == 600
    assert set(files.values()) <= {BAD.encode(), GOOD.encode()}


def planned(project):
    (change,) = changes_of(fix_all(open_workspace([project.root], {"style": "sentence"})))
    return change


def test_does_not_overwrite_a_file_that_changed(project):
    change = planned(project.write({"a.md": BAD}))
    project.write({"a.md": BAD + "more\n"})
    with pytest.raises(HeadingcaseError, match="changed after it was read"):
        write_all(rewrite.writes_of([change]))
    assert project.snapshot() == {"a.md": (BAD + "more\n").encode()}


def test_verifies_that_only_case_differs(project):
    change = planned(project.write({"a.md": BAD}))
    change.edits = dict.fromkeys(change.edits, "x")
    with pytest.raises(HeadingcaseError, match="more than case"):
        write_all(rewrite.writes_of([change]))
    assert project.read("a.md") == BAD


@needs_git
def test_diff_writes_nothing_and_applies(project):
    before = project.write({"a.md": "# Bad Heading", "b c.md": BAD}).snapshot()
    result = project.run("check", "--diff", "--style=sentence")
    assert (result.status, project.snapshot()) == (1, before)
    os.rmdir(project.root / ".git")
    subprocess.run(["git", "apply"], input=result.out, text=True, cwd=project.root, check=True)
    assert (project.read("a.md"), project.read("b c.md")) == ("# Bad heading", GOOD)


def test_two_sites_do_not_undo_each_other(project):
    for site, style in (("a", "sentence"), ("b", "headline")):
        project.write(
            {f"{site}/conf.py": conf(style=style), f"{site}/index.rst": ".. include:: ../X\n"}
        )
    project.write({"X": title("Bad Heading")}).run("check", "--fix")
    project.run("check", "--fix")
    assert project.read("X") == title("Bad heading")


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGBREAK" if os.name == "nt" else "SIGHUP"])
def test_a_signal_waits_until_a_heading_and_its_marker_agree(project, name):
    stop = f"import os, signal; os.fsync = lambda _: signal.raise_signal(signal.{name})"
    # Under nohup, the process would inherit an ignored SIGHUP.
    reset = "" if name == "SIGINT" else f"signal.signal(signal.{name}, signal.SIG_DFL); "
    code = f"{stop}; {reset}from headingcase.cli import main; main()"
    include = ".. literalinclude:: a.md\n   :start-after: Bad Heading\n"
    project.write({"a.md": BAD, "b.rst": include, "c.md": BAD})
    done = subprocess.run([sys.executable, "-c", code, *FIX], cwd=project.root, check=False)
    killed = 3 if os.name == "nt" else -getattr(signal, name)
    assert done.returncode == (130 if name == "SIGINT" else killed)
    texts = {name: content.decode() for name, content in project.snapshot().items()}
    assert texts == {"a.md": GOOD, "b.rst": include.replace("Heading", "heading"), "c.md": BAD}


def test_an_owner_that_cannot_be_set(project, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(os, "chown", refuse, raising=False)
    write_all(rewrite.writes_of([planned(project.write({"a.md": BAD}))]))
    assert project.read("a.md") == GOOD


@pytest.mark.parametrize(
    ("other", "fixed"), [("Bad heading", "Bad Heading"), ("Bad HEADING", "Bad heading")]
)
def test_keys_of_a_mapping_stay_distinct(project, other, fixed):
    nav = f"nav:\n  - Bad Heading: a.md\n    {other}: b.md"
    project.write({"mkdocs.yml": mkdocs_yml(nav), "docs/a.md": GOOD}).run(*FIX)
    assert f"- {fixed}: a.md" in project.read("mkdocs.yml")


def test_a_label_stays_fixed_when_a_later_round_edits_another_navigation_file(project):
    files = {
        "mkdocs.yml": mkdocs_yml("plugins: [awesome-pages]"),
        "docs/.pages": "nav:\n  - Bad Heading: a.md\n  - more\n",
        "docs/more/.pages": "nav:\n  - Bad Heading: b.md\n",
        "docs/a.md": "# Top\n",
        "docs/more/b.md": "# Top\n",
    }
    project.write(files)
    [opened] = open_workspace([project.root], flag_layer(style="sentence")).sites
    assert len(opened.judge().wrong) == 2
    for name in ("docs/.pages", "docs/more/.pages"):
        text = files[name].replace("Heading", "heading")
        opened = opened.with_changes({project.root / name: text})
    assert opened.judge().wrong == []
