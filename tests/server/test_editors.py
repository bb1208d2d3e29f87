"""Each editor's setup sends the server every kind of file that it checks."""

import json
import re

import pytest

from tests.project import REPOSITORY

# A suffix, its file type in Neovim and Helix, and its language in VS Code.
KINDS = [
    ("md", "markdown", "markdown"),
    ("rst", "rst", "restructuredtext"),
    ("py", "python", "python"),
    ("ipynb", "json", "json"),
    ("yml", "yaml", "yaml"),
    ("pages", "yaml", "yaml"),
    ("toml", "toml", "toml"),
]


@pytest.mark.parametrize(("suffix", "file_type", "language"), KINDS)
def test_every_editor_sends_each_kind_of_file(suffix, file_type, language):
    manual = (REPOSITORY / "docs/editor.md").read_text("utf-8")
    assert f'"{file_type}"' in re.search(r"filetypes = .*", manual)[0]
    assert re.search(f'[`"]{file_type}[`"]', manual.partition("## Helix")[2].partition("## VS")[0])
    extension = REPOSITORY / "editors/vscode"
    pattern = re.search(r"\*\.\{(.*)\}", (extension / "extension.js").read_text("utf-8"))[1]
    assert suffix in pattern.split(",")
    package = json.loads((extension / "package.json").read_text("utf-8"))
    assert f"onLanguage:{language}" in package["activationEvents"]
