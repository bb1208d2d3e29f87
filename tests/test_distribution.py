"""The project as users get it. These tests install from the package index."""

import json
import os
import re
import shutil
import subprocess
import sys
from email import message_from_string
from zipfile import ZipFile

import pytest
import yaml

from headingcase.base.version import VERSION
from tests.browser.pages import lacks
from tests.project import REPOSITORY, mkdocs_yml

pytestmark = pytest.mark.slow

SITE = {"mkdocs.yml": mkdocs_yml(), "docs/a.md": "# Bad Heading\n", "README.md": "# Not A Page\n"}
# Each example site's configuration, the part of it that sets headingcase up, and its strict build.
EXAMPLES = {
    "sphinx/conf.py": (r', "sphinx_headingcase"|headingcase_style.*', "sphinx-build -W ."),
    "mkdocs/mkdocs.yml": (r"  - headingcase:\n.*\n", "mkdocs build --strict --site-dir"),
}


def run(*command, cwd=None, check=True):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env=env, capture_output=True, text=True, check=False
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

    run(programs / "pip", "install", "sphinx", "myst-parser", "mkdocs")
    examples = shutil.copytree(REPOSITORY / "example_site", tmp_path / "examples")
    for name, (setup, command) in EXAMPLES.items():
        configuration, (program, *arguments) = examples / name, command.split()
        site, build = configuration.parent, [programs / program, *arguments, tmp_path / program]
        # The examples come set up, with slips to show, and init leaves such a site alone.
        configuration.write_text(re.sub(setup, "", configuration.read_text()))
        assert "headingcase" not in configuration.read_text()
        run(programs / "headingcase", "init", "--yes", cwd=site)
        run(*build, cwd=site)
        with min(site.rglob("*.md")).open("a") as page:
            page.write("\n## a Slip In The Text\n")
        failed = run(*build, cwd=site, check=False)
        assert (failed.returncode, failed.stderr.count('" should be "')) == (1, 1)


@pytest.mark.parametrize("address", ["", "https://example.org/team/headingcase"])
def test_the_page_on_a_package_index_has_no_broken_link(clone, tmp_path, address):
    settings = clone / "pyproject.toml"
    settings.write_text(
        re.sub("(?m)^repository = .*", f'repository = "{address}"', settings.read_text())
    )
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path / "dist", clone)
    run(sys.executable, "-m", "twine", "check", "--strict", *(tmp_path / "dist").iterdir())
    with ZipFile(next((tmp_path / "dist").glob("*.whl"))) as wheel:
        text = wheel.read(f"headingcase-{VERSION}.dist-info/METADATA").decode()
    assert "Getting started" in text
    links = re.findall(r'(?:\]\(|src="|href=")([^)"]*)', text)
    urls = dict(each.split(", ") for each in message_from_string(text).get_all("Project-URL", []))
    if not address:
        assert (links, urls) == ([], {})
        return
    assert (urls.pop("Source"), urls.pop("Issues")) == (address, f"{address}/issues")
    assert f"{address}/raw/HEAD/docs/survey.png" in links
    for link in (*links, *urls.values()):
        assert (clone / re.fullmatch(f"{address}/(?:blob|raw)/HEAD/([^#]*).*", link)[1]).is_file()


def test_the_editors_extension_and_the_upgrade_notes_have_this_version():
    extension = json.loads((REPOSITORY / "editors/vscode/package.json").read_text("utf-8"))
    assert extension["version"] == VERSION
    assert VERSION in (REPOSITORY / "CHANGELOG.md").read_text("utf-8")


def test_the_workflow_recipes_pass_actionlint(tmp_path):
    if not shutil.which("actionlint"):
        lacks("actionlint on the path")
    page = (REPOSITORY / "docs/recipes.md").read_text("utf-8").partition("## GitHub Actions")[2]
    annotating, ending, *_ = re.findall(r"(?s)```yaml\n(.*?)```", page)
    scanning = "".join(annotating.splitlines(True)[:-1]) + ending
    for workflow in (annotating, scanning):
        (tmp_path / "headings.yml").write_text(workflow)
        run("actionlint", "headings.yml", cwd=tmp_path)
    job = yaml.safe_load(scanning)["jobs"]["headings"]
    assert job["permissions"] == {"actions": "read", "contents": "read", "security-events": "write"}
    assert job["steps"][-1]["uses"] == "github/codeql-action/upload-sarif@v4"


def test_our_own_workflow_passes_actionlint():
    if not shutil.which("actionlint"):
        lacks("actionlint on the path")
    run("actionlint", ".github/workflows/tests.yml", cwd=REPOSITORY)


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
