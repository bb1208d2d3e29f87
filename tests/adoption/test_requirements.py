"""`init` leaves the plugin off where the build could not load it, and names what to install."""

import json
import os
import tomllib

import pytest

from headingcase.base.version import OLDEST
from tests.cli.test_init import MKDOCS, SLIP, SPHINX, init
from tests.cli.test_review import PAGE
from tests.project import REPOSITORY

TXT, RTD, PYPROJECT = "docs/requirements.txt", ".readthedocs.yaml", "pyproject.toml"
PYTHON = "build:\n  tools:\n    python: {}\n"
LOCKED = '[[package]]\nname = "sphinx"\nversion = "{}"\n'


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({TXT: "furo\nSphinx==5.3.0 \\\n  --hash=sha256:0\n"}, f"{TXT}:2 asks for sphinx ==5.3.0"),
        ({TXT: "\ufeffsphinx[docs] >= 4, < 7.4\r\n"}, "sphinx >= 4, < 7.4"),
        ({TXT: "sphinx~=7.2.0"}, "~=7.2.0"),
        ({TXT: "sphinx==6.*; python_version >= '3.9'"}, "==6.*"),
        ({TXT: "-c ../pins/all.txt", "pins/all.txt": "sphinx<=7.3.7"}, "pins/all.txt:1"),
        ({PYPROJECT: '[dependency-groups]\ndocs = ["furo", "sphinx<7"]'}, "pyproject.toml:2"),
        ({PYPROJECT: '[tool.poetry.dependencies]\nsphinx = "^6.1"'}, "^6.1"),
        ({PYPROJECT: '[a]\nSphinx = {version = "~7.2", optional = true}'}, "~7.2"),
        ({"poetry.lock": LOCKED.format("7.1.2")}, "poetry.lock locks sphinx 7.1.2"),
        ({RTD: "python:\n  install:\n  - requirements: ci/a.txt", "ci/a.txt": "sphinx<7"}, "ci/a.txt:1"),
        ({RTD: "build:\n  commands: [pip install -r ci/a.txt]", "ci/a.txt": "sphinx<7"}, "ci/a.txt:1"),
        ({RTD: "conda:\n  environment: a.yml", "a.yml": "dependencies:\n- python=3.9"}, "python =3.9. Change that to 3.11"),
        ({RTD: PYTHON.format("3.10")}, "builds with Python 3.10. Change that to 3.11 or later."),
    ],
)  # fmt: skip
def test_an_old_version_keeps_the_extension_off(project, files, said):
    result = init(project.write(SPHINX | files))
    assert (result.status, project.read("docs/conf.py")) == (1, SPHINX["docs/conf.py"])
    assert said in result.out


@pytest.mark.parametrize(
    "files",
    [
        {TXT: "sphinx>=4\nsphinx~=7.2\nsphinx==7.*\nsphinx>8,<9\nsphinx!=7.4\nsphinx<=7.4\nsphinx==10.0"},
        {TXT: "# sphinx==5\nsphinx-design==0.5\nnbsphinx==0.9\npydata_sphinx<1\nmkdocs==1.2"},
        {TXT: 'sphinx==7.1.2 ; python_version < "3.9"\n-r requirements.txt\n-r gone.txt'},
        {PYPROJECT: '[a]\nb = ["sphinx<7; python_version<\'3.9\'", "furo"]\nsphinx = "^7.1"'},
        {TXT: b"\xff\xfe", "uv.lock": "[", RTD: "a: [", "other/requirements.txt": "sphinx<7"},
        {"uv.lock": LOCKED.format("7.1.2") + LOCKED.format("10.0.0")},
        *({RTD: PYTHON.format(each)} for each in ('"3"', "3.11", "latest", "mambaforge-4.10")),
        {RTD: PYTHON.format("3.9") + "sphinx:\n  configuration: other/conf.py"},
        {RTD: PYTHON.format("3.9") + "mkdocs: {}"},
    ],
)  # fmt: skip
def test_what_allows_a_supported_version_is_no_obstacle(project, files):
    assert init(project.write(SPHINX | files)).status == 0
    assert "sphinx_headingcase" in project.read("docs/conf.py")


@pytest.mark.parametrize("old", [{RTD: PYTHON.format('"3.9"')}, {TXT: "mkdocs==1.5.3"}])
def test_the_command_works_meanwhile_and_a_second_run_finishes(project, old):
    assert init(project.write(MKDOCS | old)).status == 1
    assert project.read("mkdocs.yml") == MKDOCS["mkdocs.yml"]
    assert project.write({"docs/index.md": PAGE + SLIP}).places() == ["docs/index.md:16"]
    assert init(project.write(dict.fromkeys(old, ""))).status == 0
    assert "- headingcase" in project.read("mkdocs.yml")


def install(monkeypatch, folder, name, version, origin=None):
    metadata = folder / f"{name}-{version}.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text(f"Name: {name}\nVersion: {version}\n")
    if origin:
        (metadata / "direct_url.json").write_text(json.dumps(origin))
    monkeypatch.syspath_prepend(folder)


def test_an_old_installed_sphinx_keeps_the_extension_off(project, tmp_path, monkeypatch):
    install(monkeypatch, tmp_path, "Sphinx", "7.3.7")
    assert "sphinx 7.3.7 is installed. Change that to 7.4" in init(project.write(SPHINX)).out
    assert project.read("docs/conf.py") == SPHINX["docs/conf.py"]


@pytest.mark.parametrize(
    ("origin", "line"),
    [
        ({"url": "https://example.org/a", "vcs_info": {"vcs": "git", "commit_id": "1f"}}, "git+https://example.org/a@1f"),
        ({"url": "https://example.org/a.whl", "archive_info": {}}, "https://example.org/a.whl"),
        ({"url": "file:///home/a", "dir_info": {}}, "git+URL@COMMIT"),
        (None, "git+URL@COMMIT"),
    ],
)  # fmt: skip
def test_the_requirement_installs_or_says_what_to_fill_in(
    project, tmp_path, monkeypatch, origin, line
):
    install(monkeypatch, tmp_path, "headingcase", "9", origin)
    said = init(project.write(MKDOCS)).out
    assert said.endswith(f"\n  headingcase @ {line}\n")
    assert ("replace URL" in said) == ("URL" in line)


def test_the_oldest_versions_are_those_that_the_package_declares():
    declared = tomllib.loads((REPOSITORY / PYPROJECT).read_text("utf-8"))["project"]
    assert declared["requires-python"] == f">={OLDEST['python']}"
    for host in ("sphinx", "mkdocs"):
        assert declared["optional-dependencies"][host][0].split(",")[0] == f"{host}>={OLDEST[host]}"


@pytest.mark.slow
@pytest.mark.sphinx
def test_on_an_old_sphinx_the_extension_names_the_version_that_it_needs(project, tmp_path):
    old = tmp_path / "old"
    assert project.module("pip", "install", "--target", old, "sphinx==7.1.2").status == 0
    project.write({"conf.py": "extensions = ['sphinx_headingcase']", "index.rst": "Top\n===\n"})
    path = os.pathsep.join(map(str, (old, REPOSITORY)))
    result = project.module("sphinx", ".", tmp_path / "built", env={"PYTHONPATH": path})
    assert "needs at least Sphinx v7.4" in result.text
