"""The benchmark wraps the plugins' handlers by name, so moving one can break it."""

import pytest

from tests.project import conf, mkdocs_yml


@pytest.mark.parametrize("command", ["sphinx -b dummy docs out", "mkdocs build"])
def test_the_benchmark_can_wrap_a_build(project, pytestconfig, command):
    project.write(
        {"docs/conf.py": conf(), "mkdocs.yml": mkdocs_yml(), "docs/index.md": "# Bad Heading\n"}
    )
    env = {"PYTHONPATH": str(pytestconfig.rootpath)}
    result = project.module("benchmarks.timed_build", *command.split(), env=env)
    assert (result.status, result.places) == (0, ["docs/index.md:1"])
