"""The project as users get it. These tests install from the package index."""

import shutil
import subprocess
import sys

import pytest

from tests.project import REPOSITORY, mkdocs_yml

pytestmark = pytest.mark.slow

SITE = {"mkdocs.yml": mkdocs_yml(), "docs/a.md": "# Bad Heading\n", "README.md": "# Not A Page\n"}


def run(*command, cwd=None, check=True):
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, capture_output=True, text=True, check=False
    )
    assert not (check and done.returncode), done.stdout + done.stderr
    return done


def commit_all(folder):
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    identity = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    ]
    run("git", *identity, "commit", "-m", "Test", cwd=folder)


@pytest.fixture
def clone(tmp_path):
    """The working tree as a repository of its own, so that uncommitted changes are tested too."""
    skipped = shutil.ignore_patterns(
        ".git", ".venv*", "build", "node_modules", "__pycache__", ".*_cache"
    )
    shutil.copytree(REPOSITORY, tmp_path / "clone", ignore=skipped)
    commit_all(tmp_path / "clone")
    return tmp_path / "clone"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_in_an_empty_environment(project, clone, tmp_path, source):
    requirement = f"git+{clone.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", clone)
        (requirement,) = (tmp_path / "dist").glob("*.whl")
    run(sys.executable, "-m", "venv", tmp_path / "env")
    programs = tmp_path / "env" / "bin"
    run(programs / "pip", "install", requirement)
    assert not {"mkdocs", "sphinx-build"} & {program.name for program in programs.iterdir()}
    project.write(SITE)
    assert (
        "docs/a.md:1"
        in run(programs / "headingcase", "check", cwd=project.root, check=False).stdout
    )
    run(programs / "headingcase", "survey", "--html", "survey.html", cwd=project.root)
    assert "headingcase[lsp]" in run(programs / "headingcase", "server", check=False).stderr
    assert len(list((tmp_path / "env").rglob("*headingcase/py.typed"))) == 3


def test_pre_commit_hooks(project, clone, tmp_path):
    commit_all(project.write(SITE).root)
    env = {"PRE_COMMIT_HOME": str(tmp_path / "cache")}
    result = project.module("pre_commit", "try-repo", clone, "--all-files", env=env)
    assert "docs/a.md:1" in result.out
    assert "files were modified by this hook" in result.out
    assert (project.read("docs/a.md"), project.read("README.md")) == (
        "# Bad heading\n",
        SITE["README.md"],
    )
