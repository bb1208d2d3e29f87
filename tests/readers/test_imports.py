"""A run imports only the readers that its site needs, since imports are much of its time."""

import subprocess
import sys

import pytest

SCRIPT = "import sys, headingcase; headingcase.check(sys.argv[1]); print(*sys.modules)"


@pytest.mark.parametrize(
    ("name", "text", "used", "unused"),
    [
        (
            "a.rst",
            "Title\n=====\n\n.. note:: Text\n",
            "readers.rst",
            ["pyromark", "readers.markdown"],
        ),
        ("a.md", "# Title\n", "pyromark", ["readers.rst", "python_markdown"]),
    ],
)
def test_other_readers_are_not_imported(project, name, text, used, unused):
    project.write({name: text})
    modules = subprocess.check_output([sys.executable, "-c", SCRIPT, project.root], text=True)
    assert used in modules
    for each in (*unused, "readers.notebooks", "sites.sphinx", "sites.mkdocs"):
        assert each not in modules
