import os
from pathlib import Path

import pytest

from headingcase.base.paths import RealPaths, real
from tests.project import needs_links


@pytest.mark.parametrize(
    "name",
    [
        "link.md",
        "linked/a.md",
        "docs/..",
        "gone/..",
        "gone.md",
        pytest.param("x/" * 1500, id="deep"),
    ],
)
@needs_links
def test_the_quick_way_gives_the_same_path(project, name):
    project.write({"docs/a.md": ""})
    for link, target in {"link.md": "docs/a.md", "linked": "docs", "gone.md": "none.md"}.items():
        (project.root / link).symlink_to(target)
    path = project.root / name
    assert RealPaths()(path) == real(path) == Path(os.path.realpath(path))
